from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.engine.course import Mistake, Text
from pathloom.engine.tasks.variants import draw_values
from pathloom.formats.logs.course import course_from_log
from pathloom.formats.logs.mastery import diagnose_log
from pathloom.formats.logs.reading import read_log
from pathloom.web.classes.api import Role
from pathloom.web.courses import api as courses
from pathloom.web.learning.api import LogRow, Source, TaskReport, append
from pathloom.web.reviews.api import assign_review, start_review
from tests.web.assessments.setups import set_test, sit
from tests.web.insights.pages import answer, get, ids, ticked, words, work
from tests.web.school import change_task, client_of, enrol, published_class, serve


def listed(response, name):
    snapshot = response.context["snapshot"]
    return snapshot.students_at(getattr(snapshot, name))


def days_ago(days):
    return timezone.now() - timedelta(days=days)


@pytest.fixture
def third(school):
    """Two students are weak on margin and on costs before it, and a third on margin alone."""
    third = enrol(school.klass, "third")
    for student in (school.student, school.classmate):
        work(student, "costs", "bbb")
        work(student, "margin", "cbd")
    work(third, "costs", "aaaa")
    work(third, "margin", "cdb")
    return third


def test_the_overview_is_the_home_of_staff(school):
    for who in (school.teacher, school.assistant):
        home = client_of(who).get(reverse("classes:home", args=[school.klass.pk]))
        assert home.url == reverse("insights:overview", args=[school.klass.pk])


def test_a_class_without_answers_gets_next_steps(school):
    school.klass.unit_days = {unit: ["2099-01-05", ""] for unit in ("money", "people")}
    school.klass.save()
    page = words(get(school, "overview"))
    assert school.klass.printed_code in page
    assert "Nothing is open for practice until Monday 5 January" in page
    assert "Never started" not in page


def test_a_reteach_card_names_its_students_cause_and_wrong_answer(school, third):
    response = get(school, "overview")
    assert [each.concept.key for each, _wrong in response.context["reteach"]] == ["margin", "costs"]
    page = words(response)
    assert "3 students are weak, of 3 with enough answers" in page
    assert "2 of the 3 are also weak on Costs" in page
    assert "3 students answered Option C Feedback on C" in page
    assert "Prompt of margin-1" in page
    assert "Active in the last 7 days 3 / 3 Tasks tried in that time 19 Their score at the first try 21%" in page


def test_the_placement_check_counts_as_activity_and_as_nothing_else(school):
    students = [school.student, school.classmate, *(enrol(school.klass, f"s{number}") for number in range(14))]
    for student in students:
        for concept in ("costs", "margin", "break-even"):
            work(student, concept, "bbbbb", reason=Reason.PLACEMENT)
    work(school.student, "costs", "a")
    response = get(school, "overview")
    assert "16 / 16 Tasks tried in that time 241 Their score at the first try 100%" in words(response)
    assert [response.context[name] for name in ("reteach", "broken")] == [[], 0]
    assert listed(response, "struggling") == listed(response, "absent") == []
    assert "Option B" not in words(get(school, "concept", "margin"))
    assert [(tally.task, tally.tries) for tally, _question in get(school, "tasks").context["rows"]] == [("costs-1", 1)]
    hers = get(school, "student", school.student.pk)
    assert [(week.answers, week.score) for week in hers.context["weeks"]] == [(16, 1)]
    assert hers.context["weak"] == []
    assert "Answered: Option B Wrong" in words(hers)


def test_dropped_students_and_other_sections_are_not_counted(school, third):
    work(school.dropped, "margin", "ccc")
    assert "3 students answered Option C" in words(get(school, "overview"))
    page = words(get(school, "overview", section=school.student.section_id))
    assert "1 / 1 Tasks tried in that time 6" in page
    assert "Option C" not in page


