from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from pathloom.errors import InputError, NotEstimable
from pathloom.formats.reports.document import Table
from pathloom.web.classes.api import Factor
from pathloom.web.evidence.api import Document, make_document
from pathloom.web.experiments.api import end_experiment, order_report, outcomes_on_offer
from pathloom.web.experiments.exporting import arm_rows, student_rows
from pathloom.web.experiments.measuring import minutes_on_task, tries_by_level
from pathloom.web.experiments.reporting import report_of
from pathloom.web.experiments.sample import Sample
from pathloom.web.surveys import api as surveys
from tests.web.experiments.setups import DAY, by_arm, crowd, draft, sit, start, timed_test, url
from tests.web.school import client_of, respond, serve


def consent(students, research=True):
    for student in students:
        surveys.set_consent(student, now=timezone.now(), research=research)


def sample(experiment):
    return Sample(experiment, timezone.now())


def test_time_and_success_come_from_her_log_while_it_ran(school):
    now, student = timezone.now(), school.student
    for minutes, key, right in (
        (-90, "costs-2", True),
        (0, "costs-1", True),
        (3, "costs-5", False),
        (60, "costs-6", True),
    ):
        moment = now + timedelta(minutes=minutes)
        serving = serve(student, key, now=moment)
        respond(serving, right, now=moment)
        if not right:
            respond(serving, True, now=moment)
    students, period = [student, school.classmate], (now, now + DAY)
    assert minutes_on_task(school.klass, students, period).tolist() == [1 + 3 + 1, 0]
    tries = tries_by_level(school.klass, students, period)
    assert {level: (right[0], tried[0]) for level, (right, tried) in tries.items()} == {1: (1, 1), 2: (0, 0), 3: (1, 2)}


def test_the_report_and_the_export_follow_assignment_and_consent(school):
    klass, now = school.klass, timezone.now()
    students, test = crowd(klass, 12), timed_test(klass, "Final", now - DAY)
    experiment = start(draft(klass, Factor.PRACTICE, [f"test:{test.pk}", "time", "success"]), now=now - 2 * DAY)
    fixed, adaptive = by_arm(experiment)
    for arm, scores in ((fixed, [0, 0, 0, 1, 1, 2]), (adaptive, [1, 1, 2, 2, 2, 2, 2])):
        for student, score in zip(arm, scores, strict=False):  # the last of the first arm misses it
            sit(test, student, score)
    with pytest.raises(NotEstimable, match="have consented"):
        sample(experiment)
    consent(set(students) - {fixed[5]})
    adaptive[0].dropped = now
    adaptive[0].save()
    with pytest.raises(InputError, match="once the experiment has ended"):
        student_rows(sample(experiment))
    end_experiment(experiment, now=now)

    summary = {name: each.values[:2].tolist() for name, each in arm_rows(sample(experiment)).by_name.items()}
    assert (summary["assigned"], summary["n"]) == ([7, 7], [5, 7])
    assert summary["mean"] == pytest.approx([20, 600 / 7])
    tables = [each for each in report_of(order_report(experiment, now=now)).blocks if isinstance(each, Table)]
    assert any("85.71" in row for table in tables for row in table.rows)
    rows = student_rows(sample(experiment))
    assert len(rows) == 13 and np.nansum(rows.by_name["test_1"].values) == 700
    assert set(rows.by_name["section"].values) == {""}  # too few of any section in an arm

    teacher = client_of(school.teacher)
    for format_ in ("csv", "xlsx", "sav"):
        went = teacher.post(url(experiment), {"do": "export", "rows": "students", "format": format_}).url
        make_document.call((document := Document.objects.first()).pk)
        document.refresh_from_db()
        assert (document.url, document.error, bool(document.file)) == (went, "", True)

    consent([fixed[0]], research=False)
    assert not Document.objects.exists()
    left = sample(experiment)
    assert np.isnan(left.as_trial().outcomes[0].values).all() and "is hidden" in left.notes[0]


def test_where_sections_were_drawn_the_test_counts_sections_as_they_were_at_the_draw(school):
    klass, now = school.klass, timezone.now()
    students, test = crowd(klass, 20, "ABCD"), timed_test(klass, "Final", now - DAY)
    experiment = start(draft(klass, Factor.PRACTICE, [f"test:{test.pk}"], by_section=True), now=now - 2 * DAY)
    consent(students)
    for place, student in enumerate(students):
        sit(test, student, place % 3)
    klass.enrolments.update(section=None)
    said = " ".join(getattr(each, "text", "") for each in report_of(order_report(experiment, now=now)).blocks)
    assert "students analysed:" not in said
    assert "(1, 2) =" in said and "still running" in said  # four sections in two arms leave 2 degrees of freedom


def test_a_scale_is_in_no_row_and_two_reports_never_differ_by_a_few_students(school):
    klass, now = school.klass, timezone.now()
    students = crowd(klass, 28)
    wave = surveys.add_wave(surveys.create_survey(klass, "game", now=now, background=False), "After")
    key = next(key for key, each in outcomes_on_offer(klass).items() if each.wave)
    experiment = start(draft(klass, Factor.PRACTICE, [key, "time"]))
    consent(students)
    surveys.open_wave(wave, now=now)
    for student in students:
        answers = dict.fromkeys(wave.survey.questionnaire.by_key, 1 + student.pk % 5)
        surveys.submit_response(wave, student, answers, now=now)

    def counted():
        found = sample(experiment)
        known = ~np.isnan(found.as_trial().outcomes[0].values)
        return [set(np.flatnonzero(known & (found.assigned == arm))) for arm in found.arms]

    assert counted() == [set(), set()]  # or each new answer could be read off
    early = report_of(order_report(experiment, now=now)).blocks
    assert any("no released answers yet" in getattr(each, "text", "") for each in early)
    surveys.close_wave(wave, now=now)
    end_experiment(experiment, now=now)
    first = counted()
    assert [len(arm) for arm in first] == [15, 15]
    assert set(student_rows(sample(experiment)).by_name) == {"arm", "section", "stratum", "minutes"}
    consent(students[:1], research=False)
    second = counted()
    assert {len(old - new) for old, new in zip(first, second, strict=True)} in ({5}, {0, 5})
    consent(students[:1])
    assert counted() == second
