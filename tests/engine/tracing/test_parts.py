from itertools import pairwise, product
from random import Random

import lightgbm
import numpy as np
import pytest

from pathloom.engine.tracing import bkt, boosted, models
from pathloom.engine.tracing.difficulty import count_hardness, fold_tables, hardness_of
from pathloom.engine.tracing.encoding import encode, sizes_of, take, vocabulary_of, windows
from pathloom.engine.tracing.history import WIDTH
from pathloom.engine.tracing.metrics import auc, measure
from pathloom.engine.tracing.networks import dkt_fa
from pathloom.engine.tracing.networks.layers import Ops
from pathloom.engine.tracing.stack import stack
from pathloom.engine.tracing.tracer import ADDITIONS, Options, sigmoid
from pathloom.engine.tracing.trails import Event, Item, gather
from tests.engine.tracing.simulating import trails_by_ability


def test_metrics_on_five_answers_worked_by_hand():
    found = measure(np.array([1, 1, 1, 0, 0], bool), np.array([0.9, 0.6, 0.2, 0.6, 0.2]))
    assert found.auc == pytest.approx((2 + 1.5 + 0.5) / 6)
    assert (found.accuracy, found.f1) == pytest.approx((3 / 5, 2 / 3))
    assert found.rmse == pytest.approx(((0.01 + 0.16 + 0.64 + 0.36 + 0.04) / 5) ** 0.5)
    assert found.log_loss == pytest.approx(-np.log(0.9 * 0.6 * 0.2 * 0.4 * 0.8) / 5)
    assert found.calibration_error == pytest.approx((0.1 + 2 * 0.1 + 2 * 0.3) / 5)
    assert np.isnan(auc(np.ones(3, bool), np.ones(3)))


def bkt_learners(prior, learn, guess, slip):
    rng = Random(0)
    for number in range(1500):
        known, events = rng.random() < prior, []
        for _ in range(rng.randint(1, 15)):
            events.append(Event(Item("", ("a",)), float(rng.random() < (1 - slip if known else guess))))
            known = known or rng.random() < learn
        yield str(number), events


def test_bkt_recovers_the_numbers_that_made_the_log():
    fitted = models.fit("bkt", gather(bkt_learners(0.3, 0.2, 0.15, 0.08))).tracer
    assert fitted.concepts["a"] == pytest.approx([0.3, 0.2, 0.15, 0.08], abs=0.035)


def test_bkt_keeps_a_right_answer_good_news_whatever_the_log():
    _prior, _learn, guess, slip = models.fit("bkt", gather(bkt_learners(0.1, 0.3, 0.9, 0.8))).tracer.concepts["a"]
    assert guess <= 0.5 and slip <= 0.35


def test_bkt_predicts_what_summing_over_every_path_gives():
    (prior, learn, guess, slip), results = (0.4, 0.2, 0.3, 0.1), [1, 0, 1, 1]

    def chance_of(results):
        total = 0
        for path in product([0, 1], repeat=len(results)):
            moves = [prior if path[0] else 1 - prior]
            moves += [b if a else learn if b else 1 - learn for a, b in pairwise(path)]
            rights = [1 - slip if known else guess for known in path]
            total += np.prod(moves) * np.prod([p if right else 1 - p for p, right in zip(rights, results, strict=True)])
        return total

    trails = gather([("s", [Event(Item("", ("a",)), each) for each in results])])
    assert bkt.Bkt({}, [prior, learn, guess, slip]).predict(trails)[3] == pytest.approx(
        chance_of(results) / chance_of(results[:3])
    )


def test_numpy_walks_the_trees_as_lightgbm_does():
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(2000, WIDTH)).round(1).astype(np.float32)
    rows[:, boosted.START] = 0
    booster = lightgbm.train(boosted.SETTINGS, lightgbm.Dataset(rows, rows[:, 1] * rows[:, 2] + rows[:, 3] > 0), 30)
    assert boosted.from_lightgbm(booster, {}).walk(rows) == pytest.approx(booster.predict(rows), abs=1e-12)


def test_a_training_learners_difficulties_leave_her_own_answers_out():
    trails = gather(
        (str(n), [Event(Item("shared", ("a",)), n % 2), Event(Item(f"own{n}", ("a",)), 0)]) for n in range(20)
    )
    *folds, (_nobody, whole) = fold_tables(trails, 0)
    assert sum(chosen for chosen, _ in folds).tolist() == [1] * 20
    for chosen, table in folds:
        assert {hardness_of(table, Item(f"own{n}", ("a",))).answers for n in np.flatnonzero(chosen)} == {0}
    assert hardness_of(whole, Item("shared", ("a",))).wrong == pytest.approx(0.5, abs=0.05)


