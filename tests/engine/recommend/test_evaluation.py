from itertools import combinations
from math import log2

import numpy as np
import pytest

from pathloom.engine.recommend import measures, models
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.evaluation import best_baseline, evaluate, rank, slices
from pathloom.engine.recommend.lists import NO_ITEM, best_items, lists_for
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.recommend.splits import Split


def catalogue_of(count):
    return Catalogue(
        tuple(f"i{row}" for row in range(count)), tuple((f"i{n}", "on", f"c{n % 3}") for n in range(count))
    )


def histories_of(*lists):
    return Histories.of_lists((f"u{place}", own) for place, own in enumerate(lists))


def scoring(*scores):
    return lambda queries: np.tile(np.array(scores, float), (len(queries), 1))


def means(result, name="all"):
    part = next(each for each in slices(result.split) if each.name == name)
    return {metric: estimate.mean for metric, estimate in result.estimates(part).items()}


IN_ORDER = scoring(*range(8, 0, -1))
THREE = Split.last(catalogue_of(8), histories_of([0, 1, 2], [0, 2, 3], [1, 0, 7], [4, 5]))


def test_figures_match_those_worked_by_hand_with_seen_items_masked():
    result = rank("m", IN_ORDER, THREE, 2)
    assert result.overall.ranks.tolist() == [1, 2, 6]
    assert result.overall.lists.tolist() == [[2, 3], [1, 3], [2, 3]]
    expected = {"recall": 2 / 3, "precision": 1 / 3, "ndcg": (1 + 1 / log2(3)) / 3, "coverage": 3 / 8}
    assert means(result) == pytest.approx(expected)


def test_a_constant_scorer_never_hits_in_any_slice_or_smaller_catalogue():
    split = Split.last(catalogue_of(40), histories_of([0, 1, 2], [0, 2, 1], [1, 2, 0]))
    result = rank("m", scoring(*[1] * 40), split, 5)
    assert [means(result, name)["recall"] for name in ("all", "rare", "short-history")] == [0, 0, 0]
    assert set(result.recall_by_size.values()) == {0}


def test_a_target_stands_behind_an_item_that_ties_with_it():
    assert rank("m", scoring(9, 9, 5, 5, 1, 1, 1, 1), THREE, 1).overall.ranks.tolist() == [2, 2, 6]


def test_slices_hold_cold_and_rare_targets_and_short_histories():
    # Training events: item 0 has 4, 1 has 3, 2 has 2, and 3 and 4 have 1. The median is 2.
    split = Split.last(catalogue_of(8), histories_of([0, 1, 2, 3, 4, 7], [0, 1, 2], [0, 2, 1], [0, 1, 3]))
    assert {each.name: np.flatnonzero(each.cases).tolist() for each in slices(split)} == {
        "all": [0, 1, 2, 3],
        "cold": [0],
        "rare": [1, 3],
        "short-history": [1, 2, 3],
    }
    result = rank("m", IN_ORDER, split, 1)  # the lists are 5, 2, 1 and 2
    assert means(result, "rare") == pytest.approx({"recall": 0.5, "precision": 0.5, "ndcg": 0.5, "coverage": 1 / 3})
    assert means(result, "short-history")["coverage"] == 2 / 8


def test_a_time_cut_averages_over_learners_and_scores_each_once():
    histories, asked = histories_of([0, 1, 3, 7], [2], [5, 6]), []
    split = Split.at(catalogue_of(8), histories, np.array([0, 1, 1, 1, 1, 0, 0], bool))

    def scorer(queries):
        asked.extend(query.history.tolist() for query in queries)
        return IN_ORDER(queries)

    result = rank("m", scorer, split, 3)
    assert asked == [[0], []]
    assert result.overall.ranks.tolist() == [1, 3, 7, 3]
    first = (1 + 1 / 2) / (1 + 1 / log2(3) + 1 / 2)
    expected = {"recall": (2 / 3 + 1) / 2, "precision": 1 / 2, "ndcg": (first + 1 / 2) / 2, "coverage": 4 / 8}
    assert means(result) == pytest.approx(expected)


def test_ranks_do_not_depend_on_the_batches(monkeypatch):
    monkeypatch.setattr("pathloom.engine.recommend.ranks.SCORES_AT_ONCE", 16)
    assert rank("m", IN_ORDER, THREE, 2).overall.ranks.tolist() == [1, 2, 6]


