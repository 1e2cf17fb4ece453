"""What stands in a cell in place of an answer."""

from collections.abc import Collection

from pathloom.formats.surveys.columns import Tool
from pathloom.formats.tables.cells import column_key, is_missing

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
