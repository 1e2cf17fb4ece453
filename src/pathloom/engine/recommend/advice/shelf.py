"""The resources that a course offers its students, as a recommender's catalogue and as arrays."""

from collections.abc import Iterable

import numpy as np

from pathloom.engine.course import Course, Resource, ResourceKind
from pathloom.engine.extraction.language import term_key
from pathloom.engine.graph.structure import prerequisite_arcs
from pathloom.engine.recommend.data import Catalogue, Triple


def concept_entity(key: str) -> str:
    return f"concept:{key}"


def keyword_entity(keyword: str) -> str:
    return f"keyword:{term_key(keyword)}"


class Shelf:
    """A resource's row is its place in `resources` and in the catalogue; a concept's is its place in the course."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.resources = tuple(each for each in course.resources if not each.staff_only)
        self.row = {each.key: row for row, each in enumerate(self.resources)}
        self.concepts_of = [
            [course.index[key] for key in dict.fromkeys(each.concepts) if key in course.index]
            for each in self.resources
        ]
        self.level = np.array([each.level for each in self.resources], dtype=float)
        self.kind = np.array([list(ResourceKind).index(each.kind) for each in self.resources], dtype=np.intp)
        self.tags = np.array([len(own) for own in self.concepts_of], dtype=np.intp)
        # One entry for each pair of a resource and a concept that it explains.
        self.tagged = np.repeat(np.arange(len(self)), self.tags)
        self.tag = np.array([concept for own in self.concepts_of for concept in own], dtype=np.intp)
        ends = np.cumsum(np.bincount(self.tag, minlength=len(course.concepts)))
        self.explaining = np.split(self.tagged[np.argsort(self.tag, kind="stable")], ends[:-1])

        self.prerequisites = [[course.index[key] for key in own] for own in prerequisite_arcs(course).values()]
        self.dependants: list[list[int]] = [[] for _concept in course.concepts]
        arcs = [(first, then) for then, own in enumerate(self.prerequisites) for first in own]
        for first, then in arcs:
            self.dependants[first].append(then)
        self.first, self.then = np.array(arcs, dtype=np.intp).reshape(-1, 2).T

        triples = [triple for each in self.resources for triple in _triples(course, each)]
        triples += [(concept_entity(each.head), each.kind.value, concept_entity(each.tail)) for each in course.links]
        self.catalogue = Catalogue(tuple(map(_item, self.resources)), tuple(dict.fromkeys(triples)))

    def __len__(self) -> int:
        return len(self.resources)

    def rows(self, keys: Iterable[str]) -> np.ndarray:
        """In order and once each, without those that the course no longer offers."""
        return np.array([self.row[key] for key in dict.fromkeys(keys) if key in self.row], dtype=np.intp)

    def mask(self, keys: Iterable[str]) -> np.ndarray:
        mask = np.zeros(len(self), dtype=bool)
        mask[self.rows(keys)] = True
        return mask

    def total(self, of_concepts: np.ndarray) -> np.ndarray:
        """(resources,) The sum over the concepts that each explains."""
        return np.bincount(self.tagged, of_concepts[self.tag], minlength=len(self)).astype(float, copy=False)


def _item(resource: Resource) -> str:
    return f"resource:{resource.key}"


def _triples(course: Course, resource: Resource) -> list[Triple]:
    item = _item(resource)
    return [
        *((item, "explains", concept_entity(key)) for key in resource.concepts if key in course.index),
        *((item, "keyword", keyword_entity(word)) for word in resource.keywords if term_key(word)),
        (item, "kind", f"kind:{resource.kind}"),
    ]
