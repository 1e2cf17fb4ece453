"""SPSS system files, through pyreadstat, which is loaded only when one is read or written."""

import datetime
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring
from pathloom.errors import InputError
from pathloom.formats.surveys.columns import MAX_RESPONSES, Column, Sheet, Tool, check_size, number_text
from pathloom.translation import gettext as _

SIGNATURES = (b"$FL2", b"$FL3")
# The format's limits, in bytes.
_NAME, _LABEL, _VALUE_LABEL, _NOTE_LINE = 64, 255, 120, 80
_OURS = "Pathloom survey export"
_RESERVED = frozenset({"all", "and", "by", "eq", "ge", "gt", "le", "lt", "ne", "not", "or", "to", "with"})
_MEASURES = {Measure.RATING: "ordinal", Measure.NUMBER: "scale", Measure.CATEGORY: "nominal", Measure.TEXT: "nominal"}


def read_sav(path: Path, file: str) -> Sheet:
    import pyreadstat

    try:
        _nothing, about = pyreadstat.read_sav(path, metadataonly=True, output_format="dict")
        width = len(about.column_names)
        check_size(about.number_rows or 0, width, file)
        data, about = pyreadstat.read_sav(path, user_missing=True, output_format="dict", row_limit=MAX_RESPONSES + 1)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError, OverflowError) as error:
        message = _("%(file)s cannot be read as an SPSS file (%(cause)s). Save it again.")
        raise InputError(message % {"file": file, "cause": error}) from None
    columns = [_column(name, list(values), about) for name, values in data.items()]
    count = len(columns[0].cells) if columns else 0
    check_size(count, width, file)
    return Sheet(file, columns, list(range(1, count + 1)), Tool.SPSS)


def _text(value: object) -> str:
    if isinstance(value, float | int):
        return number_text(value) if value == value else ""
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return "" if value is None else str(value).strip()


def _column(name: str, values: list[Any], about: Any) -> Column:
    column = Column(name, [_text(value) for value in values], label=about.column_names_to_labels.get(name) or "")
    labels, measure = about.variable_value_labels.get(name, {}), about.variable_measure.get(name)
    is_string = about.readstat_variable_types[name] == "string"
    ranges = about.missing_ranges.get(name, [])

    def is_declared(value: Any) -> bool:
        return isinstance(value, str if is_string else float) and any(r["lo"] <= value <= r["hi"] for r in ranges)

    column.declared_missing = {_text(value) for value in set(values) if is_declared(value)}
    labels = {value: label for value, label in labels.items() if not is_declared(value)}
    if is_string:
        column.cells = [labels.get(cell, cell) for cell in column.cells]
    else:
        column.value_labels = {value: label for value, label in labels.items() if isinstance(value, float | int)}
    if about.file_label == _OURS:
        column.exact = True
        numeric = {"ordinal": Measure.RATING, "nominal": Measure.CATEGORY}.get(measure, Measure.NUMBER)
        column.measure = Measure.TEXT if is_string else numeric
    elif measure == "ordinal" and column.value_labels:
        column.measure = Measure.RATING
    return column


def _cut(text: str, size: int) -> str:
    return text.encode()[:size].decode(errors="ignore")


def legal_names(names: Iterable[str]) -> dict[str, str]:
    """Letters, digits, dots and underscores from a letter on, and unique whatever the letter case."""
    wishes = {}
    for name in names:
        wish = re.sub(r"[^\w.]+", "_", name).strip("_.")
        wish = wish if wish[:1].isalpha() and wish.casefold() not in _RESERVED else f"v{wish}"
        wishes[name] = _cut(wish, _NAME).rstrip("_.")
    legal, taken = {}, set()
    for name in sorted(wishes, key=lambda name: wishes[name] != name):  # a legal name keeps itself
        candidate, number = wishes[name], 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{_cut(wishes[name], _NAME - 6)}_{number}"
        taken.add(candidate.casefold())
        legal[name] = candidate
    return legal


def write_sav(dataset: Dataset, scoring: Scoring, names: dict[str, str], path: Path) -> None:
    import pandas as pd
    import pyreadstat

    data, value_labels, formats = {}, {}, {}
    for variable in dataset.variables:
        name, values = names[variable.name], variable.values
        labels = dict(variable.value_labels) if variable.is_numeric else {}
        numeric = variable.is_numeric
        if variable.measure is Measure.CATEGORY:
            levels = [*variable.levels, *sorted(set(values) - {"", *variable.levels})]
            if numeric := all(len(level.encode()) <= _VALUE_LABEL for level in levels):
                codes = {level: float(code) for code, level in enumerate(levels, start=1)}
                values = np.array([codes.get(value, np.nan) for value in values])
                labels = {code: level for level, code in codes.items()}
        data[name] = column = pd.Series(values, dtype=float if numeric else object)
        if labels:
            value_labels[name] = {float(value): _cut(label, _VALUE_LABEL) for value, label in labels.items()}
        if numeric:
            formats[name] = "F8.0" if (column.dropna() % 1 == 0).all() else "F10.3"
    try:
        pyreadstat.write_sav(
            pd.DataFrame(data),
            path,
            file_label=_OURS,
            column_labels=[
                _cut(v.label or (v.name if names[v.name] != v.name else ""), _LABEL) for v in dataset.variables
            ],
            row_compress=True,
            note=_notes(scoring, names),
            variable_value_labels=value_labels,
            variable_measure={names[v.name]: _MEASURES[v.measure] for v in dataset.variables},
            variable_format=formats,
        )
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise InputError(_("The answers cannot be written as an SPSS file: %(cause)s.") % {"cause": error}) from None


def _notes(scoring: Scoring, names: dict[str, str]) -> list[str]:
    """What variable and value labels have no place for. SPSS shows it under Data File Comments."""
    lines = [f"Scale {scale}: {' '.join(names.get(i, i) for i in items)}" for scale, items in scoring.scales.items()]
    if scoring.reversed:
        lines.append("Reversed, but stored as answered: " + " ".join(sorted(names.get(i, i) for i in scoring.reversed)))
    lines.append("Missing answers are system-missing, or empty in texts.")
    return [part for line in lines for part in textwrap.wrap(line, _NOTE_LINE // (1 if line.isascii() else 4))]
