"""How well chances predict what happened."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

BINS = 10


@dataclass(frozen=True)
class Metrics:
    auc: float  # NaN unless there are both right and wrong answers
    accuracy: float
    f1: float  # of predicting a right answer, at a chance of 0.5 or more
    rmse: float
    log_loss: float
    calibration_error: float


def measure(right: Any, chance: Any) -> Metrics:
    said = chance >= 0.5
    counts, predicted, observed = calibration(right, chance)
    return Metrics(
        auc=auc(right, chance),
        accuracy=float(np.mean(said == right)),
        f1=float(2 * np.sum(said & right) / max(said.sum() + right.sum(), 1)),
        rmse=float(np.sqrt(np.mean((chance - right) ** 2))),
        log_loss=float(log_losses(right, chance).mean()),
        calibration_error=float(counts @ np.abs(predicted - observed) / len(right)),
    )


def auc(right: Any, chance: Any) -> float:
    """That a right answer was given a higher chance than a wrong one. A tie counts as half."""
    _values, place = np.unique(chance, return_inverse=True)
    rights, wrongs = np.bincount(place, right), np.bincount(place, ~right)
    pairs = rights.sum() * wrongs.sum()
    return float(rights @ (np.cumsum(wrongs) - wrongs / 2) / pairs) if pairs else math.nan


def log_losses(right: Any, chance: Any) -> Any:
    return -np.log(np.maximum(np.where(right, chance, 1 - chance), 1e-7))


def calibration(right: Any, chance: Any) -> tuple[Any, Any, Any]:
    """For each tenth of the range of chances that has answers: how many, their mean chance, and the share right."""
    bins = np.minimum((chance * BINS).astype(int), BINS - 1)
    counts = np.bincount(bins, minlength=BINS)
    used = counts > 0
    predicted, observed = (np.bincount(bins, x, BINS)[used] / counts[used] for x in (chance, right))
    return counts[used], predicted, observed
