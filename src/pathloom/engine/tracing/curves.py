"""The points of an evaluation's curves. Those of hidden size and training size take further fits."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.tracing import models
from pathloom.engine.tracing.evaluation import ABLATED, Progress, Result, Variant, fit_variant, prefixed
from pathloom.engine.tracing.metrics import auc
from pathloom.engine.tracing.neural import NETWORKS
from pathloom.engine.tracing.splits import Design
from pathloom.engine.tracing.tracer import Fitted, Options
from pathloom.engine.tracing.trails import Trails
from pathloom.errors import InputError

MOST_OPPORTUNITIES, LEAST_ANSWERS = 20, 10  # of a learning curve, and for one of its points
TRAINING_SHARES = (0.125, 0.25, 0.5)
HIDDEN_FACTORS = (0.25, 0.5, 1, 2)

Points = dict[int, float]


class Sweeps(NamedTuple):
    """AUC on the first split of the first seed, by model."""

    by_hidden: dict[str, Points]
    by_learners: dict[str, Points]


def roc(right: Any, chance: Any, at: Any) -> Any:
    """The true positive rate at each of these false positive rates. Tied chances are joined by a straight line."""
    _values, place = np.unique(-chance, return_inverse=True)
    true, false = (np.append(0, np.cumsum(np.bincount(place, kind))) / kind.sum() for kind in (right, ~right))
    return np.interp(at, false, true)


def by_opportunity(trails: Trails, values: Any) -> Points:
    """The mean of `values` on a learner's first, second and later answers on a concept. NaN leaves a row out."""
    sums, counts = [0.0] * MOST_OPPORTUNITIES, [0] * MOST_OPPORTUNITIES
    for start, end in zip(trails.starts[:-1].tolist(), trails.starts[1:].tolist(), strict=True):
        met: dict[str, int] = {}
        for item, value in zip(trails.item[start:end].tolist(), values[start:end].tolist(), strict=True):
            for key in trails.items[item].concepts:
                met[key] = earlier = met.get(key, -1) + 1
                if earlier < MOST_OPPORTUNITIES and value == value:
                    sums[earlier] += value
                    counts[earlier] += 1
    return {place + 1: sums[place] / count for place, count in enumerate(counts) if count >= LEAST_ANSWERS}


def sweep(design: Design, results: list[Result], options: Options, progress: Progress) -> Sweeps:
    """`auto` has no hidden size but its member's, so that of `dkt-fa` stands for it."""
    split = next(design.splits(options.seed))
    right, count = design.scored.right[split.rows], len(split.training.learners)
    whole = {each.variant.model: each.runs[0].by_split[0].auc for each in results}

    def score(name: str, trails: Trails, tried: Options, done: dict[str, Fitted], label: str) -> float:
        fitted = fit_variant(Variant(name), trails, tried, done, prefixed(progress, label))
        return auc(right, split.predict(fitted.tracer))

    by_learners: dict[str, Points] = {name: {} for name in whole}
    rank = np.random.default_rng(options.seed + 2).permutation(count)  # each share holds the smaller ones
    for size in dict.fromkeys(round(share * count) for share in TRAINING_SHARES):
        part, done = split.training.of_learners(rank < size), dict[str, Fitted]()
        if _is_enough(part):
            for name, points in by_learners.items():
                points[size] = score(name, part, options, done, f"{size:,} learners")
    for name, points in by_learners.items():
        points[count] = whole[name]

    by_hidden: dict[str, Points] = {}
    for name in dict.fromkeys(ABLATED if name == "auto" else name for name in whole):
        for size in (max(4, round(factor * options.hidden)) for factor in HIDDEN_FACTORS if name in NETWORKS):
            points = by_hidden.setdefault(name, {options.hidden: whole[name]} if name in whole else {})
            if size not in points:
                points[size] = score(name, split.training, replace(options, hidden=size), {}, f"hidden size {size}")
    return Sweeps(by_hidden, by_learners)


def _is_enough(trails: Trails) -> bool:
    try:
        models.require_enough(trails)
    except InputError:
        return False
    return True
