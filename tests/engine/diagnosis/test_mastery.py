import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.filter import Belief, update_beliefs
from pathloom.engine.diagnosis.mastery import build_model, chance_right, diagnose, diagnose_many, roll_up, state_of
from pathloom.engine.settings import Settings
from tests.engine.diagnosis.graphs import (
    as_loopy,
    beliefs_for,
    beliefs_of,
    course_of,
    courses,
    dense_course,
    logit,
    valid_settings,
)

DAY = 86_400
FAN = build_model(course_of({"a": "", "b": "a", "c": "a", "d": "a", "e": "a"}), Settings())

right_answers = st.builds(
    Answer,
    task=st.just("task"),
    concepts=st.just(()),
    score=st.just(1),
    time=st.sampled_from([200 * DAY, 200 * DAY, 50 * DAY, -DAY]),
    attempts=st.integers(1, 6),
    hints=st.integers(0, 5),
    help=st.booleans(),
    follow_up=st.booleans(),
)


def assert_a_right_answer_lowers_nothing(model, beliefs, answer, repeat, keys):
    now = 200 * DAY
    later = [update_beliefs(beliefs, replace(answer, concepts=(key,)), model.settings, repeat=repeat) for key in keys]
    mastery = diagnose_many(model, [beliefs, *later], now).mastery
    for column, key in enumerate(keys, start=1):
        row = model.course.index[key]
        assert mastery[row, column] >= mastery[row, 0] - 1e-12


@pytest.mark.parametrize("loopy", [False, True])
@settings(max_examples=100)
@given(courses(), valid_settings(), right_answers, st.booleans(), st.data())
def test_a_right_answer_never_lowers_its_concepts_mastery(loopy, course, numbers, answer, repeat, data):
    model = build_model(course, numbers)
    model = as_loopy(model) if loopy else model
    learners = data.draw(st.lists(beliefs_for(course), max_size=4))
    model = build_model(course, numbers, estimate_tables(model, learners * 30, 0), model.network)
    assert_a_right_answer_lowers_nothing(model, data.draw(beliefs_for(course)), answer, repeat, list(course.index))


@settings(max_examples=25)
@given(st.integers(0, 1000), valid_settings(), right_answers, st.booleans(), st.booleans())
def test_nor_does_it_on_a_dense_graph(seed, numbers, answer, repeat, fitted):
    rng = random.Random(seed)
    model = build_model(dense_course(60, rng, rng.choice([4, 8])), numbers)
    keys = list(model.tables)
    learners = [
        beliefs_of(**{key: rng.choice([0.01, rng.uniform(0.01, 0.99), 0.99]) for key in rng.sample(keys, 30)})
        for _ in range(10)
    ]
    if fitted:
        model = build_model(model.course, numbers, estimate_tables(model, learners, 0), model.network)
    assert not model.network.exact
    assert_a_right_answer_lowers_nothing(model, learners[0], answer, repeat, keys)


def test_later_failures_cannot_overrule_what_she_has_shown():
    diagnosis = diagnose(FAN, beliefs_of(a=0.95, b=0.02, c=0.02, d=0.02, e=0.02), 0)
    assert diagnosis.posterior[0] < 0.2
    assert logit(diagnosis.mastery[0]) == pytest.approx(logit(0.95) - 1.5)
    assert diagnosis.mastery[1] == diagnosis.posterior[1]


def test_an_unseen_concept_is_presumed_known_by_its_posterior_alone():
    diagnosis = diagnose(FAN, beliefs_of(b=0.99, c=0.99), 0)
    assert diagnosis.posterior[0] > 0.95
    assert logit(diagnosis.mastery[0]) == pytest.approx(logit(0.3) + 1.5)
    assert diagnosis.answers.tolist() == [0, 3, 3, 0, 0]


def test_an_isolated_concept_is_its_own_faded_filter():
    beliefs = {"a": Belief(0.9, 4, 0), "b": Belief(0.1, 2, 0), "c": Belief(0.9, 1, 99 * DAY), "gone": Belief(0.5, 9, 0)}
    diagnosis = diagnose(build_model(course_of(dict.fromkeys("abcd", "")), Settings()), beliefs, 90 * DAY)
    assert diagnosis.own == pytest.approx([0.6, 0.1, 0.9, 0.3])
    assert diagnosis.mastery == pytest.approx([0.6, 0.1, 0.9, 0.3])
    assert diagnosis.answers.tolist() == [4, 2, 1, 0]


def test_an_empty_course_and_an_empty_class_have_empty_diagnoses():
    empty = build_model(course_of({}), Settings())
    assert diagnose(empty, beliefs_of(gone=0.9), 0).mastery.shape == (0,)
    assert diagnose_many(empty, [{}, {}], 0).mastery.shape == (0, 2)
    assert diagnose_many(FAN, [], 0).mastery.shape == (5, 0)
    assert estimate_tables(empty, [beliefs_of(gone=0.9)], 0) == {}


@pytest.mark.parametrize(
    ("mastery", "answers", "state"),
    [
        (0.9, 0, "unseen"),
        (0.1, 2, "starting"),
        (0.49, 3, "weak"),
        (0.5, 3, "developing"),
        (0.7, 3, "developing"),
        (0.71, 3, "strong"),
    ],
)
def test_thresholds_apply_from_the_third_answer(mastery, answers, state):
    assert state_of(mastery, answers, Settings()) == state


@pytest.mark.parametrize(("importances", "mean"), [((3, 1), 0.7), ((0, 0), 0.5)])
def test_a_unit_weights_its_concepts_by_importance(importances, mean):
    plain = course_of({"a": "", "b": ""})
    concepts = tuple(replace(each, importance=i) for each, i in zip(plain.concepts, importances, strict=True))
    model = build_model(replace(plain, concepts=concepts), Settings())
    beliefs = beliefs_of(a=0.9, b=0.1)
    assert roll_up(model.course, diagnose(model, beliefs, 0), "ab") == pytest.approx(mean)
    assert roll_up(model.course, diagnose_many(model, [beliefs, {}], 0), "ab") == pytest.approx([mean, 0.3])
    assert roll_up(model.course, diagnose(model, beliefs, 0), []) == 0


def test_the_chance_of_a_right_answer_runs_from_guessing_to_slipping():
    assert chance_right(np.array([0, 0.5, 1]), Settings()) == pytest.approx([0.25, 0.55, 0.85])
