import io

import pytest
import xlsxwriter

from pathloom.errors import InputError
from pathloom.formats import roster
from pathloom.formats.roster import RosterEntry, read_roster
from pathloom.formats.tables.writing import table_bytes


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "upload"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return read_roster(path, name="class.csv")

    return read


def test_a_moodle_participants_export_joins_names_and_falls_back_on_the_email(read):
    result = read(
        '\ufeff"First name","Last name","ID number","Email address",Groups\n'
        "Ann,Lee,007,ann@example.edu,Monday\nBo,Diaz,,Bo@Example.edu,\n"
    )
    assert result.entries == [
        RosterEntry(2, "007", "Ann Lee", "ann@example.edu", "Monday"),
        RosterEntry(3, "bo@example.edu", "Bo Diaz", "Bo@Example.edu", ""),
    ]
    assert result.left_out == []


def test_a_chinese_registrar_list_reads_below_its_title(read):
    text = "2026年秋季学期选课名单,,,\n课程：创新创业基础,,,\n"
    text += "序号,学号,姓名,班级\n1,2024001,张伟,工商1班\n2,2024002,李娜,工商2班\n"
    assert read(text, "gb18030").entries == [
        RosterEntry(4, "2024001", "张伟", "", "工商1班"),
        RosterEntry(5, "2024002", "李娜", "", "工商2班"),
    ]


@pytest.mark.parametrize(
    ("columns", "cells", "name"),
    [
        ("姓,名", "王,芳", "王芳"),
        ("Name,Surname", "Ann,Lee", "Ann Lee"),
        ("Name,Vorname", "Weber,Jan", "Jan Weber"),
        ("Name,Surname", "Ann Lee,Lee", "Ann Lee"),
        ("Student Name", '"Lee, Ann"', "Lee, Ann"),
        ("First name,Last name", "Li,Na", "Li Na"),
    ],
)
def test_names_come_whole_or_in_parts(read, columns, cells, name):
    assert read(f"id,{columns}\n1,{cells}\n").entries[0].name == name


def test_a_login_wins_over_a_student_number(read):
    assert read("Student number;Login\n123;alee\n").entries[0].username == "alee"


def test_one_column_of_addresses_is_a_roster(read):
    assert [entry.username for entry in read("E-mail\na@example.edu\nb@example.edu").entries] == [
        "a@example.edu",
        "b@example.edu",
    ]


def test_a_spreadsheet_number_is_an_id_without_decimals(read):
    data = table_bytes(["Student No.", "Name"], [[202400000012.0, "Ann"], ["007", "Bo"]], ".xlsx")
    assert [entry.username for entry in read(data).entries] == ["202400000012", "007"]


def test_sheets_that_were_not_read_are_named(read):
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as book:
        book.add_worksheet("Monday").write_column(0, 0, ["id", "1"])
        book.add_worksheet("Friday").write_column(0, 0, ["id", "2"])
        book.add_worksheet("Empty")
    assert read(buffer.getvalue()).left_out == ["Only the sheet “Monday” was read, not: Friday."]


def test_duplicates_and_unusable_rows_are_listed_by_row(read):
    result = read(
        "id,name,email\nab1,Ann,ann@example.edu\nAB1,Ann,\n,Bo,\nc3,Cy,cy at home\n2.02401E+11,Di,\n"
        "e5,Ed,ANN@example.edu\nTotal,6,\n"
    )
    assert [entry.username for entry in result.entries] == ["ab1"]
    assert result.left_out == [
        "Row 3: “AB1” is already on row 2.",
        "Row 4: it has no id or email address.",
        "Row 5: “cy at home” is not an email address.",
        "Row 6: a spreadsheet has rounded this id; format the column as text and export it again.",
        "Row 7: “ANN@example.edu” is already on row 2.",
        "Row 8: “Total” is a summary, not a student.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,room\nAnn,4\n", "class.csv needs a column named .* Its columns are: name, room"),
        ("id,name\n", "class.csv lists no students"),
        ("id,name\n1,a\n2,b\n3,c\n", "more than the limit of 2 students"),
    ],
)
def test_a_file_that_is_no_roster_says_why(read, monkeypatch, text, message):
    monkeypatch.setattr(roster, "MAX_STUDENTS", 2)
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_line_of_punctuation_is_not_a_student(read):
    assert read("```\nid,name\n1,Ann\n```\n").left_out == ["Row 4: “```” is not an id."]
