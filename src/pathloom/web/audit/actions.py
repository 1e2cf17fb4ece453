"""The kinds of decision, and writing one down."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.db.models import Count, Max, QuerySet

from pathloom.web.accounts.api import User
from pathloom.web.audit.models import Entry

ACTIONS: dict[str, "Action"] = {}


@dataclass(frozen=True)
class Action:
    """Declare one at a module's top: `APPROVED = Action("company.approved", _("Approved a company"))`."""

    key: str
    label: Any  # a lazy translation

    def __post_init__(self) -> None:
        ACTIONS[self.key] = self

    def record(
        self, subject: str, *, by: User | None, now: datetime, person: User | None = None, reason: str = ""
    ) -> None:
        """Call it inside the decision's transaction."""
        Entry.objects.create(at=now, actor=by, action=self.key, subject=subject[:300], person=person, reason=reason)

    def record_daily(self, subject: str, *, by: User, now: datetime) -> None:
        """Only reads, if she has such an entry on this day in UTC."""
        midnight = now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        alike = Entry.objects.filter(actor=by, action=self.key, subject=subject[:300], at__gte=midnight)
        if alike.values_list("pk").first() is None:  # newest first, so that a hit is soon found
            self.record(subject, by=by, now=now)


def entries_about(person: User, actions: Iterable[Action]) -> QuerySet[Any]:
    """For each actor, her name, how many `times` and the `latest`."""
    entries = Entry.objects.filter(person=person, action__in=[each.key for each in actions])
    return entries.values("actor", "actor__name").annotate(times=Count("pk"), latest=Max("at")).order_by("-latest")


def label_of(key: str) -> str:
    """An entry outlives the kind of decision that wrote it."""
    return str(ACTIONS[key].label) if key in ACTIONS else key
