"""What held-out rows say of models' scores: how confident they may be, and how to mix them."""

from itertools import product

import numpy as np

from pathloom.engine.outcomes.scorers import losses, softmax
from pathloom.engine.solvers import minimise

LEAST_SCALE, PULL = 0.05, 2.0  # the pull, in rows' worth of log loss, holds a small table's scores near where they are
PARTS = 6  # mixtures are tried in sixths


def calibrate(scores: np.ndarray, wanted: np.ndarray) -> tuple[float, np.ndarray]:
    """Temperature scaling: `scale * scores + biases` has the least log loss. Numbers stay as they are."""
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


def blend(scores: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Each model's share, from `scores` (models, rows, outputs).

    The mixtures are averaged by their likelihood, so few rows give even shares and many give the best mixture.
    """
    mixtures = np.array([each for each in product(range(PARTS + 1), repeat=len(scores)) if sum(each) == PARTS]) / PARTS
    lost = np.array([losses(np.tensordot(mixture, scores, 1), wanted).sum() for mixture in mixtures])
    if wanted.shape[1] == 1:
        lost /= 2 * max(lost.min() / len(wanted), 1e-12)  # normal errors, of the best mixture's variance
    return softmax(-lost) @ mixtures
