"""How much of one text stands in another, in any language and whatever its markup."""

import re
from collections.abc import Iterable

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")  # a Chinese character counts as a word
KEPT, OLD = 0.6, 0.3  # the shares of a file that its new edition keeps, and of that edition that are not new


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def share_in(part: str, whole: str) -> float:
    words = set(words_in(part))
    return len(words.intersection(words_in(whole))) / len(words) if words else 0


def phrases_in(texts: Iterable[str]) -> set[int]:
    """The hash of each run of three words."""
    words = [word for text in texts for word in words_in(text)]
    return set(map(hash, zip(words, words[1:], words[2:], strict=False)))


def is_new_edition(old: set[int], new: set[int]) -> bool:
    """Of two files' phrases."""
    return len(old & new) >= max(KEPT * len(old), OLD * len(new), 1)
