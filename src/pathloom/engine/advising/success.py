"""What a model of passing a course goes by. One function describes past cases and coming ones, from earlier terms."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import nan
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable

LEAST_OWN, LEAST_OTHERS = 2, 10  # results of hers, and of the course's, without which nothing is predicted
FEATURES = (
    *("courses finished", "share passed", "mean grade", "latest grades", "grade trend"),
    *("grades in the subject", "grades in the prerequisites", "earlier attempts"),
    *("pass rate of the course", "level of the course", "credits of the course"),
)

Who = TypeVar("Who", bound=Hashable)


class Tally(NamedTuple):
    """A withdrawal is a result, and no pass."""

    results: int = 0
    passes: int = 0


class Past:
    """One student's results before a term."""

    def __init__(self, taken: Iterable[Taken], catalogue: Mapping[str, Listing], before: int | None = None) -> None:
        ended = [each for each in taken if each.result != Result.ENROLLED and (before is None or each.term < before)]
        ended.sort(key=lambda each: each.term)
        self._codes = [each.code for each in ended]
        graded = [(each, each.grade) for each in ended if each.grade is not None]
        self._grades = {each.code: grade for each, grade in graded}
        by_subject, by_term = defaultdict(list), defaultdict(list)
        for each, grade in graded:
            by_term[each.term].append(grade)
            if each.code in catalogue and catalogue[each.code].subject:
                by_subject[catalogue[each.code].subject].append(grade)
        self._subjects = {subject: _mean(grades) for subject, grades in by_subject.items()}
        *earlier, latest = list(by_term.values()) or [[]]
        self._own = (
            len(ended),
            _mean([each.result == Result.PASSED for each in ended]),
            _mean([grade for _each, grade in graded]),
            _mean(latest),
            _mean(latest) - _mean([grade for grades in earlier for grade in grades]),
        )

    def is_enough(self, tally: Tally) -> bool:
        return len(self._codes) >= LEAST_OWN and tally.results >= LEAST_OTHERS

    def features(self, listing: Listing, tally: Tally) -> tuple[float, ...]:
        needed = [self._grades[code] for group in listing.prerequisites for code in group if code in self._grades]
        return (
            *self._own,
            *(self._subjects.get(listing.subject, nan), _mean(needed), self._codes.count(listing.code)),
            *((tally.passes + 1) / (tally.results + 2), listing.level or nan, listing.credits or nan),
        )


@dataclass(frozen=True, eq=False)
class Attempts(Generic[Who]):
    table: Dataset
    passed: np.ndarray  # (attempts,)
    students: list[Who]
    terms: list[int]


def past_attempts(catalogue: Mapping[str, Listing], histories: Mapping[Who, Sequence[Taken]]) -> Attempts[Who]:
    """Every attempt with a result for which there would have been a prediction, as things stood before its term."""
    by_term: dict[int, dict[Who, list[Taken]]] = defaultdict(lambda: defaultdict(list))
    for who, taken in histories.items():
        for each in taken:
            if each.result != Result.ENROLLED and each.code in catalogue:
                by_term[each.term][who].append(each)
    tallies: dict[str, Tally] = defaultdict(Tally)
    rows, passed, students, terms = [], [], [], []
    for term in sorted(by_term):
        for who, own in by_term[term].items():
            past = Past(histories[who], catalogue, term)
            for each in own:
                if past.is_enough(tallies[each.code]):
                    rows.append(past.features(catalogue[each.code], tallies[each.code]))
                    passed.append(each.result == Result.PASSED)
                    students.append(who)
                    terms.append(term)
        for each in (each for own in by_term[term].values() for each in own):
            results, passes = tallies[each.code]
            tallies[each.code] = Tally(results + 1, passes + (each.result == Result.PASSED))
    return Attempts(table_of(rows), np.array(passed, dtype=bool), students, terms)


def table_of(rows: Sequence[tuple[float, ...]]) -> Dataset:
    columns = np.array(rows, dtype=float).reshape(len(rows), len(FEATURES)).T
    return Dataset(tuple(Variable(name, Measure.NUMBER, own) for name, own in zip(FEATURES, columns, strict=True)))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else nan
