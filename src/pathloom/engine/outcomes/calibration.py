"""Scores made as confident as held-out rows bear out: temperature scaling, with a bias for each class."""

import numpy as np

from pathloom.engine.outcomes.scorers import softmax
from pathloom.engine.solvers import minimise

LEAST_SCALE, PULL = 0.05, 2.0  # the pull, in rows' worth of log loss, holds a small table's scores near where they are


def calibrate(scores: np.ndarray, wanted: np.ndarray) -> tuple[float, np.ndarray]:
    """The scale and the biases under which `scale * scores + biases` has the least log loss. Numbers are spared."""
    rows, outputs = wanted.shape
    if outputs == 1:
        return 1.0, np.zeros(1)
    scores, wanted = np.ascontiguousarray(scores.T, float), np.ascontiguousarray(wanted.T, float)
    start = np.append(1.0, np.zeros(outputs))

    def objective(point: np.ndarray) -> tuple[float, np.ndarray]:
        chances = softmax(point[0] * scores + point[1:, None], 0)
        errors, moved = chances - wanted, point - start
        loss = -np.log((chances * wanted).sum(0)).sum() + PULL * moved @ moved
        return loss / rows, (np.append(np.vdot(errors, scores), errors.sum(1)) + 2 * PULL * moved) / rows

    point, _converged = minimise(objective, start, -10, 10)
    return max(float(point[0]), LEAST_SCALE), point[1:]
