"""Occupations like a given one, from their needs, interests, words and codes. `Occupation.related` is never read."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from pathloom.engine.careers.career_map import SKILL_IDS, CareerMap, unit_rows
from pathloom.engine.careers.occupation import Occupation
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


class Signals(NamedTuple):
    skills: float
    knowledge: float
    interests: float
    words: float
    family: float
    zone: float


# From `benchmarks/careers.py --tune`.
WEIGHTS = Signals(skills=0.3, knowledge=2, interests=1.5, words=3, family=0.75, zone=0.3)
_KNOWLEDGE = np.array([SKILLS[skill].kind == "knowledge" for skill in SKILL_IDS])
_CODE_PREFIXES = (2, 4, 6, 7)  # SOC's major group, minor group, broad occupation and detailed occupation


@dataclass(frozen=True)
class Similar:
    occupation: Occupation
    reason: str


class Likeness:
    """What the signals need, prepared once."""

    def __init__(self, careers: CareerMap) -> None:
        needs = np.stack([careers.distinctive, careers.standardised(careers.level)], axis=2)
        self._skills = unit_rows(needs[:, ~_KNOWLEDGE].reshape(len(careers), -1))
        self._knowledge = unit_rows(needs[:, _KNOWLEDGE].reshape(len(careers), -1))
        known = careers.has_interests[:, None]
        self._interests = unit_rows((careers.interests - careers.interests.sum(axis=0) / max(known.sum(), 1)) * known)
        self._zones = careers.zones
        codes = [each.code for each in careers.occupations]
        self._coded = np.array([bool(each.code) for each in careers.occupations])
        self._families = np.array(
            [np.unique([code[:length] for code in codes], return_inverse=True)[1] for length in _CODE_PREFIXES]
        )
        self._words = _tf_idf([_terms(each) for each in careers.occupations])
        rows = defaultdict(list)
        for row, words in enumerate(self._words):
            for word in words:
                rows[word].append(row)
        self._postings = {
            word: (np.array(found), np.array([self._words[row][word] for row in found])) for word, found in rows.items()
        }

    def signals(self, row: int) -> np.ndarray:
        """(signals, occupations), in the order of `Signals`."""
        words = np.zeros(len(self._zones))
        for word, weight in self._words[row].items():
            rows, weights = self._postings[word]
            words[rows] += weight * weights
        family = (self._families == self._families[:, [row]]).mean(axis=0) * self._coded * self._coded[row]
        apart = np.where(self._zones > 0, abs(self._zones - self._zones[row]), 1) * (self._zones[row] > 0)
        shapes = [each @ each[row] for each in (self._skills, self._knowledge, self._interests)]
        return np.array([*shapes, np.sqrt(words), family, -apart])


_prepared: WeakKeyDictionary[CareerMap, Likeness] = WeakKeyDictionary()


def similar_occupations(careers: CareerMap, key: str, limit: int = 10) -> tuple[Similar, ...]:
    """The closest that have a profile. One with no profile of its own is matched by its words and code."""
    if careers not in _prepared:
        _prepared[careers] = Likeness(careers)
    row = careers.rows[key]
    scores = np.where(careers.profiled, np.array(WEIGHTS) @ _prepared[careers].signals(row), 0)
    scores[row] = 0
    best = np.argsort(-scores, kind="stable")[:limit].tolist()
    return tuple(Similar(careers.occupations[at], _reason(careers, row, at)) for at in best if scores[at] > 0)


def _reason(careers: CareerMap, row: int, other: int) -> str:
    shared = np.minimum(careers.weight[row], careers.weight[other])
    names = [SKILLS[SKILL_IDS[at]].label for at in np.argsort(-shared, kind="stable")[:3] if shared[at] >= 0.3]
    return (
        _("Both draw on: %s.") % comma_list(names)
        if names
        else _("It is close in its description, field or interests.")
    )


def _terms(occupation: Occupation) -> Counter[str]:
    """English words cut to six letters, and pairs of Chinese characters. The title counts twice."""
    text = f"{occupation.title} {occupation.title} {occupation.description}".casefold()
    words = [word.removesuffix("s")[:6] for word in re.findall(r"[a-z]{3,}", text)]
    return Counter(words + re.findall(r"(?=([\u4e00-\u9fff]{2}))", text))


def _tf_idf(documents: list[Counter[str]]) -> list[dict[str, float]]:
    spread = Counter(word for document in documents for word in document)
    vectors = []
    for document in documents:
        weights = {word: (1 + math.log(n)) * math.log(len(documents) / spread[word]) for word, n in document.items()}
        length = math.hypot(*weights.values()) or 1
        vectors.append({word: weight / length for word, weight in weights.items()})
    return vectors
