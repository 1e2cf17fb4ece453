"""Each student's cached state, and rebuilding it from the log.

The one locking rule: read a State, compute outside any transaction, then write under the condition that its revision
is unchanged, or start again.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from hashlib import blake2s
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django_tasks import task

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.learner import Learner, learner_from_json, learner_to_json, replay
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.models import LogRow, LogRows, State
from pathloom.web.rows import select_row

RULES = 2  # raise this when the engine folds answers, or stores the result, differently
WARM_AT_ONCE = 25  # students in one transaction

_FIELDS = (
    "task",
    "concepts",
    "score",
    "occurred",
    "attempts",
    "hints",
    "help",
    "level",
    "follow_up",
    "variant",
    "reason",
)


@dataclass(frozen=True)
class Folded:
    learner: Learner
    answers: int = 0
    last_answer: datetime | None = None

    def fields(self, settings: Settings) -> dict[str, Any]:
        counts = {"answers": self.answers, "last_answer": self.last_answer}
        return {**learner_to_json(self.learner), **counts, "stamp": stamp_of(settings)}


@lru_cache(maxsize=256)
def stamp_of(settings: Settings) -> str:
    return blake2s(f"{RULES} {settings}".encode(), digest_size=8).hexdigest()


def as_answer(row: LogRow) -> Answer:
    """A row that is about to be logged, as the engine reads it."""
    return _answer(*(getattr(row, "marked" if name == "score" else name) for name in _FIELDS))


def fold_log(rows: LogRows, settings: Settings) -> Iterator[tuple[int, Folded]]:
    """Replays these rows, one enrolment at a time, in one query."""
    ordered = rows.answers().order_by("enrolment", "occurred", "sequence").values_list("enrolment", *_FIELDS)
    for enrolment_id, group in groupby(ordered.iterator(), key=itemgetter(0)):
        hers = list(group)
        yield enrolment_id, Folded(replay((_answer(*row[1:]) for row in hers), settings), len(hers), hers[-1][4])


def replay_log(hers: Enrolment | State) -> Folded:
    folded = dict(fold_log(LogRow.objects.filter(enrolment=hers.pk), hers.klass.settings))
    return folded.get(hers.pk, Folded(Learner()))


def read_state(enrolment: Enrolment) -> State:
    """With her class as of the same moment: a publish that this class does not show has yet to raise the revision."""
    while not (state := select_row(State, related="klass", enrolment_id=enrolment.pk)):
        create_states(enrolment.klass, [enrolment.pk])
    enrolment.klass = state.klass
    return state


def create_states(klass: Class, enrolment_ids: Collection[int]) -> None:
    empty = Folded(Learner()).fields(klass.settings)
    State.objects.bulk_create([State(pk=pk, klass=klass, **empty) for pk in enrolment_ids], ignore_conflicts=True)


def unfold(state: State) -> Folded:
    """What the state holds or, if it is stale, what it should hold."""
    if state.stamp != stamp_of(state.klass.settings):
        return replay_log(state)
    data = {"beliefs": state.beliefs, "progress": state.progress, "history": state.history}
    return Folded(learner_from_json(data), state.answers, state.last_answer)


def learner_of(enrolment: Enrolment) -> Learner:
    return unfold(read_state(enrolment)).learner


def invalidate(states: QuerySet[State]) -> None:
    """Call this in the transaction that changes what these students' logs are worth."""
    states.update(stamp="", revision=F("revision") + 1, rewrites=F("rewrites") + 1)


def warm_states(klass: Class) -> None:
    """Rebuild the class's stale states, so that readers need not."""
    stale = list(klass.states.exclude(stamp=stamp_of(klass.settings)).values_list("pk", "revision"))
    for start in range(0, len(stale), WARM_AT_ONCE):
        revisions = dict(stale[start : start + WARM_AT_ONCE])
        folded = dict(fold_log(LogRow.objects.filter(enrolment__in=list(revisions)), klass.settings))
        fields = {pk: folded.get(pk, Folded(Learner())).fields(klass.settings) for pk in revisions}
        with transaction.atomic():
            for pk, revision in revisions.items():
                State.objects.filter(pk=pk, revision=revision).update(**fields[pk])


@task
def warm_class(class_id: int) -> None:
    for klass in Class.objects.filter(pk=class_id):
        warm_states(klass)


def sweep_stale_states(now: datetime) -> None:
    stamps = set(State.objects.values_list("klass", "stamp").distinct())
    classes = Class.objects.in_bulk({class_id for class_id, _ in stamps})
    for class_id in {pk for pk, stamp in stamps if pk in classes and stamp != stamp_of(classes[pk].settings)}:
        enqueue_once(warm_class, class_id)


def compress_quickly(connection: Any, **_signal: object) -> None:
    """PostgreSQL's default method is slow for a state that every answer rewrites. Not every build has LZ4."""
    if connection.vendor == "postgresql":
        connection.connection.execute(
            "SELECT set_config(name, 'lz4', false) FROM pg_settings"
            " WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)"
        )


def _answer(
    task_key: str,
    concepts: list[str],
    score: float,
    occurred: datetime,
    attempts: int,
    hints: int,
    helped: bool,
    level: int,
    follow_up: bool,
    variant: dict[str, float] | None,
    reason: str,
) -> Answer:
    time, varied = occurred.timestamp(), bool(variant)
    return Answer(
        task_key, tuple(concepts), score, time, attempts, hints, helped, level, follow_up, varied, Reason(reason)
    )
