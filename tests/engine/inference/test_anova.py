import numpy as np
import pytest
from scipy import stats

from pathloom.engine.inference import studentized_range
from pathloom.engine.inference.anova import ancova, anova
from pathloom.engine.inference.estimates import eta_squared, f_test
from pathloom.engine.inference.means import independent_t
from tests.engine.inference.sample import GROUP, ROW, X, Y, close


def test_adjusted_contrasts_agree_with_r():
    pair = ancova(Y, GROUP, X).contrasts[0]
    assert (pair.group, pair.against) == ("b", "a")
    assert [pair.difference, pair.unadjusted.se, pair.unadjusted.p] == close(
        [1.8418124924, 4.1035550015, 0.65624209404]
    )
    assert [pair.p, pair.ci[1]] == pytest.approx([0.89522914661, 11.872120082], rel=1e-7)


def test_the_interval_of_eta_squared_agrees_with_r():
    assert eta_squared(f_test(18, 2, 37, 37)).ci == close((0.078457371501, 0.49889474482))


def test_with_two_groups_anova_is_the_t_test():
    f, t = anova(Y, GROUP, levels=["a", "b"]), independent_t(Y, GROUP, levels=["b", "a"])
    assert [f.effect.test.p, f.contrasts[0].p, f.welch.p] == close([t.student.p, t.student.p, t.welch.p])
    assert [*f.contrasts[0].ci, *f.contrasts[0].cohens_d.ci] == close([*t.student.ci, *t.cohens_d.ci])


@pytest.mark.parametrize(("groups", "df"), [(3, 1), (3, 63), (10, 5), (50, 2485)])
def test_the_studentized_range_is_scipys(groups, df):
    q = np.array([1.0, 4, 7])
    assert studentized_range.survival(q, groups, df) == close(stats.studentized_range.sf(q, groups, df))


def test_a_group_of_one_costs_only_the_tests_that_need_its_spread():
    groups = np.where(ROW == 5, "其他", GROUP)
    plain, adjusted = anova(Y, groups), ancova(Y, groups, X)
    assert plain.effect.test.f == close(stats.f_oneway(*(Y[groups == level] for level in set(groups))).statistic)
    assert plain.welch is None
    assert adjusted.equal_slopes is None
    assert [("其他" in note) for note in plain.notes + adjusted.notes] == [True] * 4


def test_levenes_test_is_left_out_for_groups_of_two():
    result = anova(Y[:6] / 3, ROW[:6] // 2)
    assert result.levene_mean is None
    assert "Levene" in result.notes[0]
