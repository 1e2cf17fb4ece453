from datetime import UTC, datetime, timedelta
from random import Random

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.web.classes.api import Class, create_class
from pathloom.web.courses.api import adopt_built_in_course
from pathloom.web.learning.api import LogRow, learner_of, next_serving, replay_log, standing_of, start_round
from pathloom.web.learning.due import tasks_this_week
from tests.web.school import client_of, enrol, practise, respond, serve


def play(student, round_, answer=lambda serving: True, *, now=None, seconds=1):
    """Plays the round to its end, and returns its servings."""
    now, served, rng = now or timezone.now(), [], Random(0)
    while serving := next_serving(student, round_, now=now, rng=rng):
        while not serving.closed:
            now += timedelta(seconds=seconds)
            respond(serving, answer(serving), now=now)
        served.append(serving)
    return served


def test_a_round_ends_after_five_minutes_of_work(school):
    assert len(play(school.student, start_round(school.student, now=timezone.now()), seconds=61)) == 5


def test_a_long_pause_does_not_end_a_round_at_once(school):
    assert len(play(school.student, start_round(school.student, now=timezone.now()), seconds=3600)) == 3


def test_reloading_or_starting_twice_keeps_the_same_task(school):
    client, start = client_of(school.student), reverse("learning:start", args=[school.klass.pk])
    assert len({client.post(start, follow=True).context["serving"].pk for _ in range(3)}) == 1


def test_a_perfect_student_finishes_the_course_and_is_told_so(school):
    now = timezone.now() - timedelta(hours=1)
    while play(school.student, start_round(school.student, now=now), now=now):
        now += timedelta(minutes=1)
    assert all(map(learner_of(school.student).has_completed, school.klass.content.index))
    assert not LogRow.objects.filter(task__endswith="-test").exists()
    assert "You are up to date" in client_of(school.student).get("/", follow=True).text


def test_replay_equals_live_state_after_any_mix_of_answers(school):
    rng, now = Random(1), timezone.now()
    for _ in range(5):
        now += timedelta(days=rng.randint(1, 60))
        play(school.student, start_round(school.student, now=now), lambda _: rng.random() < 0.6, now=now)
        assert school.student.klass.states.get(pk=school.student.pk).stamp
        assert learner_of(school.student) == replay_log(school.student).learner


def test_new_settings_apply_to_earlier_answers(school):
    now = timezone.now()
    practise(school.student, "costs", [True, False, True], now=now)
    Class.objects.update(numbers={"prior": 0.5, "slip": 0.05})
    school.classmate.klass.refresh_from_db()
    practise(school.classmate, "costs", [True, False, True], now=now)
    assert learner_of(school.student).beliefs == learner_of(school.classmate).beliefs


def test_the_placement_check_asks_at_most_15_once_each_and_only_once(school):
    now = timezone.now()
    course = adopt_built_in_course(school.teacher.user, now=now)
    student = enrol(create_class(school.teacher.user, course, name="Big", now=now), "novice")
    client = client_of(student)
    assert "Take the placement check" in client.get("/", follow=True).text
    served = play(student, start_round(student, now=now, reason=Reason.PLACEMENT), lambda _: None)
    assert 5 <= len(served) == len({each.task for each in served}) <= 15
    assert "Take the placement check" not in client.get("/", follow=True).text
    assert play(student, start_round(student, now=now, reason=Reason.PLACEMENT)) == []


def test_a_unit_that_has_not_opened_is_neither_served_nor_shown(school):
    Class.objects.update(unit_days={"money": ["2099-01-01", ""]})
    school.student.klass.refresh_from_db()
    served = play(school.student, start_round(school.student, now=timezone.now()))
    assert {each.concept for each in served} == {"pitch"}
    client = client_of(school.student)
    assert "Lesson on margin" not in client.get(reverse("learning:concept", args=[school.klass.pk, "margin"])).text
    assert client.post(reverse("learning:start", args=[school.klass.pk]), {"concept": "margin"}).status_code == 400


def test_a_goal_steers_her_rounds(school):
    client = client_of(school.student)
    page = client.post(reverse("learning:goal", args=[school.klass.pk, "break-even"]), follow=True)
    assert [step.key for step in page.context["path"]] == ["costs", "margin", "break-even"]
    client.post(reverse("learning:goal", args=[school.klass.pk, "pitch"]))
    assert play(school.student, start_round(school.student, now=timezone.now()))[0].concept == "pitch"


def test_no_warning_comes_before_three_answers_and_then_the_teachers_own_words_do(school):
    Class.objects.update(messages={"easier": "Take a <b>breath</b>", "review": "See page 4"})
    client, start = client_of(school.student), reverse("learning:start", args=[school.klass.pk])
    practise(school.student, "costs", [False, False], now=timezone.now() - timedelta(minutes=1))
    assert standing_of(school.student, timezone.now()).concept("costs").state == "starting"
    assert "Worth another look" not in client.get("/", follow=True).text
    practise(school.student, "costs", [False])
    assert "Worth another look" in client.get("/", follow=True).text
    page = client.post(start, follow=True).text
    assert "Take a &lt;b&gt;breath" in page and "See page 4" in page


def test_the_week_begins_on_monday_in_the_classs_time_zone(school):
    Class.objects.update(time_zone="Asia/Shanghai")
    monday = datetime(2027, 1, 3, 16, tzinfo=UTC)  # midnight in Shanghai
    for minutes in (-1, 1):
        respond(serve(school.student, "costs-1"), True, now=monday + timedelta(minutes=minutes))
    assert tasks_this_week(school.student, monday + timedelta(days=1)) == 1


def test_she_can_read_the_course_in_a_translation(school):
    client = client_of(school.student)
    page = client.post(reverse("learning:language", args=[school.klass.pk]), {"language": "zh-hans"}, follow=True).text
    assert "成本" in page and "Margin" in page


def test_reading_a_lesson_is_logged_once_a_day_and_moves_no_mastery(school):
    for _ in range(2):
        client_of(school.student).get(reverse("learning:concept", args=[school.klass.pk, "costs"]))
    assert list(LogRow.objects.values_list("kind", "concepts")) == [("view", ["costs"])]
    assert learner_of(school.student).beliefs == {}


def test_a_unit_is_not_judged_on_one_answer_a_concept(school):
    for concept in ("costs", "margin", "break-even"):
        practise(school.student, concept, [False])
    assert standing_of(school.student, timezone.now()).units()[0].state == "starting"
    practise(school.student, "costs", [False, False])
    assert standing_of(school.student, timezone.now()).units()[0].state == "weak"


def test_a_concept_completed_in_two_answers_shows_as_complete(school):
    for key in ("costs-3", "costs-5"):
        respond(serve(school.student, key), True)
    page = client_of(school.student).get(reverse("learning:map", args=[school.klass.pk])).text
    assert "Costs: Complete" in page
