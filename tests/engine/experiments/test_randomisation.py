from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.experiments.randomisation import band_of, cut_points, randomise
from pathloom.errors import InputError

ARMS = ("none", "fixed", "自适应")


def spread(arms):
    counts = Counter(arms)
    return max(counts[arm] for arm in ARMS) - min(counts[arm] for arm in ARMS)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("abcde"), max_size=40), st.integers(0, 40), st.integers(0, 2**40))
def test_arms_are_balanced_in_any_order_and_late_joiners_move_nobody(kinds, early, seed):
    strata = {f"学生{at}": kind for at, kind in enumerate(kinds)}
    result = randomise(strata, ARMS, seed=seed)
    assert result == randomise(dict(reversed(strata.items())), ARMS[::-1], seed=seed)
    assert spread(result.values()) <= 1
    first = randomise(dict(list(strata.items())[:early]), ARMS, seed=seed)
    later = randomise(strata, ARMS, seed=seed, assigned=first)
    assert first.items() <= later.items()
    for allocation in (result, later):
        assert allocation.keys() == strata.keys()
        assert all(spread(allocation[unit] for unit in strata if strata[unit] == kind) <= 1 for kind in kinds)


def test_every_split_is_equally_likely():
    splits = Counter(tuple(randomise(dict.fromkeys("abcd", ""), "xy", seed=seed).values()) for seed in range(600))
    assert len(splits) == 6
    assert all(70 < count < 130 for count in splits.values())


@pytest.mark.parametrize(("arms", "assigned"), [("x", {}), ("xx", {}), ("xy", {"a": "z"})])
def test_impossible_arms_are_refused(arms, assigned):
    with pytest.raises(InputError):
        randomise({"a": ""}, arms, seed=1, assigned=assigned)


def test_bands_keep_ties_together_and_the_untested_apart():
    cuts = cut_points(np.array([1, 2, 2, 4, 5, 6, 7, 8, 9, np.nan]))
    assert [band_of(score, cuts) for score in (1, 2, 5, 9, 40, np.nan, None)] == ["1", "1", "2", "3", "3", "", ""]
    assert cut_points(np.full(4, 3.0)) == cut_points(np.array([np.nan])) == ()
