import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from pathloom.errors import InputError
from pathloom.formats.tables import writing
from pathloom.formats.tables.writing import table_bytes, write_table


def test_csv_text_never_starts_a_formula_and_numbers_stay_numbers():
    data = table_bytes(["=a", "b"], [["=1+1", -2], ["@x", None], [" +1", "-a"], ["007", 0.5]], ".csv")
    assert data.decode().splitlines() == ["'=a,b", "'=1+1,-2", "'@x,", "' +1,'-a", "007,0.5"]


def test_csv_has_a_byte_order_mark_only_where_excel_needs_one():
    assert table_bytes(["name"], [["Bo"]], ".csv") == b"name\r\nBo\r\n"
    assert table_bytes(["name"], [["张"]], ".csv") == "name\r\n张\r\n".encode("utf-8-sig")


def test_xlsx_text_stays_text():
    rows = [["=1+1", 0.5], ["007", -2], ["{=A1}", "<r><t>a & b</t></r>"]]
    data = table_bytes(["a", "b"], rows, ".xlsx")
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0, load_merged_cells=False)
    assert sheet.to_python() == [["a", "b"], *rows]
    assert b"</f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_a_table_too_long_for_xlsx_leaves_the_old_file_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "XLSX_ROWS", 2)
    path = tmp_path / "out.xlsx"
    path.write_text("old")
    with pytest.raises(InputError, match="Write it as CSV"):
        write_table(path, ["a"], [[1], [2]])
    assert path.read_text() == "old"


@pytest.mark.parametrize(("name", "message"), [("out.pdf", "must end in"), ("absent/out.csv", "cannot be written")])
def test_a_bad_destination_is_named(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        write_table(tmp_path / name, ["a"], [])
