"""Known answers, the order of rows and columns, and data from which no figure can be had."""

from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import block_diag
from scipy.optimize import approx_fprime

from pathloom.engine.psychometrics.components import principal_components
from pathloom.engine.psychometrics.confirmatory import NotConverged, NotIdentified, confirmatory_factors
from pathloom.engine.psychometrics.exploratory import Extraction, exploratory_factors
from pathloom.engine.psychometrics.factorability import factorability
from pathloom.engine.psychometrics.likelihood import Model
from pathloom.engine.psychometrics.parallel import parallel_analysis
from pathloom.engine.psychometrics.reliability import omega, reliability
from pathloom.engine.psychometrics.rotation import varimax
from pathloom.engine.psychometrics.validity import htmt, validity
from pathloom.errors import NotEstimable

ITEMS = ["态度1", "态度2", "态度3", "b1", "b2", "b3"]
SCALES = {"态度": ITEMS[:3], "b": ITEMS[3:]}
LOADINGS = block_diag([[0.9], [0.8], [0.7]], [[0.7], [0.6], [0.5]])


def confirm(answers, items):
    return confirmatory_factors(answers, items, SCALES)


def contrast(answers, items):
    return htmt(answers, items, SCALES)


def pairwise(answers, items):
    return reliability(answers, items, pairwise=True)


INVERTING = [omega, factorability, exploratory_factors, confirm]
METHODS = [*INVERTING, reliability, pairwise, principal_components, parallel_analysis, contrast]


def with_correlations(matrix, n=100):
    """Answers whose sample correlations are exactly these."""
    matrix = np.array(matrix, dtype=float)
    np.fill_diagonal(matrix, 1)
    noise = np.random.default_rng(0).standard_normal((n, len(matrix)))
    return np.linalg.qr(noise - noise.mean(axis=0))[0] @ np.linalg.cholesky(matrix).T * np.sqrt(n)


def two_factors(correlation=0.4):
    return with_correlations(LOADINGS @ [[1, correlation], [correlation, 1]] @ LOADINGS.T)


def test_omega_is_the_common_share_of_the_sum_and_falls_when_an_item_is_not_reversed():
    answers = two_factors()[:, :3]
    errors = 0.19 + 0.36 + 0.51
    assert omega(answers, ITEMS[:3]).omega == pytest.approx(2.4**2 / (2.4**2 + errors))
    assert omega(answers * [1, 1, -1], ITEMS[:3]).omega == pytest.approx(1 / (1 + errors))
    stretched = omega(answers * [1, 1, 2], ITEMS[:3])
    assert stretched.omega == pytest.approx(3.1**2 / (3.1**2 + errors + 3 * 0.51))
    assert stretched.omega_standardized == pytest.approx(2.4**2 / (2.4**2 + errors))


def test_two_items_have_the_spearman_brown_alpha_and_no_omega():
    answers = with_correlations([[1, 0.6], [0.6, 1]])
    found = reliability(answers, ["a", "b"])
    assert found.alpha == pytest.approx(2 * 0.6 / 1.6)
    assert found.alpha_interval == pytest.approx((1 - 0.25 * 1.48623, 1 - 0.25 / 1.48623), abs=1e-4)  # F(99, 99)
    assert found.item_total[0].squared_multiple_r == pytest.approx(0.36)
    assert np.isnan(found.item_total[0].alpha_if_deleted)
    with pytest.raises(NotEstimable, match="three items"):
        omega(answers, ["a", "b"])


def test_the_pairwise_table_takes_each_covariance_from_all_who_answered_both():
    answers = two_factors()[:, :3]
    answers[range(30), np.arange(30) % 3] = np.nan

    def covariance(i, j):
        both = answers[:, [i, j]]
        return np.cov(both[~np.isnan(both).any(axis=1)].T)[0, 1]

    found = pairwise(answers, ITEMS[:3])
    rest = covariance(1, 1) + covariance(2, 2) + 2 * covariance(1, 2)
    assert (found.n, reliability(answers, ITEMS[:3]).n) == (80, 70)
    assert found.item_total[0].scale_variance_if_deleted == pytest.approx(rest)
    assert found.item_total[0].alpha_if_deleted == pytest.approx(4 * covariance(1, 2) / rest)


@pytest.mark.parametrize("extraction", Extraction)
def test_exploratory_factors_recover_the_loadings_that_made_the_data(extraction):
    found = exploratory_factors(two_factors(0), ITEMS, extraction=extraction)
    assert found.loadings == pytest.approx(LOADINGS, abs=1e-5)
    assert not found.heywood_items


