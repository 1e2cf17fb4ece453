import math

import numpy as np
import pytest

from pathloom.engine.tracing import evaluation, models
from pathloom.engine.tracing.curves import by_opportunity, roc, sweep
from pathloom.engine.tracing.evaluation import SEEDLESS, Variant, ablations, evaluate, is_wide
from pathloom.engine.tracing.intervals import Estimate, percentile_interval, resampled_aucs, t_interval
from pathloom.engine.tracing.splits import by_group, cross_validation, hold_out
from pathloom.engine.tracing.tracer import ADDITIONS, Options
from pathloom.engine.tracing.trails import Event, Item, gather
from tests.simulated_logs import simulated_rows


def simulated(learners=15, answers=15, hints=False):
    events = {}
    for row in simulated_rows(learners, answers):
        item = Item(row["task"], tuple(row["concept"].split("~~")))
        events.setdefault(row["learner"], []).append(Event(item, row["correct"], hints=row["hints"] * hints))
    return gather(events.items())


def schools(trails):
    return by_group(trails, {name: "ABC"[place % 3] for place, name in enumerate(trails.learners[1:])}, "school")


@pytest.fixture
def fits(monkeypatch):
    """Every fit that is asked for. A task mean stands in for each."""
    asked, fit = [], models.fit

    def record(name, trails, options, done):
        if name not in done:
            asked.append((name, options.seed, options.without, options.hidden, len(trails.learners)))
            done[name] = fit("task-mean", trails, options)
        return done[name]

    monkeypatch.setattr(models, "fit", record)
    return asked


def test_the_t_interval_matches_the_table():
    found = t_interval([1, 2, 3, math.nan])
    assert (found.mean, found.high) == pytest.approx((2, 2 + 4.3027 / math.sqrt(3)), abs=1e-4)
    assert math.isnan(t_interval([1]).width)


def test_an_interval_is_wide_beyond_a_twentieth_of_its_mean_but_calibration_has_a_floor():
    assert [is_wide("auc", Estimate(0.8, 0.78, high)) for high in (0.819, 0.821)] == [False, True]
    assert [is_wide("calibration_error", Estimate(0.01, 0, high)) for high in (0.019, 0.021)] == [False, True]


@pytest.mark.parametrize("wide, expected", [(False, [42, 2023, 1024]), (True, [42, 2023, 1024, 7, 31337])])
def test_two_seeds_are_added_only_for_a_wide_interval(monkeypatch, wide, expected):
    monkeypatch.setattr(evaluation, "WIDEST_SHARE", 0 if wide else 100)
    assert evaluate(hold_out(simulated()), [Variant("task-mean")], Options(), (), str)[1] == expected


@pytest.mark.parametrize("design", [hold_out, lambda trails: cross_validation(trails, 4), schools])
def test_no_learner_is_scored_by_a_model_that_trained_on_her(design):
    trails = simulated()
    for split in design(trails).splits(42):
        scored = {trails.learners[place] for place in trails.learner[split.rows]}
        assert scored and scored == set(trails.learners) - set(split.training.learners)


def test_folds_score_every_answer_once_and_groups_all_but_those_with_none():
    trails = simulated()
    assert (sum(split.rows for split in cross_validation(trails, 4).splits(1)) == 1).all()
    assert (sum(split.rows for split in schools(trails).splits(1)) == (trails.learner > 0)).all()


@pytest.mark.parametrize("name", sorted(SEEDLESS))
def test_models_that_are_fitted_once_ignore_the_seed(name):
    trails = simulated()
    one, other = (models.fit(name, trails, Options(seed=seed)).tracer.predict(trails) for seed in (1, 2))
    assert (one == other).all()


def test_a_fixed_split_refits_only_models_with_randomness(fits):
    evaluate(schools(simulated()), [Variant("bkt"), Variant("dkt")], Options(), (1, 2), str)
    assert sorted(each[:2] for each in fits) == [("bkt", 1)] * 3 + [("dkt", 1)] * 3 + [("dkt", 2)] * 3


def test_an_ablation_fits_each_variant_that_the_log_can_exercise(fits):
    trails = simulated(hints=True)
    evaluate(hold_out(trails), [Variant("dkt-fa"), *ablations(trails)], Options(), (1,), str)
    singly = [{name} for name in ADDITIONS if name not in ("attempts", "help", "traits")]
    assert [each[2] for each in fits] == [set(), *singly, set(ADDITIONS)]


def test_sweeps_refit_only_the_points_that_are_not_known(fits):
    design = hold_out(simulated(50))
    results, _seeds = evaluate(design, [Variant("dkt")], Options(), (42,), str)
    found = sweep(design, results, Options(), str)
    assert [each[3:] for each in fits] == [(128, 40), (128, 5), (128, 10), (128, 20), (32, 40), (64, 40), (256, 40)]
    assert (sorted(found.by_hidden["dkt"]), list(found.by_learners["dkt"])) == ([32, 64, 128, 256], [5, 10, 20, 40])


def test_the_bootstrap_draws_learners_and_so_ignores_copies_of_their_answers():
    trails = simulated()
    copied = gather((name, list(trails.events(place)) * 5) for place, name in enumerate(trails.learners))
    tracer = models.fit("task-mean", trails).tracer
    one, other = (percentile_interval(0, resampled_aucs(each, tracer.predict(each))) for each in (trails, copied))
    assert one.width > 0.05
    assert (one.low, one.high) == pytest.approx((other.low, other.high))


def test_the_roc_curve_steps_at_each_chance_and_slopes_through_ties():
    right, chance = np.array([True, True, False, False]), np.array([0.9, 0.5, 0.5, 0.1])
    assert roc(right, chance, [0, 0.25, 0.5, 1]).tolist() == [0.5, 0.75, 1, 1]


def test_opportunities_are_counted_for_each_concept():
    first, second = Item("", ("a",)), Item("", ("b",))
    trails = gather(
        (str(n), [Event(first, 0), Event(second, 1), Event(first, 1), Event(first, n % 2)]) for n in range(10)
    )
    assert by_opportunity(trails, trails.score) == {1: 0.5, 2: 1, 3: 0.5}
