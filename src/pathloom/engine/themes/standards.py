"""Which standards each topic serves: as a teacher stated, or else by their words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import Words, cosine, is_ambiguous, is_phrase, terms_of, words_of
from pathloom.engine.course import Standard
from pathloom.engine.extraction.levels import without_directions
from pathloom.engine.themes.theme import Covered

PER_TOPIC = 2  # matched by words, besides those that several of a theme's topics match
MATCHED = 0.7  # what a match by words counts for, where a stated alignment counts for 1
# The least cosine between the rest of a statement and the text of the concept that it names.
_PHRASE, _WORD, _AMBIGUOUS, _IN_NOTES = 0, 0.027, 0.1, 0.04
_SCHOOL = ("PK", "K", *map(str, range(1, 14)))


class Serving(NamedTuple):
    standard: Standard
    stated: bool


class Alignments:
    def __init__(self, texts: Texts) -> None:
        self._atlas = atlas = texts.atlas
        headings = {each.parent for each in atlas.standards.values()}
        self._statements = [
            each
            for key, each in sorted(atlas.standards.items())
            if each.statement and (each.level or key not in headings)
        ]
        self._of_each_grade = list({each.grades: each for each in self._statements}.values())
        matches: dict[str, dict[str, float]] = defaultdict(dict)
        for standard in self._statements:
            for key, margin in _matches(texts, standard):
                matches[key][standard.key] = max(margin, matches[key].get(standard.key, 0))
        self._matched = {
            key: [atlas.standards[each] for each in sorted(own, key=lambda each: -own[each])]
            for key, own in matches.items()
        }

    def exist_for(self, grade: str) -> bool:
        return any(_in_grade(each, grade) for each in self._of_each_grade)

    def serving(self, key: str, grade: str) -> list[Serving]:
        stated = (self._atlas.standards[each] for each in sorted(self._atlas.topics[key].standards))
        if found := [Serving(each, True) for each in stated if _in_grade(each, grade)]:
            return found
        return [Serving(each, False) for each in self._matched.get(key, ()) if _in_grade(each, grade)]

    def worth(self, key: str, grade: str) -> float:
        found = self.serving(key, grade)
        return 0 if not found else 1 if found[0].stated else MATCHED

    def is_later(self, key: str, grade: str) -> bool:
        """Whether every standard that it serves belongs to a later grade."""
        places = _places(_grades(grade))
        own = [self._atlas.standards[each] for each in self._atlas.topics[key].standards] or self._matched.get(key, [])
        return bool(places and own) and all(min(_places(each.grades), default=0) > max(places) for each in own)

    def covered(self, keys: Sequence[str], grade: str) -> tuple[Covered, ...]:
        """Stated ones first, then those that more of the topics serve."""
        found: dict[str, dict[str, bool]] = defaultdict(dict)
        serving = {key: self.serving(key, grade) for key in keys}
        shared = Counter(each.standard.key for own in serving.values() for each in own)
        for key, own in serving.items():
            for place, (standard, stated) in enumerate(own):
                if stated or place < PER_TOPIC or shared[standard.key] > 1:
                    found[standard.key][key] = stated
        covered = []
        for key, topics in found.items():
            stated = any(topics.values())
            covered.append(
                Covered(self._atlas.standards[key], tuple(each for each in topics if topics[each] == stated), stated)
            )
        return tuple(sorted(covered, key=lambda each: (not each.stated, -len(each.topics), each.standard.code)))

    def fit(self, keys: Sequence[str], grade: str) -> float | None:
        return round(sum(self.worth(key, grade) for key in keys) / len(keys), 3) if self.exist_for(grade) else None


def _matches(texts: Texts, standard: Standard) -> Iterator[tuple[str, float]]:
    """The topics that it names in their own sense, each with the margin by which its other words agree."""
    statement = words_of(without_directions(standard.statement))
    # A note on what is left out names nothing that is asked for.
    asked = (each for each in standard.notes.replace("。", ".").split(".") if " not " not in each and "不" not in each)
    notes = words_of(".".join(asked))
    counts: dict[str, float] = dict(Counter(terms_of(statement)))
    vector = texts.rarity.vector(dict.fromkeys(terms_of(notes), 0.25) | counts)
    for words, extra in ((statement, 0), (notes, _IN_NOTES)):
        for name in dict.fromkeys(name for _at, name in texts.scanner.scan(words)):
            for key in texts.owners[name]:
                margin = cosine(vector, texts.vectors[key], without=terms_of(name)) - _least(name) - extra
                if margin >= 0 and texts.substance[key] > 0.2 and (is_phrase(name) or texts.is_idea(key)):
                    yield key, margin


def _least(name: Words) -> float:
    if is_ambiguous(name) or not terms_of(name):
        return _AMBIGUOUS
    return _PHRASE if is_phrase(name) else _WORD


def _grades(grade: str) -> list[str]:
    return [each.strip().upper() for each in grade.split(",") if each.strip()]


def _places(grades: Iterable[str]) -> list[int]:
    return [_SCHOOL.index(each) for each in grades if each in _SCHOOL]


def _in_grade(standard: Standard, grade: str) -> bool:
    """A standard that names no grade holds for all."""
    wanted = _grades(grade)
    return not wanted or not standard.grades or any(each.upper() in wanted for each in standard.grades)