def test_every_finding_leads_to_review_for_just_its_students(school, third):
    away, both = enrol(school.klass, "away"), [school.student, school.classmate]
    for query, students, concepts in [
        ({"who": "weak", "concept": "margin"}, [*both, third], {"margin"}),
        ({"who": "cause", "concept": "margin"}, both, {"costs"}),
        ({"who": "struggling"}, both, {"costs", "margin"}),
        ({"who": "absent"}, [away], {"costs"}),
        ({"who": "answer", "task": "margin-2", "answer": 'chose:"d"'}, [third], {"margin"}),
        ({"who": "missed", "task": "costs-1"}, both, {"costs"}),
        ({"student": [third.pk, school.other_student.pk, "x", "9" * 30]}, [third], {"margin"}),
    ]:
        form = get(school, "assign", **query)
        assert (ticked(form, "students"), ticked(form, "concepts")) == (ids(*students), concepts), query


def test_wrong_answers_with_different_numbers_are_grouped_by_their_mistake(school):
    change_task(school.klass, "pitch-numeric", mistakes=(Mistake("n + 2", Text("You added two.")),))
    for seed, student in enumerate([school.student, school.classmate], 2):
        student.refresh_from_db()
        drawn = draw_values(student.klass.content.task_by_key["pitch-numeric"], seed)["n"]
        answer(student, {"pitch-numeric": str(drawn + 2)}, seed=seed)
    page = words(get(school, "concept", "pitch"))
    example = int(page.split("What is twice ")[1][:3])
    assert f"2 students made the mistake that here gives {example + 2} You added two." in page


def test_a_wrong_answer_to_a_reworded_task_is_not_shown_under_the_new_words(school, third):
    change_task(school.klass, "margin-1", prompt=Text("Another question"), regrade=False)
    assert "Option C" not in words(get(school, "concept", "margin"))


def test_struggling_and_absent_are_apart_and_having_finished_is_no_absence(school):
    school.klass.unit_days = {"people": ["2099-01-01", ""]}
    school.klass.save()
    finished, never = enrol(school.klass, "finished"), enrol(school.klass, "never")
    for concept in ("costs", "margin", "break-even"):
        work(finished, concept, "aaaa", now=days_ago(10))
        work(school.classmate, concept, "bbb", now=days_ago(10))
        work(school.student, concept, "bbb")
    response = get(school, "overview")
    assert listed(response, "struggling") == [school.student]
    assert listed(response, "absent") == [never, school.classmate]


@pytest.mark.parametrize(("days", "archived"), [(900, False), (20, True)])
def test_a_class_that_is_over_is_read_as_of_its_last_answer(school, days, archived):
    for student in (school.student, school.classmate):
        work(student, "costs", "aaaa", now=days_ago(days))
    school.klass.archived = archived
    school.klass.save()
    response = get(school, "overview")
    assert "Shown as of the class's last answer" in words(response)
    assert "A log without dates" not in words(response)
    assert "Nothing needs reteaching" in words(response)
    assert listed(response, "absent") == []


def test_a_real_log_fills_the_panels_that_it_can_and_explains_the_others(school, public_data):
    log = read_log(public_data / "tracing" / "forget_se" / "forget_se.csv.gz")
    school.klass = published_class(school.teacher.user, course_from_log(log, "FORGET-SE"))
    for name, answers in log.by_learner():
        student = enrol(school.klass, name)
        rows = [
            LogRow(
                key=each.identity,
                source=Source.IMPORT,
                occurred=datetime.fromtimestamp(each.answer.time, UTC),
                task=each.answer.task,
                concepts=list(each.answer.concepts),
                marked=each.answer.score,
            )
            for each in answers
        ]
        append(student, rows, now=timezone.now())
    response, weakest = get(school, "overview"), diagnose_log(log).weakest[0]
    first = response.context["reteach"][0][0].concept
    assert (first.key, first.counts["weak"]) == (weakest.title, weakest.weak)
    assert 0 < len(response.context["snapshot"].absent) < 186 / 4
    assert "A log without dates is placed so that it ends at its upload" in words(response)
    assert "Few students From 22 of 186 students" in words(get(school, "concepts"))
    assert "A log holds neither" in words(response)
    assert "Assign review" not in words(response)
    concept = words(get(school, "concept", first.key))
    assert "Its hardest tasks" in concept and "A log does not say which concepts build on which" in concept
    assert "Imported" in words(get(school, "student", student.pk))
    assert "Only its name is known" in words(get(school, "task", rows[0].task))
    assert "no tasks are served" in words(get(school, "tasks"))
    assert "There is no map to draw" in words(get(school, "course_map"))
    assert "1 to 50 of 186" in words(get(school, "heat_map"))
    assert "Review cannot be assigned here" in words(get(school, "reviews:list"))


