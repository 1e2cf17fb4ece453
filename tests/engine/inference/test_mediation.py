import numpy as np
import pytest

from pathloom.engine.inference.mediation import mediation
from tests.engine.inference.sample import GROUP, M1, M2, M3, ROW, W, X, Y, close

CHAIN = {"awareness": M1, "ability": M2, "intention": M3}


def test_each_serial_path_agrees_with_lavaan():
    result = mediation(X, CHAIN, Y, serial=True, covariates={"w": W}, resamples=100)
    assert {path.through: path.estimate for path in result.indirect} == pytest.approx(
        {
            ("awareness",): -0.02246761488,
            ("ability",): -0.01277727371,
            ("intention",): -0.00070043975004,
            ("awareness", "ability"): 0.13250453801,
            ("awareness", "intention"): -0.368847085,
            ("ability", "intention"): -0.071529229394,
            ("awareness", "ability", "intention"): 0.74178167504,
        },
        rel=1e-6,
    )
    assert result.direct.estimate + result.total_indirect.estimate == close(result.total.estimate)


def test_parallel_mediators_agree_with_r_in_either_order():
    one, other = (mediation(X, mediators, Y, resamples=200) for mediators in ({"p": M1, "q": M2}, {"q": M2, "p": M1}))
    assert [path.estimate for path in one.indirect] == close([-0.50771758504, 0.88529948668])
    assert one.indirect[0].ci == close(other.indirect[1].ci)


def test_the_bootstrap_equals_refitting_each_resample():
    def slope(rows, outcome, *predictors):
        return np.linalg.lstsq(np.column_stack([*predictors, W, np.ones(40)])[rows], outcome[rows])[0][0]

    resamples = np.lexsort([M2, Y, X])[np.random.default_rng(7).integers(40, size=(100, 40))]
    products = [
        slope(rows, M1, X) * slope(rows, M2, M1, X) * slope(rows, M3, M2, M1, X) * slope(rows, Y, M3, M2, M1, X)
        for rows in resamples
    ]
    path = mediation(X, CHAIN, Y, serial=True, covariates={"w": W}, resamples=100, seed=7).indirect[-1]
    assert [path.se, *path.ci] == close([np.std(products, ddof=1), *np.percentile(products, [2.5, 97.5])])


def test_the_last_bit_of_a_score_does_not_change_the_draws():
    nudged = np.where(ROW % 2, np.nextafter(X, 99), X)
    one, other = (mediation(x, {"m": M1}, Y, resamples=100).indirect[0] for x in (X, nudged))
    assert one.ci == close(other.ci)


def test_two_groups_may_be_the_predictor():
    result = mediation(GROUP, {"m": M1}, Y, predictor_name="arm", predictor_levels=["c", "a"], resamples=100)
    assert (result.n, result.predictor) == (30, "arm: a")
    assert result.total.estimate == close(Y[GROUP == "a"].mean() - Y[GROUP == "c"].mean())


def test_resamples_that_lack_a_small_group_are_left_out_and_counted():
    result = mediation(ROW < 4, {"m": M1}, Y, resamples=2000)
    assert 2000 - result.resamples == pytest.approx(2000 * 0.9**40, abs=15)
