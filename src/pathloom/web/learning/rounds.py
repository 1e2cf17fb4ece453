"""Rounds of practice, and serving their tasks."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import Q

from pathloom.engine.answers import Reason
from pathloom.engine.course import Task
from pathloom.engine.tasks.marking import same_question
from pathloom.engine.tutoring.placement import MAX_QUESTIONS, choose_placement_task
from pathloom.engine.tutoring.tutor import Choice, Scope, choose_task
from pathloom.web.classes.api import Class, Condition, Enrolment, Factor, condition_of, require_running
from pathloom.web.courses.api import read_version
from pathloom.web.learning.mastery import Standing, standing_of
from pathloom.web.learning.models import Goal, Round, Serving

ROUND_TIME = timedelta(minutes=5)
TASK_TIME = timedelta(seconds=100)  # the most that one task counts for, so that a pause does not end a round
ROUND_TASKS = 8
RESUME_WITHIN = timedelta(hours=1)

Quota = Callable[[Round], Mapping[str, int]]  # the tasks still asked of her, on each concept that has any
_quotas: dict[str, Quota] = {}


def register_quota(kind: str, quota: Quota) -> None:
    """A round whose context is "kind:…" serves no more than the quota."""
    _quotas[kind] = quota


def start_round(
    student: Enrolment, *, now: datetime, reason: Reason = Reason.NONE, focus: Sequence[str] = (), context: str = ""
) -> Round:
    """A new round, or the same one if she has just begun it. There is only ever one placement check."""
    require_running(student.klass)
    same = student.rounds.filter(reason=reason, context=context)
    if reason is not Reason.PLACEMENT:
        same = same.filter(ended=None, started__gte=now - RESUME_WITHIN)
    with transaction.atomic():
        _lock(student)
        begun = next((each for each in same if each.focus == list(focus)), None)
        return begun or student.rounds.create(reason=reason, focus=list(focus), context=context, started=now)


def round_share(round_: Round, servings: Sequence[Serving]) -> float:
    """How much of the round is behind her, from 0 to 1."""
    times = [min(serving.closed - serving.served, TASK_TIME) for serving in servings if serving.closed]
    if round_.reason == Reason.PLACEMENT:
        return len(times) / MAX_QUESTIONS
    share = max(sum(times, timedelta()) / ROUND_TIME, len(times) / ROUND_TASKS)
    if (owed := _owed(round_)) is not None:
        tried = [serving for serving in servings if serving.attempts]
        share = max(share, sum(bool(each.closed) for each in tried) / max(len(tried) + sum(owed.values()), 1))
    return min(share, 1)


def next_serving(
    student: Enrolment, round_: Round | None, *, now: datetime, rng: Random | None = None
) -> Serving | None:
    """The task in hand, or a new one. None ends the round. The API practises without rounds."""
    if round_ and round_.ended:
        return None
    require_running(student.klass)
    hers = student.servings.filter(round=round_)
    servings = list(hers if round_ else hers.filter(closed=None))
    for serving in servings:
        if not serving.closed and live_task(serving, student.klass):
            return serving
    rng = rng or secrets.SystemRandom()
    standing = standing_of(student, now)
    over = round_ and round_share(round_, servings) >= 1
    choice = None if over else _choose(student, round_, standing, [each.task for each in servings], now, rng)
    if choice is None:
        if round_:
            end_round(round_, now=now)
        return None
    with transaction.atomic():
        _lock(student)
        for left in student.servings.filter(Q(round=round_) | Q(task=choice.task.key), closed=None):
            if not live_task(left, student.klass):
                Serving.objects.filter(pk=left.pk).update(closed=now)
            elif left.round_id == (round_ and round_.pk):  # served by a request that ran alongside this one
                return left
            elif not left.attempts:  # walking away from a task does not buy fresh numbers or unspend its hints
                left.round, left.served, left.reason = round_, now, choice.reason
                left.concept, left.because, left.offer_review = choice.concept, choice.because, choice.offer_review
                left.save(update_fields=["round", "served", "reason", "concept", "because", "offer_review"])
                return left
        return student.servings.create(
            round=round_,
            version_id=student.klass.version_id,
            task=choice.task.key,
            seed=rng.getrandbits(31),
            concept=choice.concept,
            reason=choice.reason,
            because=choice.because,
            offer_review=choice.offer_review,
            mastery_before=standing.concept(choice.concept).mastery,
            served=now,
        )


def end_round(round_: Round, *, now: datetime) -> None:
    round_.ended = round_.ended or now
    round_.save(update_fields=["ended"])


def live_task(serving: Serving, klass: Class) -> Task | None:
    """The served task with its present key, or None if the teacher has since changed the question or withdrawn it."""
    task = klass.content.task_by_key.get(serving.task)
    if task is None or task.held_out or serving.concept not in task.concepts:
        return None
    return task if serving.version_id == klass.version_id or same_question(served_task(serving), task) else None


def served_task(serving: Serving) -> Task:
    return read_version(serving.version_id).task_by_key[serving.task]


def goal_of(student: Enrolment) -> str:
    concept = Goal.objects.filter(pk=student.pk).values_list("concept", flat=True).first()
    return concept if concept and concept in student.klass.content.index else ""


def is_adaptive(student: Enrolment) -> bool:
    """Whether her practice is: by her arm of an experiment, or else by the class's setting."""
    condition = condition_of(student, Factor.PRACTICE)
    return condition is Condition.ADAPTIVE if condition else student.klass.settings.adaptive


def has_checks(klass: Class) -> bool:
    """Placement and one-task checks complete concepts, which are graded, so every arm of an experiment has them."""
    return klass.settings.adaptive or Factor.PRACTICE in klass.varied


def coming_next(
    student: Enrolment, standing: Standing, now: datetime, *, adaptive: bool | None = None
) -> Choice | None:
    """What a new round would begin with. `adaptive` overrules her own kind of practice."""
    return _choose(student, None, standing, [], now, Random(0), adaptive)


def _choose(
    student: Enrolment,
    round_: Round | None,
    standing: Standing,
    asked: list[str],
    now: datetime,
    rng: Random,
    adaptive: bool | None = None,
) -> Choice | None:
    model, learner, open_concepts = standing.model, standing.learner, student.klass.open_concepts(now)
    if round_ and round_.reason == Reason.PLACEMENT:
        return choose_placement_task(model, learner, asked, now=standing.now, rng=rng, open_concepts=open_concepts)
    adaptive = is_adaptive(student) if adaptive is None else adaptive
    if round_ and round_.focus:
        owed = _owed(round_)
        focus = tuple(key for key in round_.focus if owed is None or key in owed)
        if not focus:
            return None
        scope = Scope(open_concepts, focus, Reason(round_.reason), adaptive=adaptive)
    else:
        scope = Scope(
            open_concepts, goal=goal_of(student), adaptive=adaptive, checks=Factor.PRACTICE in student.klass.varied
        )
    return choose_task(
        model, learner, standing.diagnosis, now=standing.now, rng=rng, scope=scope, predict=standing.predict
    )


def _owed(round_: Round) -> Mapping[str, int] | None:
    quota = _quotas.get(round_.context.partition(":")[0])
    return quota(round_) if quota else None


def _lock(student: Enrolment) -> None:
    """One request of hers at a time, until the transaction ends."""
    list(Enrolment.objects.select_for_update(no_key=True).filter(pk=student.pk).values_list("pk"))
