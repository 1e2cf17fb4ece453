"""A row of a table of questions, and which of its options the answer names."""

import re
import unicodedata
from dataclasses import dataclass

from pathloom.engine.tasks.plain_text import comparable
from pathloom.errors import InputError
from pathloom.formats.questions.columns import TRUTHS, Columns
from pathloom.formats.tables.cells import is_missing, shorten
from pathloom.translation import gettext as _

_LABEL = re.compile(r"(?:^|(?<=[\s;；|]))[(（]?([A-Ja-j])\s?[.．、)）:：]\s*")
_BETWEEN = re.compile(r"\s*(?:[,;|、\n/&>→]|->|\band\b|和)\s*|\s+")


@dataclass(frozen=True)
class Row:
    cells: dict[str, str]
    options: dict[int, str]  # by place, from 0
    wrong: list[str]
    hints: list[str]

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")


def read_row(cells: list[str], columns: Columns) -> Row:
    # An apostrophe keeps a spreadsheet from taking a cell for a formula.
    cells = [re.sub(r"^'(?=[=+\-@])", "", cell.replace("\r\n", "\n").replace("\r", "\n")) for cell in cells]
    fields = {field: cells[at] for field, at in columns.fields.items()}
    fields |= {field: "" for field in ("tolerance", "unit", "level") if is_missing(fields.get(field, ""))}
    options = {place: cells[at] for place, at in sorted(columns.options.items()) if cells[at]}
    options = options or dict(enumerate(listed_options(fields.get("options", ""))))
    labels = {place: _LABEL.match(text) for place, text in options.items()}
    if all(label and _place(label[1]) == place for place, label in labels.items()):
        options = {place: _LABEL.sub("", text, count=1) for place, text in options.items()}
    return Row(fields, options, [cells[at] for at in columns.wrong if cells[at]], [cells[at] for at in columns.hints])


def listed_options(cell: str) -> list[str]:
    """Options that share a cell."""
    labels = list(_LABEL.finditer(cell))
    if len(labels) > 1 and [_place(label[1]) for label in labels] == list(range(len(labels))):
        return [part.strip(" \n;；|") for part in _LABEL.split(cell)[2::2]]
    separator = next((sign for sign in "\n|;；" if sign in cell), ",")
    return [part.strip() for part in cell.split(separator) if part.strip()]


def _place(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


def _readings(row: Row) -> dict[str, list[int]]:
    """The options that the answer names, in each way in which it can be read."""
    answer, found = unicodedata.normalize("NFKC", row["answer"]), {}
    for separator in ("$^", r"[|\n]", "[;；]", "[,，、]"):
        parts = [part.strip() for part in re.split(separator, row["answer"])]
        named = [_named(part, row.options) for part in parts]
        if all(len(places) == 1 for places in named):
            found["text"] = [places[0] for places in named]
            break
    bare = re.sub(r"(?i)option|choice|选项|[().]", " ", answer).strip()
    tokens = [token for token in _BETWEEN.split(bare) if token]
    letters = "".join(tokens)
    if re.fullmatch("[A-J]+|[a-j]+", letters) and len(set(letters)) == len(letters):
        # A lower-case "bad" is a word.
        if letters.isupper() or len(tokens) == len(letters) or list(letters) == sorted(letters):
            found["letters"] = [_place(letter) for letter in letters]
    elif re.fullmatch(r"\d\d?(\D+\d\d?)*", bare) and not re.search(r"\d[./]\d", answer) and letters.isdecimal():
        found["numbers"] = [int(token) - 1 for token in tokens]
    elif (label := _LABEL.match(answer)) and _named(answer[label.end() :], row.options) == [_place(label[1])]:
        found["letters"] = [_place(label[1])]
    return {way: places for way, places in found.items() if set(places) <= row.options.keys()}


def _named(text: str, options: dict[int, str]) -> list[int]:
    exact = [place for place, option in options.items() if option == text]
    alike = [place for place, option in options.items() if comparable(option) == comparable(text)]
    truth = TRUTHS.get(text.lower()) if len(options) == 2 else None
    same_truth = [
        place for place, option in options.items() if truth is not None and TRUTHS.get(option.lower()) is truth
    ]
    return exact or alike or same_truth


def chosen_options(row: Row, habits: set[str]) -> list[int]:
    """An answer such as 2 may be an option's text or its number. The table's other rows then decide."""
    readings = _readings(row)
    quoted = {"answer": shorten(row["answer"])}
    if not readings:
        raise InputError(_("Its answer “%(answer)s” is not the letter, number or text of an option.") % quoted)
    if "from zero" in habits and "numbers" in readings:
        raise InputError(_("The table seems to number its options from 0. Give their letters."))
    if len({tuple(places) for places in readings.values()}) > 1:
        readings = {way: places for way, places in readings.items() if way in habits}
        if len(readings) != 1:
            raise InputError(
                _("Its answer “%(answer)s” is one option's text and another's place. Write it as “B. text”.") % quoted
            )
    return next(iter(readings.values()))


def habits_of(rows: list[Row]) -> set[str]:
    """The ways in which the rows that leave no doubt name their answers."""
    readings = [_readings(row) for row in rows]
    habits = {way for each in readings if len(each) == 1 for way in each}
    if any(row["answer"] == "0" and row.options and not each for row, each in zip(rows, readings, strict=True)):
        habits.add("from zero")
    return habits
