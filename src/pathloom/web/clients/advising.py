"""What a game is told: her weak concepts, her next task and a message."""

from collections.abc import Mapping
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.engine.course import Task
from pathloom.engine.diagnosis.mastery import State
from pathloom.engine.tutoring.picking import is_just_seen, pick_aimed, pick_practice, stand_ins
from pathloom.engine.tutoring.tutor import Choice, Scope, choose_task
from pathloom.formats.adaptive_config import STEPS, Diff
from pathloom.web.classes.api import Class, Condition, Enrolment, Factor, condition_of
from pathloom.web.clients.schemas import Advice
from pathloom.web.clients.settings import MESSAGE_KEYS, TUTOR_DIFFS
from pathloom.web.learning.api import Reading, Standing, coming_next, is_adaptive

DECIMALS = 4
START = "start"  # the band while answers are too few for the thresholds


def advise(
    student: Enrolment, standing: Standing, diffs: Mapping[str, Diff], *, now: datetime, answered: Task | None = None
) -> Advice:
    choice = choose_next(student, standing, diffs, now)
    finished = choice is not None and choice.reason is Reason.CHOSEN
    task = answered or (choice.task if choice else None)
    reading = min(map(standing.concept, task.concepts), key=lambda each: each.mastery) if task else None
    band = _band(reading, standing) if reading else START
    return Advice(
        weak=_weak(standing),
        next_task=choice.task.key if choice else None,
        next_diff=round(standing.predict_success(choice.task), DECIMALS) if choice else None,
        next_level=choice.task.level if choice else None,
        next_concept=choice.concept if choice else None,
        finished=finished,
        concept=reading.key if reading else None,
        mastery=round(reading.mastery, DECIMALS) if reading else None,
        band=band,
        message=_message(student.klass, band, stays=bool(choice and reading and choice.concept == reading.key)),
    )


def _message(klass: Class, band: str, *, stays: bool) -> str:
    """The usual messages promise a level, which holds only while the next task stays on this concept."""
    if band == START:
        return _("It is too early to tell how well you know this.")
    if stays or klass.messages.get(MESSAGE_KEYS[band]):
        return klass.message(MESSAGE_KEYS[band])
    return {
        "low": _("This has been hard going. Let us try something else for now."),
        "mid": _("You are getting there."),
        "high": _("You are doing well on this."),
    }[band]


def choose_next(student: Enrolment, standing: Standing, diffs: Mapping[str, Diff], now: datetime) -> Choice | None:
    """The tutor's choice, at the level that the class asks of the band. The same until something changes."""
    open_concepts = student.klass.open_concepts(now)
    arm = condition_of(student, Factor.GAME)
    adaptive = arm is Condition.ADAPTIVE if arm else is_adaptive(student)
    choice = coming_next(student, standing, now, adaptive=adaptive) or _revision(standing, open_concepts, adaptive)
    if choice is None or choice.reason is Reason.CONFIRM:
        return choice
    band = _band(standing.concept(choice.concept), standing)
    if band == START or diffs[band] == TUTOR_DIFFS[band]:
        return choice
    learner, diff = standing.learner, diffs[band]
    level = diff if isinstance(diff, int) else (learner.record(choice.concept).level or 1) + STEPS[diff]

    def distance(task: Task) -> tuple[bool, bool, int]:
        return not open_concepts.issuperset(task.concepts), is_just_seen(task, learner), abs(task.level - level)

    tasks = standing.model.course.practice_tasks[choice.concept]
    nearest = min(map(distance, tasks))
    fitting = [task for task in tasks if distance(task) == nearest]
    task = pick_practice(fitting, learner, Random(0), open_concepts, level=level)
    task = pick_aimed(stand_ins(task, fitting, learner, open_concepts, [task.level]), standing.predict)
    return Choice(task, choice.concept, choice.reason, task.level, choice.because, choice.offer_review)


def _revision(standing: Standing, open_concepts: frozenset[str], adaptive: bool) -> Choice | None:
    """A game goes on when the course is done, with every concept in turn."""
    focus = tuple(key for key in standing.model.course.index if key in open_concepts)
    scope = Scope(open_concepts, focus, Reason.CHOSEN, adaptive=adaptive)
    model, learner, diagnosis = standing.model, standing.learner, standing.diagnosis
    return choose_task(
        model, learner, diagnosis, now=standing.now, rng=Random(0), scope=scope, predict=standing.predict
    )


def _band(reading: Reading, standing: Standing) -> str:
    if not reading.has_evidence:
        return START
    if reading.mastery < standing.model.settings.low:
        return "low"
    return "high" if reading.mastery > standing.model.settings.high else "mid"


def _weak(standing: Standing) -> list[str]:
    answered = (standing.concept(key) for key in standing.learner.beliefs if key in standing.model.course.index)
    weak = [(each.mastery, each.key) for each in answered if each.state is State.WEAK]
    return [key for _mastery, key in sorted(weak)]
