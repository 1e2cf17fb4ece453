"""Logging a game's answers.

A player can claim any result, so her rows have no `reason`, which keeps them out of completion and grades. But the
tutor moves on only when a concept is complete. For the game alone, it is therefore shown her log as if those rows were
practice: their `context` holds the reason that they would have had.
"""

import uuid
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import IntegrityError
from django.utils.translation import gettext as _

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.course import Task
from pathloom.engine.tutoring.learner import learner_from_json, learner_to_json, observe, replay
from pathloom.formats.tables.cells import shorten
from pathloom.web.classes.api import Class, Enrolment, require_running
from pathloom.web.clients.advising import advise, choose_next
from pathloom.web.clients.models import Player, Receipt
from pathloom.web.clients.schemas import Advice, Refused, Result
from pathloom.web.clients.settings import diffs_of, setup_of
from pathloom.web.learning import api as learning
from pathloom.web.rows import inserting, select_row, updating

CONTEXT = "client:"


@dataclass(frozen=True)
class Logged:
    advice: Advice
    again: bool  # its key had been used for the same answer, so nothing was stored


def log_result(student: Enrolment, result: Result, *, now: datetime, key: str = "") -> Logged:
    """`key` makes it safe to repeat, and must name its sender: it is unique on the site."""
    if earlier := _earlier(student, result, key):
        return earlier
    standing, revision = _standing(student, now)
    klass = student.klass
    require_running(klass)
    task, diffs = _task(klass, result.tid), diffs_of(setup_of(klass))
    suggested = choose_next(student, standing, diffs, now)
    row = learning.LogRow(
        key=CONTEXT + (key or uuid.uuid4().hex),
        source=learning.Source.GAME,
        context=CONTEXT + (suggested.reason if suggested and suggested.task.key == task.key else Reason.CHOSEN),
        occurred=now,
        task=task.key,
        concepts=list(task.concepts),
        level=task.level,
        variant=learning.UNKNOWN_VARIANT if task.parameters else None,
        marked=result.correct,
        attempts=result.attempts,
        help=result.help,
    )
    answer = _as_practice(row, row.marked)
    after = replace(standing, learner=observe(standing.learner, answer, klass.settings), unlogged=(answer,))
    advice = advise(student, after, diffs, now=now, answered=task)
    # If anything else reaches her log meanwhile, her revision passes this one, and the next request replays.
    player = {
        "basis": _basis(klass, revision + 1),
        "learner": learner_to_json(after.learner),
        "answered": now,
        "task": task.key,
    }
    update_player = updating(Player, player, enrolment_id=student.pk)
    insert_receipt = inserting(
        Receipt(enrolment=student, key=key, result=result.model_dump(), reply=advice.model_dump())
    )

    def along() -> None:
        if not update_player():
            Player.objects.create(enrolment=student, **player)
        if key:
            insert_receipt()

    try:
        learning.append(student, [row], now=now, along=along)
    except (learning.AlreadyLogged, IntegrityError):
        if earlier := _earlier(student, result, key):  # the same key, in a request that ran alongside
            return earlier
        raise
    return Logged(advice, again=False)


def advise_player(student: Enrolment, *, now: datetime) -> Advice:
    """Where a game begins. It stores nothing."""
    standing, _revision = _standing(student, now)
    require_running(student.klass)
    return advise(student, standing, diffs_of(setup_of(student.klass)), now=now)


def _earlier(student: Enrolment, result: Result, key: str) -> Logged | None:
    receipt = select_row(Receipt, key=key) if key else None
    if receipt is None:
        return None
    changed = [name for name, value in result if receipt.result[name] != value]
    if changed := ["sid"] * (receipt.enrolment_id != student.pk) + changed:
        cause = _("this key was used for an answer that differs in %(fields)s. Make a new key for each answer.")
        raise Refused(409, "idempotency_key", cause % {"fields": ", ".join(changed)})
    return Logged(Advice(**receipt.reply), again=True)


def _task(klass: Class, tid: str) -> Task:
    """A task that is kept for tests is refused in the same words as one that does not exist."""
    task = klass.content.task_by_key.get(tid)
    if task is None or task.held_out:
        raise Refused(404, "tid", _("the course has no practice task “%(tid)s”.") % {"tid": shorten(tid, 100)})
    return task


def _standing(student: Enrolment, now: datetime) -> tuple[learning.Standing, int]:
    """With her game's answers as practice, and the revision of her state that this reflects."""
    revision = learning.read_state(student).revision
    klass = student.klass
    if player := select_row(Player, enrolment_id=student.pk, basis=_basis(klass, revision)):
        learner = learner_from_json(player.learner)
    else:
        rows = learning.LogRow.objects.filter(enrolment=student).answers().order_by("occurred", "sequence")
        learner = replay((_as_practice(row, row.score) for row in rows.iterator()), klass.settings)
    return learning.Standing(learning.model_of(klass), learner, now.timestamp(), student), revision


def _as_practice(row: learning.LogRow, score: float) -> Answer:
    reason = row.context.removeprefix(CONTEXT) if row.context.startswith(CONTEXT) else row.reason
    return replace(learning.as_answer(row), score=score, reason=Reason(reason))


def _basis(klass: Class, revision: int) -> str:
    return f"{revision} {learning.basis_of(klass)}"
