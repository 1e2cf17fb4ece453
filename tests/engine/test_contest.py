import numpy as np
import pytest
from scipy.stats import t, ttest_rel

from pathloom.engine.contest import compare, winner


def test_the_margin_is_that_of_a_paired_t_test_with_the_risk_shared():
    old, new, other = np.random.default_rng(0).uniform(0.4, 0.8, (3, 12))
    lead = compare(old, {"new": new, "other": other})["new"]
    assert lead.gain / lead.margin == pytest.approx(ttest_rel(old, new).statistic / t.isf(0.0125, 11))


def test_the_best_of_six_equals_seldom_wins():
    rng = np.random.default_rng(1)
    contests = rng.normal(0.6, 0.1, (1000, 7, 10))
    crowned = sum(
        winner(compare(first, dict(zip("abcdef", rest, strict=True)))) is not None for first, *rest in contests
    )
    assert 0 < crowned < 35


def test_pairing_finds_a_small_steady_gain_among_very_different_learners_and_the_largest_wins():
    rng = np.random.default_rng(2)
    old = rng.uniform(0.2, 1, 15)
    gains = {"good": 0.02, "best": 0.04, "worse": -0.1}
    leads = compare(old, {name: old - rng.normal(gain, 0.005, 15) for name, gain in gains.items()})
    assert [lead.wins for lead in leads.values()] == [True, True, False]
    assert winner(leads) == "best"


def test_a_trifling_gain_one_learner_or_nan_wins_nothing():
    old = np.full(50, 0.6)
    assert winner(compare(old, {"trifling": old - 0.001, "nan": old * np.nan})) is None
    assert winner(compare(old[:1], {"alone": old[:1] - 0.5})) is None
