import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.outcomes.screening import screen
from pathloom.engine.surveys.dataset import Dataset
from pathloom.errors import InputError
from pathloom.formats.outcomes.past import Choices, read_past
from pathloom.formats.outcomes.reading import read_table
from pathloom.formats.outcomes.values import number_of


def read(tmp_path, text):
    (tmp_path / "t.csv").write_text(text, "utf-8")
    return read_table(tmp_path / "t.csv", ["a"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Title\n\na;b\n1,5;x\n1.200;y\n", [1.5, 1200]),
        ('a,b\n"$270,000",x\n"1,200,000",y\n', [270_000, 1_200_000]),
        ("a,b\n(%),(name)\n85%,x\n7 %,y\n", [85, 7]),
        ("a,b,c\n$,-,\n85,x,1\n7,y,2\n", [85, 7]),
        ("b,a\nx,1\ny,2\nTotal,3\n", [1, 2]),
        ("b,a\nGood,1\nPoor,2\nAverage,3\n", [1, 2, 3]),
        ("a,b\n13/01/1970,x\n01/02/1970,y\n", [12, 31]),
        ("a,b\n1/13/1970,x\n3 Feb 1970,y\n1970年1月2日,z\n", [12, 33, 1]),
        ("a,b\nYes,x\n yes,y\nYes,z\n?,z\nNone,z\n", ["Yes", "Yes", "Yes", "", "None"]),
    ],
)
def test_cells_are_read_as_people_write_them(tmp_path, text, values):
    assert read(tmp_path, text).by_name["a"].values.tolist() == values


def test_a_word_among_numbers_is_missing_and_is_named(tmp_path):
    table = read(tmp_path, "a,b\n" + "".join(f"{each},x\n" for each in [*range(15), *["缺考"] * 5]))
    assert np.isnan(table.by_name["a"].values).tolist() == [False] * 15 + [True] * 5
    assert "“缺考” counts as missing (cells: 5, first in row 17)" in table.notes[0]


def test_dates_that_read_two_ways_are_not_guessed(tmp_path):
    table = read(tmp_path, "a,b\n01/02/2026,x\n03/04/2026,y\n")
    assert table.by_name["a"].measure == "text"
    assert "could be two dates" in table.notes[0]


def test_two_columns_of_one_name_are_refused(tmp_path):
    with pytest.raises(InputError, match="two columns named “a”"):
        read(tmp_path, "a,a\n1,2\n")


@given(st.text("0123456789.,-/e%年 ", max_size=14), st.sampled_from(["", ".", ","]), st.booleans())
def test_no_cell_is_an_infinite_number(text, mark, day_first):
    assert not math.isinf(number_of(text, mark, day_first))


@pytest.mark.parametrize(
    ("file", "target", "left_out"),
    [
        ("campus_placement/Placement_Data_Full_Class.csv", "status", {"salary", "gender", "sl_no"}),
        ("uci_student_performance/student-mat.csv", "G3", {"sex", "age"}),
        ("uci_student_performance/student-por.csv", "g3", {"sex", "age"}),
        ("uci_dropout/data.csv", "Target", {"Nacionality", "International", "Gender", "Age at enrollment"}),
    ],
)
def test_public_tables_keep_their_strong_columns(public_data, file, target, left_out):
    past = read_past(public_data / "careers" / file, Choices(target))
    assert {each.column for each in past.screened.left_out} == left_out


def test_the_date_of_unregistering_gives_withdrawal_away(public_data):
    info, dates = (read_table(public_data / f"careers/oulad/student{name}.csv.gz") for name in ("Info", "Registration"))
    assert (info.by_name["id_student"].values == dates.by_name["id_student"].values).all()
    screened = screen(Dataset(info.variables + dates.variables[3:]), info.by_name["final_result"])
    assert [each.column for each in screened.leaks] == ["date_unregistration"]
    assert len(set(screened.students)) == 28_785
