"""Results that a student may not see yet stay out of her mastery."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from pathloom.web.assessments import api
from pathloom.web.assessments.release import record_releases
from pathloom.web.assessments.setting import change_test
from pathloom.web.classes.api import students_of
from pathloom.web.jobs.api import sweeps
from pathloom.web.learning import log
from pathloom.web.learning.api import learner_of, replay_log, warm_states
from tests.web.assessments.setups import DAY, HOUR, MINUTE, keyed, mark, put, result, set_test, set_work, sit
from tests.web.rest.clients import token_client
from tests.web.school import build_school, change_task, client_of, enrol, practise

SAT = {"costs": 1, "margin": 1, "break-even": 1}
MARKED = {"costs": 1, "margin": 1, "pitch": 1}


def counted(student):
    """Her answers on each concept. The live state must equal a replay, before and after it is rebuilt."""
    live = learner_of(student)
    warm_states(student.klass)
    assert live == learner_of(student) == replay_log(student).learner
    return {key: belief.answers for key, belief in live.beliefs.items() if belief.answers}


def her_mastery(student, api_client):
    page = client_of(student).get(reverse("learning:concept", args=[student.klass_id, "margin"]))
    concepts = api_client.get("/api/v1/students/me/mastery").json()["concepts"]
    return page.context["reading"].answers, [(round(each["mastery"], 3), each["answers"]) for each in concepts]


def test_her_mastery_gives_nothing_away_until_the_release(school):
    practise(school.student, "margin", [True, False], now=timezone.now() - DAY)
    test, api_client = set_test(school.klass), token_client(school.student)
    before = her_mastery(school.student, api_client)
    sit(test, school.student, "aba")
    assert her_mastery(school.student, api_client) == before
    practise(school.student, "costs", [True])
    assert counted(school.student) == {"costs": 1, "margin": 2}
    api.release_results(test, now=timezone.now())
    assert counted(school.student) == {"costs": 2, "margin": 3, "break-even": 1}


def test_the_sweep_lets_the_answers_count_once_nobody_can_sit_the_test(school):
    test = set_test(school.klass)
    sit(test, school.student, "aba")
    api.grant_extension(test, school.classmate, until=test.due + DAY, now=test.opens)
    assert record_releases in sweeps
    record_releases(test.due + HOUR)
    assert counted(school.student) == {}
    record_releases(test.due + DAY + HOUR)
    assert counted(school.student) == SAT


@pytest.mark.parametrize("how", ["withhold", "hold_results", "due"])
def test_hiding_the_results_again_takes_the_answers_out(school, how):
    test, now = set_test(school.klass, ago=DAY), timezone.now()
    sit(test, school.student, "aba")
    record_releases(now)
    assert counted(school.student) == SAT
    if how == "withhold":
        api.withhold_results(test)
    else:
        change_test(test, tasks=test.tasks, sections=None, now=now, **{how: now + DAY if how == "due" else True})
    record_releases(now)
    assert counted(school.student) == {}
    api.release_results(test, now=now)
    assert counted(school.student) == SAT


def test_a_sitting_handed_in_after_the_release_counts_at_once(school):
    test = set_test(school.klass)
    running = sit(test, school.student, "aba", hand_in=False)
    api.release_results(test, now=test.opens)
    api.hand_in(running, now=test.opens + 10 * MINUTE)
    sit(test, school.classmate, "aba")
    assert counted(school.student) == counted(school.classmate) == SAT


@pytest.mark.parametrize("releasing", [True, False])
def test_a_hand_in_under_way_follows_a_release_or_its_undoing(school, monkeypatch, releasing):
    test, fold = set_test(school.klass), log._fold
    if not releasing:
        api.release_results(test, now=test.opens)

    def change_first(*arguments):
        monkeypatch.undo()
        folded = fold(*arguments)
        api.release_results(test, now=test.opens) if releasing else api.withhold_results(test)
        return folded

    monkeypatch.setattr(log, "_fold", change_first)
    sit(test, school.student, "aba")
    assert counted(school.student) == (SAT if releasing else {})


def test_a_changed_answer_and_a_fixed_key_reach_held_rows(school):
    test = set_test(school.klass)
    sit(test, school.student, "bba")
    sit(test, school.classmate, "aba")
    api.grant_extension(test, school.student, minutes=5, now=test.opens + 10 * MINUTE)
    sitting = api.start_sitting(test, school.student, now=test.opens + 11 * MINUTE)
    put(sitting, "costs-test", "a")
    api.hand_in(sitting, now=test.opens + 15 * MINUTE)
    change_task(school.klass, "margin-test", options=keyed(school.klass, "margin-test", "b"))
    assert result(test, school.student).share == 1 and counted(school.student) == {}
    api.release_results(test, now=timezone.now())
    assert counted(school.student) == SAT
    assert list(school.student.log.answers().values_list("score", flat=True)) == [1, 1, 1]


def test_staff_see_held_answers_and_when_they_will_count(school):
    test, client = set_test(school.klass), client_of(school.assistant)
    sit(test, school.student, "aba")
    page = client.get(api.staff_url(test))
    assert [each.mean for each, _listed in page.context["tasks"]] == [1, 0, 1]
    assert "67%" in page.text and "count toward mastery from then on" in page.text
    reviewed = client.get(api.staff_url(test, school.student)).context["reviewed"]
    assert sorted(each.score for each in reviewed) == [0, 1, 1]
    history = client.get(reverse("insights:student", args=[school.klass.pk, school.student.pk]))
    assert "Prompt of margin-test" in history.text
    assert "once you return the work" in client.get(api.staff_url(set_work(school.klass))).text


def test_marks_count_for_each_student_while_hers_are_returned(school):
    work, now = set_work(school.klass), timezone.now()
    for student, points in [(school.student, [6, 0]), (school.student, [3, 4]), (school.classmate, [3, 4])]:
        mark(work, student, points, give_back=False)
    assert counted(school.student) == {}
    assert api.return_work(work, students_of(school.klass).filter(pk=school.student.pk), now=now) == 1
    assert (counted(school.student), counted(school.classmate)) == (MARKED, {})
    submission = mark(work, school.student, [1, 2], give_back=False)  # she sees a change to returned work at once
    assert counted(school.student) == MARKED
    api.unmark_work(submission, now=now)
    mark(work, school.student, [6, 4], give_back=False)
    assert counted(school.student) == {}
    api.return_work(work, students_of(school.klass), now=now)
    assert counted(school.student) == counted(school.classmate) == MARKED


def together(*deeds):
    barrier = Barrier(len(deeds))

    def run(deed):
        try:
            barrier.wait()
            deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as pool:
        list(pool.map(run, deeds))


def test_handing_in_and_marking_race_with_the_release_and_the_return(transactional_db):
    klass, now = build_school().klass, timezone.now()
    students, test, work = [enrol(klass, f"racer{n}") for n in range(5)], set_test(klass), set_work(klass)
    sittings = [sit(test, student, "aba", hand_in=False) for student in students]
    together(
        *(lambda each=each: api.hand_in(each, now=test.opens + 5 * MINUTE) for each in sittings),
        lambda: api.release_results(api.TimedTest.objects.get(), now=now),
    )
    assert [counted(student) for student in students] == [SAT] * 5

    marked = [mark(work, student, [6, 0], give_back=False) for student in students[:4]]
    together(
        *(lambda each=each: api.unmark_work(each, now=now) for each in marked[:2]),
        *(lambda each=each: mark(api.Work.objects.get(), each, [3, 4], give_back=False) for each in students[2:]),
        lambda: api.return_work(work, students_of(klass), now=now),
    )
    for each in work.submissions.all():
        assert ("pitch" in counted(each.enrolment)) == bool(each.returned) == (not each.batch.held)
