"""How the demo's students behave: the engine's simulated learners, with habits and with typical mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from pathloom.engine.answers import Reason
from pathloom.engine.course import Task, TaskKind
from pathloom.engine.diagnosis.mastery import Diagnosis, diagnose_many
from pathloom.engine.tasks.formulas import evaluate
from pathloom.engine.tasks.marking import Response, right_response
from pathloom.engine.tasks.numbers import format_number
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.engine.tutoring.simulated import SimulatedLearner
from pathloom.engine.tutoring.tutor import Scope, choose_task
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Question, Reader
from pathloom.web.learning.api import LogRow, answer_row, append, as_answer, learner_of, model_of

TASK_TIME = timedelta(seconds=50)
LATEST = 8  # concepts, which the lectures are on
FOLLOWS_LECTURES = 0.3  # the share of sittings spent on those
RETRIES = 0.4  # the share of wrong answers that are tried again
HINTS = 0.08
OBVIOUS = 0.7  # the task with the wrong key is one that most would get right anyway
BLOCKED = 0.85  # the share of answers that a misconception spoils


@dataclass
class Pupil:
    student: Enrolment
    mind: SimulatedLearner  # knows the true keys, whatever the class's course says
    diligence: float  # the chance of practising on a day
    leaves: datetime | None = None
    blocks: set[str] = field(default_factory=set)  # misconceptions that practice alone does not shift
    learner: Learner = field(default_factory=Learner)
    unsaved: list[LogRow] = field(default_factory=list)

    def is_here(self, moment: datetime) -> bool:
        return self.leaves is None or moment < self.leaves

    def respond(self, question: Question) -> Response | None:
        task = self.mind.course.task_by_key[question.task.key]
        blocked = not self.blocks.isdisjoint(task.concepts) and self.mind.rng.random() < BLOCKED
        obvious = task.options != question.task.options and self.mind.rng.random() < OBVIOUS
        if (self.mind.attempt(task) and not blocked) or obvious:
            return right_response(task, question.values)
        return _mistake(task, question.values, self.mind.rng)


def practise_together(klass: Class, pupils: Sequence[Pupil], *, start: datetime, tasks: int, rng: Random) -> None:
    """A sitting with the real tutor. They go in step, so that one inference serves them all."""
    model, opened = model_of(klass), klass.open_concepts(start)
    latest = [concept.key for concept in klass.content.concepts if concept.key in opened][-LATEST:]
    scopes = [Scope(opened, focus=_pick(pupil, latest, rng)) for pupil in pupils]
    for step in range(tasks):
        now = start + step * TASK_TIME
        every = diagnose_many(model, [pupil.learner.beliefs for pupil in pupils], now.timestamp())
        for place, pupil in enumerate(pupils):
            hers = Diagnosis(**{name: array[:, place] for name, array in vars(every).items()})
            if choice := choose_task(model, pupil.learner, hers, now=now.timestamp(), rng=rng, scope=scopes[place]):
                _answer(klass, pupil, choice.task, choice.reason, now, rng)


def answer_on(klass: Class, pupil: Pupil, concept: str, *, start: datetime, tasks: int, rng: Random) -> None:
    """A sitting on one concept that she chose."""
    for step, task in enumerate(klass.content.practice_tasks[concept][:tasks]):
        _answer(klass, pupil, task, Reason.CHOSEN, start + step * TASK_TIME, rng)


def save_practice(pupils: Sequence[Pupil], now: datetime) -> None:
    for pupil in pupils:
        if pupil.unsaved:
            append(pupil.student, pupil.unsaved, now=now)
            pupil.unsaved = []


def catch_up(pupils: Sequence[Pupil]) -> None:
    """After they have answered something elsewhere."""
    for pupil in pupils:
        pupil.learner = learner_of(pupil.student)


def _pick(pupil: Pupil, latest: list[str], rng: Random) -> tuple[str, ...]:
    left = [key for key in latest if not pupil.learner.has_completed(key)]
    return tuple(rng.sample(left, min(len(left), 2))) if rng.random() < FOLLOWS_LECTURES else ()


def _answer(klass: Class, pupil: Pupil, task: Task, reason: Reason, now: datetime, rng: Random) -> None:
    question = Question(task, rng.getrandbits(31), Reader(klass.course_id))
    serving, hints = f"{rng.getrandbits(128):032x}", int(rng.random() < HINTS)
    for attempt in (1, 2):
        response = pupil.respond(question)
        row = answer_row(
            question,
            response,
            version_id=klass.version_id,
            key=f"{serving}:{attempt}",
            context=serving,
            occurred=now + (attempt - 1) * TASK_TIME / 2,
            attempts=attempt,
            follow_up=attempt > 1,
            hints=hints,
            reason=reason,
        )
        pupil.unsaved.append(row)
        pupil.learner = observe(pupil.learner, as_answer(row), klass.settings)
        if row.marked >= 1 or response is None or rng.random() > RETRIES:
            return


def _mistake(task: Task, values: dict[str, float], rng: Random) -> Response | None:
    """Each task has one mistake that tempts more than the others."""
    keys = [option.key for option in task.options]
    wrong = [option.key for option in task.options if not option.correct]
    match task.kind:
        case TaskKind.SINGLE:
            return rng.choices(wrong, [3] + [1] * (len(wrong) - 1))[0]
        case TaskKind.MULTIPLE:
            return [*rng.sample([key for key in keys if key not in wrong], 1), *wrong[: rng.randint(1, 2)]]
        case TaskKind.ORDERING:
            return [*keys[1:], keys[0]]
        case TaskKind.MATCHING:
            return dict(zip(keys, [keys[1], keys[0], *keys[2:]], strict=True))
    if not task.mistakes or rng.random() < 0.2:
        return None
    typed = rng.choices(task.mistakes, [3] + [1] * (len(task.mistakes) - 1))[0].answer
    return format_number(round(evaluate(typed, values), 2)) if task.kind is TaskKind.NUMERIC else typed
