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
from pathloom.translation import gettext as _

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # XLSX and ODS; XLS and anything with a password


def workbook_rows(stream: IO[bytes], name: str, count_known: Callable[[list[str]], int]) -> Iterator[list[str]]:
    """Every row of the first visible sheet that has the most known column names."""
    data = io.BytesIO(stream.read(limits.MAX_FILE_BYTES + 1))
    limits.check_file_size(data.getbuffer().nbytes, name)
    try:
        if zipfile.is_zipfile(data):
            with zipfile.ZipFile(data) as archive:
                limits.check_unpacked_size(sum(member.file_size for member in archive.infolist()), name)
        data.seek(0)
        with CalamineWorkbook.from_filelike(data) as workbook:
            sheets = (
                workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                for sheet in workbook.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            )
            best = max(
                (sheet for sheet in sheets if sheet.start),
                key=lambda sheet: max(map(count_known, islice(_rows(sheet), limits.HEAD_ROWS))),
                default=None,
            )
    except PasswordError:
        raise InputError(_("%(file)s has a password. Save a copy without one.") % {"file": name}) from None
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(
            _("%(file)s cannot be read as a spreadsheet (%(cause)s). Save it again as XLSX or CSV.")
            % {"file": name, "cause": error}
        ) from None
    if best:
        yield from _rows(best)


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
