"""What staff did for a student, and how she has gone on since."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Avg, Count, Q, QuerySet

from pathloom.web.accounts.api import User
from pathloom.web.alerts.models import Action
from pathloom.web.alerts.signs import Band
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.insights.api import SCORED
from pathloom.web.learning.api import LogRow

SPAN = timedelta(days=14)
TOO_EARLY = timedelta(days=2)
COMPARED = 10  # the latest actions


@dataclass(frozen=True)
class Contact:
    """What a list says of the actions for one student."""

    latest: Action
    follow_up: date | None  # the earliest still open
    is_due: bool


@dataclass(frozen=True)
class Change:
    """Her first tries in two spans of the same length, before an action and after it."""

    days: int
    tasks_before: int
    tasks_after: int
    score_before: float | None
    score_after: float | None


@transaction.atomic
def record_action(
    student: User,
    klass: Class | None,
    deed: str,
    *,
    band: Band,
    by: User,
    now: datetime,
    note: str = "",
    follow_up: date | None = None,
    key: UUID | None = None,
) -> Action:
    """It settles the author's own earlier follow-ups in the same place."""
    fields = {"klass": klass, "author": by, "deed": deed, "note": note, "made": now, "band": band}
    action, is_new = Action.objects.get_or_create(
        student=student, key=key or uuid4(), defaults={**fields, "follow_up": follow_up}
    )
    if is_new:
        settle(Action.objects.filter(student=student, klass=klass, author=by).exclude(pk=action.pk), now)
    return action


def settle(actions: QuerySet[Action], now: datetime) -> None:
    actions.filter(follow_up__isnull=False, followed_up=None).update(followed_up=now)


def contacts_in(actions: QuerySet[Action], today: date) -> dict[int, Contact]:
    """By the student's user id."""
    latest: dict[int, Action] = {}
    waiting: dict[int, date] = {}
    for action in actions.select_related("author").defer("note"):
        latest.setdefault(action.student_id, action)
        if action.follow_up and not action.followed_up:
            waiting[action.student_id] = min(action.follow_up, waiting.get(action.student_id, date.max))
    return {pk: Contact(each, waiting.get(pk), waiting.get(pk, date.max) <= today) for pk, each in latest.items()}


def changes_since(actions: Sequence[Action], enrolments: Iterable[Enrolment], now: datetime) -> dict[int, Change]:
    """By action, in one query. An action for a class is held against that class alone."""
    ids = [each.pk for each in enrolments]
    spans = {each: min(now - each.made, SPAN) for each in actions[:COMPARED] if now - each.made >= TOO_EARLY}
    if not ids or not spans:
        return {}
    figures: dict[str, Count | Avg] = {}
    for action, span in spans.items():
        for side, start in (("before", action.made - span), ("after", action.made)):
            within = Q(occurred__gt=start, occurred__lte=start + span)
            if action.klass_id:
                within &= Q(klass=action.klass_id)
            figures[f"tasks_{side}_{action.pk}"] = Count("pk", filter=within)
            figures[f"score_{side}_{action.pk}"] = Avg("score", filter=within & SCORED)
    found = LogRow.objects.filter(enrolment__in=ids, follow_up=False).answers(with_held=True).aggregate(**figures)
    names = ("tasks_before", "tasks_after", "score_before", "score_after")
    return {each.pk: Change(span.days, *(found[f"{name}_{each.pk}"] for name in names)) for each, span in spans.items()}
