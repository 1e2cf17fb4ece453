import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.formats.tables.cells import is_missing, read_id, read_number


@pytest.mark.parametrize(
    ("text", "expected"),
    [("007", "007"), ("12.0", "12"), ("1.10", "1.10"), ('="007"', "007"), ("'007", "007"), ("a\u200b1", "a1")],
)
def test_an_id_loses_only_what_a_program_added(text, expected):
    assert read_id(text) == expected


def test_names_that_look_like_missing_values_are_kept():
    assert [is_missing(text) for text in ("Na", "Nan", "NA", "NaN")] == [False, False, True, True]


@given(st.floats(-1e15, 1e15).filter(lambda number: number == 0 or abs(number) > 1e-15))
def test_a_number_reads_with_a_point_or_a_comma(number):
    assert read_number(repr(number)) == read_number(repr(number).replace(".", ",")) == number


@pytest.mark.parametrize("text", ["inf", "nan", "1e999", "1_0", "1,234.5", "about 5", ""])
def test_anything_else_is_not_a_number(text):
    with pytest.raises(ValueError, match="not a number"):
        read_number(text)
