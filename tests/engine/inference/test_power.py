import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.inference.power import Design, Method, detectable_effect, power, sample_size
from pathloom.errors import NotEstimable
from tests.engine.inference.sample import close


def test_three_groups_at_a_medium_effect_need_159_or_207():
    assert [sample_size(Design(Method.ANOVA, 3), 0.25, target).total for target in (0.8, 0.9)] == [159, 207]


def test_t_tests_agree_with_pwr():
    two, paired = Design(Method.T), Design(Method.PAIRED)
    assert [power(two, 0.5, 40), power(paired, -0.5, 20)] == close([0.33793902893, 0.56450441844])
    roots = [
        sample_size(two, 0.5).exact_per_group,
        sample_size(paired, 0.5).exact_per_group,
        detectable_effect(two, 60),
    ]
    assert roots == pytest.approx([63.765610444, 33.367129139, 0.73562923672], abs=1e-4)  # uniroot's tolerance


def test_a_pretest_raises_power_as_in_r():
    assert power(Design(Method.ANCOVA, 3, correlation=0.6), 0.25, 90) == close(0.74450614976)


@given(st.sampled_from(Method), st.floats(0.01, 20), st.floats(0.2, 0.999), st.floats(1e-4, 0.1))
def test_a_sample_size_is_the_smallest_that_reaches_the_power(method, effect, target, alpha):
    design = Design(method, alpha=alpha, correlation=0.5)
    size = sample_size(design, effect, target)
    assert size.power >= target
    assert size.per_group == 2 or power(design, effect, size.total - design.samples) < target
    assert detectable_effect(design, size.total, target) <= effect + 1e-9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Design(Method.T, alpha=5), "significance level"),
        (lambda: Design(Method.T, 3), "two groups"),
        (lambda: Design(Method.ANOVA, 1), "from 2 to 50 groups"),
        (lambda: Design(Method.ANCOVA, correlation=1), "correlation"),
        (lambda: sample_size(Design(Method.T), 0), "more than 10,000,000"),
        (lambda: sample_size(Design(Method.T), np.nan), "effect size"),
        (lambda: sample_size(Design(Method.T), 0.5, 80), "such as 0.80"),
        (lambda: power(Design(Method.ANCOVA, 3), 0.5, 4), "from 5 to"),
        (lambda: detectable_effect(Design(Method.PAIRED, alpha=1e-8), 2), "So few people"),
    ],
)
def test_an_impossible_plan_names_its_cause(call, cause):
    with pytest.raises(NotEstimable, match=cause):
        call()
