"""Descriptives, tests of means, linear models and power.

Numbers are floats with NaN for missing; categories are `str` objects with "" for missing. Tests are two-sided and
intervals are at 95%. SciPy and statsmodels load on first use, so a web worker may import these types.
"""
