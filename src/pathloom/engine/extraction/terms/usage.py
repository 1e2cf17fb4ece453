"""How each word is used: as a noun, as a verb, and everywhere or in this subject alone.

English has no tagger here, so a word's class is told from its neighbours. Chinese has the segmenter's tags.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from pathloom.engine.extraction.corpus import Sentence
from pathloom.engine.extraction.language import STOP_WORDS, Word

Counts = Mapping[str, tuple[float, ...]]  # by a word in lower case: its uses, then those of each kind in `_KINDS`

_BEFORE_NOUN = frozenset({"a", "an", "the", "its", "their", "your", "of", "each", "every", "his", "our", "in", "for"})
_BEFORE_VERB = frozenset({"to", "can", "will", "may", "must", "should", "would", "you", "we", "they", "it", "that"})
_AFTER_VERB = frozenset({"a", "an", "the", "its", "their", "your", "them", "it", "this", "these", "you", "how"})
_AFTER_NOUN = frozenset({"of", "is", "are", "has", "was", "can", "will", "may", ".", ",", ":", "(", ")", "?", ";"})
_KINDS = ("after an article", "after a subject", "before an object", "ends a phrase")
_UNSEEN = (0,) * (1 + len(_KINDS))
_USUAL = (0.3, 0.08, 0.07, 0.3)
_USUAL_WEIGHT = 1.5  # uses
_BY_ENDING = {"ed": (0.1, 0.1, 0.15, 0.1), "ly": (0.05, 0.2, 0.1, 0.1), "ing": (0.25, 0.05, 0.2, 0.15)}

# Chinese verbs are terms too (回归, 采样), so they count as half nouns.
_BY_TAG = {
    **dict.fromkeys(
        ["n", "nz", "vn", "l", "j", "ng", "an", "nr", "ns", "nt", "nrt", "nrfg", "x", "g", "k"], (0.4, 0.02, 0.02, 0.45)
    ),
    **dict.fromkeys(["v", "i"], (0.25, 0.15, 0.12, 0.25)),
    **dict.fromkeys(["a", "b", "ad", "z", "h"], (0.35, 0.05, 0.03, 0.08)),
}
_OTHER_TAG = (0.1, 0.25, 0.2, 0.05)


def count_uses(sentences: Iterable[Sentence]) -> dict[str, tuple[float, ...]]:
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * (1 + len(_KINDS)))
    for sentence in sentences:
        lower = ["", *(word.text.lower() for word in sentence.words), ""]
        for word, (before, own), after in zip(sentence.words, pairwise(lower), lower[2:], strict=False):
            if word.tag == "word" and own not in STOP_WORDS:
                row = counts[own]
                row[0] += 1
                row[1] += before in _BEFORE_NOUN
                row[2] += before in _BEFORE_VERB
                row[3] += after in _AFTER_VERB
                row[4] += after in _AFTER_NOUN
    return {word: tuple(row) for word, row in counts.items()}


class Usage:
    def __init__(self, own: Counts, background: Counts) -> None:
        self._own, self._background = own, background

    def shares(self, words: Sequence[Word]) -> np.ndarray:
        """(words, kinds): the share of each word's uses of each kind, drawn toward what is usual where it is rare."""
        rows: dict[tuple[str, str], int] = {}
        places = [rows.setdefault((word.text, word.tag), len(rows)) for word in words]
        return np.array([self._shares(text.lower(), tag) for text, tag in rows])[places]

    def _shares(self, text: str, tag: str) -> Sequence[float]:
        if tag != "word":
            return _BY_TAG.get(tag, _OTHER_TAG)
        usual = _BY_ENDING.get(text[-2:]) or _BY_ENDING.get(text[-3:]) or _USUAL
        own, other = self._own.get(text, _UNSEEN), self._background.get(text, _UNSEEN)
        uses = own[0] + other[0] + _USUAL_WEIGHT
        return [(own[kind] + other[kind] + _USUAL_WEIGHT * share) / uses for kind, share in enumerate(usual, 1)]
