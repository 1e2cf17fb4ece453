from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats.registry.marks import SCALES, choose_scale, read_grade, read_mark
from pathloom.formats.registry.prerequisites import Codes, read_prerequisites, write_prerequisites
from pathloom.formats.registry.terms import read_seasons, read_term

CODES = Codes([("A", "高等数学"), ("B", "概率论与数理统计"), ("C", "Money and Banking"), ("CS101", ""), ("CS102", "")])


def groups(text):
    return read_prerequisites(text, CODES).groups


def test_prerequisites_are_read_as_people_type_them():
    for text, expected in {
        "A and (B or C)": "A, B C",
        "a AND [b/c].": "A, B C",
        "A; B or C": "A, B C",
        "A and one of B, C": "A, B C",
        "高等数学和（概率论与数理统计或C）": "A, B C",
        "A, B, or C": "A B C",
        "A, B and Money and Banking": "A, B, C",
        "(A and B) or C": "A C, B C",
        "cs 101 or 102": "CS101 CS102",
        "CS-101 with a grade of C or better": "CS101",
        "CS101 or consent of the instructor": "CS101",
        "MATH 200": "MATH200",
        "None": "",
    }.items():
        assert ", ".join(map(" ".join, groups(text))) == expected, text


def test_prerequisites_that_could_mean_two_things_are_refused():
    for text in (
        "A and B or C",
        "A, B/C",
        "A or B, C",
        "A and (B or C",
        "A or B)",
        "CS101 CS102",
        "(" * 200 + "A" + ")" * 200,
        "one of " * 70,
    ):
        with pytest.raises(ValueError, match="prerequisites"):
            groups(text)


FORMULAS = st.recursive(
    st.sampled_from("ABC"),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or"]), inner),
    max_leaves=6,
)


@settings(max_examples=30)
@given(FORMULAS)
def test_the_groups_are_met_exactly_when_the_formula_is(formula):
    needed = groups(formula)
    assert groups(write_prerequisites(needed)) == needed
    for passed in (set(each) for size in range(4) for each in combinations("ABC", size)):
        assert all(passed & set(group) for group in needed) == eval(formula, {code: code in passed for code in "ABC"})


@pytest.mark.parametrize(
    "names",
    [
        ["Fall 2023", "Winter 2024", "Spring 2024", "Summer 2024", "2024FA"],
        ["2023-2024学年第一学期", "2023-2024-2", "2023/24 Term 3", "2024-2025 S1"],
        ["2023春", "2023秋", "2023冬", "2024年春季"],
        ["2023-1", "2023-2", "2024-1"],
        ["2023-02", "2023-09", "2023年12月", "2024-02-15"],
        ["SoSe 2023", "WS 2023/24", "SS 2024"],
        ["2011-12 Autumn", "2011-12 Spring", "2012/1"],
    ],
)
def test_terms_fall_in_order_of_time(names):
    starts = [read_term(name).start for name in names]
    assert starts == sorted(set(starts))


def test_spellings_of_a_term_are_one_term_and_half_a_name_is_refused():
    assert len({read_term(name).start for name in ("Fall 2023", "2023 autumn", "2023-2024-1", "2023秋")}) == 1
    assert read_seasons("Spring / fall") == read_seasons("1, 2") == read_seasons("春、秋") == ("autumn", "spring")
    for name in ("Autumn", "2023", "2023-24", "202310"):
        with pytest.raises(ValueError, match="cannot be placed"):
            read_term(name)


def test_marks_on_any_scale_become_shares():
    for text, scale, expected in [
        ("82,5", "percent", (0.825, "passed")),
        ("59", "percent", (0.59, "failed")),
        ("b+", "percent", (0.88, "passed")),
        ("不及格", "percent", (0.3, "failed")),
        ("W", "percent", (None, "withdrawn")),
        ("", "percent", (None, "enrolled")),
        ("3.0", "gpa4", (0.85, "passed")),
        ("0", "gpa4", (0.3, "failed")),
        ("9", "20", (0.45, "failed")),
        ("1,0", "german", (0.95, "passed")),
        ("5", "german", (0.3, "failed")),
        ("17/20", "percent", (0.85, "passed")),
    ]:
        assert read_mark(text, SCALES[scale]) == expected, text
    assert read_mark("45", SCALES["percent"], 40) == (0.45, "passed")
    with pytest.raises(ValueError, match="not on the scale"):
        read_mark("101", SCALES["percent"])
    with pytest.raises(InputError, match="Choose the scale"):
        choose_scale(["3.7", "2.0", "A"], "", "grades.csv")


@pytest.mark.parametrize(
    ("grade", "status", "pass_mark", "expected"),
    [
        ("45", "Completed", None, (0.45, "failed")),
        ("", "Completed", None, (None, "passed")),
        ("82", "Enrolled", None, (0.82, "passed")),
        ("0", "Enrolled", None, (None, "enrolled")),
        ("40", "In progress", None, (None, "enrolled")),
        ("0", "Withdrawn", None, (None, "withdrawn")),
        ("55", "Passed", None, (0.55, "passed")),
        ("D", "", 70, (0.65, "failed")),
        ("C-", "", 70, (0.72, "passed")),
    ],
)
def test_a_status_overrules_a_grade_only_where_it_gives_a_verdict(grade, status, pass_mark, expected):
    assert read_grade(grade, status, SCALES["percent"], pass_mark) == expected
