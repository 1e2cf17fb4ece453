"""Likeness in the graph, and the recommender that needs nothing else: it serves before anybody has read anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Query
from pathloom.engine.recommend.recommender import Recommender, Scorer
from pathloom.engine.recommend.rows import Rows
from pathloom.engine.recommend.scoring import latest, one_by_one, recency

DECAY = 0.6
ONE_STEP = 0.3  # the share of an entity's weight that is passed on to those beside it, such as its prerequisites


class Likeness:
    """An item is a vector of unit length over its neighbours in the graph, in which the rarer count more."""

    def __init__(self, catalogue: Catalogue) -> None:
        # An item that others are joined to is its own neighbour too, which makes it like them.
        own = [
            (*near, item) if any(each in catalogue.index for each in near) else near
            for item, near in zip(catalogue.items, catalogue.neighbours, strict=True)
        ]
        links = {
            pair
            for head, _relation, tail in catalogue.triples
            if head != tail and head not in catalogue.index and tail not in catalogue.index
            for pair in ((head, tail), (tail, head))
        }
        names = sorted({name for near in own for name in near} | {head for head, _tail in links})
        self.entities = {name: column for column, name in enumerate(names)}

        self.degree = np.array([len(near) for near in own], dtype=np.intp)
        item = np.repeat(np.arange(len(own)), self.degree)
        entity = np.array([self.entities[name] for near in own for name in near], dtype=np.intp)
        value = np.log1p(len(own) / np.bincount(entity)[entity])
        value /= np.sqrt(np.bincount(item, value**2))[item]
        self.of_item = Rows.of_entries(item, entity, value, (len(own), len(names)))
        self._of_entity = Rows.of_entries(entity, item, value, (len(names), len(own)))

        ends = np.array([[self.entities[name] for name in pair] for pair in sorted(links)], dtype=np.intp)
        head, tail = ends.reshape(-1, 2).T
        self._beside = Rows.of_entries(head, tail, ONE_STEP / np.bincount(head)[head], (len(names), len(names)))

    def to_items(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """(items,) The weighted sum of each item's likeness to these."""
        return self._to_profile(self.of_item.total(rows, weights))

    def to_interests(self, interests: Sequence[str]) -> np.ndarray:
        """(items,) An interest that the graph does not hold counts for nothing."""
        named = list({self.entities[name] for name in interests if name in self.entities})
        profile = np.zeros(len(self.entities))
        profile[named] = max(len(named), 1) ** -0.5
        return self._to_profile(profile)

    def to_others(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """(items,) As `to_items`, but by shared neighbours alone, and an item gets nothing from itself."""
        scores = self._sharing(self.of_item.total(rows, weights))
        scores[rows] -= weights * (self.degree[rows] > 0)
        return scores.clip(0)

    def to_history(self, history: np.ndarray) -> np.ndarray:
        history = history[-10:]  # older ones have next to no weight
        return self.to_items(history, recency(len(history), DECAY))

    def to_query(self, query: Query) -> np.ndarray:
        """(items,) Her interests together count as much as her latest item."""
        scores = self.to_history(latest(query))
        return scores + self.to_interests(query.interests) if query.interests else scores

    def _to_profile(self, profile: np.ndarray) -> np.ndarray:
        if len(self._beside.value):
            held = np.flatnonzero(profile)
            profile = profile + self._beside.total(held, profile[held])
        return self._sharing(profile)

    def _sharing(self, profile: np.ndarray) -> np.ndarray:
        held = np.flatnonzero(profile != 0)
        return self._of_entity.total(held, profile[held])


@lru_cache(maxsize=2)
def likeness_in(catalogue: Catalogue) -> Likeness:
    """A fit, its folds and a blend's members all ask for the same one."""
    return Likeness(catalogue)


@dataclass(frozen=True, eq=False)
class ByGraph(Recommender):
    def scorer(self, catalogue: Catalogue) -> Scorer:
        return one_by_one(likeness_in(catalogue).to_query, catalogue)


BY_GRAPH = ByGraph()
