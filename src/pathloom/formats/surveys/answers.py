"""Turns columns of text into variables: missing codes, numbers, worded ratings, categories and open answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from pathloom.engine.surveys.dataset import Measure, Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.surveys import ladders
from pathloom.formats.surveys.columns import Column, Sheet, Tool, listed, number_in, number_text
from pathloom.formats.surveys.guessing import stem_of
from pathloom.formats.surveys.missing import (
    BLANKS,
    EVERY_COLUMN,
    TOOL_CODES,
    Codes,
    codes_apart,
    codes_for,
    likely_codes,
    means_missing,
    real_numbers,
)
from pathloom.formats.tables.cells import clean_text, column_key
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MOST_LEVELS = 30
_PLENTY = 40  # answers, with which some questions show a scale of their own
_NUMBER_FIRST = re.compile(r"[(（]?(-?\d{1,2})(?:分$|分?\s*[-–—=.:：、．)）(（]\s*(\D.*?)[)）]?$|\s+(\D.*))")
_NUMBER_LAST = re.compile(r"(\D+?)\s*[(（](-?\d{1,2})分?[)）]")
_LIMESURVEY_CODE = re.compile(r"(?:AO?|L)(\d{1,3})")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[,.]\d{3}")
_DESCRIBING = re.compile(
    r"\d*(whatis)?(your|您的|你的)?(gender|sex|groups?|arm|condition|class|section|school|major|discipline"
    r"|性别|专业|班级|组别|学校|学院)是?"
)


@dataclass(eq=False)
class _Reading:
    column: Column
    is_item: bool
    bounds: tuple[float, float] | None
    counts: Counter[str]
    real: set[float | None]  # numbers that only look like codes
    numbers: dict[str, float] = field(default_factory=dict)
    labels: dict[float, str] = field(default_factory=dict)
    missing: set[str] = field(default_factory=set)
    words: list[str] = field(default_factory=list)  # that have no number yet
    fitting: set[tuple[int, int]] = field(default_factory=set)


@dataclass
class Answers:
    variables: list[Variable] = field(default_factory=list)
    unread: dict[str, tuple[str, ...]] = field(default_factory=dict)
    doubtful: dict[str, tuple[float, ...]] = field(default_factory=dict)


def read_answers(
    sheet: Sheet,
    columns: list[Column],
    scoring: Scoring,
    words: Mapping[str, float],
    *,
    missing: Codes,
    real: Codes,
    wanted: Collection[str],
) -> Answers:
    scale_of = {item: scale for scale, items in scoring.scales.items() for item in items}
    given = {column_key(word) or word: float(number) for word, number in words.items()}
    readings = []
    for column in columns:
        is_item = column.name in scale_of
        bounds = scoring.item_bounds.get(column.name, scoring.bounds) if is_item else None
        counts = Counter(filter(None, column.cells))
        reading = _Reading(
            column, is_item, bounds, counts, real_numbers(real, column.name), labels=dict(column.value_labels)
        )
        own = codes_for(missing, column.name)
        shared = [code for code in codes_for(missing, EVERY_COLUMN) if number_in(code) not in reading.real - {None}]
        if not bounds and len(scoring.scales.get(scale_of.get(column.name, ""), ())) < 2:
            shared = codes_apart(column, sheet, shared, own, wanted=column.name in wanted)
        _read_cells(reading, sheet.tool, own + shared, given)
        readings.append(reading)
    for items in scoring.scales.values():
        _check_range([reading for reading in readings if reading.column.name in items and reading.fitting], sheet)
    _climb_ladders([reading for reading in readings if reading.fitting], scale_of)
    answers = Answers()
    told: dict[tuple[str, str], list[str]] = defaultdict(list)  # the same note is given once, for all its columns
    for reading in readings:
        answers.variables.append(_variable(reading, sheet, answers, told))
    joined: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (message, what), names in told.items():
        joined[message, listed(names, 40)].append(what)
    sheet.notes += [message % {"names": names, "what": comma_list(whats)} for (message, names), whats in joined.items()]
    return answers


def _check_range(scale: list[_Reading], sheet: Sheet) -> None:
    """Five wordings also fit a ladder of seven, which would stretch them to 1, 2, 4, 6 and 7."""
    for bounds, fitting in dict.fromkeys((reading.bounds, frozenset(reading.fitting)) for reading in scale):
        alike = [reading for reading in scale if reading.bounds == bounds and reading.fitting & fitting]
        if not bounds or any(reading.numbers for reading in alike):
            continue
        words = sorted({word for reading in alike for word in reading.words})
        skipped, points = ladders.stretch(words, int(bounds[1] - bounds[0] + 1))
        if skipped > 1 or (skipped and _count(alike) >= _PLENTY):
            message = _(
                "%(file)s: the answers in %(names)s look like a scale of %(points)d points, but their range is "
                "%(low)g to %(high)g, and nobody chose the points in between: %(words)s. "
                "Correct the range, or give a number for each word."
            )
            named = {"file": sheet.file, "names": listed(reading.column.name for reading in alike)}
            raise InputError(
                message % {**named, "points": points, "low": bounds[0], "high": bounds[1], "words": listed(words)}
            )


def _numbered(text: str) -> tuple[float, str] | None:
    """`5 - Strongly agree` and the like, but not `2 hours`."""
    if (match := _NUMBER_FIRST.fullmatch(text)) and (not match[3] or ladders.is_known(match[3])):
        return float(match[1]), match[2] or match[3] or ""
    return (float(match[2]), match[1]) if len(text) < 80 and (match := _NUMBER_LAST.fullmatch(text)) else None


def _read_cells(reading: _Reading, tool: Tool, codes: list[str], given: Mapping[str, float]) -> None:
    column = reading.column
    code_words = {code.casefold() for code in codes}
    code_numbers = {number_in(code) for code in codes} - {None}
    low, high = reading.bounds or (np.inf, np.inf)
    code_numbers |= {code for code in TOOL_CODES.get(tool, ()) if not low <= code <= high}
    for text in sorted(reading.counts):
        number, label = number_in(text), ""
        if number is None and not column.exact:
            if (key := column_key(text) or text) in given and text.casefold() not in code_words:
                reading.numbers[text] = given[key]
                reading.labels.setdefault(given[key], clean_text(text))
                continue
            number, label = _numbered(text) or (None, "")
            if (
                tool is Tool.LIMESURVEY
                and (reading.is_item or column.grid)
                and (code := _LIMESURVEY_CODE.fullmatch(text))
            ):
                number, label = float(code[1]), text
        wording = label or (text if number is None else column.value_labels.get(number, text))
        declared = text in column.declared_missing or text.casefold() in code_words or number in code_numbers
        if declared or (not column.exact and means_missing(wording)):
            reading.missing.add(text)
            if number is not None:
                reading.labels.pop(number, None)
        elif number is None or (label and column_key(reading.labels.setdefault(number, label)) != column_key(label)):
            reading.words.append(text)
        else:
            reading.numbers[text] = number
    if not column.exact or reading.is_item:
        reading.fitting = ladders.fitting(reading.words)
    if reading.bounds:
        reading.fitting = {ladder for ladder in reading.fitting if ladder[1] == high - low + 1}
    elif reading.numbers:
        reading.fitting = set()  # words at the ends only: how far apart they are is not known


def _climb_ladders(readings: list[_Reading], scale_of: Mapping[str, str]) -> None:
    """Questions on one ladder are read together, as any one of them may lack some of its options."""
    blocks: dict[str, list[_Reading]] = defaultdict(list)
    for reading in readings:
        column = reading.column
        blocks[scale_of.get(column.name) or column.grid or stem_of(column.name) or column.name].append(reading)
    block_of = {reading: block for block in blocks.values() for reading in block}
    chosen = {}
    pools: dict[frozenset[tuple[int, int]], _Pool] = {}
    block_pools: dict[tuple[_Reading, frozenset[tuple[int, int]]], _Pool] = {}
    for reading in readings:
        fitting = frozenset(reading.fitting)
        if fitting not in pools:
            pools[fitting] = _Pool(readings, fitting)
        if (key := (block_of[reading][0], fitting)) not in block_pools:
            block_pools[key] = _Pool(block_of[reading], fitting)
        block = block_pools[key]
        near, far = block.rungs(reading.words), pools[fitting].rungs(reading.words)
        if not near or not far or near == far:
            chosen[reading] = far or near
        elif block.answers >= _PLENTY:
            chosen[reading] = near if block.questions > 1 else None
        else:  # one option may well have gone unchosen
            chosen[reading] = far if max(far.values()) - max(near.values()) <= 1 else None
    for reading, rungs in chosen.items():
        if rungs:
            for word, rung in rungs.items():
                reading.numbers[word] = number = float(rung + (reading.bounds[0] if reading.bounds else 1))
                reading.labels.setdefault(number, clean_text(word))
            reading.words = []


def _count(readings: list[_Reading]) -> int:
    return sum(reading.counts[word] for reading in readings for word in reading.words)


class _Pool:
    """The answers of those questions that could be on one of these ladders."""

    def __init__(self, readings: list[_Reading], fitting: frozenset[tuple[int, int]]) -> None:
        related = [reading for reading in readings if not fitting.isdisjoint(reading.fitting)]
        self.shared = set.intersection(*(reading.fitting for reading in related))
        self.words = {word for reading in related for word in reading.words}
        self.questions, self.answers = len(related), _count(related)

    def rungs(self, words: list[str]) -> dict[str, int] | None:
        return ladders.choose_rungs(words, self.words, self.shared, self.answers)


def _measure(reading: _Reading) -> Measure:
    column, numbers = reading.column, set(reading.numbers.values())
    if reading.is_item:
        if column.exact and column.measure in (Measure.RATING, Measure.NUMBER):
            return column.measure
        if reading.bounds:
            return Measure.RATING
    elif column.measure and (column.exact or not reading.words or column.measure is Measure.TEXT):
        return column.measure
    elif reading.words:
        kinds = [*reading.words, *reading.numbers]
        answered = sum(reading.counts[text] for text in kinds)
        short = max(map(len, kinds)) <= 12 and len(kinds) > 1
        repeated = len(kinds) <= 0.7 * answered or (short and answered < 10) or all(map(ladders.is_known, kinds))
        return Measure.CATEGORY if _describes(column) or (repeated and len(kinds) <= MOST_LEVELS) else Measure.TEXT
    elif _describes(column):
        return Measure.CATEGORY
    elif column.value_labels and numbers <= reading.labels.keys():
        # SPSS calls most ratings nominal or scale, so only the labels can tell.
        return Measure.RATING if sum(map(ladders.is_known, reading.labels.values())) > 1 else Measure.CATEGORY
    numbers -= set(likely_codes(numbers))
    return Measure.RATING if numbers and numbers <= set(range(11)) else Measure.NUMBER


def _describes(column: Column) -> bool:
    return bool(_DESCRIBING.fullmatch(column_key(column.header)))


def _variable(reading: _Reading, sheet: Sheet, answers: Answers, told: dict[tuple[str, str], list[str]]) -> Variable:
    column, measure = reading.column, _measure(reading)
    name, numeric = column.name, measure in (Measure.RATING, Measure.NUMBER)
    if reading.words and numeric:
        raise _unreadable(reading, sheet)
    if measure is Measure.TEXT:
        reading.missing = {text for text in reading.missing if text in BLANKS or not means_missing(text)}
    for text in sorted(reading.missing):
        told[_("Read as missing in %(names)s: %(what)s."), listed([text])].append(name)
    if reading.words and not column.exact and _looks_rated(reading):
        answers.unread[name] = tuple(reading.words)
        message = _("Not read as numbers in %(names)s, as their scale is unclear: %(what)s.")
        told[message, listed(reading.words)].append(name)
    if not numeric:
        return _texts(reading, measure)
    _check_commas(reading, sheet)
    for number, text in sorted((number, text) for text, number in reading.numbers.items() if number_in(text) is None):
        told[_("Read as numbers in %(names)s: %(what)s."), f"{listed([text])} = {number_text(number)}"].append(name)
    numbers = set(reading.numbers.values())
    low, high = reading.bounds or (0, 0)
    odd = sorted(n for n in numbers if not low <= n <= high) if reading.bounds else likely_codes(numbers)
    odd = [number for number in odd if reading.bounds or number not in reading.real]
    if odd and (reading.bounds or not column.exact):
        answers.doubtful[name] = tuple(odd)
        message = _(
            "Outside the range of answers in %(names)s: %(what)s. If that means no answer, declare it as missing."
        )
        told[message, listed(map(number_text, odd))].append(name)
    values = np.array([reading.numbers.get(cell, np.nan) for cell in column.cells], dtype=float)
    return Variable(name, measure, values, column.label, dict(sorted(reading.labels.items())))


def _looks_rated(reading: _Reading) -> bool:
    numbered = sum(reading.counts[text] for text in reading.numbers)
    known = sum(map(ladders.is_known, reading.words))
    return numbered > _count([reading]) or 2 * known >= len(reading.words)


def _texts(reading: _Reading, measure: Measure) -> Variable:
    column = reading.column
    texts = {text: text for text in reading.counts if text not in reading.missing}
    levels = column.levels
    if measure is Measure.CATEGORY and column.value_labels:
        texts |= {text: reading.labels.get(number, text) for text, number in reading.numbers.items()}
        levels = tuple(dict.fromkeys(label for _number, label in sorted(reading.labels.items())))
        levels += tuple(sorted(set(texts.values()) - set(levels)))
    elif measure is Measure.CATEGORY and not column.exact:
        texts = {text: re.sub(r"^(\d+)[.,]0+$", r"\1", clean_text(text)) for text in texts}
    values = np.array([texts.get(cell, "") for cell in column.cells], dtype=object)
    return Variable(column.name, measure, values, column.label, levels=levels)


def _check_commas(reading: _Reading, sheet: Sheet) -> None:
    commas = [text for text in reading.numbers if "," in text and number_in(text) is not None]
    decimal_commas = any(re.search(r",\d+$", text) and not re.search(r",\d{3}$", text) for text in commas)
    # A point is a decimal mark unless the column has decimal commas.
    mark = "." if decimal_commas else ","
    unclear = [text for text in reading.numbers if mark in text and _THOUSANDS.fullmatch(text)]
    if unclear and not reading.bounds and not any(re.match(r"-?0,\d{3}$|-?\d{4,},", text) for text in commas):
        message = _(
            "%(file)s, row %(row)d, column “%(column)s”: the mark in %(text)s may stand for decimals or thousands. "
            "Save the file as XLSX, or without thousands separators."
        )
        raise InputError(message % {**_place(reading, sheet, unclear), "text": listed(unclear[:1])})


def _place(reading: _Reading, sheet: Sheet, texts: list[str]) -> dict[str, object]:
    row = sheet.rows[min(map(reading.column.cells.index, texts[:20]))]
    return {"file": sheet.file, "row": row, "column": reading.column.name}


def _unreadable(reading: _Reading, sheet: Sheet) -> InputError:
    unknown = [word for word in reading.words if not ladders.is_known(word)]
    message = _(
        "%(file)s, row %(row)d, column “%(column)s”: it is not clear which numbers these answers stand for: %(words)s. "
        "Give the range of the scale and a number for each word, or declare a word as missing."
    )
    words = unknown + [word for word in reading.words[:20] if word not in unknown]
    return InputError(message % {**_place(reading, sheet, unknown or words), "words": listed(words)})