def test_a_new_task_is_as_hard_as_others_of_its_level():
    rng = Random(0)
    answers = [
        [Event(Item(f"t{n}", ("a",), n % 3 + 1), rng.random() > 0.2 + 0.3 * (n % 3)) for n in range(9)]
        for _ in range(80)
    ]
    table = count_hardness(gather((str(n), rng.sample(each, 9)) for n, each in enumerate(answers)))
    assert [hardness_of(table, Item("new", ("a",), level)).wrong for level in (1, 2, 3)] == pytest.approx(
        [0.2, 0.5, 0.8], abs=0.08
    )


def test_tasks_that_differ_only_in_a_number_or_a_short_word_are_read_differently():
    texts = ("Solve 2x + 4 = 7", "Solve 4x + 4 = 7", "Tìm số dư", "Tìm số lẻ", "भिन्न को", "भिन्न का")
    trails = gather([("s", [Event(Item("", ("a",), text=text), 1) for text in texts])])
    assert len({tuple(row) for row in encode(vocabulary_of(trails, frozenset()), trails, np.zeros((6, 2))).words}) == 6


def test_windows_hold_every_row_once_and_each_learner_in_order_in_one_lane():
    starts = np.array([0, 120, 121, 180, 400])
    lanes = np.concatenate(list(windows(starts, [2, 0, 3, 1], 3))).T
    assert sorted(lanes[lanes >= 0]) == list(range(400))
    assert {row for lane in lanes for last, row in zip([-9, *lane], lane, strict=False) if 0 <= row != last + 1} <= set(
        starts
    )


def test_a_stack_drops_a_useless_member_and_tempers_an_overconfident_one():
    rng = np.random.default_rng(0)
    odds = rng.normal(0, 1.5, 20_000)
    chances = {"bold": sigmoid(2 * odds), "noise": sigmoid(rng.normal(size=len(odds)))}
    found = stack(dict.fromkeys(chances), chances, rng.random(len(odds)) < sigmoid(odds))
    assert found.weights == pytest.approx({"bold": 0.5}, abs=0.03)


@pytest.mark.parametrize("addition", ADDITIONS)
def test_each_addition_of_dkt_fa_acts_on_the_prediction_until_it_is_switched_off(addition):
    trails = trails_by_ability(40)
    ease, rows = np.random.default_rng(1).normal(size=(len(trails), 2)), next(windows(trails.starts, range(4), 4))

    def odds(without):
        vocabulary = vocabulary_of(trails, frozenset(without))
        shapes = dkt_fa.first_weights(np.random.default_rng(0), sizes_of(vocabulary, 8))
        weights = {name: np.random.default_rng(len(name)).normal(0, 0.3, x.shape) for name, x in shapes.items()}
        return dkt_fa.forward(
            Ops(), weights, dkt_fa.first_carry(weights, 4), take(encode(vocabulary, trails, ease), rows)
        )[1]

    assert np.abs(odds([]) - odds([addition])).max() > 1e-3


def test_the_autoencoder_learns_a_code_from_which_an_answer_can_be_rebuilt():
    from pathloom.engine.tracing import training

    trails, rng = trails_by_ability(40), np.random.default_rng(0)
    vocabulary = vocabulary_of(trails, frozenset())
    batch, sizes = encode(vocabulary, trails, np.zeros((len(trails), 2))), sizes_of(vocabulary, 8)
    first = {name: dkt_fa.first_weights(rng, sizes)[name] for name in ("crossed", "joined")} | dkt_fa.decoder_weights(
        rng, sizes
    )
    trained = training._compress(first, take(batch, rng.integers(len(trails), size=(200, 64))))
    before, after = (
        dkt_fa.reconstruction_error(Ops(), {k: np.asarray(x) for k, x in each.items()}, batch)
        for each in (first, trained)
    )
    assert after < before / 20


def test_the_same_seed_gives_the_same_trees():
    trails = trails_by_ability(40)
    first, second, other = (models.fit("boosted", trails, Options(seed)).tracer.predict(trails) for seed in (1, 1, 2))
    assert np.array_equal(first, second) and not np.array_equal(first, other)
