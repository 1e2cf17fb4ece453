from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.errors import InputError
from pathloom.web.assessments import api, sittings
from pathloom.web.assessments.api import Status
from pathloom.web.courses.api import Reader
from pathloom.web.jobs.api import sweeps
from pathloom.web.learning.api import learner_of, replay_log
from tests.web.assessments.setups import (
    DAY,
    HELD_OUT,
    HOUR,
    MINUTE,
    keyed,
    put,
    republish,
    result,
    set_test,
    sit,
    without_task,
)
from tests.web.school import change_task, client_of

SECOND = timedelta(seconds=1)
SCRIPT = {"X-Fragment": "1"}


def url(name, test, *more):
    return reverse(f"assessments:{name}", args=[test.klass_id, test.pk, *more])


def logged(student):
    return dict(student.log.answers(with_held=True).values_list("task", "score"))


def begin_one(school, key):
    """A running sitting of one task, as (client, address to save at, question, answer)."""
    change_task(school.klass, key, held_out=True)
    test = set_test(school.klass, tasks=[key])
    answer = api.start_sitting(test, school.student, now=timezone.now()).answers.get()
    return client_of(school.student), url("answer", test, 1), api.question_of(answer, Reader(school.course.pk)), answer


def test_answers_enter_the_log_once_on_handing_in_and_complete_nothing(school):
    test = set_test(school.klass)
    sitting = sit(test, school.student, "ab-", hand_in=False)
    put(sitting, "margin-test", "c")
    assert not school.student.log.exists()
    for _ in range(2):
        api.hand_in(sitting, now=test.opens + 5 * MINUTE)
    assert set(school.student.log.values_list("task", "response", "marked", "source", "context", "reason")) == {
        ("costs-test", "a", 1, "test", f"test:{test.pk}", ""),
        ("margin-test", "c", 0, "test", f"test:{test.pk}", ""),
    }
    assert school.student.log.count() == 2
    assert result(test, school.student).share == pytest.approx(1 / 3)
    api.release_results(test, now=timezone.now())
    learner = learner_of(school.student)
    assert set(learner.beliefs) == {"costs", "margin"} and not learner.progress


def test_starting_twice_gives_the_same_sitting_and_clock(school):
    test, client = set_test(school.klass), client_of(school.student)
    client.post(url("my_test", test))
    first = list(test.sittings.values_list("ends", "answers__task", "answers__seed"))
    page = client.post(url("my_test", test), follow=True).text
    assert list(test.sittings.values_list("ends", "answers__task", "answers__seed")) == first
    assert "Prompt of costs-test" in page
    assert not any(str(seed) in page for _, _, seed in first)


def test_each_student_has_her_own_order_and_numbers(school):
    change_task(school.klass, "pitch-numeric", held_out=True)
    test = set_test(school.klass, tasks=[*HELD_OUT, "pitch-numeric"])
    first, second = (
        api.start_sitting(test, student, now=test.opens, rng=Random(seed)).answers
        for seed, student in enumerate([school.student, school.classmate])
    )
    assert [each.task for each in first.all()] != [each.task for each in second.all()]
    reader = Reader(school.course.pk)
    assert len({api.question_of(each.get(task="pitch-numeric"), reader).prompt() for each in (first, second)}) == 2


def test_a_test_starts_only_in_its_window_and_sections(school):
    test = set_test(school.klass, sections=[school.student.section])
    for student, now in [
        (school.student, test.opens - SECOND),
        (school.student, test.due),
        (school.classmate, test.opens),
    ]:
        with pytest.raises(InputError, match="not open"):
            api.start_sitting(test, student, now=now)
    assert client_of(school.classmate).get(url("my_test", test)).status_code == 404
    assert api.start_sitting(test, school.student, now=test.due - MINUTE).ends == test.due


def test_removing_its_only_section_does_not_set_a_test_for_everybody(school):
    test = set_test(school.klass, sections=[school.student.section])
    sit(test, school.student, "aaa")
    school.student.section.delete()
    school.student.refresh_from_db()
    assert result(test, school.classmate) is None
    assert result(test, school.student).share == 1


