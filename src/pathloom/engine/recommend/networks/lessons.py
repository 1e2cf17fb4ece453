"""What the networks learn from, drawn at random in fixed shapes. Each array's first axis is the steps of a stint."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.networks.layers import STEPS, WIDTH, Items, Lanes, Network
from pathloom.engine.recommend.networks.links import interest_rows, rows_by_id, take

STINT, GRAPH_STINT = 16, 2  # steps of one task before the other has its turn
RIVALS, TRIPLES = 128, 256  # in a step
FLATTENING = 0.5  # rivals are drawn by this power of their counts
ID_DROPOUT = 0.2
DROPOUT = {15_000: 0.3, 1_000_000: 0.1}  # by the number of events, and in between by its logarithm
NAMED = 3  # interests that are read in a step
PRETENDING = 0.15  # the share of steps at which a learner who named no interests is given some
LEVELLING = 0.5  # an event counts less by this power of her history's length, or a few learners would rule the fit


class Rivals(NamedTuple):
    """A sample that stands in for all the wrong answers, shared by a step's cases."""

    drawn: Any  # (rivals,)
    log_expected: Any  # (rivals,) how many times each would be drawn on average


class Choices(NamedTuple):
    chosen: Any  # (lanes, steps + 1) rows of the catalogue: each is the target of one step, and is read at the next
    items: Items  # the same flattened, then the rivals
    lanes: Lanes
    weight: Any  # (lanes, steps)
    rivals: Rivals
    dice: Any  # (dropouts, lanes, steps, width) random bytes; NumPy draws them far faster than JAX does
    dropout: Any


class Facts(NamedTuple):
    heads: Items
    relations: Any
    tails: Any
    rivals: Rivals


def choices(
    rng: np.random.Generator,
    network: Network,
    histories: Histories,
    items: Items,
    entities: Mapping[str, int],
    *,
    lanes: int,
    ordered: bool,
) -> Iterator[Choices]:
    chances = np.bincount(histories.item, minlength=len(items.row)) ** FLATTENING
    stated = interest_rows(histories.interests or [()] * len(histories.learners), entities)
    dropout = np.full(STINT, np.interp(np.log(len(histories)), np.log(list(DROPOUT)), list(DROPOUT.values())))
    for events, turn in _stints(rng, histories, lanes, ordered):
        chosen, learner = histories.item[events], histories.learner[events[..., 1:]]
        steps = np.arange(STEPS)
        depth = steps - np.maximum.accumulate(np.where(turn[..., 1:] != turn[..., :-1], steps, -1), axis=-1)
        rivals = _rivals(rng, chances, STINT)
        shown = take(items, np.concatenate([chosen.reshape(STINT, -1), rivals.drawn], axis=1))
        interests = np.zeros((*learner.shape, NAMED), np.int32)
        if entities:
            shown = _dropping_ids(rng, shown)
            interests = _interests(rng, histories, items, stated, learner)
        dice = rng.integers(256, size=(STINT, network.dropouts, lanes, STEPS, WIDTH), dtype=np.uint8)
        weight = histories.lengths[learner] ** -LEVELLING
        yield Choices(chosen, shown, Lanes(depth, interests), weight / weight.mean(), rivals, dice, dropout)


def facts(
    rng: np.random.Generator, catalogue: Catalogue, items: Items, entities: Mapping[str, int], used: np.ndarray
) -> Iterator[Facts]:
    """A head that is no item is taken for an item with no id, whose one neighbour is itself."""
    triples = sorted(set(catalogue.triples))
    kinds = rows_by_id(sorted({relation for _head, relation, _tail in triples}))
    item, entity, relation, tail = np.array(
        [(catalogue.index.get(h, -1), entities.get(h, 0), kinds[r], entities[t]) for h, r, t in triples]
    ).T
    chances = np.bincount(tail) ** FLATTENING
    while True:
        drawn = rng.integers(len(triples), size=(GRAPH_STINT, TRIPLES))
        heads, other = take(items._replace(row=items.row * used), item[drawn]), item[drawn] < 0
        heads.shares[heads.neighbours == tail[drawn][..., None]] = 0  # or the head would hold the answer
        heads.row[other], heads.shares[other] = 0, 0
        heads.neighbours[other, 0], heads.shares[other, 0] = entity[drawn][other], 1
        yield Facts(_dropping_ids(rng, heads), relation[drawn], tail[drawn], _rivals(rng, chances, GRAPH_STINT))


def _stints(
    rng: np.random.Generator, histories: Histories, lanes: int, ordered: bool
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Histories laid end to end in a random order and cut into lanes, so that no step is padding.

    Gives the events, and a number for each that changes where a history starts. Both are (stint, lanes, steps + 1).
    """
    size = STINT * lanes
    copies = 1 + size * STEPS // len(histories)
    events, learners = np.tile(np.arange(len(histories)), copies), len(histories.learners)
    owner = histories.learner[events] + learners * np.repeat(np.arange(copies), len(histories))
    waiting = np.zeros((0, 2, STEPS + 1), np.int32)
    while True:
        turn = rng.permutation(copies * learners)[owner]
        order = np.argsort(turn if ordered else turn + rng.random(len(turn)) / 2, kind="stable")
        cuts = rng.permutation(np.arange(rng.integers(STEPS) - STEPS, len(order) - STEPS, STEPS))
        places = order[cuts[:, None] + np.arange(STEPS + 1)]
        waiting = np.concatenate([waiting, np.stack([events[places], turn[places]], axis=1, dtype=np.int32)])
        while len(waiting) >= size:
            stint, waiting = waiting[:size].reshape(STINT, lanes, 2, -1), waiting[size:]
            yield stint[:, :, 0], stint[:, :, 1]


def _interests(
    rng: np.random.Generator, histories: Histories, items: Items, stated: np.ndarray, learner: np.ndarray
) -> np.ndarray:
    """A sample of those that she named. Few logs have any, so at times neighbours of her own items stand in."""
    shape, learner = (*learner.shape, NAMED), learner[..., None]
    named = (stated[learner[..., 0]] > 0).sum(axis=-1, keepdims=True)
    places = (rng.integers(np.maximum(named, 1)) + np.arange(NAMED)) % np.maximum(named, 1)
    hers = stated[learner, places] * (np.arange(NAMED) < named)
    own = histories.item[histories.starts[learner] + rng.integers(histories.lengths[learner], size=shape)]
    pretended = items.neighbours[own, rng.integers(np.maximum((items.neighbours[own] > 0).sum(axis=-1), 1))]
    pretended *= np.arange(NAMED) <= rng.integers(NAMED, size=named.shape)
    return np.where((named == 0) & (rng.random(named.shape) < PRETENDING), pretended, hers)


def _dropping_ids(rng: np.random.Generator, items: Items) -> Items:
    """Some items pass for new ones, which teaches the network to score from the graph alone."""
    return items._replace(row=items.row * (rng.random(items.row.shape) >= ID_DROPOUT))


def _rivals(rng: np.random.Generator, chances: np.ndarray, steps: int) -> Rivals:
    """Evenly spaced along the cumulative chances, which repeats fewer than independent draws would."""
    order = rng.permutation(np.flatnonzero(chances))
    expected = chances[order] * (RIVALS / chances.sum())
    places = np.searchsorted(np.cumsum(expected)[:-1], np.arange(RIVALS) + rng.random((steps, RIVALS)))
    return Rivals(order[places], np.log(expected[places]))
