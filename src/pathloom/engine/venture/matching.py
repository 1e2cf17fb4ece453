"""Suggesting which concept of a teacher's course each of the game's concepts is. None is better than a silly one."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from pathloom.engine.course import Concept

LESSON_LENGTH = 3000  # characters that are read of each
ENOUGH_WORDS = 25  # different ones that our lessons use too, for a lesson to speak against a name
ALIKE_NAMES = 0.6
UNRELATED, RELATED, SAME = 0.04, 0.15, 0.35  # cosines of two lessons
MOST_CLOSER = 8  # of our lessons that hers may be more like, before one shared word is taken for a coincidence
KINDRED = 5  # concepts matched by name, from which a course counts as one on business

_WORD = re.compile(r"[^\W\d_]{2,}")
_ENDING = re.compile(r"(?<=...)(?:ings?|ed|ies|es|e|y|(?<!s)s)$")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "an and are as at be by can do for from has have how if in into is it its not of on or that the their this to "
        "vs what when who why will with you your analysis basics chapter concept fundamentals intro introduction "
        "lesson overview part principles understanding unit week",
    )
)


def suggest_concepts(
    ours: Sequence[Concept], hers: Sequence[Concept], other_names: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    """Her key by ours, where there is a likely one.

    A shared name is not enough, since a chemist teaches dilution too. The lessons must agree or, where hers is too
    short to tell, the name must be a phrase, or one of many that the two courses share.
    """
    if not hers:
        return {}
    lessons, telling = _lesson_likeness(ours, hers)
    names, phrases = _name_likeness(ours, hers, other_names)
    closer = (-lessons).argsort(axis=0).argsort(axis=0)  # how many of ours her lesson is more like
    named = (names >= ALIKE_NAMES) & ~(telling & ((lessons < UNRELATED) | (~phrases & (closer >= MOST_CLOSER))))
    kindred = (named & (names == 1)).any(axis=1).sum() >= KINDRED
    trusted = named & (kindred | (lessons >= RELATED) | (phrases & ~telling))
    likely = trusted | (telling & (closer == 0) & (lessons >= np.where(kindred & (names > 0), RELATED, SAME)))
    scores = np.where(likely, trusted * names + lessons + 1e-3 * _same_keys(ours, hers), 0)
    return {concept.key: hers[row.argmax()].key for concept, row in zip(ours, scores, strict=True) if row.any()}


def _name_likeness(
    ours: Sequence[Concept], hers: Sequence[Concept], other_names: Mapping[str, Sequence[str]]
) -> tuple[np.ndarray, np.ndarray]:
    """Of each pair, (ours, hers): from 0 to 1, and whether all of a name of several words is in hers."""
    holders: dict[str, list[tuple[int, frozenset[str]]]] = {}
    for row, concept in enumerate(ours):
        for name in _names(concept, *other_names.get(concept.key, ())):
            for stem in name:
                holders.setdefault(stem, []).append((row, name))
    likeness, phrases = np.zeros((len(ours), len(hers))), np.zeros((len(ours), len(hers)), dtype=bool)
    for column, concept in enumerate(hers):
        for her_name in _names(concept):
            for row, name in {each for stem in her_name for each in holders.get(stem, ())}:
                # Her title may say more than ours, but must say all of ours: "fixed costs" is not "fixed assets".
                shared = len(name & her_name)
                alike = (shared / len(name)) ** 2 * math.sqrt(shared / len(her_name))
                likeness[row, column] = max(likeness[row, column], alike)
                phrases[row, column] |= shared == len(name) > 1
    return likeness, phrases


def _lesson_likeness(ours: Sequence[Concept], hers: Sequence[Concept]) -> tuple[np.ndarray, np.ndarray]:
    """Cosines of tf-idf vectors, (ours, hers), and which of her lessons are long enough, and in our language."""
    counts = [_counts(concept) for concept in ours]
    holders = Counter(stem for each in counts for stem in each)
    place = {stem: n for n, stem in enumerate(holders)}
    rarity = np.log((len(ours) + 1) / np.array([*holders.values(), 1]))  # the last is for a word that we never use
    vectors = np.zeros((len(rarity), len(ours)))
    for column, each in enumerate(counts):
        vectors[[place[stem] for stem in each], column] = np.sqrt(list(each.values()))
    vectors *= rarity[:, None]
    vectors /= np.linalg.norm(vectors, axis=0)
    cosines, telling = np.zeros((len(ours), len(hers))), np.zeros(len(hers), dtype=bool)
    for column, concept in enumerate(hers):
        if each := _counts(concept):
            rows = np.array([place.get(stem, -1) for stem in each])
            weights = np.sqrt(list(each.values())) * rarity[rows]
            cosines[:, column] = weights @ vectors[rows] / np.linalg.norm(weights)
            telling[column] = (rows >= 0).sum() >= ENOUGH_WORDS
    return cosines, telling


def _same_keys(ours: Sequence[Concept], hers: Sequence[Concept]) -> np.ndarray:
    return np.array([each.key for each in ours])[:, None] == np.array([each.key for each in hers])


def _names(concept: Concept, *more: str) -> set[frozenset[str]]:
    names = (concept.key, concept.title.main, concept.title.in_language("en"), *more)
    return {frozenset(_stems(name)) for name in names} - {frozenset()}


def _counts(concept: Concept) -> Counter[str]:
    title, lesson = concept.title.in_language("en"), concept.lesson.in_language("en")
    return Counter(_stems(f"{title} {lesson[:LESSON_LENGTH]}"))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.casefold()) if word not in _FILLER]


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _ENDING.sub("", word).replace("iz", "is")
