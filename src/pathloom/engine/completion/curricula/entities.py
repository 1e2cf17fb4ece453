"""An atlas as numbered entities and triples. Concepts come first, in teaching order, then standards."""

from collections.abc import Hashable, Iterable
from enum import Enum

import numpy as np

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.completion.graph import Graph
from pathloom.engine.course import RelationKind

RELATIONS = (*map(str, RelationKind), "serves", "cross-link")
PREREQUISITE, RELATED = RELATIONS.index(RelationKind.PREREQUISITE), RELATIONS.index(RelationKind.RELATED)
SERVES, CROSS_LINK = RELATIONS.index("serves"), RELATIONS.index("cross-link")


class Family(Enum):
    """What predicts one family of links says little of the other, so each has a contest of its own."""

    CONCEPTS = "concepts"
    STANDARDS = "standards"

    def holds(self, triples: np.ndarray) -> np.ndarray:
        return triples[:, 1] < SERVES if self is Family.CONCEPTS else triples[:, 1] == CROSS_LINK


class Entities:
    """`triples` alone holds links. The rest is what would be known of an entity that had none."""

    def __init__(self, atlas: Atlas) -> None:
        self.topics, self.standards = list(atlas.topics.values()), list(atlas.standards.values())
        self.ids = (*atlas.topics, *atlas.standards)
        self.names = [*(each.name for each in self.topics), *(each.code or each.statement for each in self.standards)]
        self.topic_row = {topic: row for row, topic in enumerate(atlas.topics)}
        self.standard_row = {key: row for row, key in enumerate(atlas.standards, len(self.topics))}
        topic, standard = self.topic_row, self.standard_row
        links = [(topic[each.head], RELATIONS.index(each.kind), topic[each.tail]) for each in atlas.links]
        links += [(topic[each.id], SERVES, standard[key]) for each in self.topics for key in each.standards]
        links += [(standard[head], CROSS_LINK, standard[tail]) for head, tail in atlas.standard_links if head != tail]
        self.triples = np.array(links, np.int64).reshape(-1, 3)  # the atlas's links first, in their order

        topics, standards = self.topics, self.standards
        self.subject = _numbered([*(t.subject for t in topics), *((s.subject, s.framework) for s in standards)])
        self.course = _numbered([*((t.courses[:1], t.subject) for t in topics), *(s.key for s in standards)])
        self.unit = _numbered(
            [*((t.courses[:1], t.concept.unit) for t in topics), *(s.parent or s.key for s in standards)]
        )
        grades = [
            *({grade for key in each.standards for grade in atlas.standards[key].grades} for each in topics),
            *(set(each.grades) for each in standards),
        ]
        self.band = _numbered(zip(self.subject.tolist(), map(frozenset, grades), strict=True))
        known = sorted(set().union(*grades))
        self.grades = np.array([[grade in own for grade in known] for own in grades], np.float32)

    def __len__(self) -> int:
        return len(self.ids)

    def of(self, family: Family) -> np.ndarray:
        rows = np.arange(len(self))
        return rows[: len(self.topics)] if family is Family.CONCEPTS else rows[len(self.topics) :]

    def graph(self, triples: np.ndarray) -> tuple[Graph, np.ndarray]:
        """Of the entities that have a link, and each entity's row in it or -1. "Related" is given both ways."""
        linked, rows, numbered = np.unique(triples[:, ::2]), np.full(len(self), -1), both_ways(triples)
        rows[linked] = np.arange(len(linked))
        numbered[:, ::2] = rows[numbered[:, ::2]]
        return Graph(tuple(self.ids[row] for row in linked), RELATIONS, np.unique(numbered, axis=0)), rows


def both_ways(triples: np.ndarray) -> np.ndarray:
    return np.vstack([triples, triples[triples[:, 1] == RELATED, ::-1]])


def _numbered(values: Iterable[Hashable]) -> np.ndarray:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int64)
