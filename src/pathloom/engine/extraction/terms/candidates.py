"""Every phrase of a chapter that could be a term. For Chinese this joins again what the segmenter cut apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from pathloom.engine.extraction.corpus import Chapter, NameFinder
from pathloom.engine.extraction.language import STOP_WORDS, Word

MAX_WORDS = 5
MAX_CHARACTERS = 10  # of a Chinese phrase
MAX_NAME = 80

_LINKS = frozenset({"of", "and", "per", "on", "to", "for", "in"})  # may stand inside a term, once
_BREAKS = frozenset(
    {"number", "sign", "formula", "r", "p", "c", "u", "uj", "ul", "uz", "ug", "uv", "ud", "y", "e", "o"}
)
_NO_TERM = frozenset(
    {
        "ref",
        "figure",
        "credit",
        "http",
        "https",
        "www",
        "被称",
        "称为",
        "称之为",
        "称作",
        "叫做",
        "是指",
        "指",
        "okay",
        "um",
        "uh",
        "gonna",
        "yeah",
    }
)


@dataclass(frozen=True)
class Candidates:
    """A span is one use of a phrase. Words are numbered through the whole chapter."""

    keys: list[str]
    phrase: np.ndarray  # (spans,) its place in `keys`; spans stand in the text's order
    first: np.ndarray  # (spans,)
    last: np.ndarray  # (spans,)
    words: list[Word]
    sentence: np.ndarray  # (words,) its place in the chapter's sentences
    content: np.ndarray  # (words,) whether it can start or end a term


def find_candidates(chapter: Chapter, named: Sequence[NameFinder] = ()) -> Candidates:
    """What `named` finds is a candidate whatever its words, as a glossary's term is."""
    finders = list(filter(None, named))
    places: dict[str, int] = {}
    spans: list[tuple[int, int, int]] = []
    words: list[Word] = []
    content: list[bool] = []
    for sentence in chapter.sentences:
        own = sentence.words
        hyphens = [*(not word.key and word.text in "-‐‑–" for word in own), False]  # the last stands for both ends
        flags = _content_words(own, hyphens)
        found = list(_phrases(own, flags, hyphens))
        if more := [(first, end) for finder in finders for _name, first, end, _nested in finder.scan(own)]:
            keyed = ((first, end - 1, "".join(word.key for word in own[first:end])) for first, end in more)
            found = sorted({*found, *keyed})
        for first, last, key in found:
            if 0 < len(key) <= MAX_NAME and (len(key) > 1 or not key.isascii() or (first, last + 1) in more):
                spans.append((places.setdefault(key, len(places)), len(words) + first, len(words) + last))
        words += own
        content += flags
    phrase, firsts, lasts = np.array(spans, dtype=np.int32).reshape(-1, 3).T
    lengths = [len(each.words) for each in chapter.sentences]
    numbers = np.repeat(np.arange(len(lengths)), lengths)
    return Candidates(list(places), phrase, firsts, lasts, words, numbers, np.array(content, dtype=bool))


def _content_words(words: list[Word], hyphens: list[bool]) -> list[bool]:
    flags = []
    for at, word in enumerate(words):
        lower = word.text.lower()
        if word.tag in _BREAKS or lower in _NO_TERM or "'" in lower or "’" in lower or lower[0] == "第":
            flags.append(False)
        elif lower in STOP_WORDS:  # unless hyphenated, as in "break-even"
            flags.append(hyphens[at - 1] or hyphens[at + 1] or _is_letter(words, at))
        else:
            flags.append(True)
    return flags


def _is_letter(words: list[Word], at: int) -> bool:
    """As in "meiosis I" and "vitamin A", but not in "Write A Plan"."""
    if at == 0 or not words[at].text.isupper():
        return False
    following = words[at + 1].text if at + 1 < len(words) else ""
    return words[at].text != "A" or (words[at - 1].tag == "word" and not following[:1].isupper())


def _phrases(words: list[Word], content: list[bool], hyphens: list[bool]) -> Iterator[tuple[int, int, str]]:
    """The first word, last word and key of each."""
    for first in compress(range(len(words)), content):
        if hyphens[first - 1]:
            continue
        key, count, characters, linked = "", 0, 0, False
        for last, word in enumerate(words[first : first + 3 * MAX_WORDS], first):
            if not word.key:
                continue
            if key and word.tag != "word" != words[last - 1].tag and _after_space(words, last):
                break
            key += word.key
            count += not hyphens[last - 1]
            characters += len(word.key) if word.tag != "word" else 0
            if count > MAX_WORDS or characters > MAX_CHARACTERS:
                break
            if content[last]:
                if not hyphens[last + 1]:
                    yield first, last, key
            elif word.key in _LINKS and not linked:
                linked = True
            elif not (word.key == "the" and words[last - 1].key == "of"):
                break


def _after_space(words: list[Word], at: int) -> bool:
    """Between Chinese words, a space parts two things."""
    return words[at].start > words[at - 1].start + len(words[at - 1].text)