def test_the_server_takes_an_answer_within_the_grace_and_none_after(school):
    test = set_test(school.klass)
    sitting = sit(test, school.student, "---", hand_in=False)
    put(sitting, "costs-test", "a", now=test.opens + 30 * MINUTE + 20 * SECOND)
    with pytest.raises(InputError, match="over"):
        put(sitting, "margin-test", "a", now=test.opens + 30 * MINUTE + 21 * SECOND)
    api.hand_in(sitting, now=test.opens + HOUR)
    assert logged(school.student) == {"costs-test": 1}
    with pytest.raises(InputError, match="over"):
        put(sitting, "margin-test", "a")


def test_the_sweep_hands_in_for_a_student_who_never_returns(school):
    test = set_test(school.klass)
    sitting = sit(test, school.student, "aa-", hand_in=False)
    assert api.hand_in_overdue in sweeps
    api.hand_in_overdue(test.opens + 30 * MINUTE + 10 * SECOND)
    assert not logged(school.student)
    api.hand_in_overdue(test.opens + HOUR)
    sitting.refresh_from_db()
    assert logged(school.student) == {"costs-test": 1, "margin-test": 1}
    assert sitting.handed_in == test.opens + 30 * MINUTE


def test_an_answer_saved_while_the_test_is_handed_in_is_not_lost(school, monkeypatch):
    test = set_test(school.klass)
    sitting = sit(test, school.student, "a--", hand_in=False)
    append = sittings.append

    def save_first(*arguments, **options):
        monkeypatch.undo()
        put(sitting, "margin-test", "a")
        return append(*arguments, **options)

    monkeypatch.setattr(sittings, "append", save_first)
    api.hand_in(sitting, now=test.opens + 5 * MINUTE)
    assert logged(school.student) == {"costs-test": 1, "margin-test": 1}


def test_a_late_retry_does_not_overwrite_a_newer_answer(school):
    client, address, question, answer = begin_one(school, "pitch-text")
    client.post(address, {question.name: "newer", "stamp": 2000}, headers=SCRIPT)
    assert client.post(address, {question.name: "older", "stamp": 1000}, headers=SCRIPT).status_code == 200
    answer.refresh_from_db()
    assert answer.response == "newer"


def test_an_unreadable_number_is_flagged_at_once_and_again_after_a_reload(school):
    client, address, question, answer = begin_one(school, "pitch-numeric")
    problem = client.post(address, {question.name: "12..5"}, headers=SCRIPT).json()["problem"]
    page = client.get(url("my_test", answer.sitting.test))
    assert problem and page.context["tasks"][0][2] == problem and 'value="12..5"' in page.text
    right, wrong = (
        client.post(address, {question.name: f"{number:g}"}, headers=SCRIPT).json()
        for number in (2 * question.values["n"], 7)
    )
    assert right == wrong == {"answered": True, "problem": ""}


def test_a_half_done_matching_is_kept_and_earns_its_part(school):
    client, address, question, answer = begin_one(school, "pitch-matching")
    pairs = {
        f"{question.name}-{question.token(each)}": question.match_token(each) for each in question.task.options[:2]
    }
    assert client.post(address, pairs, headers=SCRIPT).json()["problem"] == "Choose a match for each item."
    api.hand_in(answer.sitting, now=timezone.now())
    assert logged(school.student) == {"pitch-matching": 0.5}


def test_an_ordering_left_as_dealt_is_a_blank(school):
    client, address, question, _ = begin_one(school, "pitch-ordering")
    dealt = [option.token for option in question.options()]
    assert not client.post(address, {question.name: dealt}, headers=SCRIPT).json()["answered"]
    assert client.post(address, {question.name: dealt[::-1]}, headers=SCRIPT).json()["answered"]


def test_an_archived_class_takes_no_test_answers(school):
    client, address, question, answer = begin_one(school, "pitch-text")
    school.klass.archived = True
    school.klass.save()
    assert client.post(address, {question.name: "runway"}).status_code == 400
    assert "has ended" in client.get(url("my_test", answer.sitting.test)).text


def test_extra_minutes_lengthen_a_running_sitting_past_the_close(school):
    test = set_test(school.klass)
    sitting = api.start_sitting(test, school.student, now=test.due - 30 * MINUTE)
    api.grant_extension(test, school.student, minutes=15, now=test.due - MINUTE)
    sitting.refresh_from_db()
    assert sitting.ends == test.due + 15 * MINUTE
    api.remove_extension(test, school.student, now=test.due + 5 * MINUTE)
    sitting.refresh_from_db()
    assert sitting.ends == test.due + 5 * MINUTE


