import numpy as np

from pathloom.engine.inference.descriptives import describe, describe_groups, frequencies
from tests.engine.inference.sample import Y, close


def test_a_summary_agrees_with_psych():
    s = describe(np.r_[Y, np.nan])
    assert (s.n, s.missing, s.minimum, s.quartiles, s.median, s.maximum) == (40, 1, 0, (22.375, 36.875), 30.75, 56)
    assert [s.mean, s.sd, s.skewness, s.kurtosis] == close([29.70625, 11.741593761, -0.075029386182, 0.41946919807])
    assert s.ci == close((25.951106139, 33.461393861))


def test_one_value_has_no_spread_and_a_constant_no_shape():
    assert describe(np.array([3.0])).sd is None
    constant = describe(np.array([0.3, 0.1 + 0.2, 0.3, 0.3]))
    assert (constant.sd, constant.skewness, constant.kurtosis) == (0, None, None)


def test_groups_come_in_natural_order_and_count_their_own_missing_values():
    groups = np.array(["第10组", "第2组", "第2组", "", "第3组"], dtype=object)
    summaries = describe_groups(np.array([1, 2, np.nan, 4, np.nan]), groups)
    assert [(level, s.mean, s.missing) for level, s in summaries.items()] == [("第2组", 2, 1), ("第10组", 1, 0)]


def test_frequencies_keep_an_answer_that_nobody_chose():
    found = frequencies(np.array([1, 3, 3, np.nan]), levels=["1", "2", "3"])
    assert (found.n, found.missing, found.counts) == (3, 1, {"1": 1, "2": 0, "3": 2})


def test_numeric_groups_are_in_order_of_size():
    assert list(frequencies(np.array([1.5, -1, 1.25, -2, 10, 1])).counts) == ["-2", "-1", "1", "1.25", "1.5", "10"]
