"""A log in memory: a few numbers for each answer, with each distinct name and outcome held once."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from pathloom.engine.answers import Answer
from pathloom.formats.logs.concepts import fingerprint
from pathloom.formats.logs.outcomes import Outcome

Value = TypeVar("Value", bound=Hashable)


class Codes(Generic[Value]):
    """Numbers distinct values in the order met."""

    def __init__(self) -> None:
        self.values: list[Value] = []
        self._codes: dict[Value, int] = {}

    def code(self, value: Value) -> int:
        code = self._codes.setdefault(value, len(self.values))
        if code == len(self.values):
            self.values.append(value)
        return code


class LoggedTask(NamedTuple):
    key: str  # empty where the log names no task
    level: int = 2
    varied: bool = False


@dataclass(frozen=True)
class Names:
    learners: Codes[str] = field(default_factory=Codes)
    tasks: Codes[LoggedTask] = field(default_factory=Codes)
    concepts: Codes[tuple[str, ...]] = field(default_factory=Codes)
    outcomes: Codes[Outcome] = field(default_factory=Codes)


class Entries(NamedTuple):
    """Parallel arrays. The first four hold codes of `Names`."""

    learner: np.ndarray
    task: np.ndarray
    concepts: np.ndarray
    outcome: np.ndarray
    moment: np.ndarray

    def take(self, which: np.ndarray) -> "Entries":
        return Entries(*(column[which] for column in self))

    def each(self) -> Iterator[tuple[int, int, int, int, float]]:
        return zip(*(column.data for column in self), strict=True)


@dataclass(frozen=True, slots=True)
class LoggedAnswer:
    identity: str  # within a learner, the same in the same file and in a longer export of it
    answer: Answer


@dataclass(frozen=True, eq=False)
class Log:
    layout: str
    columns: dict[str, str]
    rows: int
    count: int  # of answers
    learners: list[str]
    full_names: dict[str, str]  # of the learners, where the log gives them
    concepts: list[str]
    added: list[str]  # the names of concepts that the course is to gain
    quiz: str  # what its questions are named after, if it is a quiz's export
    timed: bool  # times are real dates
    spaced: bool  # the gaps between times are real; otherwise every time is 0
    start: float
    end: float
    left_out: list[str]
    notes: list[str]  # how the file was understood, where that is not obvious
    _names: Names = field(repr=False)
    _entries: Entries = field(repr=False)

    def answers(self) -> Iterator[tuple[str, list[Answer]]]:
        """Each learner's answers in time order."""
        for learner, entries in groupby(self._entries.each(), key=itemgetter(0)):
            yield self._names.learners.values[learner], [self._answer(*entry[1:]) for entry in entries]

    def by_learner(self) -> Iterator[tuple[str, list[LoggedAnswer]]]:
        """The same, with the identities that let an import be repeated."""
        for learner, entries in groupby(self._entries.each(), key=itemgetter(0)):
            seen: Counter[str] = Counter()
            logged = []
            for _learner, task, concepts, outcome, moment in entries:
                answer = self._answer(task, concepts, outcome, moment)
                # A date and a task identify an answer even after its score is corrected.
                score = "" if self.timed and answer.task else answer.score
                label = f"{(answer.task or ' '.join(answer.concepts)).casefold()}\n{moment}\n{score}"
                seen[label] += 1
                logged.append(LoggedAnswer(fingerprint(f"{label}\n{seen[label]}", 32), answer))
            yield self._names.learners.values[learner], logged

    def _answer(self, task: int, concepts: int, outcome: int, moment: float) -> Answer:
        key, task_level, varied = self._names.tasks.values[task]
        score, attempts, hints, helped, level = self._names.outcomes.values[outcome]
        return Answer(
            key,
            self._names.concepts.values[concepts],
            score,
            moment if self.spaced else 0.0,
            attempts,
            hints,
            helped,
            level or task_level,
            varied=varied,
        )
