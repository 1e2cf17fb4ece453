import numpy as np
import pytest

from pathloom.engine.inference.means import independent_t, one_sample_t, paired_t
from tests.engine.inference.sample import GROUP, M1, W, Y, close


def test_a_mean_against_a_midpoint_agrees_with_r():
    result = one_sample_t(Y, 25)
    assert [result.difference.t, result.difference.p] == close([2.5349998546, 0.015367943912])
    assert result.cohens_d.ci == close((0.076113370497, 0.72077529206))


def test_levels_choose_two_groups_and_the_sign():
    assert independent_t(Y, GROUP, levels=["a", "b"]).cohens_d.ci == close((-0.97246211175, 0.54978521191))
    assert independent_t(Y, GROUP, levels=["b", "a"]).cohens_d.ci == close((-0.54978521191, 0.97246211175))


def test_a_paired_effect_uses_only_whole_pairs():
    result = paired_t(before=np.r_[W, np.nan, 1], after=np.r_[M1, 1, np.nan])
    assert result.n == 40
    assert [*result.cohens_dz.ci, result.correlation] == close([0.055122140161, 0.69712486691, -0.029533768852])


@pytest.mark.parametrize("t", [50, 999, 1001, 1e8])
def test_a_huge_effect_has_the_interval_of_its_sd(t):
    d = one_sample_t(Y, Y.mean() - t * Y.std(ddof=1) / np.sqrt(40)).cohens_d
    chi_squares = np.array([23.654, 58.120])  # the tables' 2.5% and 97.5% points at 39 df
    assert np.array(d.ci) / d.value == pytest.approx(np.sqrt(chi_squares / 39), abs=0.005)
