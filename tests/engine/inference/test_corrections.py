import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.inference.corrections import benjamini_hochberg, holm


def test_corrections_agree_with_r_and_skip_missing_tests():
    p = [0.01, 0.04, np.nan, 0.03, 0.005, 0.6, 0.04]
    np.testing.assert_allclose(holm(p), [0.05, 0.12, np.nan, 0.12, 0.03, 0.6, 0.12])
    np.testing.assert_allclose(benjamini_hochberg(p), [0.03, 0.048, np.nan, 0.048, 0.03, 0.6, 0.048])


@given(st.lists(st.floats(0, 1), max_size=8))
def test_holm_lies_between_benjamini_hochberg_and_bonferroni(p):
    ladder = [p, benjamini_hochberg(p), holm(p), np.minimum(np.array(p) * len(p), 1)]
    assert (np.diff(ladder, axis=0) >= -1e-15).all()
