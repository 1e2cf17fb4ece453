"""Forty made-up respondents. The tests' figures for them come from R 4.2.2, with psych, lavaan and pwr."""

import numpy as np
import pytest

ROW = np.arange(40)
X = ROW * 7 % 11.0
W = ROW**2 % 13.0
GROUP = np.array(["a", "b", "c", "a"] * 10, dtype=object)
M1 = X + ROW * 5 % 7
M2 = M1 + ROW**3 % 17
M3 = M2 - X + 3 * ROW**2 % 19
Y = X * W / 4 + ROW * 11 % 23 + M3 / 2 + 3 * (GROUP == "b")


def close(expected):
    return pytest.approx(expected, rel=1e-8, abs=1e-10)
