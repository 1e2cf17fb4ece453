from datetime import timedelta

import numpy as np
import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.tracing import models
from pathloom.engine.tracing.difficulty import count_hardness
from pathloom.engine.tracing.encoding import sizes_of, vocabulary_of
from pathloom.engine.tracing.networks import dkt_fa
from pathloom.engine.tracing.neural import Neural
from pathloom.engine.tracing.tracer import Fitted
from pathloom.engine.tracing.trails import Event, gather
from pathloom.engine.tracing.traits import Measured, with_traits
from pathloom.web.evidence.growth import measure_wave
from pathloom.web.learning.api import append, standing_of
from pathloom.web.surveys.api import create_survey, read_template
from pathloom.web.training.models import Cause, Edition, Status, Trace
from pathloom.web.training.tracing import trial
from tests.web.evidence.studies import agree, ask, results_url
from tests.web.school import client_of
from tests.web.surveys.setups import crowd
from tests.web.training.cohorts import begin, contest, row, simulate
from tests.web.training.test_serving import TASKS, install, item

COSTS = [f"costs-{n}" for n in range(1, 7)]


def scores(place):
    """The first student gives 5 on every scale, the second 4, and so on."""
    point, asked = 5 - place % 4, read_template("entrepreneurship").questions
    return {each.key: 6 - point if each.reversed else point for each in asked if each.scale}


def network_for(trails):
    """With random weights, which spares the test JAX."""
    rng, vocabulary = np.random.default_rng(0), vocabulary_of(trails, frozenset())
    shapes = dkt_fa.first_weights(rng, sizes_of(vocabulary, 8))
    weights = {name: each + rng.normal(0, 0.3, each.shape) for name, each in shapes.items()}
    return Neural("dkt-fa", weights, vocabulary, count_hardness(trails))


def log(student, keys, now=None):
    now = now or timezone.now()
    append(student, [row(TASKS[key], 1, now, f"{key} {now}") for key in keys], now=now)


def survey_of(school):
    return create_survey(school.klass, "entrepreneurship", now=timezone.now())


def test_a_consenting_students_prediction_moves_and_anothers_does_not(school):
    events = [Event(item(key), 1, time=time) for time, key in enumerate(COSTS)]
    network = network_for(gather([("a", events), ("b", events)], {"a": (2, 2, 2), "b": (4, 4, 4)}))
    install(school.klass, network, "dkt-fa")
    her, other = school.student, school.classmate

    def chance(student):
        return standing_of(student, timezone.now()).predict([TASKS[COSTS[5]]])[0]

    for each in (her, other):
        log(each, COSTS[:2])
    agree([her], predictions=True)
    earlier = chance(her)
    assert Trace.objects.filter(pk=her.pk).exists()
    ask(survey_of(school), "Before", [her, other, *crowd(school.klass, 3)], scores)
    assert chance(her) == pytest.approx(earlier), "the scores must not colour answers from before them"
    for each in (her, other):
        log(each, COSTS[2:5])
    plain = network.predict(gather([("", events)]))[-1]
    told = network.predict(with_traits(gather([("", events)]), {"": [Measured(1.5, (5, 5, 5))]}))[-1]
    assert abs(told - plain) > 0.005
    assert (chance(her), chance(other)) == pytest.approx((told, plain))
    agree([her], predictions=False)
    assert chance(her) == pytest.approx(plain)
    agree([her], predictions=True)
    assert chance(her) == pytest.approx(told)


def test_a_contest_reads_earlier_scores_only_and_withdrawal_retires_its_models(school, monkeypatch):
    students, fitted, fit = simulate(school.klass, students=21), [], models.fit
    agree(students[:6], predictions=True)
    ask(survey_of(school), "Before", students[:9], scores)
    for each in students[:9]:
        log(each, COSTS[:1])

    def quick_fit(name, trails, *more):
        if name != "dkt-fa":
            return fit(name, trails, *more)
        fitted.append(trails)
        return Fitted(network_for(trails), None)

    monkeypatch.setattr(trial, "ENTRANTS", {"task-mean": 0, "dkt-fa": 0})
    monkeypatch.setattr(models, "fit", quick_fit)
    held = contest(school.klass)
    [trails] = fitted
    told = np.flatnonzero(~np.isnan(trails.row_traits[:, 0]))
    sharers = [each for each in students[:6] if str(each.pk) in trails.learners]
    assert len(sharers) == 4 and set(told + 1) <= set(trails.starts)
    assert trails.row_traits[told].tolist() == [[5 - students.index(each) % 4] * 3 for each in sharers]

    def retired():
        return dict(held.editions.values_list("name", "retired"))

    agree([next(each for each in students[:6] if each not in sharers)], predictions=False)
    assert retired() == {"task-mean": "", "dkt-fa": ""}
    running = begin(school.klass)
    agree(sharers[:1], predictions=False)
    running.refresh_from_db()
    assert retired() == {"task-mean": "", "dkt-fa": Cause.WITHDRAWN} and running.status == Status.FAILED
    assert Edition.objects.count() == 2


def test_her_scores_are_charted_beside_her_mastery_only_with_her_consent(school):
    survey, her = survey_of(school), school.student
    students = [her, school.classmate, *crowd(school.klass, 3)]
    agree([her], predictions=True)
    ask(survey, "Before", students, lambda place: scores(place + 3))
    for days in range(2):
        log(her, COSTS, timezone.now() - timedelta(microseconds=days))
    ask(survey, "After", students, scores)
    for wave in survey.waves.all():
        measure_wave.call(wave.pk)

    def panels(who, url=None):
        url = url or reverse("surveys:mine", args=[school.klass.pk])
        growth = client_of(who).get(url).context.get("growth")
        return growth and {each.title: each.texts for each in growth.panels}

    assert (panels(her)["Concepts mastered"], panels(her)["Intention"]) == (["0%", "25%"], ["2.00", "5.00"])
    assert panels(school.classmate) is None
    whole = panels(school.teacher, results_url(survey))
    assert (whole["Concepts mastered"], whole["Intention"]) == (["0%", "5%"], ["3.20", "3.80"])
