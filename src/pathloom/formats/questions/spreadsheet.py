"""A table with a question in each row."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pathloom.engine.tasks.numbers import read_number
from pathloom.engine.tasks.plain_text import comparable
from pathloom.errors import InputError
from pathloom.formats.questions.answers import (
    Answer,
    Choice,
    Key,
    Numeric,
    Pairs,
    Steps,
    Typed,
    between,
    near,
    number,
    true_or_false,
)
from pathloom.formats.questions.collecting import Collector, Question, marked_by_hand
from pathloom.formats.questions.columns import KINDS, LEVELS, TRUTHS, Columns, find_columns, is_known
from pathloom.formats.questions.markup import Markup, blank_mark
from pathloom.formats.tables.cells import column_key, shorten
from pathloom.formats.tables.reading import Table, open_table
from pathloom.translation import gettext as _

MAX_TYPED_BYTES = 80  # in UTF-8: about a dozen English words, or 26 Chinese characters


class Template(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


TEMPLATE = Template(
    ("Type", "Question", "A", "B", "C", "D", "Answer", "Tolerance", "Unit", "Hint", "Explanation", "Category", "Level"),
    (
        ("single", "Which of these is a fixed cost?", "Flour", "Rent", "Packaging", "Card fees", "B", "", "",
         "Which stays the same in a month with no sales?", "Rent does not change with sales.", "Costs", "1"),
        ("multiple", "Which of these are variable costs?", "Flour", "Rent", "Packaging", "Insurance", "A, C", "", "",
         "", "", "Costs", "2"),
        ("true/false", "Revenue is the same as profit.", "", "", "", "", "False", "", "",
         "", "Profit is revenue less costs.", "Profit", "1"),
        ("numeric", "Ten loaves cost €23.50 to bake. What does one cost?", "", "", "", "", "2.35", "0.01", "€",
         "", "", "Costs", "2"),
        ("text", "Revenue less costs is called _____.", "", "", "", "", "profit | net income", "", "",
         "", "", "Profit", "1"),
        ("ordering", "Put these in the order of an income statement.", "Revenue", "Gross profit", "Net profit", "",
         "", "", "", "", "", "Profit", "2"),
        ("matching", "Match each item to its kind.", "Oven -> Asset", "Loan -> Liability", "Rent -> Expense", "",
         "", "", "", "", "", "Accounts", "2"),
    ),
)  # fmt: skip

_LABEL = re.compile(r"(?:^|(?<=[\s;；|]))[(（]?([A-Ja-j])\s?[.．、)）:：]\s*")
_BETWEEN = re.compile(r"\s*(?:[,;|、\n/&>→]|->|\band\b|和)\s*|\s+")
_ARROW = re.compile(r"\s*(?:->|=>|→|——)\s*")
_GAP = re.compile(r"_{2,}|＿{2,}|[(（]\s*[)）]")
_PLAIN_NUMBER = re.compile(r"[-−]?(?:0|[1-9]\d*)(?:[.,]\d+)*(?:[eE][-+]?\d+)?%?|-?\d+/[1-9]\d*")


@dataclass(frozen=True)
class _Row:
    cells: dict[str, str]
    options: dict[int, str]  # by place, from 0
    wrong: list[str]
    hints: list[str]

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")


def is_question_table(path: Path, name: str) -> bool:
    try:
        with open_table(path, name=name, known=is_known) as table:
            return {"question", "answer"} <= find_columns(table.header).fields.keys()
    except InputError:
        return False


def read_spreadsheet(path: Path, collector: Collector) -> None:
    with open_table(path, name=collector.file_name, known=is_known) as table:
        columns = find_columns(table.header)
        if not {"question", "answer"} <= columns.fields.keys():
            message = _("%(file)s needs the columns “Question” and “Answer”. It has: %(columns)s.")
            raise InputError(message % {"file": table.name, "columns": table.list_columns()})
        rows: dict[int, _Row] = {}
        for row_number, cells in _rows(table, collector):
            rows[row_number] = _row(cells, columns)
            collector.expect(len(rows))
        collector.notes += table.left_out
    if columns.unread:
        collector.notes.append(_("These columns are not read: %(columns)s.") % {"columns": ", ".join(columns.unread)})
    readings = [_readings(row) for row in rows.values()]
    habits = {way for each in readings if len(each) == 1 for way in each}
    if any(
        row["answer"] == "0" and row.options and not each for row, each in zip(rows.values(), readings, strict=True)
    ):
        habits.add("from zero")
    for row_number, row in rows.items():
        title = {"row": row_number, "words": shorten(row["name"] or row["question"], 80)}
        collector.add(
            partial(_question, row, habits),
            name=_("Row %(row)d: %(words)s") % title,
            words="",
            kind=row["kind"] or _kind(row),
            category=row["category"],
        )


def _rows(table: Table, collector: Collector) -> Iterator[tuple[int, list[str]]]:
    """A row with too many cells costs only itself."""
    failed = False
    while True:
        try:
            for row in table.rows():
                failed = False
                yield row
        except InputError as error:
            collector.expect(1)
            collector.leave_out(_("A row that cannot be read"), "row", "", error)
            failed = True
        else:
            if failed:
                collector.notes.append(_("No row was read after the one that cannot be read."))
            return


def _row(cells: list[str], columns: Columns) -> _Row:
    # An apostrophe keeps a spreadsheet from taking a cell for a formula.
    cells = [re.sub(r"^'(?=[=+\-@])", "", cell.replace("\r\n", "\n").replace("\r", "\n")) for cell in cells]
    fields = {field: cells[at] for field, at in columns.fields.items()}
    options = {place: cells[at] for place, at in sorted(columns.options.items()) if cells[at]}
    options = options or dict(enumerate(_listed(fields.get("options", ""))))
    labels = {place: _LABEL.match(text) for place, text in options.items()}
    if all(label and _place(label[1]) == place for place, label in labels.items()):
        options = {place: _LABEL.sub("", text, count=1) for place, text in options.items()}
    return _Row(fields, options, [cells[at] for at in columns.wrong if cells[at]], [cells[at] for at in columns.hints])


def _listed(cell: str) -> list[str]:
    """Options that share a cell."""
    labels = list(_LABEL.finditer(cell))
    if len(labels) > 1 and [_place(label[1]) for label in labels] == list(range(len(labels))):
        return [part.strip(" \n;；|") for part in _LABEL.split(cell)[2::2]]
    separator = next((sign for sign in "\n|;；" if sign in cell), ",")
    return [part.strip() for part in cell.split(separator) if part.strip()]


def _place(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


def _readings(row: _Row) -> dict[str, list[int]]:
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


def _chosen(row: _Row, habits: set[str]) -> list[int]:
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


def _kind(row: _Row) -> str:
    """What the row itself shows, where it names no type."""
    if row.options and all(_ARROW.search(text) for text in row.options.values()) and not row["answer"]:
        return "matching"
    if row.options or row.wrong:
        return "choice"
    if row["answer"].lower() in TRUTHS and not re.fullmatch("[A-Za-z]", row["answer"]):
        return "truth"
    if row["answer"] in ("T", "F") and not re.search(r"[?？]|_{2}", row["question"]):
        return "truth"
    is_range = re.fullmatch(r"-?[\d.]+\.\.-?[\d.]+", row["answer"])
    return "numeric" if _PLAIN_NUMBER.fullmatch(row["answer"]) or is_range or row["tolerance"] else "text"


def _question(row: _Row, habits: set[str], markup: Markup) -> Question:
    kind = KINDS.get(column_key(row["kind"])) if row["kind"] else _kind(row)
    if kind is None:
        raise InputError(_("Its type “%(type)s” is not one of the template's.") % {"type": shorten(row["kind"])})
    if kind == "essay":
        raise marked_by_hand()
    if not row["answer"] and kind not in ("ordering", "matching"):
        raise InputError(_("It has no answer."))
    if re.fullmatch(r"\d{4}-\d\d-\d\d(T00:00:00)?|#[A-Z/0]+[!?]", row["answer"]):
        markup.notes.append(
            _("The spreadsheet may have changed its answer to “%(answer)s”.") % {"answer": row["answer"]}
        )
    stem, keys = _blanks(row) if kind == "text" else (row["question"], [_key(row, kind, habits, markup)])
    level = LEVELS.get(column_key(row["level"]), 0)
    if row["level"] and not level:
        markup.notes.append(_("Its level “%(level)s” is not 1, 2 or 3.") % {"level": shorten(row["level"])})
    return Question(
        markup.plain(stem),
        keys,
        solution=markup.plain(row["solution"]),
        feedback=markup.plain(row["feedback"]),
        hints=[markup.plain(hint) for hint in row.hints],
        level=level,
    )


def _key(row: _Row, kind: str, habits: set[str], markup: Markup) -> Key:
    label = partial(markup.plain, inline=True)
    if kind == "numeric":
        return _numeric(row, markup)
    if kind == "matching":
        pairs = [_ARROW.split(text, maxsplit=1) for text in list(row.options.values()) or _listed(row["answer"])]
        if any(len(pair) != 2 for pair in pairs) or (row.options and row["answer"]):
            raise InputError(_("Write each pair as an option, such as “Oven -> Asset”, and leave the answer empty."))
        return Pairs([(label(left), label(right)) for left, right in pairs])
    if kind == "ordering":
        order = _chosen(row, habits) if row["answer"] else list(row.options)
        if sorted(order) != list(row.options):
            raise InputError(_("The file does not give the right order of all its steps."))
        return Steps([label(row.options[place]) for place in order])
    if row.wrong and not row.options:
        return Choice([Answer(label(row["answer"]), 1), *(Answer(label(text)) for text in row.wrong)])
    if kind == "truth" and not row.options:
        truth = (TRUTHS | {"1": True, "0": False}).get(row["answer"].lower().rstrip(".。"))
        if truth is None:
            raise InputError(
                _("Its answer “%(answer)s” is neither true nor false.") % {"answer": shorten(row["answer"])}
            )
        if re.search("[\u4e00-\u9fff]", row["question"]):
            return Choice([Answer("正确", truth), Answer("错误", not truth)])
        return true_or_false(truth)
    right = _chosen(row, habits)
    if len(right) > 1 and kind in ("single", "truth"):
        raise InputError(_("It is a single choice, but its answer names several options."))
    answers = [Answer(label(text), place in right) for place, text in row.options.items()]
    return Choice(answers, several=kind == "multiple" or len(right) > 1)


def _numeric(row: _Row, markup: Markup) -> Numeric:
    text, unit, tolerance = row["answer"], row["unit"], row["tolerance"]
    low, dots, high = text.partition("..")
    if dots:
        return Numeric([between(number(low), number(high))], unit)
    if text.endswith(("%", "％")):
        text, unit = text[:-1], "%"
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise InputError(
            _("Its answer “%(answer)s” can be read two ways. Write it without a comma.") % {"answer": text}
        )
    relative = tolerance.endswith(("%", "％")) and unit != "%"
    margin = abs(number(tolerance.strip("±%％ ") or "0")) / (100 if relative else 1)
    if re.fullmatch(r"-?\d+/[1-9]\d*", text):
        answer = Answer(text, 1)
    else:
        answer = near(text if re.fullmatch(r"-?\d*\.\d+", text) else repr(read_number(text, [unit]).value))
    return Numeric([replace(answer, tolerance=float(margin))], unit, relative)


def _blanks(row: _Row) -> tuple[str, list[Key]]:
    """Bars part the accepted answers of one blank, and semicolons the blanks."""
    stem, parts = row["question"], [row["answer"]]
    gaps = len(_GAP.findall(stem))
    if gaps > 1:
        splits = ([part.strip() for part in re.split(signs, row["answer"])] for signs in ("[;；\n]", r"\|", "[,，、]"))
        parts = next((split for split in splits if len(split) == gaps), parts)
    if len(parts) > 1:
        for at in range(gaps):
            stem = _GAP.sub(blank_mark(at), stem, count=1)
    accepted = [[text.strip() for text in re.split(r"\|", part)] for part in parts]
    if any(min(len(text.encode()) for text in texts) > MAX_TYPED_BYTES for texts in accepted):
        raise InputError(_("Its answer is too long to be typed word for word."))
    # |x| is one answer.
    return stem, [
        Typed([Answer(text, 1) for text in (texts if all(texts) else [part])])
        for texts, part in zip(accepted, parts, strict=True)
    ]
