"""Grades and ratings on the scales that registries use, as shares from 0 to 1."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pathloom.engine.advising.catalogue import Result
from pathloom.errors import InputError
from pathloom.formats.tables.cells import column_key, read_number, shorten
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Scale:
    worst: float
    best: float
    pass_mark: float
    curve: Callable[[float], float] | None = None  # where the share is not in proportion

    def share(self, mark: float) -> float:
        if not min(self.worst, self.best) <= mark <= max(self.worst, self.best):
            raise ValueError(
                _("%(mark)g is not on the scale from %(worst)g to %(best)g")
                % {"mark": mark, "worst": self.worst, "best": self.best}
            )
        return round(self.curve(mark) if self.curve else mark / self.best, 4)


FAILING = 0.3  # the share of a fail that has no number
# Letters and grade points stand for the middle of the percentages that usually earn them.
SCALES = {
    "percent": Scale(0, 100, 60),
    "gpa4": Scale(0, 4.3, 0.7, lambda points: 0.55 + points / 10 if points >= 0.7 else FAILING),
    "gpa5": Scale(0, 5, 1, lambda points: 0.5 + points / 10 if points >= 1 else FAILING),
    "1": Scale(0, 1, 0.6),  # as a spreadsheet holds cells that it shows as percentages
    "5": Scale(0, 5, 2.5),
    "10": Scale(0, 10, 5),
    "20": Scale(0, 20, 10),
    "german": Scale(6, 1, 4, lambda mark: 1.05 - mark / 10 if mark <= 4 else FAILING),
}
_LETTERS = {"A": 0.95, "B": 0.85, "C": 0.75, "D": 0.65}
_SIGNS = {"": 0, "+": 0.03, "-": -0.03}
_WORDS = {
    word: share
    for share, words in {
        0.95: "优 优秀 excellent outstanding hd highdistinction",
        0.85: "良 良好 good verygood distinction",
        0.75: "中 中等 merit",
        0.65: "及格 fair",
        FAILING: "f 不及格 差 poor",
    }.items()
    for word in words.split()
}
_RESULTS = {
    word: result
    for result, words in {
        Result.PASSED: "p pass passed s satisfactory cr complete completed exempt transfer 通过 合格 及格 免修",
        Result.FAILED: "f fail failed np nc u wf unsatisfactory absent 未通过 不通过 不合格 不及格 缺考",
        Result.WITHDRAWN: "w wd wp withdrawn withdrew withdraw dropped 退课 退选",
        Result.ENROLLED: "ip i enrolled inprogress incomplete current registered 在修 在读 修读中 已选 缓考",
    }.items()
    for word in words.split()
}
_NO_VERDICT = {"complete", "completed", "enrolled", "registered", "current", "已选", "在读"}


def choose_scale(marks: Iterable[str], chosen: str, name: str) -> Scale:
    """Only percentages can be told from the numbers alone."""
    numbers = [number for mark in marks if (number := _number(mark)) is not None]
    if not chosen and numbers and 2 * sum(each > SCALES["20"].best for each in numbers) <= len(numbers):
        raise InputError(
            _("%(file)s has marks such as %(mark)g, which could be on several scales. Choose the scale.")
            % {"file": name, "mark": min(numbers, key=lambda each: (each == 0, each))}
        )
    return SCALES[chosen or "percent"]


def read_mark(text: str, scale: Scale, pass_mark: float | None = None) -> tuple[float | None, Result]:
    """The share, and the result that it implies. An empty one is a course under way. Raises ValueError."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").replace(" ", "").upper()
    if not plain:
        return None, Result.ENROLLED
    needed = scale.share(scale.pass_mark if pass_mark is None else pass_mark)
    if letter := re.fullmatch(r"([A-D])([+-]?)", plain):
        share = round(_LETTERS[letter[1]] + _SIGNS[letter[2]], 2)
        return share, Result.PASSED if share >= needed else Result.FAILED
    top, slash, bottom = plain.replace("%", "/100").partition("/")
    mark, out_of = _number(top), _number(bottom)
    if mark is not None and (out_of or not slash):
        share = (Scale(0, out_of, 0) if out_of else scale).share(mark)
        return share, Result.PASSED if share >= needed else Result.FAILED
    word = column_key(plain)
    if word in _WORDS:
        return _WORDS[word], Result.PASSED if _WORDS[word] > FAILING else Result.FAILED
    if word in _RESULTS:
        return None, _RESULTS[word]
    raise ValueError(_("“%(text)s” is not a mark that Pathloom knows") % {"text": shorten(text)})


def read_grade(grade: str, status: str, scale: Scale, pass_mark: float | None = None) -> tuple[float | None, Result]:
    """A grade with the cell beside it, which may give the result or only say that she registered or finished."""
    score, result = read_mark(grade, scale, pass_mark)
    stated = read_result(status) if status else result
    is_placeholder = stated is Result.ENROLLED and score == 0
    if not grade or is_placeholder or column_key(status) not in _NO_VERDICT:
        result = stated
    return (score if result in (Result.PASSED, Result.FAILED) else None), result


def read_result(text: str) -> Result:
    word = column_key(text)
    if word == "distinction":
        return Result.PASSED
    if word not in _RESULTS:
        raise ValueError(_("“%(text)s” is not passed, failed, withdrawn or enrolled") % {"text": shorten(text)})
    return _RESULTS[word]


def _number(text: str) -> float | None:
    try:
        return read_number(text.strip().removesuffix("分"))
    except ValueError:
        return None
