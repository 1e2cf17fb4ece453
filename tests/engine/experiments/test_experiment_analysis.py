from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from benchmarks.experiments import FOUR, LEAVING, SIX, World, rates, simulate, with_planned_effect
from pathloom.engine.experiments.analysis import analyse_experiment
from pathloom.engine.experiments.trial import Kind, Outcome, Trial, success_by_difficulty
from pathloom.errors import InputError

NAN = np.nan


def two_arms(*outcomes, **design):
    half = len(outcomes[0].values) // 2
    return analyse_experiment(Trial(assigned=["a"] * half + ["b"] * half, outcomes=outcomes, **design))


def dummies(names):
    return np.array(names)[:, None] == np.unique(names)


@pytest.mark.parametrize(
    "world", [World(2, 40, stratified=True, **LEAVING), World(2, sections=FOUR, icc=0.2, **LEAVING)]
)
def test_about_one_in_twenty_is_significant_with_no_effect(world):
    ours, _, naive = rates(world, 200, seed=1)
    low, high = stats.binom.interval(0.999, 200, 0.05)
    assert low <= 200 * ours <= high
    assert naive > 0.25 or not world.sections


def test_power_is_as_promised():
    world = with_planned_effect(World(2, sections=SIX, icc=0.1, attrition=0.2))
    assert rates(world, 120, seed=1)[0] == pytest.approx(0.8, abs=0.1)


def test_strata_and_missing_pretests_give_what_least_squares_gives():
    trial = simulate(World(2, 50, stratified=True, effect=0.3, **LEAVING), np.random.default_rng(3))
    y, before = trial.outcomes[0].values, trial.outcomes[0].pretest
    x = np.column_stack([dummies(trial.assigned)[:, 1], np.nan_to_num(before), dummies(trial.strata)])[~np.isnan(y)]
    slopes, squares, rank, _ = np.linalg.lstsq(x, y[~np.isnan(y)])
    result = analyse_experiment(trial).primary.comparison
    assert result.filled_pretests > 0
    assert (result.n, result.df[1]) == (len(x), len(x) - rank)
    assert result.contrasts[0].difference == pytest.approx(slopes[0])
    assert result.contrasts[0].se ** 2 == pytest.approx(squares[0] / (len(x) - rank) * np.linalg.inv(x.T @ x)[0, 0])


def test_sections_are_compared_by_their_means_with_the_slope_from_within():
    trial = simulate(World(2, sections=SIX, icc=0.2), np.random.default_rng(4))
    x = np.column_stack([dummies(trial.sections), trial.outcomes[0].pretest])
    means = np.linalg.lstsq(x, trial.outcomes[0].values)[0][:-1]
    treated = np.array([trial.assigned[trial.sections.index(name)] == "arm 1" for name in "012345"])
    result, test = analyse_experiment(trial).primary.comparison, stats.ttest_ind(means[treated], means[~treated])
    assert (result.p, *result.contrasts[0].interval) == pytest.approx((test.pvalue, *test.confidence_interval()))


def test_matched_pairs_of_sections_give_the_paired_test():
    values = np.repeat([1.0, 5, 9, 2, 7, 10], 2) + np.tile([-1, 1], 6)
    result = two_arms(Outcome("y", values), sections=list("ppqqrrssttuu"), strata=list("112233112233"))
    assert result.primary.comparison.p == pytest.approx(stats.ttest_rel([1, 5, 9], [2, 7, 10]).pvalue)
    between = 2 * (np.var([1, 5, 9], ddof=1) + np.var([2, 7, 10], ddof=1)) / 2
    assert result.primary.comparison.icc == pytest.approx((between - 2) / (between + 2))


@pytest.mark.parametrize("world", [World(3, 45, stratified=True, **LEAVING), World(3, sections=SIX, **LEAVING)])
def test_the_order_of_rows_changes_nothing(world):
    trial = simulate(world, np.random.default_rng(5))
    order, outcome = np.random.default_rng(0).permutation(world.size), trial.outcomes[0]
    columns = {name: getattr(trial, name) for name in ("assigned", "sections", "strata")}
    shuffled = Trial(
        outcomes=[replace(outcome, values=outcome.values[order], pretest=outcome.pretest[order])],
        **{name: column and [column[at] for at in order] for name, column in columns.items()},
    )
    one, other = (analyse_experiment(each).primary.comparison for each in (trial, shuffled))
    assert [each.p for each in (one, *one.contrasts)] == pytest.approx([each.p for each in (other, *other.contrasts)])


