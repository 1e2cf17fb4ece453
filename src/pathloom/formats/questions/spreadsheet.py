"""A table with a question in each row."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pathloom.engine.tasks.numbers import read_number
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
from pathloom.formats.questions.columns import KINDS, LEVELS, TRUTHS, find_columns, is_known
from pathloom.formats.questions.markup import Markup, blank_mark
from pathloom.formats.questions.rows import Row, chosen_options, habits_of, listed_options, read_row
from pathloom.formats.tables.cells import column_key, shorten
from pathloom.formats.tables.reading import Table, open_table
from pathloom.translation import comma_list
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

_ARROW = re.compile(r"\s*(?:->|=>|→|——)\s*")
_GAP = re.compile(r"_{2,}|＿{2,}|[(（]\s*[)）]")
_PLAIN_NUMBER = re.compile(r"[-−]?(?:0|[1-9]\d*)(?:[.,]\d+)*(?:[eE][-+]?\d+)?%?|-?\d+/[1-9]\d*")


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
        rows: dict[int, Row] = {}
        for row_number, cells in _rows(table, collector):
            rows[row_number] = read_row(cells, columns)
            collector.expect(len(rows))
        collector.notes += table.left_out
    if columns.unread:
        collector.notes.append(_("These columns are not read: %(columns)s.") % {"columns": comma_list(columns.unread)})
    habits = habits_of(list(rows.values()))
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


def _kind(row: Row) -> str:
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


def _question(row: Row, habits: set[str], markup: Markup) -> Question:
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
    level = LEVELS.get(column_key(row["level"].removesuffix(".0")), 0)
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


def _key(row: Row, kind: str, habits: set[str], markup: Markup) -> Key:
    label = partial(markup.plain, inline=True)
    if kind == "numeric":
        return _numeric(row, markup)
    if kind == "matching":
        pairs = [_ARROW.split(text, maxsplit=1) for text in list(row.options.values()) or listed_options(row["answer"])]
        if any(len(pair) != 2 for pair in pairs) or (row.options and row["answer"]):
            raise InputError(_("Write each pair as an option, such as “Oven -> Asset”, and leave the answer empty."))
        return Pairs([(label(left), label(right)) for left, right in pairs])
    if kind == "ordering":
        order = chosen_options(row, habits) if row["answer"] else list(row.options)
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
    right = chosen_options(row, habits)
    if len(right) > 1 and kind in ("single", "truth"):
        raise InputError(_("It is a single choice, but its answer names several options."))
    answers = [Answer(label(text), place in right) for place, text in row.options.items()]
    return Choice(answers, several=kind == "multiple" or len(right) > 1)


def _numeric(row: Row, markup: Markup) -> Numeric:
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


def _blanks(row: Row) -> tuple[str, list[Key]]:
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