def test_varimax_leaves_the_symmetric_pattern_at_which_its_criterion_is_least():
    rotated = varimax(np.array([[1, 1], [1, 1], [1, -1], [1, -1]]) * 0.5)
    assert np.sort(rotated) == pytest.approx(np.tile([0, 0.5**0.5], (4, 1)))


@pytest.mark.parametrize("n", [5, 40])
def test_parallel_analysis_draws_the_eigenvalues_of_unrelated_answers(n):
    noise = np.random.default_rng(1).standard_normal((1000, n, 6))
    direct = np.linalg.eigvalsh([np.corrcoef(draw.T) for draw in noise])[:, ::-1]
    found = parallel_analysis(noise[0], ITEMS)
    assert found.random_mean == pytest.approx(direct.mean(axis=0), rel=0.04, abs=1e-9)
    assert found.random_95 == pytest.approx(np.quantile(direct, 0.95, axis=0), rel=0.08, abs=1e-9)


def test_parallel_analysis_keeps_real_factors_only():
    assert parallel_analysis(two_factors(0), ITEMS).count == 2
    assert parallel_analysis(with_correlations(np.eye(6)), ITEMS).count == 0


def test_a_true_model_is_recovered_with_a_perfect_fit():
    found = confirm(two_factors(), ITEMS)
    assert [loading.standardized for loading in found.loadings] == pytest.approx(LOADINGS.sum(axis=1))
    assert found.factor_correlations[0, 1] == pytest.approx(0.4)
    assert (found.fit.chi_square, found.fit.cfi, *found.fit.rmsea_interval) == pytest.approx((0, 1, 0, 0), abs=1e-9)
    assert validity(found).fornell_larcker[0] == pytest.approx([(1.94 / 3) ** 0.5, 0.4])
    assert contrast(two_factors(), ITEMS).htmt2[0, 1] == pytest.approx(0.4)


def test_the_derivatives_are_those_of_the_discrepancy():
    pattern = LOADINGS > 0
    pattern[0, 1] = True
    model = Model(np.corrcoef(two_factors().T), pattern)
    estimates = np.random.default_rng(0).uniform(0.3, 0.7, model.size)
    gradient, hessian = model.derivatives(estimates)
    assert gradient == pytest.approx(approx_fprime(estimates, model.discrepancy), abs=1e-5)
    assert hessian == pytest.approx(approx_fprime(estimates, lambda at: model.derivatives(at)[0]), abs=1e-4)


def test_a_heywood_case_is_named():
    answers = with_correlations([[1, 0.8, 0.8], [0.8, 1, 0.5], [0.8, 0.5, 1]])
    found = confirmatory_factors(answers, ITEMS[:3], {"s": ITEMS[:3]})
    assert found.loadings[0].standardized == pytest.approx((0.8 * 0.8 / 0.5) ** 0.5)
    assert not found.admissible
    assert "态度1 is negative" in found.warnings[0]
    assert "no degrees of freedom" in found.warnings[1]
    for result in (found, omega(answers, ITEMS[:3]), exploratory_factors(answers, ITEMS[:3])):
        assert result.heywood_items == ("态度1",)


def test_factors_that_correlate_beyond_one_are_named():
    found = confirm(two_factors(1.1), ITEMS)
    assert not found.admissible
    assert "b and 态度 have an impossible correlation of 1.10" in found.warnings[0]


def test_three_correlations_that_no_factor_can_give_do_not_converge():
    answers = with_correlations([[1, 0.3, 0.3], [0.3, 1, -0.2], [0.3, -0.2, 1]])
    with pytest.raises(NotConverged, match="for 态度 do not settle"):
        confirmatory_factors(answers, ITEMS[:3], {"态度": ITEMS[:3]})


def test_scales_of_one_and_two_items_are_fitted_and_named():
    scales = {"three": ITEMS[:3], "two": ITEMS[3:5], "one": ITEMS[5:]}
    found = confirmatory_factors(two_factors(), ITEMS, scales)
    assert [loading.standardized for loading in found.loadings] == pytest.approx([0.9, 0.8, 0.7, 0.7, 0.6, 1])
    assert [warning[:19] for warning in found.warnings] == ["one: a scale of one", "two: a scale of two"]
    assert [row.fornell_larcker_passes for row in validity(found).scales] == [True, True, None]
    assert np.isnan(htmt(two_factors(), ITEMS, scales).htmt[2, :2]).all()


