"""Which rows of the log a tracing model reads, in fitting, judging and serving alike."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Q, QuerySet

from pathloom.engine.course import Task
from pathloom.engine.tracing.trails import Event, Item
from pathloom.web.learning.api import LogRow, Source

JOB = "tracing"

# First tries at tasks. A rubric's mark and a decision in the venture game are judgements of another kind.
TRACED = Q(follow_up=False) & ~Q(source=Source.WORK) & ~Q(source=Source.GAME, context__startswith="game:")
FIELDS = ("task", "concepts", "level", "variant", "score", "attempts", "hints", "help", "occurred")


def traced(**filters: Any) -> QuerySet[Any]:
    """Each student's in the order given, with their present scores, and without held results."""
    return LogRow.objects.filter(TRACED, **filters).answers().order_by("enrolment", "occurred", "sequence")


def events_of(rows: Iterable[Sequence[Any]]) -> Iterator[Event]:
    """Each row starts with FIELDS."""
    for task, concepts, level, variant, score, attempts, hints, helped, occurred, *_more in rows:
        item = Item(task, tuple(concepts), level, varied=bool(variant))
        yield Event(item, score, attempts, hints, helped, occurred.timestamp())


def item_for(task: Task) -> Item:
    return Item(task.key, task.concepts, task.level, varied=bool(task.parameters))
