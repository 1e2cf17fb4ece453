"""Whether a name is a whole noun phrase. "Cell" is not in "cell division", nor the subject in "the wall of a cell"."""

import re

from pathloom.engine.extraction.language import STOP_WORDS, Word, has_chinese
from pathloom.engine.extraction.relations.usage import Span

_PARTICIPLES = frozenset(
    """made found known built given held taken drawn shown able capable responsible containing consisting having
    involving using resulting representing""".split()  # noqa: SIM905
)
_OPENERS = frozenset({"a", "an", "the", "each", "every", "all", "most", "many", "any", "this", "these"})
_CLAUSE_STARTS = frozenset({",", ";", ":", "that", "because", "while", "whereas", "but", "although", "since", "|"})
_QUOTES = frozenset('“”"‘’「」')
_CHINESE_LEAD = re.compile(r"(?:^|[，；：,;:]|[中时下])(?:而|但|因此|所以|其中|则|每个|一个|所有的?|整个)?[“「]?$")


def ends_phrase(words: list[Word], span: Span) -> bool:
    following = next((word for word in words[span.end :] if word.text not in _QUOTES), None)
    if following is None:
        return True
    if has_chinese(following.text):
        return following.text in ("等", "和", "与", "及", "以及", "或")
    if following.tag == "sign":
        return bool(following.key)  # a hyphen or a possessive leads on
    text = following.text.lower()
    return text in STOP_WORDS or text in _PARTICIPLES or text.endswith(("ed", "ly"))


def opens_clause(words: list[Word], span: Span) -> bool:
    if has_chinese(words[span.first].text) or (span.first and has_chinese(words[span.first - 1].text)):
        return _CHINESE_LEAD.search("".join(word.text for word in words[: span.first])) is not None
    before = [word.text.lower() for word in words[: span.first] if word.text not in _QUOTES]
    while before and before[-1] in _OPENERS:
        before.pop()
    return not before or before[-1] in _CLAUSE_STARTS


def start_of(words: list[Word], span: Span) -> int:
    return words[span.first].start


def end_of(words: list[Word], span: Span) -> int:
    return words[span.end - 1].start + len(words[span.end - 1].text)
