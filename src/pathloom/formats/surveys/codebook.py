"""The codebook of an export: a row for each variable. Its own words are English, so that any site reads it back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring
from pathloom.errors import InputError
from pathloom.formats.surveys.columns import Sheet, number_in, number_text
from pathloom.formats.tables.cells import clean_text
from pathloom.translation import gettext as _

HEADER = (
    *("variable", "column", "wording", "measure", "values", "lowest", "highest"),
    *("scale", "scale title", "reversed", "missing", "missing answers"),
)
ROW_NUMBER = "(row)"  # keeps a response without any answer from being an empty line
_REVERSED = "yes (stored as answered)"
_GUARDED = re.compile(r"'+\s*[=+\-@＝＋－＠]")


def codebook_path(path: Path) -> Path:
    return path.with_name(f"{path.stem if path.suffix.lower() == '.csv' else path.name}.codebook.csv")


def guard(cell: object) -> object:
    """A CSV file puts an apostrophe before a formula, so text that already looks like that needs one more."""
    return f"'{cell}" if isinstance(cell, str) and _GUARDED.match(cell) else cell


def unguard(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def codebook_rows(dataset: Dataset, scoring: Scoring, columns: Mapping[str, str], missing: str) -> list[list[object]]:
    """`columns` holds the names that the file had to change."""
    rows: list[list[object]] = []
    for variable in dataset.variables:
        name, values = variable.name, variable.values
        scales = [scale for scale, items in scoring.scales.items() if name in items]
        bounds = scoring.item_bounds.get(name, scoring.bounds if scales else None)
        labels = [f"{number_text(value)} = {label}" for value, label in sorted(variable.value_labels.items())]
        rows.append(
            [
                name,
                columns.get(name, name),
                variable.label,
                variable.measure.value,
                "\n".join(map(clean_text, labels if variable.is_numeric else variable.levels)),
                *(bounds or (None, None)),
                "\n".join(scales),
                "\n".join(scoring.titles.get(scale, scale) for scale in scales),
                _REVERSED if name in scoring.reversed else "no" if scales else "",
                missing if variable.is_numeric else "empty",
                int((values != values if variable.is_numeric else values == "").sum()),
            ]
        )
    return rows


def apply_codebook(sheet: Sheet, rows: Iterable[Sequence[str]]) -> Scoring:
    """Describes the sheet's columns as the codebook does, and returns the scales that it gives."""
    sheet.columns = [column for column in sheet.columns if column.header != ROW_NUMBER]
    columns = {column.header: column for column in sheet.columns}
    scales: dict[str, tuple[str, ...]] = {}
    titles: dict[str, str] = {}
    bounds, backwards = {}, set()
    for name, header, wording, measure, values, lowest, highest, scale, title, reverse, *_rest in rows:
        if not (column := columns.get(clean_text(header))):
            continue
        if measure not in list(Measure):
            message = _("The codebook of %(file)s gives “%(column)s” an unknown measure, “%(measure)s”.")
            raise InputError(message % {"file": sheet.file, "column": name, "measure": measure})
        column.name, column.label, column.measure, column.exact = name, wording, Measure(measure), True
        if column.measure is Measure.CATEGORY:
            column.levels = tuple(values.splitlines())
            column.cells = [column.value_labels.get(number_in(cell) or 0, cell) for cell in column.cells]
        pairs = [] if column.levels else [line.partition(" = ") for line in values.splitlines()]
        column.value_labels = {n: label for code, _is, label in pairs if (n := number_in(code)) is not None}
        for key in scale.splitlines():
            scales[key] = (*scales.get(key, ()), name)
        titles |= {key: text for key, text in zip(scale.splitlines(), title.splitlines(), strict=False) if key != text}
        if (low := number_in(lowest)) is not None and (high := number_in(highest)) is not None:
            bounds[name] = (low, high)
        if reverse.casefold().startswith("yes"):
            backwards.add(name)
    ranges = [bounds.get(item) for items in scales.values() for item in items]
    usual = max(ranges, key=ranges.count) if ranges and None not in ranges else None
    items = {item for members in scales.values() for item in members}
    own = {name: pair for name, pair in bounds.items() if pair != usual or name not in items}
    return Scoring(scales, usual, frozenset(backwards), own, titles)
