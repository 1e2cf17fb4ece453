"""What a student has opened, finished and said of resources."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Avg, Count
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.api import AlreadyLogged, Kind, LogRow, LogRows, append
from pathloom.web.reading.models import Mark

CONTEXT = "library"
PREFIX = "resource:"  # of a row's `task`; no task's key has a colon
MIN_RATERS = 3  # an average of fewer would be noise, and would give a classmate's rating away
RATINGS = range(1, 6)


@dataclass(frozen=True)
class Marks:
    """By key. A resource may have left the course since."""

    viewed: tuple[str, ...] = ()  # each once, by when she last opened or finished it, oldest first
    finished: frozenset[str] = frozenset()
    dismissed: frozenset[str] = frozenset()
    bookmarked: frozenset[str] = frozenset()
    ratings: dict[str, int] = field(default_factory=dict)
    positions: dict[str, int] = field(default_factory=dict)  # seconds into a video


@dataclass(frozen=True)
class Rating:
    mean: float
    raters: int


def resource_log(**filters: Any) -> LogRows:
    """The log's views and completions of resources. `resource_key` reads a row's `task`."""
    return LogRow.objects.filter(context=CONTEXT, kind__in=[Kind.VIEW, Kind.FINISH], **filters)


def resource_key(task: str) -> str:
    return task.removeprefix(PREFIX)


def marks_of(enrolment: Enrolment) -> Marks:
    rows = resource_log(enrolment=enrolment).order_by("-occurred", "-sequence").values_list("task", "kind")
    logged = [(resource_key(task), kind) for task, kind in rows]
    said = list(Mark.objects.filter(enrolment=enrolment))
    reopened = {each.resource for each in said if each.reopened}
    return Marks(
        viewed=tuple(reversed(dict.fromkeys(key for key, _kind in logged))),
        finished=frozenset(key for key, kind in logged if kind == Kind.FINISH) - reopened,
        dismissed=frozenset(each.resource for each in said if each.dismissed),
        bookmarked=frozenset(each.resource for each in said if each.bookmarked),
        ratings={each.resource: each.rating for each in said if each.rating},
        positions={each.resource: each.position for each in said if each.position},
    )


def record_view(enrolment: Enrolment, key: str, *, now: datetime) -> None:
    """Logged once a day, by the class's clock. Staff and archived classes log nothing."""
    _log(enrolment, key, Kind.VIEW, f"open:{now.astimezone(enrolment.klass.zone).date()}:{key}", now)


def record_finish(enrolment: Enrolment, key: str, *, now: datetime) -> None:
    """Logged once for good."""
    if _log(enrolment, key, Kind.FINISH, f"finish:{key}", now):
        Mark.objects.filter(enrolment=enrolment, resource=key).update(reopened=False, changed=now)


def set_mark(
    enrolment: Enrolment,
    key: str,
    *,
    now: datetime,
    bookmarked: bool | None = None,
    dismissed: bool | None = None,
    rating: int | None = None,
    reopened: bool | None = None,
    position: int | None = None,
) -> None:
    """Changes what is given. A rating of 0 takes hers back."""
    if rating and rating not in RATINGS:
        raise InputError(_("A rating is from 1 to 5."))
    given = {
        "bookmarked": bookmarked,
        "dismissed": dismissed,
        "rating": rating,
        "reopened": reopened,
        "position": position,
    }
    fields = {name: value for name, value in given.items() if value is not None}
    Mark.objects.bulk_create(
        [Mark(enrolment=enrolment, klass_id=enrolment.klass_id, resource=key, changed=now, **fields)],
        update_conflicts=True,
        unique_fields=["enrolment", "resource"],
        update_fields=[*fields, "changed"],
    )


def ratings_of(klass: Class, keys: Collection[str] | None = None) -> dict[str, Rating]:
    """The class's averages, of resources with enough raters."""
    rated = Mark.objects.filter(klass=klass, rating__gt=0, enrolment__dropped=None)
    wanted = rated if keys is None else rated.filter(resource__in=keys)
    rows = wanted.values_list("resource").annotate(mean=Avg("rating"), raters=Count("pk"))
    return {key: Rating(mean, raters) for key, mean, raters in rows.filter(raters__gte=MIN_RATERS)}


def _log(enrolment: Enrolment, key: str, kind: Kind, deed: str, now: datetime) -> bool:
    """Whether the deed is in her log now."""
    resource = enrolment.klass.content.resource_by_key.get(key)
    if resource is None or not enrolment.is_student or enrolment.klass.archived:
        return False
    if not enrolment.log.filter(key=deed).exists():
        concepts = list(resource.concepts)
        row = LogRow(key=deed, kind=kind, context=CONTEXT, task=PREFIX + key, concepts=concepts, occurred=now)
        with suppress(AlreadyLogged):
            append(enrolment, [row], now=now)
    return True
