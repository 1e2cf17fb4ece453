"""Whether a sentence asserts anything, and the grade or condition that it is limited to."""

import re
from collections.abc import Sequence

_NEGATION = re.compile(
    r"\b(?:not(?! (?:only|just|merely)\b)|no|never|neither|nor|none|cannot|hardly|rarely|seldom"
    r"|misconceptions?|myth|mistakenly|wrongly|falsely)\b|n['’]t\b|≠"
    r"|不(?![仅但同断过等变定确规饱连管论少久]|只是)|没有|并非|而非|绝非|并未|未必|无需|无须|无关|无法|误以为|误认为|误区",
    re.IGNORECASE,
)
_GRADE = re.compile(
    r"\b(?:(?:grades?|key stage) (?:K|\d\d?)(?:\s?[-–]\s?\d\d?)?|(?-i:Year) (?:[7-9]|1[0-3])|kindergarten"
    r"|(?:\d\d?(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th)[ -]grade)\b"
    r"|(?:[一二三四五六七八九1-9][~～至-])?[一二三四五六七八九1-9]年级|(?<![提最更较升很增])[初高][一二三](?![个些点倍级步层阶次维])",
    re.IGNORECASE,
)
_CLAUSE = r"[^,;:.()!?]{3,80}"
_CONDITIONS = [
    re.compile(rf"^(?:in|among|under|during|at|for|when|if)\s{_CLAUSE}(?=,)", re.IGNORECASE),
    re.compile(rf"\b(?:only )?(?:when|whenever|if|provided that|as long as)\s{_CLAUSE}(?=[,;:.(]|$)"),
    re.compile(
        r"(?:^|(?<=[，；]))(?:[在当][^，。；]{1,25}?(?:中|下|时|里)|(?:如果|若|只有|对于)[^，。；]{2,25}(?=，))"
    ),
]
_TRAILING = re.compile(r"\s*((?:only )?(?:in|among|under|during|at)\s(?:[\w°-]+\s){0,3}[\w°-]+)\s*(?:[.;]|$)")
# They look like conditions, but only steer the reader.
_SIGNPOST = re.compile(
    r"\b(?:fact|addition|general|short|summary|contrast|example|instance|turn|particular|essence|practice|reality"
    r"|words|terms|cases?|this|these|that|those|such|least|first|last|now|chapter|section|figure|table|you|we|\d{4})\b"
    r"|[这本该此]|上[面文述]|下[面文]|[图表]\s?\d|我们",
    re.IGNORECASE,
)


def asserts(text: str) -> bool:
    """False for a question and for anything negated."""
    return not text.endswith(("?", "？")) and not _NEGATION.search(text)


def before_negation(definition: str) -> str:
    """ "A plant that has no seeds" is still a plant."""
    found = _NEGATION.search(definition)
    return definition[: found.start()] if found else definition


def qualifiers_of(text: str, *, rest: str = "", headings: str = "", names: Sequence[str] = ()) -> dict[str, str]:
    """`rest` follows the last concept of the statement. A phrase that holds one of `names` is the statement itself."""
    qualifiers = {}
    if grade := _GRADE.search(text) or _GRADE.search(headings):
        qualifiers["grade"] = grade[0]
    conditions = [found[0] for pattern in _CONDITIONS if (found := pattern.search(text))]
    if trailing := _TRAILING.match(rest):
        conditions.append(trailing[1])
    for condition in conditions:
        is_statement = any(name.lower() in condition.lower() for name in names)
        if not is_statement and not _SIGNPOST.search(condition) and not _GRADE.search(condition):
            qualifiers.setdefault("condition", condition[0].lower() + condition[1:].rstrip())
    return qualifiers
