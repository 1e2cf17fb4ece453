"""Ridge regression, or softmax regression with a ridge penalty. The inner folds choose the penalty."""

import numpy as np

from pathloom.engine.outcomes.scorers import Learnt, Lesson, Weights, base_scores, losses, softmax

PENALTIES = np.array([0.5, 1.5, 4, 12, 36, 110, 330, 1000], np.float32)
MOST_STEPS, SETTLED = 150, 2e-3


def learn(lesson: Lesson) -> Learnt:
    inputs, wanted = lesson.inputs, lesson.wanted
    trials = []
    for held in lesson.checks:
        slopes, bias = solve(inputs[~held], wanted[~held], PENALTIES)
        trials.append(inputs[held] @ slopes + bias[:, None])
    held_out = np.concatenate(trials, axis=1)
    best = int(losses(held_out, wanted[lesson.checked]).mean(1).argmin())
    slopes, bias = solve(inputs, wanted, PENALTIES[best : best + 1])
    return Learnt({"slopes": slopes[0], "bias": bias[0]}, held_out[best])


def score(weights: Weights, inputs: np.ndarray) -> np.ndarray:
    return inputs @ weights["slopes"] + weights["bias"]


def solve(inputs: np.ndarray, wanted: np.ndarray, penalties: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Slopes (penalties, width, outputs) and biases (penalties, outputs) that minimise loss + penalty |slopes|² / 2.

    Softmax's curvature never passes X'X / 2 (Böhning's bound), so one eigendecomposition gives safe steps for every
    penalty at once. Nesterov's momentum speeds them up. For a number the first step is exact.
    """
    outputs, means = wanted.shape[1], inputs.mean(0)
    centred = inputs - means
    spreads, axes = np.linalg.eigh(centred.T @ centred)
    design = np.vstack([axes.T @ centred.T, np.ones(len(inputs), np.float32)])  # (width + 1, rows)
    ridge = penalties[:, None] * np.append(np.ones(len(spreads)), 0).astype(np.float32)
    curvature = np.append(np.maximum(spreads, 0), np.float32(len(inputs))) * (0.5 if outputs > 1 else 1) + ridge

    point = np.zeros((outputs, *ridge.shape), np.float32)
    point[:, :, -1] = base_scores(wanted)[:, None]
    ahead, targets = point, np.ascontiguousarray(wanted.T)[:, None]
    for step in range(MOST_STEPS if outputs > 1 else 1):
        scores = (ahead.reshape(-1, len(design)) @ design).reshape(outputs, len(penalties), -1)
        errors = (softmax(scores, 0) if outputs > 1 else scores) - targets
        gradient = (errors.reshape(-1, len(inputs)) @ design.T).reshape(point.shape) + ridge * ahead
        last, point = point, ahead - gradient / curvature
        ahead = point + min(step / (step + 3), 0.85) * (point - last)
        if np.abs(point - last).max() < SETTLED:
            break
    slopes = axes @ point[:, :, :-1].transpose(1, 2, 0)
    return slopes, point[:, :, -1].T - means @ slopes
