"""A catalogue and its graph as rows of a network's tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

import numpy as np

from pathloom.engine.recommend.data import Catalogue
from pathloom.engine.recommend.networks.layers import Items

MOST_LINKS = 12  # of an item


def rows_by_id(ids: Iterable[str]) -> dict[str, int]:
    return {each: row for row, each in enumerate(ids, 1)}


def entities_of(catalogue: Catalogue) -> list[str]:
    """Those that most items share come first. An item is among them if it is a tail, or another item's neighbour."""
    shared = Counter(chain.from_iterable(catalogue.neighbours))
    ends = {tail for _head, _relation, tail in catalogue.triples}
    ends |= {head for head, _relation, _tail in catalogue.triples if head not in catalogue.index}
    return sorted(ends | set(shared), key=lambda entity: (-shared[entity], entity))


def link(catalogue: Catalogue, items: Mapping[str, int], entities: Mapping[str, int]) -> Items:
    """Past MOST_LINKS, an item's relations take turns, each giving its most shared entity.

    Shares are scaled within a relation, so that a hundred concepts do not drown one author.
    """
    joined: dict[int, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for head, relation, tail in catalogue.triples if entities else ():
        for one, other in ((head, tail), (tail, head)):
            if one in catalogue.index and other in entities and one != other:
                joined[catalogue.index[one]][relation].add(entities[other])

    neighbours = np.zeros((len(catalogue.items), MOST_LINKS), np.int32)
    shares = np.zeros(neighbours.shape, np.float32)
    for item, own in joined.items():
        turns = [(turn, entity, relation) for relation in own for turn, entity in enumerate(sorted(own[relation]))]
        kept = sorted(turns)[:MOST_LINKS]
        sizes = Counter(relation for _turn, _entity, relation in kept)
        neighbours[item, : len(kept)] = [entity for _turn, entity, _relation in kept]
        shares[item, : len(kept)] = [sizes[relation] ** -0.5 for _turn, _entity, relation in kept]
    width = max(1, (neighbours > 0).sum(axis=1).max(initial=0))
    rows = np.array([items.get(item, 0) for item in catalogue.items], np.int32)
    return Items(rows, neighbours[:, :width], shares[:, :width])


def take(items: Items, chosen: np.ndarray | slice) -> Items:
    return Items(*(column[chosen] for column in items))


def interest_rows(interests: Sequence[Iterable[str]], entities: Mapping[str, int]) -> np.ndarray:
    """(learners, the most that one has), padded with 0. An entity that the fit did not meet is passed over."""
    known = [sorted({entities[each] for each in own if each in entities}) for own in interests]
    rows = np.zeros((len(known), max([1, *map(len, known)])), np.int32)
    for row, own in zip(rows, known, strict=True):
        row[: len(own)] = own
    return rows