def staff_pages(school, review):
    plain = "overview alerts:class heat_map export course_map concepts tasks reviews:list reviews:new"
    return [
        *((name, [], {}) for name in plain.split()),
        ("concept", ["margin"], {}),
        ("student", [school.student.pk], {}),
        ("task", ["margin-1"], {}),
        ("assign", [], {"who": "struggling"}),
        ("reviews:review", [review.pk], {}),
        ("reviews:again", [review.pk], {}),
    ]


def test_no_page_takes_more_queries_for_more_students(school):
    def grow(names):
        students = [enrol(school.klass, f"s{name}", section=school.student.section) for name in names]
        for student in students[1::2]:
            work(student, "costs", "bbb")
            work(student, "margin", "ccc")
            work(student, "break-even", "baaaaa")
            serving = serve(student, "margin-1")
            TaskReport.objects.create(enrolment=student, serving=serving, task="margin-1", created=timezone.now())
        students.append(school.student)
        review = assign_review(school.klass, ["margin"], students, by=school.teacher.user, now=timezone.now())
        start_review(students[0], review, now=timezone.now())
        counts = {}
        for name, arguments, query in staff_pages(school, review) * 2:  # the first time fills caches
            with CaptureQueriesContext(connection) as queries:
                get(school, name, *arguments, **query)
            counts[name] = len(queries)
        return counts

    assert grow(range(30)) == grow(range(30, 110))


def test_no_page_fails_once_a_concept_and_its_tasks_are_gone(school, third):
    review = assign_review(school.klass, ["margin"], [school.student], by=school.teacher.user, now=timezone.now())

    def without_margin(draft):
        concepts = tuple(replace(each, prerequisites=()) for each in draft.concepts if each.key != "margin")
        return replace(draft, concepts=concepts, tasks=tuple(t for t in draft.tasks if "margin" not in t.concepts))

    course = courses.Course.objects.get(pk=school.course.pk)
    courses.change_draft(course, without_margin, now=timezone.now())
    courses.publish(course, by=school.teacher.user, now=timezone.now())
    pages = [page for page in staff_pages(school, review) if page[0] != "concept"]
    shown = {name: get(school, name, *arguments, **query) for name, arguments, query in pages}
    assert "Prompt of margin-1" in words(shown["student"])
    assert "no longer in the course" in words(shown["reviews:review"])
    assert "Start the review" not in words(get(school, "learning:today", by=school.student))


def test_every_page_opens_in_a_class_without_students(school):
    review = assign_review(school.klass, ["margin"], [school.student], by=school.teacher.user, now=timezone.now())
    school.klass.enrolments.filter(role=Role.STUDENT).update(dropped=timezone.now())
    shown = {name: get(school, name, *more, **query) for name, more, query in staff_pages(school, review)}
    assert "Invite your students" in words(shown["overview"])
    assert "No students here yet" in words(shown["heat_map"])


def test_a_student_is_active_whose_only_answers_are_in_a_test_that_is_held(school):
    work(school.student, "costs", "a")
    sit(set_test(school.klass), school.classmate, "aba")
    assert "Active in the last 7 days 2 / 2" in words(get(school, "overview"))
