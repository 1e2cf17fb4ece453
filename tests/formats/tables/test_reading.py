import csv
import datetime
import gzip
import io
from contextlib import suppress

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats.tables import limits
from pathloom.formats.tables.reading import open_table

HEADER = ["id", "name", "score"]
CLEAN = "id,name,score\n007,José,0.5\n7,Bo,1\n"
CELLS = [["007", "José", "0.5"], ["7", "Bo", "1"]]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(content, known=None):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with open_table(path, known=known) as table:
            return table.header, dict(table.rows())

    return read


def workbook(*sheets):
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return buffer.getvalue()


SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.strip(),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Marks, autumn term\n\n" + CLEAN,
    "title above semicolons": "Marks, autumn term;;\n" + CLEAN.replace(",", ";"),
    "bare separators": CLEAN + ",,\n,,,,\n \n",
    "repeated header": CLEAN.replace("\n7", "\nid,name,score\n7"),
    "split accents": CLEAN.replace("é", "e\u0301"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "gzip": gzip.compress(CLEAN.encode()),
    "xlsx": workbook([HEADER, ["007", "José", 0.5], [7.0, "Bo", 1]]),
    "gzipped xlsx": gzip.compress(workbook([HEADER, *CELLS])),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, form):
    header, rows = read(SAVED[form])
    assert (header, list(rows.values())) == (HEADER, CELLS)


@pytest.mark.parametrize(("name", "encoding"), [("张伟", "gb18030"), ("José", "cp1252"), ("😀", "utf-8")])
def test_the_only_foreign_word_may_come_after_megabytes_of_ascii(read, name, encoding):
    text = "id,name\n" + f"1,{'a' * 1000}\n" * 2500 + f"2,{name}\n"
    assert read(text.encode(encoding))[1][2502] == ["2", name]


def test_valid_utf_8_is_never_taken_for_another_encoding(read):
    assert read("id,name\n1,Núñez\n2,10 ℃\n")[1] == {2: ["1", "Núñez"], 3: ["2", "10 ℃"]}


def test_decimal_commas_do_not_hide_the_semicolons(read):
    assert read("id;a;b\n1;0,5;0,25\n2;1,5;2,5\n")[1][2] == ["1", "0,5", "0,25"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    assert list(read('Title\n\nid,name\n1,"two\nlines"\n\n2,b\n')[1]) == [4, 6]
    assert list(read(workbook([[], [], [None, "id", "name"], [], [None, 1, "a"]]))[1]) == [5]


def test_known_names_find_the_header_below_wider_details_and_the_sheet_behind_a_cover(read):
    known = HEADER.__contains__
    assert read("Exported,by,Ann,today\nid,name\n1,a\n", known) == (["id", "name"], {3: ["1", "a"]})
    assert read(workbook([], [["Read me"]], [HEADER, *CELLS]), known)[0] == HEADER


def test_spreadsheet_dates_and_long_numbers_become_text_that_says_what_they_are(read):
    data = workbook([["when", "id"], [datetime.datetime.fromisoformat("2026-03-01 09:30"), 110101199003071234]])
    assert read(data)[1] == {2: ["2026-03-01T09:30:00", "1.10101199003071E+17"]}


def test_tab_separated_text_may_hold_bare_quotation_marks(read):
    assert read('id\tsize\n1\t5" nail\n2\tb\n')[1] == {2: ["1", '5" nail'], 3: ["2", "b"]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "table.csv is empty"),
        ("id,score\n1,1\n2,0,5\n", "table.csv, row 3 has 3 cells, but the header has 2"),
        ('id,name\n1,a\n2,"b\n3,c\n', "row 3: a quotation mark"),
        ('id\tname\n1\t"a\n2\tb\n', "row 2: a quotation mark"),
        (gzip.compress(CLEAN.encode())[:-12], "damaged or incomplete gzip"),
        (workbook([HEADER])[:-200], "cannot be read as a spreadsheet"),
        (CLEAN.encode("utf-16-le"), "encoding"),
        ("x" * 3_000_000, "a line of over 1 MB"),
    ],
    ids=range(8),
)
def test_a_broken_file_names_the_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, HEADER.__contains__)


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv cannot be read"), open_table(tmp_path / "absent.csv"):
        pass


@pytest.mark.parametrize(
    ("limit", "content", "message"),
    [
        ("MAX_FILE_BYTES", CLEAN * 100, "larger than the limit"),
        ("MAX_UNPACKED_BYTES", gzip.compress(CLEAN.encode() * 100), "unpacks to more than"),
        ("MAX_UNPACKED_BYTES", workbook([HEADER]), "unpacks to more than"),
        ("MAX_ROWS", CLEAN * 100, "more than the limit of 100 rows"),
    ],
    ids=range(4),
)
def test_a_limit_is_refused_before_any_row_is_read(tmp_path, monkeypatch, limit, content, message):
    monkeypatch.setattr(limits, limit, 100)
    path = tmp_path / "large"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(InputError, match=message), open_table(path):
        pass


@given(
    rows=st.lists(st.lists(st.text('ab07 ,;\t|"\né张', max_size=6).map(str.strip), min_size=3, max_size=3), max_size=6),
    separator=st.sampled_from(",;"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_the_csv_module_writes_is_read_back(read, rows, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([HEADER, *rows])
    expected = {number: row for number, row in enumerate(rows, start=2) if any(row)}
    assert read(text.getvalue().encode(encoding), HEADER.__contains__) == (HEADER, expected)


@given(st.sampled_from([b"", b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe", b"a,b\n"]), st.binary())
def test_any_bytes_give_a_rectangle_or_a_message(read, start, rest):
    with suppress(InputError):
        header, rows = read(start + rest)
        assert all(len(cells) == len(header) for cells in rows.values())
