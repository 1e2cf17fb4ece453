"""The same answer for everybody: the classes' shares, or the mean."""

import numpy as np

from pathloom.engine.outcomes.scorers import Learnt, Lesson, Weights, base_scores


def learn(lesson: Lesson) -> Learnt:
    held_out = [np.tile(base_scores(lesson.wanted[~held]), (held.sum(), 1)) for held in lesson.checks]
    return Learnt({"bias": base_scores(lesson.wanted)}, np.concatenate(held_out))


def score(weights: Weights, inputs: np.ndarray) -> np.ndarray:
    return np.tile(weights["bias"], (len(inputs), 1))
