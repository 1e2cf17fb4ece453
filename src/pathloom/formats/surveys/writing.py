"""Writes answers as CSV, XLSX or an SPSS file, with a codebook. Hiding small groups is the caller's to do first."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from pathloom.engine.surveys.dataset import Dataset, Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.surveys import codebook, spss
from pathloom.formats.tables.writing import table_bytes, workbook_bytes
from pathloom.translation import gettext as _

SUFFIXES = (".csv", ".zip", ".xlsx", ".sav")
LONGEST_TEXT = 32_767  # characters in a spreadsheet's cell, bytes in an SPSS string


def write_survey(dataset: Dataset, scoring: Scoring | None, path: str | Path) -> list[Path]:
    """The files written, `path` first.

    A workbook has its codebook as a sheet, and a `.zip` holds a CSV file and its codebook. A `.csv` or `.sav` file
    gets one beside it, though a `.sav` file also carries its labels and scales itself.
    """
    path, scoring = Path(path), scoring or Scoring({})
    files = {path: survey_bytes(dataset, scoring, path.suffix.lower())}
    if path.suffix.lower() in (".csv", ".sav"):
        files[codebook.codebook_path(path)] = _codebook_csv(dataset, scoring, for_spss=path.suffix.lower() == ".sav")
    try:
        for target, data in files.items():
            target.write_bytes(data)
    except OSError as error:
        message = _("%(file)s cannot be written: %(cause)s.")
        raise InputError(message % {"file": path, "cause": error.strerror}) from None
    return list(files)


def survey_bytes(dataset: Dataset, scoring: Scoring, suffix: str) -> bytes:
    """One file, as for a download. A bare `.csv` has no codebook: offer `.zip`."""
    if suffix not in SUFFIXES:
        raise InputError(_("The name of an export must end in .csv, .zip, .xlsx or .sav."))
    if suffix in (".xlsx", ".sav"):
        _check_lengths(dataset, in_bytes=suffix == ".sav")
    if suffix == ".sav":
        with TemporaryDirectory() as folder:
            spss.write_sav(dataset, scoring, spss.legal_names(dataset.by_name), path := Path(folder, "answers.sav"))
            return path.read_bytes()
    header, rows = _table(dataset)
    if suffix == ".xlsx":
        book = codebook.codebook_rows(dataset, scoring, {}, "empty")
        return workbook_bytes({"Answers": (header, rows), "Codebook": (codebook.HEADER, book)})
    if suffix == ".csv":
        return _csv(header, rows)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("answers.csv", _csv(header, rows))
        archive.writestr("answers.codebook.csv", _codebook_csv(dataset, scoring, for_spss=False))
    return buffer.getvalue()


def _check_lengths(dataset: Dataset, *, in_bytes: bool) -> None:
    for variable in dataset.variables:
        texts = () if variable.is_numeric else variable.values
        if any(len(text.encode() if in_bytes else text) > LONGEST_TEXT for text in texts):
            message = _("An answer to “%(name)s” is too long for this format. Export the answers as CSV.")
            raise InputError(message % {"name": variable.name})


def _cells(variable: Variable) -> list[object]:
    if not variable.is_numeric:
        return [text or None for text in variable.values]
    numbers = variable.values.astype(float).tolist()
    return [None if number != number else int(number) if number.is_integer() else number for number in numbers]


def _table(dataset: Dataset) -> tuple[list[str], list[list[object]]]:
    header = [variable.name for variable in dataset.variables]
    rows = [list(row) for row in zip(*map(_cells, dataset.variables), strict=True)]
    # With one column, nothing would show which character separates the cells.
    if len(header) == 1 or any(all(cell is None for cell in row) for row in rows):
        return [codebook.ROW_NUMBER, *header], [[number, *row] for number, row in enumerate(rows, start=1)]
    return header, rows


def _csv(header: list[str], rows: list[list[object]]) -> bytes:
    guarded = ([codebook.guard(cell) for cell in row] for row in rows)
    return table_bytes([str(codebook.guard(name)) for name in header], guarded, ".csv")


def _codebook_csv(dataset: Dataset, scoring: Scoring, *, for_spss: bool) -> bytes:
    names = spss.legal_names(dataset.by_name) if for_spss else {}
    rows = codebook.codebook_rows(dataset, scoring, names, "system-missing" if for_spss else "empty")
    return _csv(list(codebook.HEADER), rows)
