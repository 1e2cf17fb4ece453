"""The interface of every tracing model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pathloom.engine.diagnosis.mastery import Model
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits, folds_of

Memory = dict[str, Any]  # of JSON's types and arrays. It grows with the course, and not with the number of answers.
HELD_OUT = 7  # one learner in so many is kept back, to decide when to stop and how to stack
ADDITIONS = ("attempts", "help", "hints", "difficulty", "traits", "autoencoder", "attention", "task")


class Tracer(ABC):
    """A fitted model. Each is a dataclass of JSON's types and arrays, and predicts with NumPy alone.

    Tasks, concepts and learners that it was not fitted on are no error.
    """

    @abstractmethod
    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        """What it remembers of a learner with no answers."""

    @abstractmethod
    def observe(self, memory: Memory, event: Event) -> None:
        """Adds her next answer to `memory`."""

    @abstractmethod
    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        """That she would get full marks on each, if it came next."""

    @abstractmethod
    def predict(self, trails: Trails) -> Any:
        """For each row, what `chances` gives after that learner's earlier rows."""


@dataclass(frozen=True)
class Epoch:
    number: int
    loss: float  # in training
    held_out_loss: float
    held_out_auc: float


@dataclass(frozen=True)
class Options:
    seed: int = 42
    hidden: int = 128
    epochs: int = 50
    without: frozenset[str] = frozenset()  # of ADDITIONS, which `dkt-fa` then leaves out
    network: Model | None = None  # the course's; without one, `network` takes its concepts to be unrelated
    on_epoch: Callable[[Epoch], None] = lambda epoch: None


@dataclass(frozen=True)
class Fitted:
    tracer: Tracer
    held_out: Any = None  # predictions for the held-out learners' rows by a model that was not trained on them
    curve: list[Epoch] = field(default_factory=list)


def held_out_learners(trails: Trails, seed: int) -> Any:
    """A mask, the same for every model."""
    return folds_of(trails, HELD_OUT, seed) == 0


def sigmoid(x: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(x / 2)


def logit(p: Any) -> Any:
    p = np.clip(p, 1e-6, 1 - 1e-6)
    return np.log(p / (1 - p))
