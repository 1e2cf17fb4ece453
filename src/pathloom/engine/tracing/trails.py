"""Learners' answers, each learner's in the order given, as every tracing model reads them."""

import math
from array import array
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.answers import Answer
from pathloom.engine.course import Course

FULL_MARKS = 0.999  # an answer is right from this score
TRAITS = ("awareness", "ability", "intention")

Traits = tuple[float, ...]  # her scores from before any of her answers, on any scale; NaN where there is none
NO_TRAITS: Traits = (math.nan,) * len(TRAITS)


class Item(NamedTuple):
    """All that is known of a task before it is answered."""

    task: str  # empty where a log names none
    concepts: tuple[str, ...]
    level: int = 2
    text: str = ""
    varied: bool = False


class Event(NamedTuple):
    """An answer. Its score, attempts, hints and help are known only afterwards."""

    item: Item
    score: float
    attempts: int = 1
    hints: int = 0
    help: bool = False
    time: float = 0  # seconds; always 0 where a log has no times

    @property
    def right(self) -> bool:
        return self.score >= FULL_MARKS


@dataclass(frozen=True, eq=False)
class Trails:
    """A row for each answer, however many concepts it has. Learner n has the rows from starts[n] to starts[n + 1]."""

    learners: list[str]
    starts: Any
    traits: Any  # (learners, len(TRAITS))
    items: list[Item]
    item: Any  # a place in `items`
    score: Any
    attempts: Any
    hints: Any
    help: Any
    time: Any
    told: Any = None  # (rows, len(TRAITS)), in place of `traits` where they were measured along the way

    def __len__(self) -> int:
        return len(self.item)

    @cached_property
    def right(self) -> Any:
        return self.score >= FULL_MARKS

    @cached_property
    def learner(self) -> Any:
        """Each row's, as a place in `learners`."""
        return np.repeat(np.arange(len(self.learners)), np.diff(self.starts))

    @property
    def row_traits(self) -> Any:
        return self.traits[self.learner] if self.told is None else self.told

    @property
    def last_traits(self) -> Any:
        """Each learner's, at her last answer."""
        return self.traits if self.told is None else self.told[self.starts[1:] - 1]

    def events(self, learner: int) -> Iterator[Event]:
        rows = slice(self.starts[learner], self.starts[learner + 1])
        columns = (getattr(self, name)[rows].tolist() for name in Event._fields[1:])
        return map(Event, map(self.items.__getitem__, self.item[rows].tolist()), *columns)

    def of_learners(self, chosen: Any) -> "Trails":
        """`chosen` is a mask over the learners."""
        rows = chosen[self.learner]
        return replace(
            self,
            learners=[name for name, kept in zip(self.learners, chosen, strict=True) if kept],
            starts=np.concatenate([[0], np.cumsum(np.diff(self.starts)[chosen])]),
            traits=self.traits[chosen],
            told=None if self.told is None else self.told[rows],
            **{name: getattr(self, name)[rows] for name in Event._fields},
        )


def item_of(answer: Answer, course: Course | None = None) -> Item:
    task = course.task_by_key.get(answer.task) if course else None
    return Item(answer.task, answer.concepts, answer.level, task.prompt.main if task else "", answer.varied)


def event_of(answer: Answer, course: Course | None = None) -> Event:
    return Event(item_of(answer, course), answer.score, answer.attempts, answer.hints, answer.help, answer.time)


def gather(learners: Iterable[tuple[str, Iterable[Event]]], traits: Mapping[str, Traits] = {}) -> Trails:
    """Learners with no answers are left out."""
    names, starts = [], [0]
    places: dict[Item, int] = {}
    columns: list[array[Any]] = [array(code) for code in "idiibd"]
    for name, events in learners:
        for item, *rest in events:
            for column, value in zip(columns, (places.setdefault(item, len(places)), *rest), strict=True):
                column.append(value)
        if len(columns[0]) > starts[-1]:
            names.append(name)
            starts.append(len(columns[0]))
    scores = np.array([traits.get(name, NO_TRAITS) for name in names], dtype=float).reshape(-1, len(TRAITS))
    place, score, attempts, hints, helped, time = map(np.asarray, columns)
    return Trails(names, np.array(starts), scores, list(places), place, score, attempts, hints, helped > 0, time)


def folds_of(trails: Trails, count: int, seed: int) -> Any:
    """A fold for each learner, as even in size as may be."""
    return np.random.default_rng(seed).permutation(len(trails.learners)) % count
