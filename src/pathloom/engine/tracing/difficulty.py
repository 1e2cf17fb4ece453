"""How hard each task is, from training answers alone."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.tracing.tracer import logit, sigmoid
from pathloom.engine.tracing.trails import Item, Trails, folds_of

FOLDS = 10
SHRINK = 4  # answers' worth of its concept's rate in a task's, and of the overall rate in a concept's
FIRMNESS = 1.2  # the precision of the prior on a task's adjusted ease
REACHES = (3, 20)  # tasks, in the order of their names
GENERAL_STEP, CONCEPT_STEP = 0.6, 0.9  # of the running estimates of ability, at first

# {"overall": share wrong, "levels": [log-odds by level], "concepts": {key: share wrong}, "tasks": {key: a Hardness's}}
Table = dict[str, Any]


class Hardness(NamedTuple):
    concept_wrong: float
    wrong: float  # wrong answers over all answers, drawn toward its concept's where it has few
    ease: float  # log-odds beyond what its concept and its answerers' earlier results would predict
    answers: float = 0
    near_ease: float = 0  # of the tasks named next to it, which often share a template or a quiz
    wide_ease: float = 0
    expected: float = -1  # the mean chance of those who were given it
    after_wrong: float = -1  # the share of them who had just erred, which marks a scaffold
    rank: float = -1  # among the tasks, by name


def hardness_of(table: Table, item: Item) -> Hardness:
    """A task that the table does not know is as hard as others of its level on its concepts."""
    usual = _mean([table["concepts"].get(key, table["overall"]) for key in item.concepts], table["overall"])
    if known := table["tasks"].get(item.task):
        return Hardness(usual, *known)
    shift = table["levels"][min(max(item.level, 1), 3) - 1]
    return Hardness(usual, 1 / (1 + (1 - usual) / usual * math.exp(shift)), shift)


def count_hardness(trails: Trails) -> Table:
    return _table(trails, _expected(trails), np.ones(len(trails), dtype=bool), _by_name(trails))


def fold_tables(trails: Trails, seed: int) -> Iterator[tuple[Any, Table]]:
    """A mask over the learners, with a table that leaves them out; and last, none of them, with the whole table.

    A model that trained on difficulties which include its own rows would trust a rare task's far too much.
    """
    folds, expected, named = folds_of(trails, FOLDS, seed + 1), _expected(trails), _by_name(trails)
    for fold in [*np.unique(folds), -1]:
        yield folds == fold, _table(trails, expected, (folds != fold)[trails.learner], named)


def _by_name(trails: Trails) -> list[Item]:
    """An item for each task that has answers, with numbers in names sorted as numbers."""
    used = (trails.items[place] for place in np.unique(trails.item).tolist())
    first = {item.task: item for item in used if item.task}
    return [first[key] for key in sorted(first, key=lambda key: re.sub(r"\d+", lambda m: m[0].zfill(20), key))]


def _table(trails: Trails, expected: Any, rows: Any, named: list[Item]) -> Table:
    follows_wrong = ~np.roll(trails.right, 1) & (np.roll(trails.learner, 1) == trails.learner)
    columns = (np.ones(len(trails)), ~trails.right, trails.right - expected, expected * (1 - expected), expected)
    sums = np.array([np.bincount(trails.item, x * rows, len(trails.items)) for x in (*columns, follows_wrong)])
    overall = float((sums[1].sum() + 1) / (sums[0].sum() + 2))
    concepts = {key: (x[1] + SHRINK * overall) / (x[0] + SHRINK) for key, x in _by_concept(trails, sums.T).items()}
    level = np.clip([each.level for each in trails.items], 1, 3) - 1
    levels = (np.bincount(level, sums[2], 3) / (np.bincount(level, sums[3], 3) + 10 * FIRMNESS)).tolist()
    table: Table = {"overall": overall, "levels": levels, "concepts": concepts, "tasks": {}}
    if not named:
        return table

    ranks = {item.task: rank for rank, item in enumerate(named)}
    rank = np.array([ranks.get(item.task, len(named)) for item in trails.items])
    count, wrong, surprise, weight, chance, erred = (np.bincount(rank, x, len(named) + 1)[:-1] for x in sums)
    _usual, prior_wrong, prior_ease = np.array([hardness_of(table, item)[:3] for item in named]).T
    near, wide = (_around(surprise, reach) / (_around(weight, reach) + FIRMNESS) for reach in REACHES)
    own = (surprise + FIRMNESS * prior_ease) / (weight + FIRMNESS)
    # Neighbours are a better guess than the level only in so far as they have been seen to agree with their task.
    firm = weight / (weight + FIRMNESS)
    likeness = np.clip((firm * near) @ (surprise / np.maximum(weight, 1e-9)) / ((firm * near) @ near + 1), 0, 1)
    ease = own + (1 - firm) * likeness * (near - prior_ease)
    shares = np.array([chance, erred]) / np.maximum(count, 1)
    found = np.column_stack([(wrong + SHRINK * prior_wrong) / (count + SHRINK), ease, count, near, wide, *shares])
    tasks = {item.task: [*row, place] for place, (item, row) in enumerate(zip(named, found.tolist(), strict=True))}
    return table | {"tasks": tasks}


def _around(values: Any, reach: int) -> Any:
    """A weighted sum of each value's neighbours."""
    distance = np.abs(np.arange(-3 * reach, 3 * reach + 1))
    return np.convolve(values, np.exp(-distance / reach) * (distance > 0))[3 * reach : 3 * reach + len(values)]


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
