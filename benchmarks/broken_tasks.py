"""How often a sound task is flagged as broken, and how often a wrong key is missed. A simulation.

    python -m benchmarks.broken_tasks [--classes 20] [--students 60] [--seed 200]

Simulated learners practise the built-in course with the tutor. A tenth of the tasks get a wrong key, and a fifth are
made hard: half of those who would have solved one fail it. Every task has one tempting wrong answer, which draws 60% of
the failures. The thresholds were chosen on seeds below 200.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.answers import Answer
from pathloom.engine.course import Course, Task, TaskKind
from pathloom.engine.diagnosis.mastery import Model, State, build_model, diagnose, state_of
from pathloom.engine.insights.answer_groups import OTHER, RIGHT, needs_numbers
from pathloom.engine.insights.task_flags import FEWEST_ANSWERS, FirstAnswer, judge_task
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.engine.tutoring.simulated import AllOrNoneLearner, GradualLearner, SimulatedLearner
from pathloom.engine.tutoring.tutor import choose_task
from pathloom.formats.courses.reading import read_course

FATES = {"sound": 0.7, "hard": 0.2, "wrong key": 0.1}
TEMPTED = 0.6
TASKS_DONE = (60, 180)  # by one student


def respond(student: SimulatedLearner, task: Task, fate: str, rng: Random) -> str:
    """The group of her answer. A wrong key is one of the wrong answers, and makes the true one a rival."""
    solved = student.attempt(task) and not (fate == "hard" and rng.random() < 0.5)
    listed = len(task.options) - 1 if task.kind is TaskKind.SINGLE else 8
    slip = 0 if rng.random() < TEMPTED else rng.randrange(1, max(listed, 2))
    if fate != "wrong key":
        return RIGHT if solved else OTHER if slip and needs_numbers(task) else f"wrong {slip}"
    if solved:
        return OTHER if needs_numbers(task) else "true"
    if slip == Random(task.key).randrange(listed):
        return RIGHT
    return OTHER if slip and needs_numbers(task) else f"wrong {slip}"


def practise(model: Model, fates: dict[str, str], rng: Random) -> Iterator[tuple[str, FirstAnswer]]:
    """One student's first answer to each task that she meets."""
    kind, known = rng.choice([GradualLearner, AllOrNoneLearner]), rng.choice([0, 0.3, 0.5])
    student, learner = kind(model.course, known=known, seed=rng.getrandbits(32)), Learner()
    firsts: dict[str, str] = {}
    for _ in range(rng.randint(*TASKS_DONE)):
        choice = choose_task(model, learner, diagnose(model, learner.beliefs, 0), now=0, rng=rng)
        if choice is None:
            break
        task = choice.task
        group = respond(student, task, fates[task.key], rng)
        firsts.setdefault(task.key, group)
        details = {"level": task.level, "varied": bool(task.parameters), "reason": choice.reason}
        learner = observe(learner, Answer(task.key, task.concepts, float(group == RIGHT), 0, **details), model.settings)
    diagnosis = diagnose(model, learner.beliefs, 0)
    for key, group in firsts.items():
        rows = [model.course.index[concept] for concept in model.course.task_by_key[key].concepts]
        mastery, answers = float(diagnosis.mastery[rows].min()), int(diagnosis.answers[rows].min())
        strong = state_of(mastery, answers, model.settings) is State.STRONG
        yield key, FirstAnswer(group, float(group == RIGHT), mastery, strong)


def simulate_class(course: Course, students: int, seed: int) -> Iterator[tuple[str, list[FirstAnswer]]]:
    """Each answered task's fate, with its answers."""
    rng, model = Random(seed), build_model(course, Settings())
    fates = {task.key: rng.choices(list(FATES), list(FATES.values()))[0] for task in course.tasks}
    answers = defaultdict(list)
    for _ in range(students):
        for key, answer in practise(model, fates, rng):
            answers[key].append(answer)
    return ((fates[key], its) for key, its in answers.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("classes", 20), ("students", 60), ("seed", 200)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    course = read_course(BUILT_IN_COURSE).course
    checked, flagged = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    for seed in range(options.seed, options.seed + options.classes):
        for fate, answers in simulate_class(course, options.students, seed):
            if len(answers) >= FEWEST_ANSWERS:
                checked[fate, len(answers) >= 30] += 1
                flagged[fate, len(answers) >= 30] += judge_task(answers, Settings()).flag is not None
    print(f"{'flagged':10}{f'{FEWEST_ANSWERS} to 29 students':>24}{'30 or more':>24}")
    for fate in FATES:
        pairs = [(flagged[fate, many], checked[fate, many]) for many in (False, True)]
        print(f"{fate:10}" + "".join(f"{f'{hit} of {n} ({hit / max(n, 1):.1%})':>24}" for hit, n in pairs))


if __name__ == "__main__":
    main()
