import math

import numpy as np
import pytest
from scipy.optimize import rosen, rosen_der

from pathloom.engine.solvers import bisect, minimise


def test_a_root_is_found_on_a_rising_or_a_falling_function():
    assert bisect(math.cos, 0, 3) == pytest.approx(math.pi / 2, abs=1e-12)
    assert bisect(lambda x: x**2 - 2e12, 0, 1e9) == pytest.approx(2e12**0.5, rel=1e-12)


@pytest.mark.parametrize(("high", "least"), [(2, [1, 1]), (0.5, [0.5, 0.25])])
def test_the_minimum_of_a_curved_valley_is_found_inside_or_on_a_bound(high, least):
    point, converged = minimise(lambda at: (rosen(at), rosen_der(at)), np.array([-1.2, 1.0]), -2, high)
    assert converged
    assert point == pytest.approx(least, abs=1e-6)


def test_a_search_that_cannot_descend_says_so():
    assert not minimise(lambda at: (0.0, np.ones(2)), np.zeros(2), -1, 1)[1]
