import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.web.classes.api import Class
from pathloom.web.learning.api import LogRow, Serving, TaskReport, learner_of, replay_log
from tests.web.school import build_school, change_task, client_of, question, respond, serve


def url(name, serving):
    return reverse(f"learning:{name}", args=[serving.enrolment.klass_id, serving.pk])


def option(serving, key):
    asked = question(serving)
    return asked.token(next(each for each in asked.task.options if each.key == key))


def post(serving, client=None, **data):
    client = client or client_of(serving.enrolment)
    return client.post(url("answer", serving), {"attempt": 1, **data}, headers={"X-Fragment": "1"})


def test_a_right_answer_is_logged_and_shows_the_solution(school):
    serving = serve(school.student, "costs-1")
    page = post(serving, answer=option(serving, "a")).text
    assert "Right" in page and "Solution of costs-1" in page
    row = LogRow.objects.answers().get()
    assert (row.task, row.response, row.score, row.concepts, row.sequence) == ("costs-1", "a", 1, ["costs"], 1)
    assert row.version_id == school.klass.version_id


def test_a_wrong_answer_gets_feedback_and_one_more_try_before_the_solution(school):
    serving = serve(school.student, "costs-1")
    first = post(serving, answer=option(serving, "b")).text
    assert "Feedback on B" in first and "Solution" not in first and "Option A" not in first
    second = post(serving, answer=option(serving, "c"), attempt=2).text
    assert "Solution of costs-1" in second and "Option A" in second
    assert post(serving, answer=option(serving, "a"), attempt=3).status_code == 422
    assert list(LogRow.objects.order_by("sequence").values_list("attempts", "follow_up")) == [(1, False), (2, True)]


@pytest.mark.parametrize("key", ["single", "multiple", "ordering", "matching", "text", "numeric"])
def test_the_page_gives_nothing_away_before_the_answer(school, key):
    serving = serve(school.student, f"pitch-{key}", seed=123456789)
    page = client_of(school.student).get(url("task", serving)).text
    main = re.sub(r"[0-9a-f-]{36}|value=\"\w{12,}\"|-[0-9a-f]{12}", "", page[page.index("<main") :])
    assert not re.search(r'Solution|Feedback|First hint|runway|123456789|value="[abcd]"', main)
    if key == "numeric":
        assert str(int(2 * question(serving).values["n"])) not in main


def test_options_have_other_tokens_for_another_seed(school):
    first, second = serve(school.student, "costs-1", seed=1), serve(school.classmate, "costs-1", seed=2)
    assert post(second, answer=option(first, "a")).status_code == 422
    assert not LogRow.objects.exists()


@pytest.mark.parametrize("typed", ["", "lots", "1e999", "nan", "\x00"])
def test_an_unreadable_number_costs_no_try(school, typed):
    serving = serve(school.student, "pitch-numeric")
    assert post(serving, answer=typed).status_code == 422
    assert "Right" in post(serving, answer=f" {2 * question(serving).values['n']:.0f} ").text
    assert LogRow.objects.get().attempts == 1


def test_hints_come_one_at_a_time_and_are_logged_with_the_answer(school):
    serving, client = serve(school.student, "costs-1"), client_of(school.student)
    for _double_click in range(2):
        page = client.post(url("hint", serving), {"hint": 1}, headers={"X-Fragment": "1"}).text
    assert "First hint" in page and "Second hint" not in page
    post(serving, answer=option(serving, "a"))
    assert LogRow.objects.get().hints == 1


def test_a_retried_request_counts_once_and_gets_the_same_reply(school):
    serving = serve(school.student, "costs-1")
    replies = [post(serving, answer=option(serving, "b")).text for _ in range(3)]
    assert len(set(replies)) == 1
    assert "Feedback on B" in post(serving, answer=option(serving, "a")).text
    assert LogRow.objects.count() == 1 and learner_of(school.student).beliefs["costs"].answers == 1


def test_simultaneous_answers_each_count_once(transactional_db):
    student = build_school().student
    servings = [serve(student, f"costs-{number}") for number in (1, 2, 3)]
    calls = [(serving, client_of(student), option(serving, "a")) for serving in servings for _ in range(3)]

    def send(call):
        try:
            return post(call[0], call[1], answer=call[2])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        assert all("Right" in reply.text for reply in pool.map(send, calls))
    assert sorted(LogRow.objects.values_list("sequence", flat=True)) == [1, 2, 3]
    assert learner_of(student) == replay_log(student).learner


def test_an_answer_works_without_scripts(school):
    serving = serve(school.student, "costs-1")
    page = client_of(school.student).post(url("answer", serving), {"attempt": 1, "unknown": 1}, follow=True).text
    assert "Solution of costs-1" in page
    assert LogRow.objects.answers().get().score == 0


def test_a_task_in_hand_is_marked_by_a_key_that_was_fixed_meanwhile(school):
    serving = serve(school.student, "costs-1")
    token = option(serving, "b")
    options = tuple(replace(each, correct=each.key == "b") for each in question(serving).task.options)
    change_task(school.klass, "costs-1", options=options)
    assert "Right" in post(serving, answer=token).text


def test_a_task_in_hand_is_withdrawn_when_its_question_changes(school):
    serving = serve(school.student, "costs-1")
    token = option(serving, "a")
    change_task(school.klass, "costs-1", prompt=Text("Another question"), regrade=False)
    assert "changed this task" in post(serving, answer=token).text
    assert not LogRow.objects.exists()
    page = client_of(school.student).get(url("task", serving), follow=True)
    assert page.context["serving"].pk != serving.pk


def test_a_class_that_has_ended_takes_no_answer(school):
    serving = serve(school.student, "costs-1")
    Class.objects.update(archived=True)
    assert "has ended" in post(serving, answer=option(serving, "a")).text
    assert not LogRow.objects.exists()


def test_an_answer_from_before_her_latest_is_folded_in_its_place(school):
    now = timezone.now()
    respond(serve(school.student, "costs-1"), True, now=now)
    respond(serve(school.student, "costs-2"), False, now=now - timedelta(days=40))
    respond(serve(school.classmate, "costs-2"), False, now=now - timedelta(days=40))
    respond(serve(school.classmate, "costs-1"), True, now=now)
    assert learner_of(school.student) == learner_of(school.classmate)


def test_a_report_reaches_the_teacher_once(school):
    serving = serve(school.student, "costs-1")
    for _ in range(2):
        client_of(school.student).post(url("report", serving), {"text": "Two are right"})
    assert list(TaskReport.objects.values_list("task", "text")) == [("costs-1", "Two are right")]


def test_a_task_that_was_withdrawn_for_a_test_keeps_its_solution_from_a_retried_request(school):
    serving, client = serve(school.student, "costs-1"), client_of(school.student)
    token = option(serving, "b")
    post(serving, answer=token)
    change_task(school.klass, "costs-1", held_out=True)
    Serving.objects.update(closed=timezone.now())
    page = post(serving, client, answer=token).text
    assert "Continue" in page and "Solution" not in page and "Option A" not in page
