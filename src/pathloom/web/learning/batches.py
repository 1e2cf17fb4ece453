"""Answers that begin to count together: an import written in short transactions, or results that are held back."""

import time
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from django.db import connection, connections, transaction
from django.db.models import F, QuerySet

from pathloom.engine.answers import Answer
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.models import Batch, LogRow, LogRows, Source, State
from pathloom.web.learning.states import create_states, invalidate

ROWS_AT_ONCE = 2_000
UNKNOWN_VARIANT = {"unknown": 1}  # the task draws fresh numbers, but the log does not say which she got
_OWN_FIELDS = (
    *("enrolment", "sequence", "key", "occurred", "concepts", "variant"),
    *("task", "marked", "level", "attempts", "hints", "help"),
)


class Batched(NamedTuple):
    """An answer that carries its own score. Its key must be new to her log."""

    enrolment_id: int
    key: str
    answer: Answer
    time: float  # seconds since 1970, in place of the answer's own


class Pace:
    """Transactions of a long job. SQLite has one write lock and no queue for it, so it is left free half the time."""

    def __init__(self, check: Callable[[], object] = lambda: None) -> None:
        """`check` runs first in each transaction, and stops the job by raising."""
        self._check = check
        self._rest_until = 0.0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if connection.vendor == "sqlite":
            time.sleep(max(0.0, self._rest_until - time.monotonic()))
        with transaction.atomic():
            began = time.monotonic()
            self._check()
            yield
        self._rest_until = 2 * time.monotonic() - began


def logged_marks(enrolment_id: int, source: Source) -> dict[str, tuple[float, datetime]]:
    """The score and the time of each row in her log from this source, by key."""
    rows = LogRow.objects.visible().filter(enrolment=enrolment_id, source=source)
    return {key: (marked, occurred) for key, marked, occurred in rows.values_list("key", "marked", "occurred")}


def write_batch(
    batch: Batch, klass: Class, answers: Iterable[Batched], *, source: Source, now: datetime, pace: Pace
) -> set[int]:
    """Returns the enrolments that got rows. Saving model instances would take several times as long as this SQL."""
    database = connections["default"]
    fields = {field.name: field for field in LogRow._meta.concrete_fields if not field.primary_key}
    template = LogRow(klass=klass, batch=batch, source=source, arrived=now)
    own = [fields.pop(name) for name in _OWN_FIELDS]
    shared = [field.get_db_prep_save(getattr(template, field.attname), database) for field in fields.values()]
    columns = [database.ops.quote_name(str(field.column)) for field in (*own, *fields.values())]
    insert = f"INSERT INTO {LogRow._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    as_json = lru_cache(4096)(lambda concepts: own[4].get_db_prep_save(list(concepts), database))
    variant = own[5].get_db_prep_save(UNKNOWN_VARIANT, database)

    def values(key: str, answer: Answer, moment: float) -> tuple[Any, ...]:
        occurred = database.ops.adapt_datetimefield_value(datetime.fromtimestamp(moment, UTC))
        drawn = variant if answer.varied and answer.task else None
        outcome = answer.score, answer.level, answer.attempts, answer.hints, answer.help
        return key, occurred, as_json(answer.concepts), drawn, answer.task, *outcome, *shared

    written: set[int] = set()
    remaining = iter(answers)
    while chunk := [(each.enrolment_id, values(*each[1:])) for each in islice(remaining, ROWS_AT_ONCE)]:
        counts = Counter(enrolment_id for enrolment_id, _values in chunk)
        with pace.transaction(), database.cursor() as cursor:
            create_states(klass, counts.keys() - written)
            sequences = _reserve(counts)
            cursor.executemany(insert, [(pk, next(sequences[pk]), *rest) for pk, rest in chunk])
        written.update(counts)
    return written


def show_batch(batch: Batch, enrolment_ids: Collection[int]) -> None:
    """Call this in the transaction that makes the rest of the change, and `warm_states` after it."""
    invalidate(State.objects.filter(pk__in=enrolment_ids))
    Batch.objects.filter(pk=batch.pk).update(visible=True)


def new_batch(*, held: bool = True) -> Batch:
    """For one student's answers to a test, or her marks for a piece of work."""
    return Batch.objects.create(visible=True, held=held)


def hold_batches(klass: Class, enrolment_ids: Collection[int], batch_ids: QuerySet[Any], *, held: bool) -> None:
    """Take these students' batches out of their mastery, or let them in.

    Call this in the transaction that hides or shows the results, before it locks a row that `append`'s `along` locks.
    `batch_ids` is read once their states are locked.
    """
    lock_logs(klass, enrolment_ids)
    Batch.objects.filter(pk__in=batch_ids).update(held=held)


def discard_batch(batch: Batch, klass: Class, *, pace: Pace) -> None:
    """Delete rows that were never shown. The Batch stays, since deleting it would search every log on the site."""
    hidden = LogRow.objects.filter(klass=klass, batch=batch, batch__visible=False)
    ids = array("q", hidden.order_by("pk").values_list("pk", flat=True).iterator())
    delete = f"DELETE FROM {LogRow._meta.db_table} WHERE id BETWEEN %s AND %s AND batch_id = %s"
    for start in range(0, len(ids), ROWS_AT_ONCE):
        with pace.transaction(), connection.cursor() as cursor:
            cursor.execute(delete, [ids[start], ids[min(start + ROWS_AT_ONCE, len(ids)) - 1], batch.pk])


def move_log(rows: LogRows, source: Enrolment, target: Enrolment) -> int:
    """When two enrolments in a class are one person's. A deed that both logs hold stays behind.

    Call it in a transaction, after `lock_logs`. The rows are numbered after the target's own; a replay goes by time.
    """
    last = dict(State.objects.filter(pk__in=[source.pk, target.pk]).values_list("pk", "sequence"))
    State.objects.filter(pk=target.pk).update(sequence=last[target.pk] + last[source.pk])
    moving = rows.filter(enrolment=source).exclude(key__in=target.log.values("key"))
    return moving.update(enrolment=target, sequence=F("sequence") + last[target.pk])


def lock_logs(klass: Class, enrolment_ids: Collection[int]) -> None:
    """Until the transaction ends. Their states are then replayed, and an answer under way starts again."""
    create_states(klass, enrolment_ids)  # or a first answer under way would have no revision to trip over
    invalidate(State.objects.filter(pk__in=enrolment_ids))


def _reserve(counts: Counter[int]) -> dict[int, Iterator[int]]:
    """So many sequence numbers for each enrolment. The raised revision makes an answer under way start again."""
    for size in set(counts.values()):
        states = State.objects.filter(pk__in=[pk for pk in counts if counts[pk] == size])
        states.update(sequence=F("sequence") + size, revision=F("revision") + 1)
    last = State.objects.filter(pk__in=list(counts)).values_list("pk", "sequence")
    return {pk: count(sequence - counts[pk] + 1) for pk, sequence in last}
