"""The one table writer. Text stays text: no cell becomes a spreadsheet formula."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

import xlsxwriter

from pathloom.errors import InputError
from pathloom.translation import gettext as _

SUFFIXES = (".csv", ".tsv", ".xlsx")
XLSX_ROWS = 1_048_576
XLSX_COLUMNS = 16_384
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")

Rows = Iterable[Sequence[object]]


def table_suffix(path: str | Path) -> str:
    """The format that a file's name asks for."""
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(_("%(file)s: the name must end in .csv, .tsv or .xlsx.") % {"file": path})
    return suffix


def write_table(path: str | Path, header: Sequence[str], rows: Rows, suffix: str = "") -> None:
    data = table_bytes(header, rows, suffix or table_suffix(path))
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise InputError(
            _("%(file)s cannot be written: %(cause)s.") % {"file": path, "cause": error.strerror}
        ) from None


def table_bytes(header: Sequence[str], rows: Rows, suffix: str) -> bytes:
    """Numbers are written as numbers, None as an empty cell, and anything else as text."""
    if suffix == ".xlsx":
        return workbook_bytes({"Sheet1": (header, rows)})
    buffer = io.BytesIO()
    with io.TextIOWrapper(buffer, "utf-8", newline="", write_through=True) as text:
        writer = csv.writer(text, delimiter={".csv": ",", ".tsv": "\t"}[suffix])
        writer.writerows(map(_defused, row) for row in chain([header], rows))
        data = buffer.getvalue()
    # Excel needs the byte-order mark to read anything but ASCII; scripts are better off without it.
    return data if data.isascii() else codecs.BOM_UTF8 + data


def _defused(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = str(cell)
    return "'" + text if _FORMULA.match(text) else text


def workbook_bytes(sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> bytes:
    """An XLSX file with a header and rows under each title."""
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"constant_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for title, (header, rows) in sheets.items():
            _fill(workbook.add_worksheet(title), header, rows, bold)
    return buffer.getvalue()


def _fill(sheet: xlsxwriter.worksheet.Worksheet, header: Sequence[str], rows: Rows, bold: object) -> None:
    sheet.freeze_panes(1, 0)
    sheet.set_row(0, None, bold)
    for column, title in enumerate(header):
        sheet.set_column(column, column, min(max(len(str(title)) + 2, 14), 40))
    for number, row in enumerate(chain([header], rows)):
        if number >= XLSX_ROWS or len(row) > XLSX_COLUMNS:
            raise InputError(_("The table is too large for a spreadsheet. Write it as CSV."))
        for column, cell in enumerate(row):
            if isinstance(cell, int | float) and math.isfinite(cell):
                sheet.write_number(number, column, cell)
            elif cell is not None:
                _write_text(sheet, number, column, str(cell))


def _write_text(sheet: xlsxwriter.worksheet.Worksheet, row: int, column: int, text: str) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a string for its own XML and would not escape it.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text)
