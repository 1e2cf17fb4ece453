"""Which of a concept's tasks to serve."""

from collections.abc import Collection, Sequence
from random import Random

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.tutoring.learner import Learner


def is_fresh(task: Task, learner: Learner) -> bool:
    """She cannot answer it from memory."""
    return bool(task.parameters) or task.key not in learner.tasks


def blind_chance(task: Task) -> float:
    """Roughly, the chance of passing the task by luck."""
    return 1 / len(task.options) if task.kind is TaskKind.SINGLE and task.options else 0


def pick_task(
    tasks: Sequence[Task], learner: Learner, level: int, rng: Random, open_concepts: Collection[str] | None = None
) -> Task:
    """A fresh task as near to the level as there is, or else the nearest that she has not met lately."""

    def rank(task: Task) -> tuple[float, ...]:
        met = learner.tasks.get(task.key)
        return (
            open_concepts is not None and any(key not in open_concepts for key in task.concepts),
            met is not None and met.turn == learner.turn,
            not is_fresh(task, learner),
            abs(task.level - level),
            task.level,
            met.turn if met else 0,
            sum(not learner.has_completed(key) for key in task.concepts),
            rng.random(),
        )

    return min(tasks, key=rank)
