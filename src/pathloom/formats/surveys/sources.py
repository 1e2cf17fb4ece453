"""Opens a survey file, whatever its format, with its codebook if it has one."""

import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from pathloom.engine.surveys.dataset import Scoring
from pathloom.errors import InputError
from pathloom.formats.surveys import codebook, spss
from pathloom.formats.surveys.columns import MAX_BYTES, Column, Sheet, Tool, check_size
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _


def open_sheet(path: Path, file: str, known: Callable[[str], bool]) -> tuple[Sheet, Scoring | None]:
    """The scoring is None if there is no codebook."""
    try:
        _check_bytes(path.stat().st_size, file)
        with path.open("rb") as stream:
            signature = stream.read(4)
        is_workbook = signature == b"PK\x03\x04"
        if is_workbook and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if not {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                    return _open_archive(archive, file, known)
    except OSError as error:
        raise InputError(_("%(file)s cannot be read: %(cause)s.") % {"file": file, "cause": error.strerror}) from None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise InputError(_("%(file)s is damaged or has a password.") % {"file": file}) from None
    beside = codebook.codebook_path(path)
    book = _codebook(path, file) if is_workbook else _codebook(beside, beside.name) if beside.is_file() else None
    if signature in spss.SIGNATURES:
        sheet = spss.read_sav(path, file)
    elif book is None:
        return _table(path, file, known), None
    else:
        # Only the first sheet and its first row can win, as nothing counts as known and the header is full.
        sheet = _table(path, file, None)
        sheet.notes.clear()
        for column in [] if is_workbook else sheet.columns:
            column.header = column.name = codebook.unguard(column.header)
            column.cells = [codebook.unguard(cell) for cell in column.cells]
    if book is None:
        return sheet, None
    rows = book if is_workbook else [[codebook.unguard(cell) for cell in row] for row in book]
    return sheet, codebook.apply_codebook(sheet, rows)


def _check_bytes(size: int, file: str) -> None:
    if size > MAX_BYTES:
        message = _("%(file)s is larger than the limit of %(limit)d MB.")
        raise InputError(message % {"file": file, "limit": MAX_BYTES // 10**6})


def _open_archive(archive: zipfile.ZipFile, file: str, known: Callable[[str], bool]) -> tuple[Sheet, Scoring | None]:
    """Qualtrics and Google Forms hand out their CSV zipped."""
    members = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith((".csv", ".tsv", ".sav")) and not member.filename.startswith("__MACOSX")
    ]
    books = [member for member in members if member.filename.endswith(".codebook.csv")]
    tables = [member for member in members if member not in books]
    if len(tables) != 1:
        raise InputError(_("%(file)s must hold exactly one CSV or SPSS file of answers.") % {"file": file})
    _check_bytes(sum(member.file_size for member in members), file)
    with TemporaryDirectory() as folder:
        path = Path(folder, "answers.csv")
        path.write_bytes(data := archive.read(tables[0]))
        if data.startswith(b"PK\x03\x04"):
            raise InputError(_("%(file)s holds another archive. Unpack it first.") % {"file": file})
        if books:
            codebook.codebook_path(path).write_bytes(archive.read(books[0]))
        return open_sheet(path, file, known)


def _codebook(path: Path, file: str) -> list[list[str]] | None:
    with open_table(path, name=file, known=codebook.HEADER.__contains__) as table:
        return [cells for _row, cells in table.rows()] if tuple(table.header) == codebook.HEADER else None


def _table(path: Path, file: str, known: Callable[[str], bool] | None) -> Sheet:
    with open_table(path, name=file, known=known) as table:
        columns, numbers = [Column(header, []) for header in table.header], []
        shared: dict[str, str] = {}  # most cells repeat a few texts
        for number, cells in table.rows():
            numbers.append(number)
            check_size(len(numbers), len(columns), file)
            for column, cell in zip(columns, cells, strict=True):
                column.cells.append(shared.setdefault(cell, cell))
        return Sheet(file, [c for c in columns if c.header or any(c.cells)], numbers, Tool.TABLE, list(table.left_out))
