"""Gradient-boosted trees. LightGBM grows them, and NumPy walks them."""

from typing import Any

import numpy as np

from pathloom.engine.outcomes.scorers import Learnt, Lesson, Weights, base_scores
from pathloom.engine.trees import flatten_trees, sum_leaves

MOST_TREES, PATIENCE, DEPTH = 600, 20, 6
AT_ONCE = 100_000  # rows times trees
SETTINGS = {
    "learning_rate": 0.06,
    "max_depth": DEPTH,
    "feature_fraction": 0.35,
    "bagging_fraction": 0.8,
    "bagging_freq": 1,
    "lambda_l2": 5,
    "max_bin": 63,
    "use_missing": False,
    "boost_from_average": False,
    "feature_pre_filter": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


def learn(lesson: Lesson) -> Learnt:
    """The inner folds say how many trees to grow, and that many are then grown on all rows."""
    import lightgbm

    inputs, (rows, outputs) = lesson.inputs, lesson.wanted.shape
    settings: dict[str, Any] = SETTINGS | {
        "objective": {1: "l2", 2: "binary"}.get(outputs, "multiclass"),
        "num_class": outputs if outputs > 2 else 1,
        "num_leaves": int(np.clip(rows**0.5 / 6, 4, 31)),
        "min_data_in_leaf": int(np.clip(rows // 20, 3, 30)),
        "seed": lesson.options.seed % 2**31,
    }
    bias = base_scores(lesson.wanted)
    if outputs == 2:
        bias = bias - bias[0]  # LightGBM scores the second class alone
    start = np.tile(bias, (rows, 1)) if outputs > 2 else np.full(rows, bias[-1])
    labels = lesson.wanted.argmax(1) if lesson.has_classes else lesson.wanted[:, 0]
    whole = lightgbm.Dataset(inputs, labels, init_score=start, params=settings)
    trials: Any = lightgbm.cv(
        settings,
        whole,
        MOST_TREES,
        folds=[(np.flatnonzero(~held), np.flatnonzero(held)) for held in lesson.checks],
        callbacks=[lightgbm.early_stopping(PATIENCE, verbose=False, min_delta=1e-4)],
        return_cvbooster=True,
    )["cvbooster"]
    rounds = trials.best_iteration if trials.best_iteration > 0 else MOST_TREES
    held_out = np.tile(bias.astype(float), (len(lesson.checked), 1))
    held_out[:, -settings["num_class"] :] += np.concatenate(
        [
            booster.predict(inputs[held], raw_score=True, num_iteration=rounds, num_threads=1).reshape(held.sum(), -1)
            for booster, held in zip(trials.boosters, lesson.checks, strict=True)
        ]
    )
    return Learnt(from_lightgbm(lightgbm.train(settings, whole, rounds), bias), held_out)


def from_lightgbm(booster: Any, bias: np.ndarray) -> Weights:
    trees = flatten_trees(booster)
    roots = trees["roots"].reshape(-1, booster.num_model_per_iteration()).T  # (scored outputs, rounds)
    return trees | {"roots": roots, "bias": bias.astype(float)}


def score(weights: Weights, inputs: np.ndarray) -> np.ndarray:
    roots, scores = weights["roots"], np.tile(weights["bias"], (len(inputs), 1))
    size = max(AT_ONCE // roots.size, 1)
    for start in range(0, len(inputs), size):
        scores[start : start + size, -len(roots) :] += sum_leaves(weights, inputs[start : start + size], depth=DEPTH)
    return scores
