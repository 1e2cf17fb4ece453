"""Appending to a student's log."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError

from pathloom.engine.tasks.marking import Response
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.web.classes.api import Enrolment
from pathloom.web.courses.api import Question
from pathloom.web.learning.models import Batch, Correction, Kind, LogRow, State
from pathloom.web.learning.regrading import regrade_rows, save_corrections
from pathloom.web.learning.states import Folded, as_answer, read_state, unfold
from pathloom.web.locks import in_line
from pathloom.web.rows import inserting, updating


class AlreadyLogged(Exception):
    """One of the rows' keys is in her log, so nothing was written."""


def answer_row(question: Question, response: Response | None, *, version_id: UUID, **fields: Any) -> LogRow:
    """An unsaved row for an answer to a task of that version. Give at least `key`, `source` and `occurred`."""
    task = question.task
    marked = fields.pop("marked") if "marked" in fields else question.mark(response).score
    return LogRow(
        task=task.key,
        concepts=list(task.concepts),
        level=task.level,
        version_id=version_id,
        variant=question.values or None,
        response=response,
        marked=marked,
        **fields,
    )


def append(
    enrolment: Enrolment,
    rows: Sequence[LogRow],
    *,
    now: datetime,
    replacing: Sequence[int] = (),
    along: Callable[[], object] | None = None,
) -> Learner:
    """Log the rows and fold them into her state, all or nothing. Those of a held batch are only logged.

    `replacing` names earlier rows that stop counting. `along` runs in the same transaction.
    The rows are not told their ids: find them again by their keys.
    """
    while True:
        state = read_state(enrolment)
        klass = state.klass
        for sequence, row in enumerate(rows, start=state.sequence + 1):
            row.enrolment_id, row.klass_id, row.sequence, row.arrived = enrolment.pk, klass.pk, sequence, now
        outdated = [row for row in rows if row.version_id and row.version_id != klass.version_id]
        folded = None if replacing or outdated else _fold(state, _counting(rows))
        fields = folded.fields(klass.settings) if folded else {"stamp": "", "rewrites": state.rewrites + 1}
        fields |= {"revision": state.revision + 1, "sequence": state.sequence + len(rows)}
        update_state = updating(State, fields, enrolment_id=enrolment.pk, revision=state.revision)
        inserts = [inserting(row) for row in rows]
        try:
            with in_line():
                if not update_state():
                    continue
                for insert in inserts:
                    insert()
                if along:
                    along()
                if replacing:
                    save_corrections([Correction(row_id=pk, score=0, void=True) for pk in replacing])
                if outdated:  # marked by a key that may have been fixed since
                    regrade_rows(klass, LogRow.objects.filter(enrolment=enrolment, task__in=[r.task for r in outdated]))
        except IntegrityError:
            if enrolment.log.filter(key__in=[row.key for row in rows]).exists():
                raise AlreadyLogged from None
            raise
        return (folded or unfold(read_state(enrolment))).learner


def log_view(enrolment: Enrolment, concept: str, *, now: datetime) -> None:
    """She opened a lesson. Logged once a day."""
    key = f"view:{now.date()}:{concept}"
    if not enrolment.log.filter(key=key).exists():
        with suppress(AlreadyLogged):
            append(enrolment, [LogRow(key=key, kind=Kind.VIEW, concepts=[concept], occurred=now)], now=now)


def _counting(rows: Sequence[LogRow]) -> Sequence[LogRow]:
    """Call this after reading her state: a batch that changes from then on raises her revision."""
    batches = {row.batch_id for row in rows if row.batch_id}
    if not batches:
        return rows
    counting = set(Batch.objects.filter(pk__in=batches, visible=True, held=False).values_list("pk", flat=True))
    return [row for row in rows if not row.batch_id or row.batch_id in counting]


def _fold(state: State, rows: Sequence[LogRow]) -> Folded | None:
    """None if a row is earlier than her latest answer, which takes a replay."""
    folded = unfold(state)
    for row in rows:
        if row.kind == Kind.ANSWER:
            if folded.last_answer and row.occurred < folded.last_answer:
                return None
            learner = observe(folded.learner, as_answer(row), state.klass.settings)
            folded = Folded(learner, folded.answers + 1, row.occurred)
    return folded
