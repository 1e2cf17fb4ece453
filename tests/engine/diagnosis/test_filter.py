import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.filter import Belief, check_settings, current, replay_beliefs, update_beliefs
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
from tests.engine.diagnosis.graphs import valid_settings

DAY = 86_400
DEFAULTS = Settings()
RIGHT = Answer("task", ("a",), 1, 0)
WRONG = replace(RIGHT, score=0)


def after(answer, *, repeat=False):
    return update_beliefs({}, answer, DEFAULTS, repeat=repeat)["a"].q


def test_an_answer_teaches_and_is_then_weighed_by_bayes_rule():
    assert after(RIGHT) == pytest.approx(0.37 * 0.85 / (0.37 * 0.85 + 0.63 * 0.25))
    assert after(WRONG) == pytest.approx(0.37 * 0.15 / (0.37 * 0.15 + 0.63 * 0.75))


def test_half_credit_lies_halfway_in_log_odds():
    odds = 0.37 / 0.63 * math.sqrt(0.85 / 0.25 * 0.15 / 0.75)
    assert after(replace(RIGHT, score=0.5)) == pytest.approx(odds / (1 + odds))


@pytest.mark.parametrize("support", [{"hints": 1}, {"hints": 9}, {"help": True}, {"attempts": 2}, {"attempts": 30}])
def test_support_discounts_a_success_but_not_a_failure(support):
    assert 0.3 < after(replace(RIGHT, **support)) < after(RIGHT) - 0.1
    assert after(replace(WRONG, **support)) == after(WRONG)


def test_a_repeat_discounts_a_success_but_not_a_failure():
    assert 0.3 < after(RIGHT, repeat=True) < after(RIGHT) - 0.1
    assert after(WRONG, repeat=True) == after(WRONG)


def test_fresh_numbers_and_unnamed_tasks_are_no_repeat():
    distinct = replay_beliefs([RIGHT, replace(RIGHT, task="other")], DEFAULTS)
    assert replay_beliefs([replace(RIGHT, varied=True)] * 2, DEFAULTS) == distinct
    assert replay_beliefs([replace(RIGHT, task="")] * 2, DEFAULTS) == distinct
    assert replay_beliefs([RIGHT] * 2, DEFAULTS)["a"].q < distinct["a"].q


def test_a_wrong_follow_up_counts_little_and_is_no_new_answer():
    before = {"a": Belief(0.5, 4, 0)}
    first = update_beliefs(before, WRONG, DEFAULTS, repeat=False)["a"]
    again = update_beliefs(before, replace(WRONG, attempts=2, follow_up=True), DEFAULTS, repeat=True)["a"]
    assert 0 < 0.5 - again.q < (0.5 - first.q) / 3
    assert (first.answers, again.answers) == (5, 4)
    assert before == {"a": Belief(0.5, 4, 0)}


def test_wrong_and_then_right_on_a_second_try_is_no_gain():
    assert replay_beliefs([WRONG, replace(RIGHT, attempts=2, follow_up=True)], DEFAULTS)["a"].q < 0.3


def test_an_answer_on_two_concepts_gives_each_half():
    odds = 0.335 / 0.665 * math.sqrt(0.85 / 0.25)
    beliefs = replay_beliefs([replace(RIGHT, concepts=("a", "b", "a"))], DEFAULTS)
    assert beliefs["a"] == beliefs["b"] == Belief(pytest.approx(odds / (1 + odds)), 1, 0)


def test_an_answer_without_concepts_changes_nothing():
    assert replay_beliefs([replace(RIGHT, concepts=())], DEFAULTS) == {}


def test_long_runs_stop_at_the_limits():
    assert replay_beliefs([RIGHT] * 50, DEFAULTS)["a"].q == 0.99
    assert replay_beliefs([WRONG] * 50, Settings(learn=0))["a"].q == 0.01


def test_strength_fades_toward_the_prior_and_weakness_stays():
    assert current(Belief(0.9, 3, 0), DEFAULTS, 90 * DAY) == pytest.approx(0.6)
    assert current(Belief(0.1, 3, 0), DEFAULTS, 90 * DAY) == 0.1
    assert current(Belief(0.9, 3, DAY), DEFAULTS, 0) == 0.9


def test_an_answer_builds_on_the_faded_belief():
    later = update_beliefs({"a": Belief(0.9, 3, 0)}, replace(WRONG, time=90 * DAY), DEFAULTS, repeat=False)
    assert later["a"] == Belief(pytest.approx(0.64 * 0.15 / (0.64 * 0.15 + 0.36 * 0.75)), 4, 90 * DAY)


def test_a_late_answer_keeps_the_clock_and_adds_only_what_has_not_faded():
    late = update_beliefs({"a": Belief(0.5, 1, 90 * DAY)}, RIGHT, DEFAULTS, repeat=False)["a"]
    on_time = 0.55 * 0.85 / (0.55 * 0.85 + 0.45 * 0.25)
    assert late == Belief(pytest.approx((0.5 + on_time) / 2), 2, 90 * DAY)


answers = st.builds(
    Answer,
    task=st.sampled_from("xyz"),
    concepts=st.sampled_from([("a",), ("b",), ("a", "b")]),
    score=st.floats(0, 1),
    time=st.floats(0, 2e9),
    attempts=st.integers(0, 5),
    hints=st.integers(0, 3),
    help=st.booleans(),
    follow_up=st.booleans(),
    varied=st.booleans(),
)


@given(st.lists(answers), valid_settings())
def test_replay_equals_live_updates_in_any_order_of_time(log, settings):
    live = {}
    for i, answer in enumerate(log):
        repeat = not answer.varied and any(earlier.task == answer.task for earlier in log[:i])
        live = update_beliefs(live, answer, settings, repeat=repeat)
    assert replay_beliefs(log, settings) == live
    assert all(0.01 <= belief.q <= 0.99 for belief in live.values())


@given(st.floats(0.01, 0.99), answers, valid_settings())
def test_a_wrong_answer_never_raises_the_belief(q, answer, settings):
    check_settings(settings)
    wrong = replace(answer, concepts=("a",), score=0)
    assert update_beliefs({"a": Belief(q, 1, 1e9)}, wrong, settings, repeat=False)["a"].q <= q


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ({"prior": 1}, "already knows"),
        ({"prior": math.nan}, "already knows"),
        ({"slip": 0}, "on a mastered concept"),
        ({"guess": 0}, "guessing the right answer"),
        ({"slip": 0.5, "guess": 0.5}, "more likely"),
        ({"learn": 1}, "learning"),
        ({"half_life_days": 0}, "fades"),
        ({"min_answers": 0}, "at least one answer"),
        ({"low": 0.8}, "easier tasks"),
        ({"weak": 0.9}, "weak concept"),
    ],
)
def test_senseless_settings_are_refused_with_their_cause(numbers, cause):
    with pytest.raises(InputError, match=cause):
        check_settings(Settings(**numbers))
