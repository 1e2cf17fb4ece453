import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from random import Random

import numpy as np
import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.answers import Reason
from pathloom.engine.tracing import models
from pathloom.engine.tracing.logistic import Logistic
from pathloom.engine.tracing.tracer import Options
from pathloom.engine.tracing.trails import Event, Item, gather
from pathloom.formats.models import pack
from pathloom.web.clients.results import log_result
from pathloom.web.clients.schemas import Result
from pathloom.web.learning.api import Batch, Source, append, hold_batches, new_batch, next_serving, standing_of
from pathloom.web.training import store
from pathloom.web.training.judging import result_of
from pathloom.web.training.models import Status, Trace
from pathloom.web.training.tracing.events import JOB
from pathloom.web.training.tracing.forecasts import Forecaster, forecast_unit
from pathloom.web.training.tracing.warming import sweep_traces, warm_traces
from tests.web.rest.clients import token_client
from tests.web.school import PICTURE, change_task, client_of, practise, published_class, respond, serve, small_course
from tests.web.training.cohorts import contest, row, simulate, uneven

TASKS = small_course().task_by_key
# She is better on margin for each right answer on it, and for each on anything.
BY_HAND = Logistic({"wins concept margin": 1.0, "wins all": 0.2, "task costs-2": 0.85, "task costs-1": 3})


def item(key):
    task = TASKS[key]
    return Item(key, task.concepts, task.level, varied=bool(task.parameters))


@pytest.fixture(scope="module")
def auto():
    rng = Random(0)
    learners = [
        (str(n), [Event(item(key), rng.random() < uneven(TASKS[key], n % 3 - 1)) for key in rng.sample([*TASKS], 20)])
        for n in range(60)
    ]
    done = {}
    fitted = models.fit("auto", gather(learners), Options(hidden=8, epochs=1), done).tracer
    members = {name: each.tracer for name, each in done.items() if name != "auto"}  # none dropped for a small weight
    return replace(fitted, members=members, weights=dict.fromkeys(members, 1 / len(members)))


def install(klass, tracer, name="logistic"):
    seat, now = store.seat_of(klass.course_id, JOB), timezone.now()
    held = seat.contests.create(status=Status.DONE, size=0, seen=now)
    edition = held.editions.create(seat=seat, name=name, number=1, fitted=now)
    store.write_model(edition, models.to_parts(tracer))
    store.crown(seat, edition, now)


def batch_chance(tracer, student, key, now):
    """From her whole log at once."""
    rows = student.log.answers().filter(follow_up=False).order_by("occurred", "sequence")
    events = [Event(item(r.task), r.score, r.attempts, r.hints, r.help, r.occurred.timestamp()) for r in rows]
    return tracer.predict(gather([("her", [*events, Event(item(key), 0, time=now.timestamp())])]))[-1]


def test_what_the_site_serves_equals_batch_prediction_whatever_happens_to_her_log(school, auto):
    student, klass, now = school.student, school.klass, timezone.now
    install(klass, auto, "auto")
    seen = []

    def check():
        moment = now()
        for _again in range(2):
            served = standing_of(student, moment).predict_success(TASKS["costs-3"])
            assert served == pytest.approx(batch_chance(auto, student, "costs-3", moment), abs=1e-5)
        seen.append(round(served, 5))

    check()  # a new student
    for result in (True, False, False, True, True):
        practise(student, "costs", [result])
        check()
    retried = serve(student, "costs-1")
    respond(retried, False)
    respond(retried, True)
    check()
    test = new_batch()
    append(student, [row(TASKS["costs-test"], 1, now(), "test", batch=test, source=Source.TEST)], now=now())
    practise(student, "margin", [True] * 3)
    check()
    with transaction.atomic():
        hold_batches(klass, [student.pk], Batch.objects.filter(pk=test.pk).values("pk"), held=False)
    check()
    append(student, [row(TASKS["costs-5"], 0, now() - timedelta(days=2), "late")], now=now())
    check()
    options = tuple(replace(each, correct=each.key == "b") for each in TASKS["costs-1"].options)
    change_task(klass, "costs-1", options=options)
    check()
    assert len(set(seen)) == len(seen)
    Trace.objects.update(memory=b"damaged")
    check()
    install(klass, BY_HAND)
    assert standing_of(student, now()).predict_success(TASKS["costs-3"]) == pytest.approx(
        batch_chance(BY_HAND, student, "costs-3", now())
    )