@pytest.mark.parametrize(
    ("values", "design", "cause"),
    [
        ([1, 2, 3, 7, 8, 9], {"sections": list("pppqqq")}, "one section only"),
        ([1, 2, 3, 7, 8, NAN], {"sections": list("ppqrrs")}, "“b” has results from one section"),
        ([1, 2, 3, NAN, NAN, 4], {}, "Fewer than two students of “b”"),
        ([0.1] * 6, {}, "does not vary"),
        ([NAN] * 6, {}, "no results to analyse"),
    ],
)
def test_what_cannot_be_tested_is_named_and_the_flow_still_given(values, design, cause):
    analysis = two_arms(Outcome("y", np.array(values, float)), **design)
    assert cause in analysis.primary.problem
    assert not analysis.significant(analysis.primary)
    assert [flow.assigned for flow in analysis.flow] == [3, 3]


def test_a_section_in_two_arms_is_refused():
    with pytest.raises(InputError, match="“q” has students of more than one arm"):
        two_arms(Outcome("y", np.arange(6.0)), sections=list("ppqqrr"))


def test_strata_that_leave_no_comparison_are_set_aside():
    result = two_arms(Outcome("y", np.array([1.0, 2, 4, 5, 7, 8])), strata=list("xxxyyy")).primary.comparison
    assert not result.used_strata
    assert result.p == pytest.approx(stats.ttest_ind([1, 2, 4], [5, 7, 8]).pvalue)


def test_attrition_is_counted_bounded_and_taking_part_changes_no_result():
    values = np.array([0.0, 1, 2, 1, 1, 8, 10, 9, NAN, NAN])
    analysis = two_arms(Outcome("y", values), took_part=[True] * 6 + [False] * 4)
    assert [(flow.took_part, flow.analysed, flow.lost) for flow in analysis.flow] == [(5, 5, 0), (1, 3, 2)]
    attrition = analysis.attrition
    assert (attrition.overall, attrition.differential, attrition.p) == pytest.approx((0.2, 0.4, 4 / 9))
    (check,) = attrition.sensitivity
    assert check.bounds == pytest.approx((27 / 5 - 1, 47 / 5 - 1))
    low = stats.ttest_ind(values[5:8], values[:5]).confidence_interval().low
    assert check.tipping_point == pytest.approx(low / 0.4 / np.sqrt(4 / 6))


def test_times_are_compared_as_a_ratio_in_any_unit():
    minutes = np.array([1.0, 2, 4, 64, 3, 6, 12, 192])
    assert np.exp(two_arms(Outcome("t", minutes, Kind.TIME)).primary.comparison.contrasts[0].difference) == (
        pytest.approx(3)
    )
    minutes[0] = 0
    one, other = (two_arms(Outcome("t", minutes * unit, Kind.TIME)).primary.comparison for unit in (1, 60))
    assert (one.n, one.p) == pytest.approx((8, other.p))


def test_only_secondary_outcomes_are_corrected():
    base, step = np.array([1.0, 2, 3] * 2), np.repeat([0, 1], 3)
    outcomes = [Outcome(str(gap), base + gap * step) for gap in (3, 1, 4, NAN)]
    raw = [stats.ttest_ind(each.values[:3], each.values[3:]).pvalue for each in outcomes[:3]]
    found = [finding.corrected_p for finding in two_arms(*outcomes).findings]
    assert found == pytest.approx([raw[0], raw[1], 2 * raw[2], None])


def test_success_is_a_share_for_each_student_and_missing_where_she_tried_nothing():
    easy, hard, gap = success_by_difficulty(
        {"easy": (np.array([90, 1]), np.array([100, 2])), "hard": (np.array([1, 0]), np.array([4, 0]))}
    )
    np.testing.assert_allclose([easy.values, hard.values, gap.values], [[0.9, 0.5], [0.25, NAN], [-0.65, NAN]])
