"""What stands in a cell in place of an answer."""

from collections.abc import Collection, Iterable, Mapping

import numpy as np

from pathloom.engine.surveys.dataset import Dataset
from pathloom.errors import InputError
from pathloom.formats.surveys.columns import Column, Sheet, Tool, number_in
from pathloom.formats.tables.cells import column_key, is_missing
from pathloom.translation import gettext as _

Codes = Collection[str | float] | Mapping[str, Collection[str | float]]  # for every column, or by column

EVERY_COLUMN = "*"
BLANKS = frozenset(
    {"", "(空)", "(跳过)", "（空）", "（跳过）", "#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "N/A"}
)  # even among open answers
TOOL_CODES = {Tool.WENJUANXING: (-2.0, -3.0), Tool.QUALTRICS: (-99.0,)}
_NO_OPINION = (
    "idontknow dontknow idonotknow donotknow notapplicable doesnotapply noanswer noresponse noopinion notanswered "
    "prefernottosay prefernottoanswer iprefernottosay refused skipped missing notselected "
    "不知道 我不知道 不适用 未作答 未回答 未填 拒绝回答 不愿透露 不想回答 无法判断 缺失"
)
_NO_OPINION_KEYS = frozenset(_NO_OPINION.split())
_USUAL_CODES = frozenset({-1, -2, -3, -7, -8, -9, -77, -88, -98, -99, -999, -9999, 77, 88, 97, 98, 99, 888, 999, 9999})


class AmbiguousCode(InputError):
    """The caller adds how its user declares the code missing or real."""

    def __init__(self, message: str, column: str, code: str) -> None:
        super().__init__(message)
        self.column, self.code = column, code


def means_missing(text: str) -> bool:
    return text in BLANKS or is_missing(text) or (len(text) < 30 and column_key(text) in _NO_OPINION_KEYS)


def likely_codes(numbers: Collection[float]) -> list[float]:
    """The usual codes for a missing answer that lie far from all the other numbers."""
    rest = [number for number in numbers if number not in _USUAL_CODES]
    if not rest:
        return []
    low, high = min(rest), max(rest)
    if high <= 5 or 9 not in rest or any(5 < number != 9 for number in rest):
        reach = (high - low) / 2
        return sorted(n for n in numbers if n in _USUAL_CODES and (n > high + reach or n < low - reach or n < 0 < low))
    return sorted(number for number in numbers if number == 9 or number in _USUAL_CODES)


def by_column(codes: Codes) -> dict[str, Collection[str | float]]:
    return dict(codes) if isinstance(codes, Mapping) else {EVERY_COLUMN: codes}


def codes_for(codes: Codes, *columns: str) -> list[str]:
    return [str(code).strip() for column in columns for code in by_column(codes).get(column, ())]


def real_numbers(real: Codes, column: str) -> set[float | None]:
    return set(map(number_in, codes_for(real, column, EVERY_COLUMN)))


def codes_apart(column: Column, sheet: Sheet, shared: list[str], own: list[str], *, wanted: bool) -> list[str]:
    """Those of the codes for every column that cannot be one of this column's own values, as a mark of 99 can."""
    if not any(number_in(code) is not None for code in shared):
        return shared
    numbers = {number for text in set(column.cells) - {""} if (number := number_in(text)) is not None}
    rest = numbers - set(map(number_in, shared + own)) - set(likely_codes(numbers))
    unsure = numbers - set(map(number_in, own))
    near = [code for code in shared if (n := number_in(code)) is not None and n in unsure and not lies_apart(n, rest)]
    for code in near:
        named = {"file": sheet.file, "column": column.name, "code": code}
        if wanted:
            message = _("%(file)s: %(code)s is a code for no answer, but in “%(column)s” it could be a real value.")
            raise AmbiguousCode(message % named, column.name, code)
        sheet.notes.append(_("%(code)s is kept in “%(column)s”, where it could be a real value.") % named)
    return [code for code in shared if code not in near]


def lies_apart(code: float, numbers: Collection[float]) -> bool:
    if not numbers:
        return True
    low, high = min(numbers), max(numbers)
    reach = (high - low) / 2
    return code > high + reach or code < low - reach or code < 0 <= low


def refuse_likely_codes(dataset: Dataset, names: Iterable[str], real: Codes, file: str) -> None:
    """One 99 among ratings changes every figure, so it must be declared missing or real."""
    for name in names:
        if (variable := dataset.by_name.get(name)) and variable.is_numeric:
            for code in likely_codes(set(variable.values[~np.isnan(variable.values)].tolist())):
                if code not in real_numbers(real, name):
                    message = _("%(file)s: %(code)g in “%(column)s” looks like a code for no answer.")
                    raise AmbiguousCode(message % {"file": file, "code": code, "column": name}, name, f"{code:g}")
