import numpy as np
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.engine.outcomes.cases import Options
from pathloom.engine.outcomes.models import fit
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.alerts import risks
from pathloom.web.alerts.cohorts import LOST, OUTCOME, PASSED
from pathloom.web.alerts.features import look_back
from pathloom.web.assessments.api import grant_extension, mark_work, submit_work
from pathloom.web.grades.api import override_grade
from pathloom.web.learning.api import LogRow
from pathloom.web.outcomes.api import fit_outcome, serving_predictor
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.registry.api import add_grades, add_listings, add_student
from pathloom.web.training.models import Contest
from tests.web.alerts.setups import DAY, ago, hand_in, read, work_due
from tests.web.insights.pages import work
from tests.web.school import enrol


def features(klass, moment):
    return {each.name: each.values for each in look_back(klass, moment)[1].variables}


def test_a_later_event_changes_no_feature(school):
    student, classmate, teacher, moment = school.student, school.classmate, school.teacher.user, ago(10)
    work(student, "costs", "bbba", now=ago(13))
    marked, unmarked = work_due(school, "First", 16), work_due(school, "Second", 12)
    hand_in(marked, student, 4)
    submit_work(unmarked, student, text="Mine", now=ago(13))
    before = features(school.klass, moment)
    assert before["work_missed"].tolist() == [2, 0, 2]  # the first was dropped later
    assert (before["mean_score"][1], before["days_idle"][1]) == (0.4, 2)

    work(student, "costs", "aaaaaa", now=ago(9))
    work(classmate, "margin", "bbb", now=ago(2))
    mark_work(
        unmarked, student, dict.fromkeys(unmarked.criteria.values_list("pk", flat=True), 0), by=teacher, now=ago(8)
    )
    grant_extension(marked, classmate, minutes=0, until=ago(-2), now=ago(7))
    submit_work(marked, classmate, text="Late", now=ago(6))
    override_grade(classmate, unmarked, None, reason="Ill", by=teacher, now=ago(5))
    work_due(school, "Third", 3)
    school.klass.enrolments.filter(pk=classmate.pk).update(dropped=ago(1))
    np.testing.assert_equal(features(school.klass, moment), before)
    assert features(school.klass, ago(4))["work_missed"].tolist() == [2, 0, 0]


def test_a_finished_class_gives_cases_and_the_registrys_result_comes_before_the_grade(school):
    klass, now = school.klass, timezone.now()
    work(school.student, "costs", "aaaa", now=ago(5))
    for student in (school.student, school.classmate):
        override_grade(student, "total", 0.7, reason="Exam", by=school.teacher.user, now=now)
    assert (OUTCOME.size(), len(OUTCOME.rows(now).table)) == (0, 0)
    klass.archived, klass.name = True, "BUS101 Money"
    klass.save()
    add_listings([Listing("BUS101", "Money"), Listing("BUS10", "Other")])
    registered = add_student("2", user=school.classmate.user, gender="female")
    add_grades([(registered, "BUS101", f"{klass.starts:%Y-%m}-01", Result.FAILED, 0.4)])
    cases = OUTCOME.rows(now)
    assert cases.students == [each.user_id for each in (school.dropped, school.student, school.classmate)]
    assert cases.target.values.tolist() == [LOST, PASSED, LOST]
    assert cases.table.by_name["day"].values.tolist() == [14] * 3
    assert OUTCOME.rules(cases.table).tolist() == [2] * 3  # absent since joining, under 14 days before
    assert cases.audit == {"gender": ["", "", "female"]}


def test_a_serving_model_sets_the_band_and_gives_its_reasons(school, monkeypatch):
    work(school.student, "costs", "a", now=ago(6))
    work(school.classmate, "costs", "a")
    idle = np.arange(400.0) % 8
    lost = np.where((idle >= 5) ^ (np.arange(400) % 9 == 0), LOST, PASSED).astype(object)
    table = Dataset((Variable("days_idle", Measure.NUMBER, idle, "Days since the last activity"),))
    predictor = fit("linear", table, Variable("outcome", Measure.CATEGORY, lost), Options(positive=LOST))
    monkeypatch.setattr(risks, "serving_predictor", lambda key, now: predictor)
    risks.refresh_outlooks(school.klass, timezone.now())
    page = read(school.teacher, "alerts:class", school.klass.pk)
    assert "Student A Act now Past students: about" in page and "Days since the last activity, 6 (usually" in page
    assert "in place of the rules" in page and "Classmate" not in page
    assert risks.risk_of(school.klass, school.student, timezone.now() + DAY).chance is None
    school.klass.starts = ago(10).date()
    risks.refresh_outlooks(school.klass, timezone.now())
    assert risks.risk_of(school.klass, school.student, timezone.now()).chance is None


def test_the_model_serves_once_a_finished_class_shows_what_the_rules_miss(school, monkeypatch):
    """Nobody trips a rule, but those who practised little went on to be dropped."""
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    klass, now, rows = school.other_class, timezone.now(), []
    klass.archived = True
    klass.save()
    students = [enrol(klass, f"past{number}") for number in range(156)]
    fit_outcome(OUTCOME.key, now=now)
    assert serving_predictor(OUTCOME.key) is None and Contest.objects.get().status == "done"

    for number, student in enumerate(students):
        kind = number // 3  # so the third that is held out by id is the same wherever the ids begin
        tasks = 1 + kind % 5
        fields = {"enrolment": student, "klass": klass, "concepts": ["costs"], "marked": 1, "arrived": now}
        days = [*range(18, 18 + tasks), 2]
        rows += [LogRow(key=str(day), sequence=day, occurred=ago(day), **fields) for day in days]
        if (tasks <= 2) != (kind % 13 == 6):
            student.dropped = ago(1)
            student.save()
        else:
            override_grade(student, "total", 0.8, reason="Exam", by=school.teacher.user, now=now)
    LogRow.objects.bulk_create(rows)
    fit_outcome(OUTCOME.key, now=timezone.now())
    assert serving_predictor(OUTCOME.key).name == "linear"


def test_a_change_of_class_a_tidied_roster_and_a_straggler_teach_nothing_false(school):
    klass, now = school.klass, timezone.now()
    klass.archived, klass.name, klass.starts = False, "BUS101 Money", ago(100).date()
    klass.save()
    klass.enrolments.update(joined=ago(100))
    third = enrol(klass, "third")
    for student, days in ((school.student, 70), (school.classmate, 70), (third, 1)):
        work(student, "costs", "a", now=ago(days))
        override_grade(student, "total", 0.7, reason="Exam", by=school.teacher.user, now=now)
    klass.archived = True
    klass.save()
    klass.enrolments.filter(pk=school.dropped.pk).update(dropped=ago(80))
    klass.enrolments.filter(pk=school.classmate.pk).update(dropped=ago(3))
    add_listings([Listing("BUS101", "Money")])
    add_grades([(add_student("2", user=school.dropped.user), "BUS101", f"{klass.starts:%Y-%m}-01", Result.PASSED, 0.8)])
    cases = OUTCOME.rows(now)
    assert cases.table.by_name["day"].values.tolist() == [14] * 3
    assert cases.target.values.tolist() == ["", PASSED, PASSED]