@pytest.mark.parametrize(
    ("correlation", "scales", "message"),
    [
        (0.4, {"pair": ITEMS[:2]}, "not identified: pair"),
        (0.4, SCALES | {"total": ITEMS}, "not identified: .*total"),
        (0, {"three": ITEMS[:3], "pair": ITEMS[3:5]}, "by these answers: too few items of pair "),
    ],
)
def test_an_unidentified_model_is_named(correlation, scales, message):
    with pytest.raises(NotIdentified, match=message):
        confirmatory_factors(two_factors(correlation), ITEMS, scales)


@pytest.mark.parametrize("method", METHODS)
def test_unusable_answers_name_their_cause(method):
    for value, message in ((0.1, "same answer to 态度2"), (np.nan, "Nobody answered 态度2"), (np.inf, "态度2 is too")):
        answers = two_factors()
        answers[:, 1] = value
        with pytest.raises(NotEstimable, match=message):
            method(answers, ITEMS)
    for n in (0, 1, 2):
        with pytest.raises(NotEstimable, match=f"Too few responses: {n} "):
            method(two_factors()[:n], ITEMS)


@pytest.mark.parametrize("method", INVERTING)
def test_a_singular_matrix_names_its_items_or_the_lack_of_responses(method):
    answers = two_factors()
    with pytest.raises(NotEstimable, match="6 items need at least 7"):
        method(answers[:6], ITEMS)
    answers[:, 3] = answers[:, 0] + answers[:, 4]
    with pytest.raises(NotEstimable, match="singular: among b1, b2, 态度1, one"):
        method(answers, ITEMS)
    assert reliability(answers, ITEMS).alpha > 0
    assert principal_components(answers, ITEMS, 5).cumulative_percent == pytest.approx(100)


def test_items_that_cancel_out_are_named():
    with pytest.raises(NotEstimable, match="a, b cancel out"):
        reliability(np.array([[1, 5], [2, 4], [4, 2]]), ["a", "b"])


def test_what_is_past_a_limit_is_refused():
    names = [f"q{number}" for number in range(301)]
    with pytest.raises(NotEstimable, match="at most 300"):
        factorability(np.zeros((5, 301)), names)
    with pytest.raises(NotEstimable, match="200 items in all"):
        confirmatory_factors(np.zeros((5, 301)), names, {"all": names[:201]})
    with pytest.raises(NotEstimable, match="at most 3 factors, not 4"):
        exploratory_factors(two_factors(), ITEMS, 4)
    with pytest.raises(NotEstimable, match="give only 6"):
        principal_components(two_factors(), ITEMS, 7)
    with pytest.raises(NotEstimable, match="only one: q0"):
        reliability(np.zeros((5, 1)), names[:1])


def outcomes(answers, items, scales):
    """Each method's figures or its refusal, with items and scales in the order of their names."""
    back, across = np.argsort(items), np.ix_(*[np.argsort(list(scales))] * 2)

    def table(found):
        return [found.alpha, *(astuple(found.item_total[i])[1:] for i in back)]

    def model(found):
        loadings = sorted(astuple(loading) for loading in found.loadings)
        return [found.fit.chi_square, found.factor_correlations[across], *(row[2:] for row in loadings)]

    for figures in (
        lambda: table(reliability(answers, items)),
        lambda: table(pairwise(answers, items)),
        lambda: [omega(answers, items).omega],
        lambda: [factorability(answers, items).kmo_per_item[back]],
        lambda: [principal_components(answers, items, 2).loadings[back]],
        lambda: [exploratory_factors(answers, items, 2).loadings[back]],
        lambda: astuple(parallel_analysis(answers, items, draws=5)),
        lambda: model(confirmatory_factors(answers, items, scales)),
        lambda: [htmt(answers, items, scales).htmt[across]],
    ):
        try:
            yield pytest.approx(np.concatenate(figures(), axis=None), abs=1e-11, nan_ok=True)
        except NotEstimable as refusal:
            yield str(refusal)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**6), n=st.integers(3, 60), noise=st.floats(0.2, 2))
def test_the_order_of_rows_columns_and_scales_changes_no_figure_and_no_refusal(seed, n, noise):
    rng = np.random.default_rng(seed)
    answers = np.clip(np.round(3 + two_factors()[:n] + noise * rng.standard_normal((n, 6))), 1, 5)
    answers[rng.random(answers.shape) < 0.03] = np.nan
    columns = rng.permutation(6)
    shuffled = outcomes(
        rng.permutation(answers)[:, columns],
        [ITEMS[column] for column in columns],
        {scale: SCALES[scale][::-1] for scale in reversed(SCALES)},
    )
    for first, second in zip(outcomes(answers, ITEMS, SCALES), shuffled, strict=True):
        assert getattr(first, "expected", first) == second
