"""Fitting one class's records, and measuring the dial on them with the scores that the site ranks by."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from pathloom.engine.themes.tensor.evaluation import Result, score
from pathloom.engine.themes.tensor.models import default_rank, hosvd_oi, popular, summed, weights
from pathloom.engine.themes.tensor.penalty import NOTCHES, Subjects, damping
from pathloom.engine.themes.tensor.records import LEARNER, RESOURCE, TAG, Records
from pathloom.engine.themes.tensor.tastes import FLOOR, Candidate, Dial, Learner, Notch, Tastes, fits

# With fewer there is not enough evidence: learners with something held out, held-out pairs, and resources.
LEAST_LEARNERS, LEAST_HELD_OUT, LEAST_RESOURCES = 10, 20, 10
TRIED = sorted({*NOTCHES, 0.01, 0.03, 0.06, 0.12, 0.37})  # finer near 0, where a small catalogue's coverage peaks
MOST_DAMPED = 300  # learners, evenly spaced, whose lists set the damping


def learn(records: Records, subjects: Mapping[str, Sequence[str]], seed: int) -> Tastes:
    if not len(records):
        return Tastes.empty()
    mixes = Subjects.of([subjects.get(name, ()) for name in records.names[RESOURCE]])
    tastes, dial = _fit(records, seed), _measure(records, mixes, seed)
    return replace(tastes, dial=dial, damping=_damping(tastes, records, mixes, dial.length) if dial else None)


def _scorer(tastes: Tastes, records: Records) -> Callable[..., np.ndarray]:
    learners = list(map(Learner, records.names[LEARNER], _tags_of(records, LEARNER)))
    candidates = list(map(Candidate, records.names[RESOURCE], _tags_of(records, RESOURCE)))

    def scorer(breadth: float, rows: np.ndarray, divisors: np.ndarray | float = 1) -> np.ndarray:
        return (np.add(*fits([learners[row] for row in rows], candidates, tastes, breadth)) + FLOOR) / divisors

    return scorer


def _damping(tastes: Tastes, records: Records, mixes: Subjects, length: int) -> np.ndarray:
    count, scorer = records.shape[LEARNER], _scorer(tastes, records)
    rows = np.arange(0, count, -(-count // MOST_DAMPED))
    closed = (summed(records, LEARNER, RESOURCE)[rows].toarray() > 0) | (records.uses == 0)
    return np.array(
        [damping(np.where(closed, -np.inf, scorer(each, rows)), records.uses, mixes, each, length) for each in NOTCHES]
    )


def _fit(records: Records, seed: int) -> Tastes:
    fitted = hosvd_oi(records, default_rank(records), seed)
    tagged = summed(records, TAG, RESOURCE, weights(records))
    tags = tagged @ fitted.resources / tagged.sum(axis=1)[:, None]
    rarity = np.log1p(records.shape[RESOURCE] / (tagged > 0).sum(axis=1))
    return Tastes(records.names, fitted.leanings, fitted.resources, tags, rarity, records.uses)


def _measure(records: Records, mixes: Subjects, seed: int) -> Dial | None:
    past, held = records.split(seed)
    count, resources = len(np.unique(held.pairs[:, LEARNER])), records.names[RESOURCE]
    if count < LEAST_LEARNERS or len(held.pairs) < LEAST_HELD_OUT or len(resources) < LEAST_RESOURCES:
        return None
    tastes, length = _fit(Records.coded(past.names, past.cells), seed), 5 if len(resources) >= 20 else 3
    scorer = _scorer(tastes, past)
    results = [score("", partial(scorer, each), past, held, mixes, length, each) for each in TRIED]
    baseline = score("", popular(past, 0, seed), past, held, mixes, length)
    tried = [_notch(each, length) for each in results]
    for each, divisors in zip(NOTCHES[1:], _damping(tastes, past, mixes, length)[1:], strict=True):
        result = score("", partial(scorer, each, divisors=divisors), past, held, mixes, length, each)
        tried.append(replace(_notch(result, length), damped=True))
    return Dial(
        tuple(_widest(tried, each) for each in NOTCHES), _notch(baseline, length), length, count, len(held.pairs)
    )


def _widest(tried: Sequence[Notch], breadth: float) -> Notch:
    """Past some strength the penalty sends everyone to the same rare resources, and the fewer there are, the sooner.

    So a notch takes the strength, up to its own, that covers most. What was held out plays no part in the choice.
    """
    best = max((each for each in tried if each.applied <= breadth), key=lambda each: (each.coverage, -each.applied))
    return replace(best, breadth=breadth)


def _tags_of(records: Records, mode: int) -> list[tuple[str, ...]]:
    tagged, names = summed(records, mode, TAG), records.names[TAG]
    return [tuple(names[tag] for tag in own) for own in np.split(tagged.indices, tagged.indptr[1:-1])]


def _notch(result: Result, length: int) -> Notch:
    point = result.at(length)
    accuracy = point.recall
    return Notch(
        result.breadth, accuracy.mean, accuracy.low, accuracy.high, point.coverage.mean, point.dominance, result.breadth
    )
