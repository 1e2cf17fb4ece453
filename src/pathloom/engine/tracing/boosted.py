"""Gradient-boosted trees on features of her history. LightGBM grows them, and NumPy walks them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from pathloom.engine.tracing.difficulty import Table, fold_tables, hardness_of
from pathloom.engine.tracing.history import WIDTH, describe, describe_all, remember, start_history
from pathloom.engine.tracing.tracer import Fitted, Memory, Options, Tracer, held_out_learners, sigmoid
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits
from pathloom.engine.trees import flatten_trees, sum_leaves

MOST_TREES, PATIENCE, DEPTH = 700, 40, 7
AT_ONCE = 512  # rows walked through all trees together
START = 0  # the feature from which the trees correct: the odds by running estimates of her ability
SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.05,
    "max_depth": DEPTH,
    "feature_fraction": 0.4,
    "bagging_fraction": 0.8,
    "bagging_freq": 1,
    "lambda_l2": 30,
    "max_bin": 127,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}


@dataclass(frozen=True, eq=False)
class Boosted(Tracer):
    """After `table`, the arrays of `flatten_trees`."""

    table: Table
    roots: Any
    feature: Any
    threshold: Any
    children: Any
    value: Any

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return start_history(traits)

    def observe(self, memory: Memory, event: Event) -> None:
        remember(memory, event, hardness_of(self.table, event.item))

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return self.walk(_matrix(describe(memory, item, hardness_of(self.table, item)) for item in items))

    def predict(self, trails: Trails) -> Any:
        rows = describe_all(trails, self.table)
        return np.concatenate([self.walk(_matrix(islice(rows, AT_ONCE))) for _ in range(0, len(trails), AT_ONCE)])

    def walk(self, rows: Any) -> Any:
        return sigmoid(_first_guess(rows) + sum_leaves(vars(self), rows, depth=DEPTH))


def fit(trails: Trails, options: Options) -> Fitted:
    """Held-out learners say how many trees to grow, and that many are then grown on everybody."""
    import lightgbm

    rows = np.empty((len(trails), WIDTH), dtype=np.float32)
    for chosen, table in fold_tables(trails, options.seed):
        rows[chosen[trails.learner]] = _matrix(describe_all(trails.of_learners(chosen), table))
    size = {"num_leaves": int(np.clip(len(trails) ** 0.5 / 12, 4, 63)), "min_data_in_leaf": 50, "seed": options.seed}
    held, settings = held_out_learners(trails, options.seed)[trails.learner], SETTINGS | size
    whole = lightgbm.Dataset(
        rows, trails.right, init_score=_first_guess(rows), params=settings | {"feature_pre_filter": False}
    )
    training, checking = (whole.subset(np.flatnonzero(part).tolist()) for part in (~held, held))
    stopping = lightgbm.early_stopping(PATIENCE, verbose=False)
    trial = lightgbm.train(settings, training, MOST_TREES, valid_sets=[checking], callbacks=[stopping])
    held_out = sigmoid(_first_guess(rows[held]) + trial.predict(rows[held], raw_score=True))
    final = lightgbm.train(settings, whole, max(trial.best_iteration, 1))
    return Fitted(from_lightgbm(final, table), held_out)


def from_lightgbm(booster: Any, table: Table) -> Boosted:
    return Boosted(table, **flatten_trees(booster))


def _matrix(rows: Iterable[list[float]]) -> Any:
    return np.fromiter(rows, np.dtype((np.float32, WIDTH)))


def _first_guess(rows: Any) -> Any:
    return 0.8 * rows[:, START].astype(float)
