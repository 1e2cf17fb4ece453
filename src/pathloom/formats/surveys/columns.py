"""A survey file's columns while their cells are still text, and how many there may be."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress

from pathloom.engine.surveys.dataset import Measure
from pathloom.errors import InputError
from pathloom.formats.tables.cells import read_number, shorten
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MAX_BYTES = 50_000_000
MAX_RESPONSES = 100_000
MAX_COLUMNS = 2_000
MAX_CELLS = 3_000_000
# Thousands marks that cannot be decimal marks: a space, a repeated mark, or one before another kind.
_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([,.\s])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")


class Tool(StrEnum):
    QUALTRICS = "Qualtrics"
    GOOGLE_FORMS = "Google Forms"
    LIMESURVEY = "LimeSurvey"
    WENJUANXING = "Wenjuanxing"
    MOODLE = "Moodle Feedback"
    SPSS = "SPSS"
    TABLE = "table"


class Role(StrEnum):
    ANSWER = "answer"
    PERSONAL = "personal"  # who answered, and when
    LOCATION = "location"
    TECHNICAL = "technical"


@dataclass(eq=False)
class Column:
    header: str
    cells: list[str]
    name: str = ""
    label: str = ""
    role: Role = Role.ANSWER
    measure: Measure | None = None  # where the file says
    value_labels: dict[float, str] = field(default_factory=dict)
    levels: tuple[str, ...] = ()
    declared_missing: set[str] = field(default_factory=set)
    exact: bool = False  # a codebook describes it, so nothing is guessed
    grid: str = ""  # the question that it is one row of

    def __post_init__(self) -> None:
        self.name = self.name or self.header


@dataclass
class Sheet:
    file: str
    columns: list[Column]
    rows: list[int]  # as the user sees them
    tool: Tool = Tool.TABLE
    notes: list[str] = field(default_factory=list)

    def drop_rows(self, dropped: list[bool]) -> int:
        if any(dropped):
            kept = [not drop for drop in dropped]
            self.rows = list(compress(self.rows, kept))
            for column in self.columns:
                column.cells = list(compress(column.cells, kept))
        return sum(dropped)


def check_size(responses: int, columns: int, file: str) -> None:
    if responses > MAX_RESPONSES or columns > MAX_COLUMNS or responses * columns > MAX_CELLS:
        raise InputError(
            _("%(file)s is over the limit of %(responses)s responses, %(columns)s columns or %(cells)s cells.")
            % {
                "file": file,
                "responses": f"{MAX_RESPONSES:,}",
                "columns": f"{MAX_COLUMNS:,}",
                "cells": f"{MAX_CELLS:,}",
            }
        )


def number_in(text: str) -> float | None:
    try:
        return read_number(text)
    except ValueError:
        grouped = _GROUPED.fullmatch(text) if len(text) < 20 else None
        return float(grouped[1].replace(grouped[2], "") + (grouped[3] or "").replace(",", ".")) if grouped else None


def number_text(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


def listed(texts: Iterable[str], most: int = 12) -> str:
    quoted = [f"“{shorten(text, 40)}”" for text in texts]
    return comma_list(quoted[:most]) + (f", … ({len(quoted)})" if len(quoted) > most else "")
