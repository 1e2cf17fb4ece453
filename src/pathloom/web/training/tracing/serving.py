"""The serving model's predictions for one student, from what it remembers of her. NumPy only."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import numpy as np
from django.db.models import QuerySet

from pathloom.engine.answers import Answer
from pathloom.engine.tracing.tracer import Memory
from pathloom.engine.tracing.trails import Item, event_of
from pathloom.engine.tracing.traits import observe_told, tell
from pathloom.engine.tutoring.picking import Predict
from pathloom.errors import InputError
from pathloom.formats.models import pack, unpack
from pathloom.web.classes.api import Enrolment
from pathloom.web.learning.api import State
from pathloom.web.rows import select_row, select_values, updating
from pathloom.web.training.models import Trace
from pathloom.web.training.store import Loaded, serving_model
from pathloom.web.training.tracing.events import FIELDS, JOB, events_of, item_for, traced
from pathloom.web.training.tracing.sharing import traits_of

SAVE_EVERY = 3  # rows of her log; a write takes the database's lock, and observing a row or two again does not
MODEL_ERRORS = (ArithmeticError, LookupError, TypeError, ValueError)

logger = logging.getLogger(__name__)


def predictor_of(student: Enrolment, unlogged: Sequence[Answer], now: float) -> Predict | None:
    """None while the network serves."""
    loaded = serving_model(student.klass, JOB, datetime.fromtimestamp(now, UTC))
    memory = memory_of(student.pk, loaded, unlogged) if loaded else None
    if loaded is None or memory is None:
        return None
    return lambda tasks: chances_of(loaded, memory, [item_for(each) for each in tasks], now)


def chances_of(loaded: Loaded, memory: Memory, items: Sequence[Item], now: float) -> list[float] | None:
    """None if the model fails, which must never stop her practice."""
    try:
        chances = loaded.model.chances(memory, items, now)
    except MODEL_ERRORS:
        logger.exception("The model %s cannot predict", loaded.edition)
        return None
    return chances.tolist() if np.isfinite(chances).all() else None


def memory_of(student_id: int, loaded: Loaded, unlogged: Sequence[Answer] = ()) -> Memory | None:
    """Caught up from her log. None if the model fails.

    Her state is read first, so a rewrite of her log from then on leaves what is saved here stale, and never wrong.
    """
    state = select_row(State, without=("beliefs", "progress", "history"), enrolment_id=student_id)
    rewrites, sequence = (state.rewrites, state.sequence) if state else (0, 0)
    memory, known = loaded.model.start(), None
    trace = select_row(Trace, enrolment_id=student_id, edition=loaded.edition, rewrites=rewrites)
    if trace and trace.sequence <= sequence:
        with suppress(InputError):
            memory, known = unpack(bytes(trace.memory)), trace.sequence
    rows = select_values(_between, student_id, known or 0, sequence) if sequence > (known or 0) else []
    # A kept memory has her latest traits, since new ones count as a rewrite.
    measured = traits_of([student_id]).get(student_id, []) if known is None else []
    try:
        for event in events_of(rows):
            observe_told(loaded.model, memory, measured, event)
        tell(loaded.model, memory, measured, math.inf)
        packed = pack(memory) if state and (known is None or sequence - known >= SAVE_EVERY) else None
        for answer in unlogged:
            loaded.model.observe(memory, event_of(answer))
    except MODEL_ERRORS:
        logger.exception("The model %s cannot read a student's answers", loaded.edition)
        return None
    if packed:
        fields = {"edition": loaded.edition, "rewrites": rewrites, "sequence": sequence, "memory": packed}
        if not updating(Trace, fields, enrolment_id=student_id)():
            Trace.objects.bulk_create([Trace(pk=student_id, **fields)], ignore_conflicts=True)
    return memory


def _between(student_id: int, after: int, until: int) -> QuerySet[Any, Any]:
    return traced(enrolment=student_id, sequence__gt=after, sequence__lte=until).values_list(*FIELDS)
