"""Reads the answers that a survey tool, SPSS or a spreadsheet saved."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.surveys.answers import read_answers
from pathloom.formats.surveys.columns import Column, Role, Sheet, Tool, listed, number_in
from pathloom.formats.surveys.layouts import apply_layout, is_sign
from pathloom.formats.surveys.missing import Codes
from pathloom.formats.surveys.personal import find_personal
from pathloom.formats.surveys.sources import open_sheet
from pathloom.formats.tables.cells import clean_text, column_key
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Imported:
    dataset: Dataset  # its notes tell what was left out or recoded
    tool: Tool
    personal: tuple[Variable, ...] = ()  # names, e-mail addresses, ids and times, as texts in the dataset's row order
    scoring: Scoring | None = None  # as the file's codebook gives it
    unread: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by variable: words that need `words`
    doubtful: Mapping[str, tuple[float, ...]] = field(default_factory=dict)  # by variable: numbers such as 99


def read_survey(
    path: str | Path,
    *,
    name: str = "",
    scoring: Scoring | None = None,
    missing: Codes = (),
    real: Codes = (),
    words: Mapping[str, float] | None = None,
    keep: Collection[str] = (),
    unfinished: bool = True,
) -> Imported:
    """`name` stands for the file in messages.

    The items of `scoring` are read as numbers or refused, and its bounds settle how many points a worded scale has.
    `missing` holds codes for no answer, for all variables or by variable. `real` holds numbers that only look like
    codes. `words` gives worded answers their numbers.
    `keep` names columns that are wanted among the answers even if they look personal.
    Items and `keep` may give a column's name, header or wording, and the variable is then called that.
    """
    file = name or Path(path).name
    wanted = [*(item for items in (scoring.scales.values() if scoring else ()) for item in items), *keep]
    keys = {column_key(item) for item in wanted} - {""}
    sheet, described = open_sheet(Path(path), file, lambda cell: is_sign(cell) or column_key(cell) in keys)
    if described is None and not any(column.exact for column in sheet.columns):
        apply_layout(sheet, unfinished=unfinished)
    headers = [column.header for column in sheet.columns if column.header]
    if len(set(headers)) < len(headers) and all(number_in(header) is not None for header in headers):
        raise InputError(_("%(file)s starts with answers. Add a first row that names the columns.") % {"file": file})
    if not sheet.rows:
        raise InputError(_("%(file)s holds no responses.") % {"file": file})
    _settle_names(sheet, wanted)
    find_personal(sheet, wanted)
    by_role = {role: [column for column in sheet.columns if column.role is role] for role in Role}
    if not by_role[Role.ANSWER]:
        raise InputError(_("%(file)s has no columns of answers.") % {"file": file})
    for role, message in (
        (Role.LOCATION, _("IP addresses and coordinates were dropped: %(names)s.")),
        (Role.PERSONAL, _("Names, addresses, ids and times are not among the answers: %(names)s.")),
        (Role.TECHNICAL, _("The survey tool's own columns were left out: %(names)s.")),
    ):
        if by_role[role]:
            sheet.notes.append(message % {"names": listed((column.name for column in by_role[role]), 40)})
    answers = read_answers(
        sheet, by_role[Role.ANSWER], scoring or Scoring({}), words or {}, missing=missing, real=real, wanted=wanted
    )
    personal = tuple(
        Variable(column.name, Measure.TEXT, np.array(column.cells, dtype=object), column.label)
        for column in by_role[Role.PERSONAL]
    )
    dataset = Dataset(tuple(answers.variables), tuple(sheet.notes))
    return Imported(dataset, sheet.tool, personal, described, answers.unread, answers.doubtful)


def _settle_names(sheet: Sheet, wanted: list[str]) -> None:
    headers = Counter(column.header for column in sheet.columns)
    reserved, taken = {column.name for column in sheet.columns}, set()
    for place, column in enumerate(sheet.columns, start=1):
        if column.header and headers[column.header] > 1 and column.name in wanted:
            raise _twice(sheet, column.header)
        if not column.name:
            column.name = f"column {place}"
            if place == 1 and len(set(column.cells)) == len(column.cells):
                column.role = Role.PERSONAL  # the row names that R and pandas write
        first, number = column.name, 1
        while column.name in taken or (number > 1 and column.name in reserved):
            number += 1
            column.name = f"{first} ({number})"
        taken.add(column.name)
        if number > 1:
            message = _("Another column is also named “%(old)s”, so column %(place)d is called “%(new)s”.")
            sheet.notes.append(message % {"old": first, "place": place, "new": column.name})
    aliases: dict[str, list[Column]] = defaultdict(list)
    for column in sheet.columns:
        if column.name not in wanted:
            for key in {column_key(text) for text in (column.name, column.header, column.label)} - {""}:
                aliases[key].append(column)
    for item in dict.fromkeys(wanted):
        found = [] if item in taken else [c for c in aliases.get(column_key(item), []) if c.name not in wanted]
        found = [column for column in found if column.header == clean_text(item)] or found
        if len(found) > 1:
            raise _twice(sheet, item)
        if found:
            found[0].name = item


def _twice(sheet: Sheet, name: str) -> InputError:
    message = _("%(file)s has two columns named “%(column)s”. Rename or remove one.")
    return InputError(message % {"file": sheet.file, "column": name})