def test_a_reopened_sitting_gets_the_time_left_and_logs_only_what_changed(school):
    test = set_test(school.klass, ago=DAY)
    sit(test, school.student, "ab-", hand_in=False)
    later = test.due + HOUR
    with pytest.raises(InputError, match="still be closed"):
        api.grant_extension(test, school.student, minutes=10, now=later)
    with pytest.raises(InputError, match="no time left"):
        api.grant_extension(test, school.student, until=later + HOUR, now=later)
    api.grant_extension(test, school.student, minutes=10, until=later + HOUR, now=later)
    assert result(test, school.student, later).status is Status.REOPENED
    sitting = api.start_sitting(test, school.student, now=later + 20 * MINUTE)
    assert sitting.ends == later + 30 * MINUTE
    put(sitting, "margin-test", "a")
    api.hand_in(sitting, now=later + 25 * MINUTE)
    assert api.start_sitting(test, school.student, now=later + 26 * MINUTE).handed_in
    assert school.student.log.count() == 3
    assert result(test, school.student).share == pytest.approx(2 / 3)
    assert learner_of(school.student) == replay_log(school.student).learner

    # A regrade must not bring the replaced answer back.
    change_task(school.klass, "margin-test", options=keyed(school.klass, "margin-test", "b"))
    assert logged(school.student) == {"costs-test": 1, "margin-test": 0}
    assert school.student.log.answers(with_held=True).count() == 2


def test_a_reopening_that_she_never_uses_leaves_her_score(school):
    test = set_test(school.klass, ago=DAY)
    sit(test, school.student, "aaa")
    api.grant_extension(test, school.student, until=test.due + HOUR, now=test.due)
    assert result(test, school.student).final_share == 1


@pytest.mark.parametrize(("regrade", "share", "shown"), [(True, 1, "Option B"), (False, 2 / 3, "Option A")])
def test_a_key_fixed_during_a_sitting_applies_if_it_is_regraded(school, regrade, share, shown):
    test = set_test(school.klass, ago=DAY)
    sitting = sit(test, school.student, "baa", hand_in=False)
    change_task(school.klass, "costs-test", options=keyed(school.klass, "costs-test", "b"), regrade=regrade)
    api.hand_in(sitting, now=test.opens + 5 * MINUTE)
    assert result(test, school.student).share == pytest.approx(share)
    reviewed = client_of(school.student).get(url("my_test", test)).context["reviewed"]
    assert shown in next(each.right_answer for each in reviewed if each.question.task.key == "costs-test")


def test_she_keeps_the_wording_that_she_began_with(school):
    test = set_test(school.klass)
    api.start_sitting(test, school.student, now=timezone.now())
    change_task(school.klass, "costs-test", prompt=Text("Something else"))
    assert "Prompt of costs-test" in client_of(school.student).get(url("my_test", test)).text
    assert "Something else" in client_of(school.classmate).post(url("my_test", test), follow=True).text


def test_a_removed_task_is_announced_and_still_asked_of_everybody(school):
    test = set_test(school.klass, ago=DAY)
    sitting = sit(test, school.student, "aab", hand_in=False)
    assert "“Quiz” uses tasks that are removed: costs-test" in republish(school.klass, without_task("costs-test"))
    api.hand_in(sitting, now=test.opens + 5 * MINUTE)
    sit(test, school.classmate, "aab")
    assert [result(test, each).share for each in (school.student, school.classmate)] == pytest.approx([2 / 3] * 2)
    teacher = client_of(school.teacher)
    for address in (url("test", test), url("edit_test", test)):
        assert "Removed from the course" in teacher.get(address).text
    assert "Solution of costs-test" in client_of(school.student).get(url("my_test", test)).text


def test_the_preview_names_a_test_whose_task_goes_into_practice(school):
    set_test(school.klass)

    def release(draft):
        return replace(
            draft, tasks=tuple(replace(t, held_out=t.held_out and t.key != "margin-test") for t in draft.tasks)
        )

    assert "“Quiz” uses tasks that are no longer held out: margin-test" in republish(school.klass, release)
    assert "Quiz" not in republish(school.klass, lambda draft: draft)
