import numpy as np

from pathloom.engine.inference.regression import moderation, regression
from tests.engine.inference.sample import GROUP, M1, ROW, W, X, Y, close


def test_a_category_is_compared_with_its_first_group_whatever_the_names():
    result = regression(Y, {"班级 ~ (1+x)": GROUP, "class": X})
    assert [term.name for term in result.coefficients] == ["班级 ~ (1+x): b", "班级 ~ (1+x): c", "class"]
    assert result.intercept.estimate == close(19.656865962)
    assert [term.b.estimate for term in result.coefficients] == close([1.8418124924, 2.5331875076, 1.7733928788])
    assert [term.vif for term in result.coefficients] == close([1.1272329566, 1.1272329566, 1.005954551])
    assert result.coefficients[-1].beta == close(0.49203196692)


def test_a_numeric_moderator_is_probed_at_its_mean_and_one_sd_away():
    result = moderation(Y, X, W, covariates={"m1": M1})
    assert [result.interaction.f, result.r_squared_change] == close([0.32877024084, 0.0046156984961])
    assert [s.at for s in result.slopes] == close([1.5025869761, 5.85, 10.197413024])
    assert [s.slope.estimate for s in result.slopes] == close([0.97819267339, 1.2477415821, 1.5172904908])
    assert [s.slope.se for s in result.slopes] == close([1.0063448696, 0.79379332626, 0.83034685818])
    assert [y for _x, y in result.slopes[0].line] == close([20.587776116, 26.961156084])


def test_each_group_of_a_moderator_has_its_own_slope():
    result = moderation(Y, X, GROUP)
    assert result.interaction.f == close(3.0578958573)
    assert {s.at: s.slope.estimate for s in result.slopes} == close(
        {"a": 2.3858757707, "b": -0.49567099567, "c": 2.5282217782}
    )
    assert [s.slope.se for s in result.slopes] == close([0.6776495331, 1.0431376786, 1.0022142638])


def test_two_categories_give_differences_within_each_group():
    result = moderation(Y, GROUP, np.where(W > 5, "upper", "lower"))
    assert result.interaction.f == close(0.50056131273)
    assert [s.slope.estimate for s in result.slopes] == close([3, 4.0875, -0.375, 7.775])


def test_a_moderator_coded_0_and_1_is_probed_at_those_values():
    assert [s.at for s in moderation(Y, X, ROW % 2).slopes] == [0, 1]


def test_at_a_johnson_neyman_boundary_the_slope_is_just_significant():
    y = Y + X * (W - 8)
    boundaries = moderation(y, X, W).boundaries
    refits = [regression(y, {"x": X, "w": W - at, "xw": X * (W - at)}) for at in boundaries]
    assert [fit.coefficients[0].b.p for fit in refits] == close([0.05, 0.05])
