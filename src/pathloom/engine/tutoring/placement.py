"""A short check of what a learner knows already, each question chosen for what it tells about the whole course."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

import numpy as np
from numpy.typing import NDArray

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.diagnosis.filter import update_beliefs
from pathloom.engine.diagnosis.mastery import Model, chance_right, diagnose, diagnose_many
from pathloom.engine.tutoring.learner import Learner
from pathloom.engine.tutoring.picking import pick_probe
from pathloom.engine.tutoring.tutor import Choice

MAX_QUESTIONS = 15
MAX_PER_CONCEPT = 2
MIN_GAIN = 0.15  # bits; a question that promises less is not worth her time
GAIN_PER_MISS = 0.02  # bits more for each miss in a row, since a run of them is disheartening
SHORTLIST = 48  # concepts weighed in full, at two inferences each
SHORTLIST_CELLS = 24_000  # shortlist times course size, so that a large course does not keep her waiting
LEVEL = 2


def choose_placement_task(
    model: Model,
    learner: Learner,
    asked: Sequence[str],
    *,
    now: float,
    rng: Random,
    open_concepts: Collection[str] | None = None,
) -> Choice | None:
    """None when the check is over. `asked` holds the keys of its tasks so far, whose answers `learner` has seen."""
    if len(asked) >= MAX_QUESTIONS:
        return None
    earlier = [model.course.task_by_key[key].concepts for key in asked if key in model.course.task_by_key]
    times = Counter(key for concepts in earlier for key in concepts)
    spent = {key for key, count in times.items() if count >= MAX_PER_CONCEPT}
    unasked = {
        key: [
            task
            for task in tasks
            if task.key not in asked and task.key not in learner.tasks and spent.isdisjoint(task.concepts)
        ]
        for key, tasks in model.course.practice_tasks.items()
        if (open_concepts is None or key in open_concepts) and not learner.has_completed(key)
    }
    gains = information_gains(model, learner, [key for key, tasks in unasked.items() if tasks], now)
    misses = list(takewhile(lambda key: key in learner.tasks and learner.tasks[key].spoiled, reversed(asked)))
    worthwhile = [key for key, gain in gains.items() if gain >= MIN_GAIN + GAIN_PER_MISS * len(misses)]
    if not worthwhile:
        return None
    latest = earlier[-1] if earlier else ()
    concept = max(worthwhile, key=lambda key: (key not in latest, gains[key]))
    task = pick_probe(unasked[concept], rng, open_concepts, level=LEVEL)
    return Choice(task, concept, Reason.PLACEMENT, task.level)


def information_gains(model: Model, learner: Learner, concepts: list[str], now: float) -> dict[str, float]:
    """For the most promising concepts, an answer's mutual information with every concept, summed, in bits."""
    if not concepts:
        return {}
    posterior = diagnose(model, learner.beliefs, now).posterior
    concepts = _shortlist(model, concepts, posterior)
    # Without the learning step, which would make a right answer look like news however often she has failed.
    still = replace(model.settings, learn=0)
    outcomes = [
        update_beliefs(learner.beliefs, Answer("", (key,), score, now), still, repeat=False)
        for score in (1, 0)
        for key in concepts
    ]
    if_right, if_wrong = np.hsplit(diagnose_many(model, outcomes, now).posterior, 2)
    right = chance_right(posterior[[model.course.index[key] for key in concepts]], model.settings)
    # Against the mean of the two outcomes, not today's posterior, which the filter's bounds can move it from.
    before = _entropy(right * if_right + (1 - right) * if_wrong)
    after = right * _entropy(if_right) + (1 - right) * _entropy(if_wrong)
    return dict(zip(concepts, (before - after).sum(axis=0).tolist(), strict=True))


def _shortlist(model: Model, concepts: list[str], posterior: NDArray[np.float64]) -> list[str]:
    """Uncertain concepts with uncertain neighbours."""
    length = min(SHORTLIST, max(SHORTLIST_CELLS // len(posterior), 1))
    if len(concepts) <= length:
        return concepts
    doubt = dict(zip(model.course.index, _entropy(posterior).tolist(), strict=True))
    nearby = Counter(doubt)
    for concept in model.course.concepts:
        for key in concept.prerequisites:
            nearby[key] += doubt[concept.key]
            nearby[concept.key] += doubt[key]
    return sorted(concepts, key=lambda key: -doubt[key] * nearby[key])[:length]


def _entropy(chance: NDArray[np.float64]) -> NDArray[np.float64]:
    chance = np.clip(chance, 1e-12, 1 - 1e-12)
    return -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
