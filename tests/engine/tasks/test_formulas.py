import contextlib
import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.tasks.formulas import evaluate
from pathloom.errors import InputError


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + 3 * 4", 14),
        ("10 - 4 - 3", 3),
        ("24 / 4 / 2", 3),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2 ** -1", 0.5),
        ("0^0", 1),
        ("3 × (4 − 1) ÷ 2", 4.5),
        ("007 + .5 + 1e3", 1007.5),
        ("0.1 + 0.2", 0.3),
        ("1000000.1 - 1000000", 0.1),
        ("min(3, 1, 2) + MAX(4, 5) + abs(-1) + sqrt(16)", 11),
        ("log(8, 2) + log(exp(2))", 5),
        ("+".join(["1"] * 250), 250),
    ],
)
def test_arithmetic_is_as_at_school(formula, value):
    assert evaluate(formula, {}) == value


@pytest.mark.parametrize(
    ("formula", "value"),
    [("round(2.5)", 3), ("round(0.5)", 1), ("round(-2.5)", -3), ("round(2.675, 2)", 2.68), ("round(1250, -2)", 1300)],
)
def test_halves_round_away_from_zero(formula, value):
    assert evaluate(formula, {}) == value


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("ceil(1.1 * 100)", 110),
        ("floor(4.35 * 100)", 435),
        ("floor(third * 3)", 1),
        ("ceil(1 / third)", 3),
        ("third * 3 - 1", 0),
        ("ceil(3.000001)", 4),
        ("floor(123456789012345.5)", 123456789012345),
    ],
)
def test_float_noise_does_not_reach_whole_numbers(formula, value):
    assert evaluate(formula, {"third": 1 / 3}) == value


@given(st.integers(1, 10**7), st.integers(1, 10**4), st.integers(1, 10**4))
def test_break_even_in_cents_agrees_with_exact_fractions(rent, cost, margin):
    values = {"rent": rent / 100, "cost": cost / 100, "price": (cost + margin) / 100}
    assert evaluate("ceil(rent / (price - cost))", values) == math.ceil(Fraction(rent, margin))


def test_a_parameter_may_share_its_name_with_a_keyword_or_function():
    assert evaluate("raise * yield + round(round) + 成本", {"raise": 2, "yield": 3, "round": 1.6, "成本": 1}) == 9


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("", "missing"),
        ("(1 + 2", "closing bracket"),
        ("1,200", "without commas"),
        ("2 x", "“x” is out of place"),
        ("price", "no parameter “price”"),
        ("open(1)", "no function “open”"),
        ("x.real", "“.” is out of place"),
        ("sqrt(1, 2)", "too many numbers"),
        ("1 / 0", "divides by zero"),
        ("1 / 0^-1", "divides by zero"),
        ("sqrt(-1)", "root"),
        ("log(0)", "logarithm"),
        ("9^9^9^9", "too large"),
        ("exp(1e200)", "too large"),
        ("1e999", "too large"),
        ("(" * 200 + "1" + ")" * 200, "too many brackets"),
        ("1+" * 300 + "1", "longer than 500"),
    ],
)
def test_a_bad_formula_names_its_cause(formula, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(formula, {"x": 1})


@given(st.lists(st.sampled_from([*"0129x.+-*/^(),", "round(", "log(", "exp(", "1e300"]), max_size=15))
def test_any_formula_gives_a_finite_number_or_a_message(tokens):
    with contextlib.suppress(InputError):
        assert math.isfinite(evaluate("".join(tokens), {"x": -0.5}))
