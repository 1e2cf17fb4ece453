"""A simulation: the tasks that the tutor needs, against simple rules that reach the same true knowledge.

python -m benchmarks.tutor [COURSE] [--learners N] [--validation]
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.answers import Answer
from pathloom.engine.course import Course, Task
from pathloom.engine.diagnosis.mastery import Diagnosis, Model, build_model, diagnose_many
from pathloom.engine.graph.structure import teaching_order
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.engine.tutoring.placement import choose_placement_task
from pathloom.engine.tutoring.simulated import AllOrNoneLearner, GradualLearner, SimulatedLearner
from pathloom.engine.tutoring.tutor import Choice, choose_task
from pathloom.formats.courses.reading import read_course

KINDS = {"gradual": GradualLearner, "all-or-none": AllOrNoneLearner}
KNOWN = (0, 0.3, 0.5)
VALIDATION_SEED, REPORT_SEED = 0, 1_000_000
SECONDS_PER_TASK = 60
RESAMPLES = 500
LONGEST_RULE = 40

# Each order is a sort key; a rule is credited with whichever suits it best.
ORDERS: dict[str, Callable[[Task], float]] = {
    "easy to hard": lambda task: task.level,
    "medium first": lambda task: (1, 0, 2)[task.level - 1],
    "shuffled": lambda task: 0,
}

Results = NDArray[np.float64]  # (learners, 2): tasks answered, mean true knowledge at the end
Rule = Callable[[SimulatedLearner, Iterator[Task], int], int]


def run_tutor(model: Model, students: list[SimulatedLearner], seeds: range, *, placement: bool) -> Results:
    """Everyone practises until the tutor has nothing left, in step so that one inference serves them all."""
    learners = [Learner() for _ in students]
    rngs = [Random(f"tutor {seed}") for seed in seeds]

    def answer(row: int, choice: Choice, now: float) -> None:
        task, score = choice.task, float(students[row].attempt(choice.task))
        given = Answer(
            task.key, task.concepts, score, now, level=task.level, varied=bool(task.parameters), reason=choice.reason
        )
        learners[row] = observe(learners[row], given, model.settings)

    for row in range(len(students) if placement else 0):
        while choice := choose_placement_task(model, learners[row], list(learners[row].tasks), now=0, rng=rngs[row]):
            answer(row, choice, 0)
    working, now = list(range(len(students))), 0.0
    while working:
        now += SECONDS_PER_TASK
        many = diagnose_many(model, [learners[row].beliefs for row in working], now)
        for column, row in enumerate(working.copy()):
            own = Diagnosis(**{name: array[:, column] for name, array in vars(many).items()})
            if choice := choose_task(model, learners[row], own, now=now, rng=rngs[row]):
                answer(row, choice, now)
            else:
                working.remove(row)
    return np.array([(each.turn, student.mean_knowledge()) for each, student in zip(learners, students, strict=True)])


def fixed_count(student: SimulatedLearner, tasks: Iterator[Task], count: int) -> int:
    for task in islice(tasks, count):
        student.attempt(task)
    return count


def right_in_a_row(student: SimulatedLearner, tasks: Iterator[Task], count: int) -> int:
    used = streak = 0
    while streak < count:
        streak = streak + 1 if student.attempt(next(tasks)) else 0
        used += 1
    return used


def until_known(student: SimulatedLearner, tasks: Iterator[Task], count: int) -> int:
    """An oracle: it reads her true knowledge, and stops at a bar that rises with the count."""
    bar = 1 - 0.7**count
    used = 0
    while student.knowledge((task := next(tasks)).concepts[0]) < bar:
        student.attempt(task)
        used += 1
    return used


def task_stream(tasks: list[Task], order: Callable[[Task], float], rng: Random) -> Iterator[Task]:
    """Each task once; after that the ones with fresh numbers, which teach more than a repeat, or else all again."""
    ordered = sorted(rng.sample(tasks, len(tasks)), key=order)
    yield from ordered
    while True:
        yield from [task for task in ordered if task.parameters] or ordered


def run_rule(
    course: Course, students: list[SimulatedLearner], seeds: range, rule: Rule, order: str, count: int
) -> Results:
    concepts, rows = teaching_order(course), []
    for student, seed in zip(students, seeds, strict=True):
        rng = Random(f"rule {seed}")
        used = sum(
            rule(student, task_stream(course.practice_tasks[key], ORDERS[order], rng), count) for key in concepts
        )
        rows.append((used, student.mean_knowledge()))
    return np.array(rows)


def rule_curves(
    course: Course, enrol: Callable[[], list[SimulatedLearner]], seeds: range, rule: Rule, up_to: float
) -> dict[str, NDArray[np.float64]]:
    """For each order, the results with a count of 0, 1, 2 and so on, until knowledge is well past `up_to`."""
    enough = up_to + 0.4 * (1 - up_to)  # room for the resamples
    curves = {}
    for order in ORDERS:
        curve: list[Results] = []
        while len(curve) < 4 or (curve[-1][:, 1].mean() < enough and len(curve) <= LONGEST_RULE):
            curve.append(run_rule(course, enrol(), seeds, rule, order, len(curve)))
        curves[order] = np.array(curve)
    return curves


def tasks_for(knowledge: float, curves: dict[str, NDArray[np.float64]], rows: NDArray[np.int64]) -> float:
    """The fewest tasks with which a rule reaches this mean knowledge, mixing two neighbouring counts."""
    means = [curve[:, rows].mean(axis=1) for curve in curves.values()]
    return min(np.interp(knowledge, np.maximum.accumulate(mean[:, 1]), mean[:, 0], right=np.inf) for mean in means)


def compare(tutor: Results, curves: dict[str, NDArray[np.float64]]) -> str:
    """The rule's tasks and the tutor's saving, with a standard error from resampling learners, paired."""

    def saving(rows: NDArray[np.int64]) -> float:
        used, knowledge = tutor[rows].mean(axis=0)
        return 100 * (1 - used / tasks_for(knowledge, curves, rows))

    everyone = np.arange(len(tutor))
    error = np.std([saving(rows) for rows in np.random.default_rng(0).choice(everyone, (RESAMPLES, len(tutor)))])
    return f"{tasks_for(tutor[:, 1].mean(), curves, everyone):.0f} | {saving(everyone):+.1f}% ± {error:.1f}"


def report_cell(model: Model, kind: str, known: float, seeds: range) -> Iterator[str]:
    def enrol() -> list[SimulatedLearner]:
        return [KINDS[kind](model.course, known=known, seed=seed) for seed in seeds]

    runs = {label: run_tutor(model, enrol(), seeds, placement=label == "yes") for label in ("no", "yes")}
    highest = max(run[:, 1].mean() for run in runs.values())
    fixed = rule_curves(model.course, enrol, seeds, fixed_count, highest)
    streak = rule_curves(model.course, enrol, seeds, right_in_a_row, highest)
    oracle = rule_curves(model.course, enrol, seeds, until_known, highest)
    three_used, three_knowledge = streak["easy to hard"][3].mean(axis=0)
    for label, run in runs.items():
        used, knowledge = run.mean(axis=0)
        error = run[:, 0].std(ddof=1) / np.sqrt(len(run))
        yield (
            f"| {kind} | {known:.0%} | {label} | {knowledge:.3f} | {used:.0f} ± {error:.0f} | {compare(run, fixed)} "
            f"| {compare(run, streak)} | {three_used:.0f} for {three_knowledge:.3f} "
            f"| {tasks_for(knowledge, oracle, np.arange(len(run))):.0f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("course", nargs="?", type=Path, default=BUILT_IN_COURSE)
    parser.add_argument("--learners", type=int, default=300, help="in each cell")
    parser.add_argument("--validation", action="store_true", help="use the seeds meant for tuning")
    arguments = parser.parse_args()
    first = VALIDATION_SEED if arguments.validation else REPORT_SEED
    model = build_model(read_course(arguments.course).course, Settings())
    print(f"Simulated learners, {arguments.learners} a row. A saving is the share of the rule's tasks not needed.\n")
    print("| Learner | Knew | Placement | Knowledge | Tutor | Fixed | Saving | In a row | Saving | Three | Oracle |")
    print("| --- " * 11 + "|")
    for kind in KINDS:
        for known in KNOWN:
            for line in report_cell(model, kind, known, range(first, first + arguments.learners)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
