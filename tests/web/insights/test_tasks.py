from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.web.learning.api import TaskReport
from tests.web.insights.pages import answer, get, words, work
from tests.web.school import change_task, client_of, enrol, serve


def flagged(school):
    return [examined.key for examined, _question in get(school, "tasks").context["broken"]]


def post(school, name, key, **data):
    return client_of(school.assistant).post(reverse(f"insights:{name}", args=[school.klass.pk, key]), data)


@pytest.fixture
def wrong_key(school):
    """Students who solve everything else choose B on costs-1, and the key's A when they meet it again."""
    for number in range(16):
        student = enrol(school.klass, f"s{number}")
        work(student, "costs", "baaaaa")
        if number % 2:
            work(student, "costs", "a")


def test_strong_students_agreeing_on_another_option_flag_a_task(school, wrong_key):
    assert flagged(school) == ["costs-1"]
    assert "1 task looks broken" in words(get(school, "overview"))
    page = words(get(school, "task", "costs-1"))
    assert "Of 16 strong students, 0 gave the key's answer and 16 gave this: Option B" in page


@pytest.mark.parametrize("choices", ["", "b"])
def test_a_section_does_not_hide_a_broken_task(school, wrong_key, choices):
    work(school.student, "costs", choices)
    section = school.student.section_id
    for text, *page in [
        ("1 task looks broken", "overview"),
        ("The key may be wrong. Of 16 strong students", "tasks"),
        ("The key may be wrong. Of 16 strong students", "task", "costs-1"),
    ]:
        shown = words(get(school, *page, section=section))
        assert text in shown and "checked on the whole class" in shown


@pytest.mark.parametrize("regrade", [True, False])
def test_fixing_the_key_clears_the_flag(school, wrong_key, regrade):
    options = tuple(replace(each, correct=each.key == "b") for each in school.klass.content.tasks[0].options)
    change_task(school.klass, "costs-1", options=options, regrade=regrade)
    assert flagged(school) == []
    page = words(get(school, "task", "costs-1"))
    assert ("16 students, who scored 100%" if regrade else "Left out: 16 students") in page


def test_a_new_hint_does_not_clear_the_flag(school, wrong_key):
    change_task(school.klass, "costs-1", hints=(Text("Think"),), regrade=False)
    assert flagged(school) == ["costs-1"]


def test_a_task_found_sound_is_not_flagged_until_that_is_undone(school, wrong_key):
    post(school, "clear", "costs-1")
    post(school, "clear", "costs-1")
    assert flagged(school) == []
    post(school, "clear", "costs-1", undo="")
    assert flagged(school) == ["costs-1"]


def test_resolving_touches_only_the_listed_reports_of_this_class(school):
    seen, later, foreign = (
        TaskReport.objects.create(
            enrolment=who, serving=serve(who, "costs-1"), task="costs-1", text="<b>Typo</b>", created=timezone.now()
        )
        for who in (school.student, school.classmate, school.other_student)
    )
    assert "“<b>Typo</b>” 2 reports" in words(get(school, "tasks"))
    post(school, "resolve", "costs-1", reports=f"{seen.pk} {foreign.pk} x")
    assert set(TaskReport.objects.filter(resolved=None)) == {later, foreign}
    assert "1 report from a student is waiting" in words(get(school, "overview"))
    post(school, "resolve", "costs-1", reports=seen.pk, reopen="")
    assert "2 reports" in words(get(school, "tasks"))


def test_repeats_of_unvaried_tasks_show_a_concept_running_out(school):
    for _ in range(3):
        work(school.student, "costs", "bbb")
    for seed in range(9):
        answer(school.student, {"pitch-numeric": "1"}, seed=seed)
    work(school.classmate, "costs", "a")
    response = get(school, "tasks")
    assert [each.concept.key for each in response.context["shortages"]] == ["costs"]
    assert "6 of 10 served were repeats" in words(response)


@pytest.mark.parametrize("name", ["nothing", "%00"])
def test_an_unknown_task_is_not_found(school, name):
    assert client_of(school.teacher).get(reverse("insights:task", args=[school.klass.pk, name])).status_code == 404
