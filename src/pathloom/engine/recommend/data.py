"""Items with their graph, and who used which in what order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

Triple = tuple[str, str, str]  # head, relation, tail


@dataclass(frozen=True, eq=False)
class Catalogue:
    """A head or tail that is an item's id stands for that item. Any other is an entity, such as a concept."""

    items: tuple[str, ...]
    triples: tuple[Triple, ...] = ()

    @cached_property
    def index(self) -> dict[str, int]:
        return {item: row for row, item in enumerate(self.items)}

    @cached_property
    def neighbours(self) -> list[tuple[str, ...]]:
        """For each item, whatever a triple joins it to, in either direction."""
        joined: list[set[str]] = [set() for _item in self.items]
        for head, _relation, tail in self.triples:
            for one, other in ((head, tail), (tail, head)):
                if one in self.index and one != other:
                    joined[self.index[one]].add(other)
        return [tuple(sorted(each)) for each in joined]


@dataclass(frozen=True, eq=False)
class Histories:
    """Each learner's events lie together, oldest first, and name an item once."""

    learners: tuple[str, ...]
    starts: np.ndarray  # (learners + 1,)
    item: np.ndarray  # (events,) rows of the catalogue
    time: np.ndarray | None = None  # (events,) seconds; without it the order is all that is known
    interests: tuple[tuple[str, ...], ...] = ()  # the entities that each learner named; empty if nobody did

    @classmethod
    def of_lists(cls, lists: Iterable[tuple[str, Iterable[int]]]) -> Self:
        own = {learner: list(dict.fromkeys(items)) for learner, items in lists}
        starts = np.cumsum([0, *map(len, own.values())])
        return cls(tuple(own), starts, np.array([item for items in own.values() for item in items], dtype=np.int32))

    def __len__(self) -> int:
        return len(self.item)

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.diff(self.starts)

    @cached_property
    def learner(self) -> np.ndarray:
        """(events,)"""
        return np.repeat(np.arange(len(self.learners)), self.lengths)

    @cached_property
    def from_end(self) -> np.ndarray:
        """(events,) 0 for a learner's latest."""
        return self.starts[1:][self.learner] - 1 - np.arange(len(self))

    def keeping(self, events: np.ndarray) -> Self:
        """Only the events under this mask. Every learner keeps her place, even with none."""
        starts = np.concatenate([[0], np.cumsum(events)])[self.starts]
        time = None if self.time is None else self.time[events]
        return replace(self, starts=starts, item=self.item[events], time=time)

    def query(self, learner: int) -> "Query":
        history = self.item[self.starts[learner] : self.starts[learner + 1]]
        return Query(history, self.interests[learner] if self.interests else ())


@dataclass(frozen=True, eq=False)
class Query:
    """All that a recommender knows of a learner. It has no id, so a new learner needs no refit."""

    history: np.ndarray  # rows of the catalogue, oldest first
    interests: tuple[str, ...] = ()  # entities
