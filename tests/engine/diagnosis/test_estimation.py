import random

import numpy as np
import pytest

from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.filter import replay_beliefs
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.diagnosis.tables import NoisyAnd
from pathloom.engine.settings import Settings
from tests.engine.diagnosis.graphs import as_loopy, beliefs_of, course_of, dense_course

STILL = Settings(learn=0)  # the simulated learners do not learn as they answer
CHAIN = build_model(course_of({"a": "", "b": "a", "c": "b"}), Settings())


def simulate(course, chance, size, answers=5):
    """Learners who know a concept with `chance(key, states of its prerequisites)`, and slip and guess."""
    rng = random.Random(0)
    learners = []
    for _ in range(size):
        knows = {}
        for concept in course.concepts:
            knows[concept.key] = rng.random() < chance(concept.key, [knows[key] for key in concept.prerequisites])
        log = [
            Answer("", (key,), rng.random() < (0.85 if known else 0.25), 0)
            for key, known in knows.items()
            for _ in range(answers)
        ]
        learners.append(replay_beliefs(log, STILL))
    return learners


def both_ways(model, loopy):
    return as_loopy(model) if loopy else model


@pytest.mark.parametrize("loopy", [False, True])
def test_known_tables_are_recovered_from_noisy_answers(loopy):
    truth = {"a": [0.6], "b": [0.35, 0.6], "c": [0.2, 0.9], "d": [0.1, 0.7, 0.3, 0.95], "z": [0.75]}
    course = course_of({"a": "", "b": "a", "c": "a", "d": "bc", "z": ""})
    learners = simulate(course, lambda key, states: truth[key][sum(s << i for i, s in enumerate(states))], 3000)
    fitted = estimate_tables(both_ways(build_model(course, STILL), loopy), learners, 0)
    for key, chances in truth.items():
        assert fitted[key].in_full() == pytest.approx(chances, abs=0.06)


def test_the_weight_of_each_of_many_prerequisites_is_recovered():
    weights = [0.1, 0.4, 0.7, 1, 1]
    model = build_model(course_of(dict.fromkeys("abcde", "") | {"top": "abcde"}), STILL)
    learners = simulate(
        model.course,
        lambda key, states: 0.95 * np.prod(np.where(states, 1, weights)) if states else 0.7,
        5000,
        answers=3,
    )
    exact, loopy = (estimate_tables(each, learners, 0)["top"] for each in (model, as_loopy(model)))
    assert [exact.ceiling, *exact.weights] == pytest.approx([0.95, *weights], abs=0.07)
    assert [loopy.ceiling, *loopy.weights] == pytest.approx([exact.ceiling, *exact.weights], abs=1e-4)


def test_a_dense_graph_learns_which_prerequisite_matters():
    model = build_model(dense_course(60, random.Random(0), arcs=6), STILL)
    learners = simulate(model.course, lambda key, states: 0.9 if not states or states[0] else 0.2, 300)
    weights = [table.weights for table in list(estimate_tables(model, learners, 0).values())[6:]]
    assert not model.network.exact
    assert np.mean(weights, axis=0) == pytest.approx([0.2 / 0.9, 1, 1, 1, 1, 1], abs=0.15)


@pytest.mark.parametrize("loopy", [False, True])
def test_learners_who_have_not_reached_a_concept_do_not_drag_its_table(loopy):
    model = both_ways(build_model(course_of({"a": "", "b": "a", "z": ""}), Settings()), loopy)
    active = [beliefs_of(a=0.02, b=0.98)] * 20
    alone = estimate_tables(model, active, 0)
    crowded = estimate_tables(model, active + [{}, beliefs_of(gone=0.9), beliefs_of(z=0.3)] * 500, 0)
    assert alone["b"].in_full()[0] > 0.7
    for key in "ab":
        assert crowded[key].in_full() == pytest.approx(alone[key].in_full(), abs=1e-9)


def test_a_concept_that_nobody_answered_keeps_the_authors_table():
    assert estimate_tables(CHAIN, [], 0) == CHAIN.tables
    assert estimate_tables(CHAIN, [beliefs_of(a=0.99, b=0.99)] * 50, 0)["c"] == CHAIN.tables["c"]


def test_the_teachers_number_weighs_as_much_as_five_learners():
    model = build_model(course_of({"a": ""}), Settings(prior=0.2))
    fitted = estimate_tables(model, [beliefs_of(a=0.99)] * 5, 0)
    assert fitted["a"].ceiling == pytest.approx((5 * 0.2 + 5) / 10, abs=0.002)


def test_refitting_starts_from_the_author_and_not_from_the_last_fit():
    learners = [beliefs_of(a=0.9, b=0.2)] * 10
    drifted = build_model(CHAIN.course, CHAIN.settings, CHAIN.tables | {"a": NoisyAnd((), 0.99, ())})
    assert estimate_tables(drifted, learners, 0) == estimate_tables(CHAIN, learners, 0)