def test_a_web_worker_serves_every_model_without_the_libraries_that_fit_them(auto, tmp_path):
    (tmp_path / "model").write_bytes(pack(models.to_parts(auto)))
    (tmp_path / "secret-key").write_text("key")
    script = f"""
import sys, pathlib
from pathloom.web.site import open_site
open_site(pathlib.Path({str(tmp_path)!r}))
import pathloom.web.wsgi
from pathloom.engine.tracing.trails import Event, Item
from pathloom.formats.models import unpack
from pathloom.web.training.jobs import JOBS
model = JOBS["tracing"].restore(unpack(open({str(tmp_path / "model")!r}, "rb").read()))
memory, item = model.start(), Item("new", ("costs",))
model.observe(memory, Event(item, 1))
assert 0 < model.chances(memory, [item], 0)[0] < 1
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded and not {"jax", "lightgbm", "scipy", "optax"} & set(loaded)


def test_a_prediction_observes_only_the_answers_since_her_memory_was_saved(school, monkeypatch):
    install(school.klass, BY_HAND)
    now, observed = timezone.now(), []
    append(school.student, [row(TASKS["costs-1"], 1, now, str(n)) for n in range(200)], now=now)
    sweep_traces(now)
    assert DBTaskResult.objects.count() == 1
    warm_traces.call(school.klass.pk)
    DBTaskResult.objects.all().delete()
    sweep_traces(now)
    assert not DBTaskResult.objects.exists()
    append(school.student, [row(TASKS["costs-2"], 1, now, "latest")], now=now)
    monkeypatch.setattr(Logistic, "observe", lambda self, memory, event: observed.append(event.item.task))
    standing_of(school.student, now).predict_success(TASKS["costs-1"])
    assert observed == ["costs-2"]


def test_the_api_serves_the_task_nearest_seven_in_ten_and_gives_its_chance(school):
    install(school.klass, BY_HAND)
    reply = token_client(school.student).post("/api/v1/students/me/next-task").json()
    assert "costs-2" in reply["task"]["prompt"]
    assert reply["task"]["chance"] == pytest.approx(0.7006)  # the logistic function of 0.85


def test_a_games_next_diff_counts_the_answer_that_it_has_just_sent(school):
    install(school.klass, BY_HAND)
    now = timezone.now()
    advice = log_result(school.student, Result(sid="student", tid="costs-1", correct=1), now=now).advice
    assert advice.next_task == "costs-2"
    assert advice.next_diff == pytest.approx(1 / (1 + np.exp(-0.85 - 0.2 * np.log(2))), abs=1e-4)


def test_a_model_that_gives_nan_for_her_does_not_stop_her_practice(school):
    install(school.klass, Logistic({"constant": float("nan")}))
    assert next_serving(school.student, None, now=timezone.now()).reason == Reason.START
    chance = standing_of(school.student, timezone.now()).predict_success(TASKS["costs-1"])
    assert chance == pytest.approx(0.25 + 0.6 * 0.3)


def test_a_new_task_and_a_new_student_need_no_refit_and_mastery_does_not_move(school):
    student, now = simulate(school.klass)[0], timezone.now()
    before = standing_of(student, now)
    contest(school.klass)
    after = standing_of(student, now)
    assert after.predict_success(TASKS["costs-1"]) > after.predict_success(TASKS["costs-2"]) + 0.2
    assert (after.diagnosis.mastery == before.diagnosis.mastery).all() and after.learner == before.learner
    novel = replace(TASKS["costs-1"], key="novel", concepts=("novel",))
    assert 0.05 < standing_of(school.student, now).predict([novel])[0] < 0.95


def answer(student, *results):
    now = timezone.now()
    append(student, [row(TASKS[key], score, now, f"{now} {n}") for n, (key, score) in enumerate(results)], now=now)


def test_a_forecast_is_the_mean_chance_on_the_units_tasks_and_follows_her_answers(school):
    install(school.klass, BY_HAND)
    answer(school.student, *[("costs-1", 1)] * 9)

    def forecast():
        return Forecaster(school.klass, "people", timezone.now()).outlooks([school.student])[0].chance

    assert forecast() is None
    for wins in (10, 11):
        answer(school.student, ("costs-1", 1))
        assert forecast() == pytest.approx(1 / (1 + (1 + wins) ** -0.2))


def test_the_network_forecasts_only_from_answers_that_bear_on_the_unit(school):
    answer(school.student, *[("costs-1", 1)] * 10)
    answer(school.classmate, *[("costs-1", 0)] * 10)
    client, address = client_of(school.assistant), reverse("training:forecast", args=[school.klass.pk])
    weak, strong = client.get(address, {"unit": "money"}).context["page"]
    assert weak.student == school.classmate and weak.chance < 0.43 < strong.chance
    assert "Nobody is there yet" in client.get(address, {"unit": "people"}).text
    answer(school.classmate, ("margin-1", 1))
    heaviest = Forecaster(school.klass, "money", timezone.now()).weights(school.classmate)[0]
    assert heaviest.row.task == "margin-1" and heaviest.change > 0


def test_the_answer_that_weighed_most_is_the_one_that_the_model_leans_on(school):
    install(school.klass, BY_HAND)
    answer(school.student, *[("costs-1", 1)] * 4, ("margin-2", 1), *[("costs-3", 0)] * 8)
    weights = Forecaster(school.klass, "money", timezone.now()).weights(school.student)
    assert weights[0].row.task == "margin-2" and len(weights) == 13
    assert all((each.change > 0) == (each.row.score == 1) for each in weights)


def test_a_class_that_is_only_a_log_gets_a_contest_and_forecasts(school):
    klass = published_class(
        school.teacher.user, replace(small_course(), tasks=(), log_only=True), "A log", {"box.svg": PICTURE}
    )
    students = simulate(klass, tasks=[*TASKS.values()])
    assert result_of(contest(klass)).winner
    client = client_of(school.teacher)
    assert client.get(reverse("training:forecast", args=[klass.pk]), {"unit": "money"}).context["judged"] == 30
    assert client.get(reverse("training:student", args=[klass.pk, students[0].pk])).context["weights"]


def test_forecasts_that_a_page_has_no_time_for_are_left_to_a_job(school, django_assert_max_num_queries):
    install(school.klass, BY_HAND)
    students = simulate(school.klass)

    def pending():
        outlooks = Forecaster(school.klass, "money", timezone.now()).outlooks(students, seconds=-1)
        return sum(each.pending for each in outlooks)

    assert pending() == 30
    forecast_unit.call(*DBTaskResult.objects.get().args_kwargs["args"])
    with django_assert_max_num_queries(12):
        assert pending() == 0
