"""How hard each task is, from training answers alone."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.tracing.tracer import logit, sigmoid
from pathloom.engine.tracing.trails import Item, Trails, folds_of

FOLDS = 10
SHRINK = 4  # answers' worth of its concept's rate in a task's, and of the overall rate in a concept's
FIRMNESS = 1.2  # the precision of the prior on a task's adjusted ease
GENERAL_STEP, CONCEPT_STEP = 0.6, 0.9  # of the running estimates of ability, at first

# {"overall": share wrong, "levels": [log-odds by level], "concepts": {key: share wrong}, "tasks": {key: a Hardness's}}
Table = dict[str, Any]


class Hardness(NamedTuple):
    wrong: float  # wrong answers over all answers, drawn toward its concept's where it has few
    answers: float
    ease: float  # log-odds beyond what its concept and its answerers' earlier results would predict
    concept_wrong: float


def hardness_of(table: Table, item: Item) -> Hardness:
    """A task that the table does not know is as hard as others of its level on its concepts."""
    usual = _mean([table["concepts"].get(key, table["overall"]) for key in item.concepts], table["overall"])
    if known := table["tasks"].get(item.task):
        return Hardness(known[0], known[1], known[2], usual)
    shift = table["levels"][min(max(item.level, 1), 3) - 1]
    return Hardness(1 / (1 + (1 - usual) / usual * math.exp(shift)), 0, shift, usual)


def count_hardness(trails: Trails) -> Table:
    return _table(trails, _expected(trails), np.ones(len(trails), dtype=bool))


def fold_tables(trails: Trails, seed: int) -> Iterator[tuple[Any, Table]]:
    """A mask over the learners, with a table that leaves them out; and last, none of them, with the whole table.

    A model that trained on difficulties which include its own rows would trust a rare task's far too much.
    """
    folds, expected = folds_of(trails, FOLDS, seed + 1), _expected(trails)
    for fold in [*np.unique(folds), -1]:
        yield folds == fold, _table(trails, expected, (folds != fold)[trails.learner])


def _table(trails: Trails, expected: Any, rows: Any) -> Table:
    item, wrong, expected = trails.item[rows], ~trails.right[rows], expected[rows]
    sums = [
        np.bincount(item, x, len(trails.items)) for x in (None, wrong, ~wrong - expected, expected * (1 - expected))
    ]
    totals = np.array(sums).T
    overall = float((wrong.sum() + 1) / (len(item) + 2))
    concepts = {key: (x[1] + SHRINK * overall) / (x[0] + SHRINK) for key, x in _by_concept(trails, totals).items()}
    level = np.clip([each.level for each in trails.items], 1, 3) - 1
    levels = (np.bincount(level, sums[2], 3) / (np.bincount(level, sums[3], 3) + 10 * FIRMNESS)).tolist()
    table: Table = {"overall": overall, "levels": levels, "concepts": concepts, "tasks": {}}
    merged: dict[str, tuple[Item, list[float]]] = {}
    for each, counted in zip(trails.items, totals.tolist(), strict=True):
        if each.task and counted[0]:
            first, earlier = merged.get(each.task, (each, None))
            merged[each.task] = first, [a + b for a, b in zip(earlier, counted, strict=True)] if earlier else counted
    tasks = {}
    for key, (each, (count, misses, surprise, weight)) in merged.items():
        prior = hardness_of(table, each)
        ease = (surprise + FIRMNESS * prior.ease) / (weight + FIRMNESS)
        tasks[key] = [(misses + SHRINK * prior.wrong) / (count + SHRINK), count, ease]
    return table | {"tasks": tasks}


def _by_concept(trails: Trails, totals: Any) -> dict[str, list[float]]:
    found: dict[str, list[float]] = {}
    for each, (count, wrong) in zip(trails.items, totals[:, :2].tolist(), strict=True):
        for key in each.concepts if count else ():
            sums = found.setdefault(key, [0, 0])
            sums[0] += count
            sums[1] += wrong
    return found


def _expected(trails: Trails) -> Any:
    """Each row's chance from its concepts' rate and running estimates of the learner, knowing nothing of the task."""
    totals = np.array([np.bincount(trails.item, x, len(trails.items)) for x in (None, trails.right)]).T
    rates = {key: (right + 1) / (count + 2) for key, (count, right) in _by_concept(trails, totals).items()}
    usual = logit(np.array([_mean([rates.get(key, 0.5) for key in each.concepts], 0.5) for each in trails.items]))
    groups: dict[tuple[str, ...], int] = {}
    group = np.array([groups.setdefault(each.concepts, len(groups)) for each in trails.items])
    odds = np.empty(len(trails))
    for start, end in zip(trails.starts[:-1].tolist(), trails.starts[1:].tolist(), strict=True):
        own: dict[int, tuple[float, int]] = {}
        ability, items, found = 0.0, trails.item[start:end], []
        rows = zip(usual[items].tolist(), group[items].tolist(), trails.right[start:end].tolist(), strict=True)
        for count, (base, key, right) in enumerate(rows):
            skill, tries = own.get(key, (0.0, 0))
            found.append(base + ability + skill)
            surprise = right - 1 / (1 + math.exp(-found[-1]))
            ability += surprise * step_size(GENERAL_STEP, count)
            own[key] = skill + surprise * step_size(CONCEPT_STEP, tries), tries + 1
        odds[start:end] = found
    return sigmoid(odds)


def step_size(first: float, count: int) -> float:
    return first * (0.1 + 0.9 / (1 + 0.15 * count))


def _mean(values: list[float], otherwise: float) -> float:
    return sum(values) / len(values) if values else otherwise
