"""What every model has in common: it learns from inputs, and gives scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from pathloom.engine.outcomes.cases import Options

Weights = Mapping[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Lesson:
    inputs: np.ndarray  # (rows, width), float32
    wanted: np.ndarray  # (rows, outputs), float32: one-hot classes, or a standardised number
    checks: tuple[np.ndarray, ...]  # for each inner fold, which rows it holds out
    options: Options

    @property
    def has_classes(self) -> bool:
        return self.wanted.shape[1] > 1

    @property
    def checked(self) -> np.ndarray:
        """The held-out rows, fold after fold."""
        return np.concatenate([np.flatnonzero(held) for held in self.checks])


@dataclass(frozen=True, eq=False)
class Learnt:
    weights: Weights
    held_out: np.ndarray  # (checked rows, outputs): scores from fits that had not seen the row


class Scorer(Protocol):
    """A model's module. A score is a logit, or a standardised number."""

    def learn(self, lesson: Lesson) -> Learnt: ...

    def score(self, weights: Weights, inputs: np.ndarray) -> np.ndarray: ...


def softmax(scores: np.ndarray, axis: int = -1) -> np.ndarray:
    powers = np.exp(np.maximum(scores - scores.max(axis, keepdims=True), -50))  # smaller floats are slow
    return powers / powers.sum(axis, keepdims=True)


def losses(scores: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Each row's log loss, or its squared error."""
    if wanted.shape[-1] == 1:
        return ((scores - wanted) ** 2)[..., 0]
    return -np.log(np.maximum((softmax(scores) * wanted).sum(-1), 1e-7))


def base_scores(wanted: np.ndarray) -> Any:
    """The best scores for knowing nothing. Half a row of each class keeps them finite."""
    if wanted.shape[1] == 1:
        return wanted.mean(0)
    logits = np.log(wanted.sum(0) + 0.5)
    return logits - logits.mean()
