from collections import Counter
from dataclasses import replace

import pytest

from pathloom.engine.course import Option, Parameter, Task, TaskKind, Text
from pathloom.engine.tasks.variants import draw_values, fill, shuffled, shuffled_matches
from pathloom.errors import InputError

TASK = Task("t", TaskKind.SINGLE, ("c",), 1, Text("?"), options=tuple(Option(key, Text(key)) for key in "abc"))


def draws(*parameters):
    return [draw_values(replace(TASK, parameters=parameters), seed) for seed in range(200)]


def orders(shuffle, task):
    return ["".join(option.key for option in shuffle(task, seed)) for seed in range(600)]


def test_a_range_gives_each_step_and_both_ends_without_noise():
    assert {values["x"] for values in draws(Parameter("x", low=0.1, high=0.7, step=0.2))} == {0.1, 0.3, 0.5, 0.7}


def test_a_formula_sees_earlier_parameters():
    drawn = draws(Parameter("cost", values=(1, 1.5)), Parameter("price", formula="cost + 2.5"))
    assert {(values["cost"], values["price"]) for values in drawn} == {(1, 3.5), (1.5, 4)}


def test_a_seed_fixes_the_variant():
    wide = Parameter("x", low=0, high=10**12)
    assert draws(wide) == draws(wide)
    assert len({values["x"] for values in draws(wide)}) == 200


def test_a_draw_that_divides_by_zero_is_drawn_again():
    drawn = draws(Parameter("x", values=(0, 2, 4)), Parameter("y", formula="1 / x"))
    assert {values["y"] for values in drawn} == {0.5, 0.25}


def test_a_parameter_that_never_has_a_value_says_so():
    with pytest.raises(InputError, match="no parameter “missing”"):
        draws(Parameter("y", formula="missing"))


def test_values_are_printed_into_text_and_into_latex():
    text = r"€{{rent}}, {{ rent / 7 :.2f}}, $$\frac{{{rent}}}{2}$$"
    assert fill(text, {"rent": 1200}) == r"€1,200, 171.43, $$\frac{1,200}{2}$$"


def test_double_braces_stay_in_a_task_without_parameters():
    assert fill(r"$$\frac{{2}}{{0.1}^2}$$", {}) == r"$$\frac{{2}}{{0.1}^2}$$"


def test_a_drafts_broken_placeholder_stays_visible():
    assert fill("{{x}} {{y}}", {"x": 1}) == "1 {{y}}"


def test_every_order_of_options_is_about_as_likely():
    counts = Counter(orders(shuffled, TASK))
    assert len(counts) == 6
    assert min(counts.values()) > 70


def test_an_ordering_task_never_comes_in_order():
    assert set(orders(shuffled, replace(TASK, kind=TaskKind.ORDERING))) == {"acb", "bac", "bca", "cab", "cba"}


def test_matches_line_up_with_their_items_only_by_chance():
    task = replace(TASK, kind=TaskKind.MATCHING)
    pairs = zip(orders(shuffled, task), orders(shuffled_matches, task), strict=True)
    assert 70 < sum(items == matches for items, matches in pairs) < 130
