"""Rows of a spreadsheet, as the text that the same table would have in a CSV file."""

import datetime
import io
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from typing import IO

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from pathloom.errors import InputError
from pathloom.formats.tables import limits
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # XLSX and ODS; XLS and anything with a password


def workbook_rows(
    stream: IO[bytes], name: str, count_known: Callable[[list[str]], int], left_out: list[str]
) -> Iterator[list[str]]:
    """Every row of the first visible sheet that has the most known column names. `left_out` is told of the others."""
    data = io.BytesIO(stream.read(limits.MAX_FILE_BYTES + 1))
    limits.check_file_size(data.getbuffer().nbytes, name)
    try:
        if zipfile.is_zipfile(data):
            with zipfile.ZipFile(data) as archive:
                limits.check_unpacked_size(sum(member.file_size for member in archive.infolist()), name)
        data.seek(0)
        with CalamineWorkbook.from_filelike(data) as workbook:
            best, others = _choose_sheet(workbook, count_known)
    except PasswordError:
        raise InputError(_("%(file)s has a password. Save a copy without one.") % {"file": name}) from None
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(
            _("%(file)s cannot be read as a spreadsheet (%(cause)s). Save it again as XLSX or CSV.")
            % {"file": name, "cause": error}
        ) from None
    if best is None:
        return
    if others:
        left_out.append(
            _("Only the sheet “%(sheet)s” was read, not: %(others)s.")
            % {"sheet": best.name, "others": comma_list(others)}
        )
    yield from _rows(best)


def _choose_sheet(
    workbook: CalamineWorkbook, count_known: Callable[[list[str]], int]
) -> tuple[CalamineSheet | None, list[str]]:
    """The best sheet, and the names of the others that are visible and not empty."""
    best, most, names = None, -1, []
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.start:
                names.append(sheet.name)
                known = max(map(count_known, islice(_rows(sheet), limits.HEAD_ROWS)))
                if known > most:
                    best, most = sheet, known
    return best, [name for name in names if best and name != best.name]


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    for row in sheet.iter_rows(preserve_errors=True):
        yield [_text(cell) for cell in row]


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", cell)
    if isinstance(cell, float):
        # A spreadsheet keeps 15 digits, so a longer number must not pass for an exact id.
        if abs(cell) >= 1e15:
            return f"{cell:.14E}"
        return str(int(cell)) if cell.is_integer() else repr(cell)
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    return str(cell)
