"""What the networks share.

A lane is a row of events, of one learner or of several in turn. At each step of it a network has read one more item,
and scores the items that might follow.
"""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.tracing.networks.layers import Ops, Weights, dense

WIDTH = 64
STEPS = 32  # in a lane, and so the most of a history that is read
HIDDEN = 8  # units of the perceptron that sees each pair of learner and item
NEVER = -1e9  # a logit


class Sizes(NamedTuple):
    items: int
    entities: int
    relations: int


class Items(NamedTuple):
    row: Any  # (...) in the table of items; 0 for one whose id is unknown or dropped
    neighbours: Any  # (..., links) in the table of entities
    shares: Any  # (..., links); 0 for padding


class Lanes(NamedTuple):
    depth: Any  # (lanes, steps) how many steps, up to and with this one, hold her items
    interests: Any  # (lanes, asked, named) entities, 0 for padding

    @property
    def asked(self) -> slice:
        """The steps whose scores are wanted: all in training, the last in serving."""
        return slice(-self.interests.shape[1], None)

    @property
    def age(self) -> np.ndarray:
        """(steps, steps) how long before the row's step the column's came."""
        steps = np.arange(self.depth.shape[1])
        return steps[:, None] - steps

    def reach(self, steps: slice) -> Any:
        """(lanes, chosen steps, steps) where her history lies."""
        return (self.depth[:, steps, None] > self.age[steps]) & (self.age[steps] >= 0)


class Network(ABC):
    """An item is its embedding, then whatever else `match` needs of it, and last its bias."""

    dropouts: int  # how many times `learners` calls `ops.drop`
    reads_order = True
    reads_graph = False

    @abstractmethod
    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights: ...

    @abstractmethod
    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        """(lanes, asked, ...) from the embeddings that were read, (lanes, steps, width), zero where there is none."""

    def items(self, ops: Ops, weights: Weights, items: Items) -> Any:
        return ops.xp.concatenate([look_up(weights["item"], items.row), look_up(weights["bias"], items.row)], axis=-1)

    def aim(self, ops: Ops, learners: Any, targets: Any) -> Any:
        """The part of each learner that training holds to account for her target."""
        return learners

    def match(self, ops: Ops, weights: Weights, learners: Any, items: Any) -> Any:
        """(..., learners, items)"""
        return learners @ items[..., :WIDTH].mT + items[..., None, :, -1]


def table(rng: np.random.Generator, rows: int, width: int = WIDTH) -> Any:
    """With a row 0 that stands for none."""
    return rng.normal(0, 0.05, (rows + 1, width))


def look_up(embeddings: Any, rows: Any) -> Any:
    return embeddings[rows] * (rows > 0)[..., None]


def layer(rng: np.random.Generator, name: str, inputs: int = WIDTH, outputs: int = WIDTH) -> Weights:
    return {name: dense(rng, inputs, outputs), f"{name} bias": np.zeros(outputs)}


def through(weights: Weights, name: str, x: Any) -> Any:
    return (x.reshape(-1, x.shape[-1]) @ weights[name] + weights[f"{name} bias"]).reshape(*x.shape[:-1], -1)


def relu(x: Any) -> Any:
    return x * (x > 0)


def attend(ops: Ops, logits: Any, reach: Any) -> Any:
    """Shares of attention along the last axis, all zero where nothing is in reach."""
    return ops.softmax(ops.xp.where(reach, logits, NEVER)) * reach


def mean_of(ops: Ops, read: Any, reach: Any) -> Any:
    shares = reach.astype(read.dtype)
    return shares @ read / ops.xp.maximum(shares.sum(axis=-1, keepdims=True), 1)
