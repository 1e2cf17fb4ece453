"""Which of a concept's tasks to serve."""

import math
from collections.abc import Callable, Collection, Sequence
from random import Random

from pathloom.engine.course import LEVELS, Task, TaskKind
from pathloom.engine.tutoring.learner import Learner

LUCKY = 0.25  # a task that is easier than this to guess proves nothing by itself
AIM = 0.7  # the chance of a right answer that a predicting model picks for
TOO_HARD = 0.4  # below this chance it may go down a level
LATELY = 6  # turns

Predict = Callable[[Sequence[Task]], Sequence[float] | None]  # her chance on each; None if no model can say


def is_fresh(task: Task, learner: Learner) -> bool:
    """She cannot answer it from memory."""
    return bool(task.parameters) or task.key not in learner.tasks


def is_just_seen(task: Task, learner: Learner) -> bool:
    return not is_fresh(task, learner) and learner.tasks[task.key].turn == learner.turn


def blind_chance(task: Task) -> float:
    """The chance of a wholly right answer by luck."""
    count = len(task.options)
    match task.kind:
        case TaskKind.SINGLE:
            return 1 / max(count, 1)
        case TaskKind.MULTIPLE:
            return 1 / max(2**count - 1, 1)
        case TaskKind.ORDERING | TaskKind.MATCHING:
            return 1 / math.factorial(count)
    return 0


def pick_practice(
    tasks: Sequence[Task],
    learner: Learner,
    rng: Random,
    open_concepts: Collection[str] | None,
    *,
    level: int,
    ceiling: int = LEVELS[-1],
) -> Task:
    """The nearest to the level that is fresh, or else the nearest that she has not met lately.

    Up to `ceiling`, a fresh task of another level beats a repeat. Above it, only the task just seen is worse.
    """

    def rank(task: Task) -> tuple[float, ...]:
        met = learner.tasks.get(task.key)
        return (
            _reaches_closed(task, open_concepts),
            is_just_seen(task, learner),
            max(task.level - ceiling, 0),
            not is_fresh(task, learner),
            abs(task.level - level),
            task.level,
            met.turn if met else 0,
            sum(not learner.has_completed(key) for key in task.concepts),
            blind_chance(task),
            rng.random(),
        )

    best = min(tasks, key=rank)
    if best.key in learner.tasks and learner.tasks[best.key].turn == learner.turn:
        # Even with new numbers, one story over and over wears a stuck student down.
        others = [task for task in tasks if task.level == best.level and not _reaches_closed(task, open_concepts)]
        return min((task for task in others if task is not best), key=rank, default=best)
    return best


def stand_ins(
    usual: Task, tasks: Sequence[Task], learner: Learner, open_concepts: Collection[str] | None, levels: Collection[int]
) -> list[Task]:
    """The usual pick, and then the tasks of these levels that are no worse by any rule of the tutor's.

    None is staler, easier to pass by luck, or on more concepts that are closed or that she has yet to complete.
    """

    def costs(task: Task) -> tuple[float, ...]:
        met = learner.tasks.get(task.key)
        return (
            _reaches_closed(task, open_concepts),
            not is_fresh(task, learner),
            met is not None,
            sum(not learner.has_completed(key) for key in task.concepts),
            max(blind_chance(task), LUCKY),
        )

    def is_allowed(task: Task) -> bool:
        met = learner.tasks.get(task.key)
        rested = met is None or learner.turn - met.turn >= LATELY
        return rested and all(cost <= limit for cost, limit in zip(costs(task), limits, strict=True))

    limits = costs(usual)
    return [usual, *(task for task in tasks if task is not usual and task.level in levels and is_allowed(task))]


def pick_aimed(allowed: Sequence[Task], predict: Predict, easier: Sequence[Task] = ()) -> Task:
    """The one whose chance is nearest to AIM. The first wins a tie, and serves when no model can say.

    The `easier` ones compete only if the best of the others is too hard.
    """
    tasks = [*allowed, *easier]
    chances = predict(tasks) if len(tasks) > 1 else None
    if chances is None:
        return allowed[0]
    misses = [abs(chance - AIM) for chance in chances]
    best = min(range(len(allowed)), key=misses.__getitem__)
    if chances[best] < TOO_HARD:
        best = min(range(len(tasks)), key=misses.__getitem__)
    return tasks[best]


def pick_probe(tasks: Sequence[Task], rng: Random, open_concepts: Collection[str] | None, *, level: int) -> Task:
    """The task whose one answer says most: not an easy one, hard to guess, and on as few concepts as may be."""

    def rank(task: Task) -> tuple[float, ...]:
        return (
            _reaches_closed(task, open_concepts),
            task.level == LEVELS[0],
            blind_chance(task),
            len(task.concepts),
            abs(task.level - level),
            rng.random(),
        )

    return min(tasks, key=rank)


def _reaches_closed(task: Task, open_concepts: Collection[str] | None) -> bool:
    return open_concepts is not None and any(key not in open_concepts for key in task.concepts)