def test_withheld_items_lose_their_events_keep_their_triples_and_compete_alone():
    whole = Split.last(catalogue_of(8), histories_of([0, 3, 6], [1, 2, 5], [5, 6, 0]))
    split = Split(whole.catalogue, whole.past, whole.learner, whole.target, np.isin(range(8), [3, 5, 6]))
    catalogue, histories = split.for_fitting
    assert [catalogue.items[row] for row in histories.item] == ["i0", "i1", "i2"]
    assert catalogue.neighbours[catalogue.index["i5"]] == ("c2",)
    result = rank("m", IN_ORDER, split, 1)
    assert result.among_withheld.ranks[:2].tolist() == [2, 2]  # the first has seen item 3, so only 5 is ahead
    assert means(result, "withheld")["recall"] == 0
    assert means(rank("m", IN_ORDER, split, 2), "withheld")["recall"] == 1


def test_the_seed_decides_which_tenth_is_withheld():
    split = Split.last(catalogue_of(51), histories_of(range(51)))
    one, again, other = (np.flatnonzero(split.withholding(0.1, seed).withheld).tolist() for seed in (1, 1, 2))
    assert len(one) == 5
    assert one == again != other


@pytest.mark.parametrize("name", ["popular", "item-knn", "ease-markov"])
def test_changing_held_out_events_leaves_the_fitted_model_the_same(name):
    rng, fitted = np.random.default_rng(0), []
    past = [rng.permutation(12)[:4].tolist() for _learner in range(20)]

    def fit(*arguments):
        fitted.append(models.fit(*arguments))
        return fitted[-1]

    for items, newcomers in ((13, []), (15, [[3]])):
        histories = histories_of(*newcomers, *([*own, items - 1] for own in past))
        split = Split.at(
            Catalogue(catalogue_of(items).items, catalogue_of(15).triples), histories, histories.from_end == 0
        )
        evaluate([name], fit, split.withholding(0.1, 0), 3, Options())
    np.testing.assert_equal(*map(models.to_parts, fitted))


def test_the_best_baseline_is_never_a_challenger_and_gains_are_paired():
    worse = scoring(*range(8))
    results = [rank(name, scorer, THREE, 2) for name, scorer in (("auto", IN_ORDER), ("ncf", worse))]
    results.append(rank("popular", scoring(*[0] * 8), THREE, 2))
    everything = slices(THREE)[0]
    assert best_baseline(results, everything).model == "ncf"
    gain = results[0].gain(results[1], everything, "recall")  # of 1, 1 and -1, whose standard error is 2/3
    assert (gain.mean, gain.high) == pytest.approx((1 / 3, 1 / 3 + 4.3027 * 2 / 3), abs=1e-4)


@pytest.mark.parametrize("size", [2, 3, 5, 7])
def test_recall_by_size_is_the_mean_over_every_smaller_catalogue(size):
    ranks = np.array([1, 3, 4, 7])
    hits = [sum(other < own - 1 for other in drawn) < 2 for own in ranks for drawn in combinations(range(6), size - 1)]
    assert measures.recall_by_size(np.arange(4), ranks, 7, 2, size) == pytest.approx(np.mean(hits))


def test_hits_get_wilsons_interval_which_has_a_width_even_with_none():
    # Newcombe (1998), Statistics in Medicine 17: 81 of 263. Its z gives way here to a slightly wider t.
    found = measures.bounded_mean(np.arange(263) < 81)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=4e-4)
    none = measures.bounded_mean(np.zeros(1000))
    assert (none.low, none.high) == pytest.approx((0, 3.85 / 1003.85), abs=1e-5)


def test_the_interval_for_coverage_holds_what_another_sample_of_learners_would_cover():
    chances = 1 / np.arange(1, 301) / (1 / np.arange(1, 301)).sum()
    truth, rng = np.mean(1 - (1 - chances) ** 200), np.random.default_rng(0)
    found = [measures.coverage(rng.choice(300, (200, 1), p=chances), np.ones(300, bool)) for _sample in range(200)]
    assert np.mean([each.low <= truth <= each.high for each in found]) >= 0.92
    assert np.mean([each.width for each in found]) < 1.3 * 3.92 * np.std([each.mean for each in found])


def test_lists_match_a_full_sort_however_many_scores_tie():
    rng = np.random.default_rng(0)
    scores, preferred = rng.choice([-np.inf, 0, 1, 2], (50, 9)), rng.permutation(9)
    for length in (1, 4, 9):
        for row, found in zip(scores, best_items(scores, length, preferred), strict=True):
            unseen = sorted((item for item in preferred if row[item] > -np.inf), key=lambda item: -row[item])
            assert found.tolist() == (unseen + [NO_ITEM] * 9)[:length]


def test_ties_in_a_list_go_to_the_more_used_item():
    lists = lists_for(scoring(0, 0, 0, 0), histories_of([2], [2, 3], []), 4, 3)
    assert lists.tolist() == [[3, 0, 1], [0, 1, NO_ITEM], [2, 3, 0]]
