"""What holds of every analysis, whatever the data."""

import json
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.inference.anova import ancova, anova
from pathloom.engine.inference.descriptives import describe, describe_groups
from pathloom.engine.inference.means import independent_t, one_sample_t, paired_t
from pathloom.engine.inference.mediation import mediation
from pathloom.engine.inference.regression import moderation, regression
from pathloom.errors import NotEstimable
from tests.engine.inference.sample import GROUP, M1, ROW, W, X, Y, close

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ANALYSES = [
    lambda y, x, w, group: describe(y),
    lambda y, x, w, group: one_sample_t(y, 2.5),
    lambda y, x, w, group: independent_t(y, group, levels=["a", "b"]),
    lambda y, x, w, group: paired_t(before=x, after=y),
    lambda y, x, w, group: anova(y, group),
    lambda y, x, w, group: ancova(y, group, x),
    lambda y, x, w, group: regression(y, {"x": x, "group": group}),
    lambda y, x, w, group: moderation(y, x, w),
    lambda y, x, w, group: moderation(y, group, w),
    lambda y, x, w, group: mediation(x, {"w": w}, y, resamples=100),
]
ANSWERS = [1, 2, 0.3, 4, 0.1 + 0.2, np.nan, 5, 1e6]


def outcome_of(analysis, columns):
    try:
        return json.dumps(asdict(analysis(*columns)), allow_nan=False)
    except NotEstimable as error:
        return str(error)


@settings(max_examples=30)
@given(st.integers(0, 30), st.integers(1, len(ANSWERS)), st.integers(0, 999))
def test_any_answers_give_finite_figures_or_a_cause_in_any_row_order(n, kinds, seed):
    rng = np.random.default_rng(seed)
    columns = [*rng.choice(ANSWERS[:kinds], (3, n)), rng.choice(np.array(["a", "b", "丙", ""], dtype=object), n)]
    order = rng.permutation(n)
    for analysis in ANALYSES:
        assert outcome_of(analysis, columns) == outcome_of(analysis, [column[order] for column in columns])


@settings(max_examples=10)
@given(st.integers(-20, 20), st.integers(-20, 20), st.floats(-1e6, 1e6))
def test_units_and_origins_change_no_p_value(y_power, x_power, origin):
    def p_values(y, x):
        adjusted = ancova(y, GROUP, x)
        indirect = mediation(x, {"m": M1}, y, resamples=100).indirect[0]
        return [adjusted.effect.test.p, adjusted.equal_slopes.p, moderation(y, x, W).interaction.p, indirect.sobel.p]

    assert p_values((Y + origin) * 10.0**y_power, (X - origin) * 10.0**x_power) == close(p_values(Y, X))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: describe(Y * np.nan, name="参与"), "Too few complete responses for “参与”: 0"),
        (lambda: describe(GROUP), "words where numbers"),
        (lambda: describe(np.r_[Y, np.inf]), "too large"),
        (lambda: one_sample_t(np.full(9, 4.2), 2.5, name="Q1"), "“Q1” does not vary"),
        (lambda: paired_t(before=Y / 3, after=Y / 3 + 0.1), "same amount for everyone"),
        (lambda: independent_t(Y, GROUP), "two groups, and “group” has 3"),
        (lambda: independent_t(Y, np.where(ROW, "女", "男")), "Group “男” has only one response"),
        (lambda: anova(np.where(GROUP == "a", Y, np.nan), GROUP), "only one group with complete responses, “a”"),
        (lambda: anova(Y, ROW), "Every group of “group” has only one response"),
        (lambda: anova(ROW % 3, ROW % 3), "does not vary within any group"),
        (lambda: anova(np.arange(900), np.arange(900) // 3, group_name="id"), "“id” has 300 groups"),
        (lambda: describe_groups(np.arange(900), np.arange(900)), "900 groups"),
        (lambda: ancova(Y, GROUP, Y), "“score” follows exactly from “pre-test”, so no error"),
        (lambda: ancova(Y, GROUP, GROUP == "b"), "“pre-test” follows exactly from “group: b”, so their effects"),
        (lambda: regression(Y, {"x": X, "m": M1, "w": W, "sum": X + W}), "“sum” follows exactly from “x”, “w”,"),
        (lambda: regression(Y[:3], {"x": X[:3], "w": W[:3]}), "3, where at least 4"),
        (lambda: regression(Y, {}), "needs a predictor"),
        (lambda: moderation(Y, X * (GROUP != "c"), GROUP), "does not vary in group “c”"),
        (lambda: moderation(Y, GROUP, GROUP), "Nobody is in both “predictor: b” and “moderator: a”"),
        (lambda: mediation(GROUP, {"m": M1}, Y), "“predictor” has 3 groups"),
        (lambda: mediation(X, {"score": M1}, Y), "“score” has more than one place"),
        (lambda: mediation(X, {"m": M1}, Y, covariates={"class": (ROW % 20).astype(str)}), "at most 12 covariates"),
        (lambda: mediation(X, {}, Y), "from 1 to 6 mediators"),
        (lambda: mediation(X, {"m": M1}, Y, resamples=0), "resamples"),
        (lambda: mediation(X, {"m": M1}, Y, seed=-1), "seed"),
        (lambda: mediation(X, {"rare": ROW == 3}, Y, resamples=100), "“rare” varies in too few responses"),
    ],
)
def test_degenerate_data_names_its_cause(call, cause):
    with pytest.raises(NotEstimable, match=cause):
        call()
