"""Which concepts a resource is about, from its title, its file's name and its text."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pathloom.engine.course import Concept
from pathloom.engine.extraction.naming import Names, profile_of
from pathloom.engine.extraction.similarity import TextIndex

MOST = 3
MAX_READ = 20_000  # characters of a text
LEAST_SCORE = 0.1
NEAR_BEST = 0.7  # of the best score, which any other concept must reach


class Ground(StrEnum):
    TITLE = "title"
    FILE = "file"
    KEYWORDS = "keywords"
    TEXT = "text"
    WORDS = "words"  # it does not name the concept, but shares words with its lesson


_NAMED = {Ground.TITLE: 0.3, Ground.FILE: 0.25, Ground.KEYWORDS: 0.15, Ground.TEXT: 0.05}  # beside the words' cosine


@dataclass(frozen=True)
class Tag:
    concept: str
    ground: Ground
    name: str = ""  # the concept's, that was found


class Tagger:
    def __init__(self, concepts: Sequence[Concept]) -> None:
        self._concepts, self._names = concepts, Names(concepts)
        self._texts = TextIndex([" ".join([*each.names, profile_of(each), each.lesson.main]) for each in concepts])

    def suggest(self, title: str, file: str = "", keywords: Sequence[str] = (), text: str = "") -> list[Tag]:
        """Up to three, best first. None where nothing fits."""
        places = dict(zip(_NAMED, (title, file, ", ".join(keywords), text[:MAX_READ]), strict=True))
        scores = self._texts.compare(" ".join([title, *places.values()]))
        tags: dict[int, Tag] = {}
        for ground, words in places.items():
            for row, naming in self._names.find(words).items():
                if not naming.nested and row not in tags:
                    scores[row] += _NAMED[ground] * (1 if naming.exact else 0.6)
                    tags[row] = Tag(self._concepts[row].key, ground if naming.exact else Ground.WORDS, naming.name)
        least = max(LEAST_SCORE, NEAR_BEST * scores.max(initial=0))
        best = (int(row) for row in np.argsort(-scores, kind="stable")[:MOST] if scores[row] >= least)
        return [tags.get(row) or Tag(self._concepts[row].key, Ground.WORDS) for row in best]
