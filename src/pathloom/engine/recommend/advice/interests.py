"""Her interests, typed as keywords in English or Chinese, matched to the graph's entities and to resources."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.course import Text
from pathloom.engine.extraction.language import content_stems, has_chinese, term_key
from pathloom.engine.recommend.advice.shelf import Shelf, concept_entity, keyword_entity
from pathloom.errors import InputError
from pathloom.translation import course_words
from pathloom.translation import gettext as _

MOST_INTERESTS, LONGEST = 12, 60


@dataclass(frozen=True, eq=False)
class Interest:
    """Resources are rows of the shelf."""

    typed: str
    concepts: tuple[int, ...]
    entities: tuple[str, ...]
    tagged: np.ndarray  # those that explain one of the concepts
    named: np.ndarray  # those with it in their title or keywords
    mentioned: np.ndarray  # those with it in their summary

    @property
    def resources(self) -> np.ndarray:
        return np.unique(np.concatenate([self.tagged, self.named, self.mentioned]))


def split_interests(typed: str) -> list[str]:
    """At commas, semicolons and line ends, and at spaces between Chinese words. Each is kept once."""
    parts = re.split(r"[,;、。\r\n]|(?<=[一-鿿])\s+(?=[一-鿿])", unicodedata.normalize("NFKC", typed))
    found: dict[str, str] = {}
    for part in parts:
        if words := " ".join(part.split()).strip(". "):
            found.setdefault(term_key(words) or words, words)
    if len(found) > MOST_INTERESTS:
        raise InputError(_("Name at most %d interests.") % MOST_INTERESTS)
    if any(len(each) > LONGEST for each in found.values()):
        raise InputError(_("An interest is a few words, of at most %d characters. Put commas between them.") % LONGEST)
    return list(found.values())


class _Names:
    """Finds the things that have a name holding every word of a phrase."""

    def __init__(self, names: Iterable[Iterable[str]]) -> None:
        self._names = [(owner, name) for owner, own in enumerate(names) for name in own if name]
        self._whole: dict[str, set[int]] = defaultdict(set)
        self._holding: dict[str, set[int]] = defaultdict(set)
        for place, (_owner, name) in enumerate(self._names):
            self._whole[term_key(name)].add(place)
            for stem in content_stems(name):
                self._holding[stem].add(place)

    def find(self, phrase: str) -> list[int]:
        key, stems = term_key(phrase), content_stems(phrase)
        places = set(self._whole.get(key, ())) if key else set()
        if len(phrase) == 1 and has_chinese(phrase):  # the index holds pairs of characters
            places |= {place for place, (_owner, name) in enumerate(self._names) if phrase in name}
        elif stems:
            places |= set.intersection(*(self._holding.get(stem, set()) for stem in stems))
        return sorted({self._names[place][0] for place in places})


class Matcher:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, resources = shelf, shelf.resources
        self._keywords = sorted({word for each in resources for word in each.keywords})
        self._by_keyword = _Names([word, course_words(word)] for word in self._keywords)
        self._by_concept = _Names(concept.names for concept in shelf.course.concepts)
        self._by_title = _Names(
            [*_wordings(each.title), *each.keywords, *map(course_words, each.keywords)] for each in resources
        )
        self._by_summary = _Names(_wordings(each.summary) for each in resources)

    def match(self, typed: str) -> Interest:
        shelf, concepts = self._shelf, self._by_concept.find(typed)
        entities = [concept_entity(shelf.course.concepts[row].key) for row in concepts]
        entities += [keyword_entity(self._keywords[place]) for place in self._by_keyword.find(typed)]
        tagged = sorted({row for concept in concepts for row in shelf.explaining[concept].tolist()})
        found = (np.array(rows, np.intp) for rows in (tagged, self._by_title.find(typed), self._by_summary.find(typed)))
        return Interest(typed, tuple(concepts), tuple(dict.fromkeys(entities)), *found)


def entities_of(interests: Sequence[Interest]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entity for each in interests for entity in each.entities))


def _wordings(text: Text) -> list[str]:
    return [text.main, *text.translations.values()]
