"""Accepting and amending the agreement. The last agreed version holds until everybody accepts a later one."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.placements.models import Agreement, Party, Placement
from pathloom.web.placements.parties import Parties, acting, everybody, foremost, require_unfinished, tell
from pathloom.web.placements.progress import advance

TERMS = ("brief", "starts", "ends", "hours", "location", "terms")
SIGNATORIES = frozenset({Party.COMPANY, Party.STUDENT, Party.SUPERVISOR})
ACCEPTED = Action("agreement.accepted", _("Accepted a project's agreement"))
AMENDED = Action("agreement.amended", _("Proposed a change to a project's agreement"))
DECLINED = Action("agreement.declined", _("Declined a change to a project's agreement"))


@transaction.atomic
def accept_agreement(placement: Placement, number: int, *, by: User, now: datetime) -> None:
    """`number` is the version that she read."""
    placement, parties = acting(placement.pk, by, SIGNATORIES)
    require_unfinished(placement)
    if placement.agreement.number != number:
        raise InputError(gettext("The agreement has changed since you opened it. Read the new version first."))
    _sign(placement, parties, by, now)
    advance(placement, now, parties)


@transaction.atomic
def amend_agreement(
    placement: Placement, changes: Mapping[str, Any], *, note: str, after: int, by: User, now: datetime
) -> Agreement:
    """A version after number `after`, with these of TERMS changed. Whoever proposes it accepts it."""
    placement, parties = acting(placement.pk, by)
    require_unfinished(placement)
    latest = placement.agreement
    current = {name: getattr(latest, name) for name in TERMS}
    terms = {name: changes.get(name, value) for name, value in current.items()}
    if not any(differs(terms[name], current[name]) for name in TERMS):
        if latest.number == after:
            raise InputError(gettext("Nothing is different from the present version."))
        return latest  # sent twice
    if latest.number != after:
        raise InputError(gettext("Somebody has just proposed another version. Sending yours again will replace it."))
    if terms["ends"] < terms["starts"]:
        raise InputError(gettext("The work cannot end before it starts."))
    made = placement.agreements.create(number=after + 1, note=note, proposed_by=foremost(parties), created=now, **terms)
    AMENDED.record(placement.title, by=by, now=now, reason=note)
    _sign(placement, parties, by, now)
    text = _("A change to the agreement for “%(title)s” is ready to accept.")
    tell(everybody(placement), placement, text, now=now, but=by)
    advance(placement, now, parties)
    return made


@transaction.atomic
def decline_amendment(placement: Placement, number: int, *, by: User, now: datetime) -> None:
    """The terms in force become the latest version again, and need no new acceptance."""
    placement, parties = acting(placement.pk, by, SIGNATORIES)
    require_unfinished(placement)
    latest, held = placement.agreement, placement.in_force
    if latest.agreed and latest.number == number + 1 and not latest.acceptances.exists():
        return  # sent twice
    if not held or latest.agreed or latest.number != number:
        raise InputError(gettext("That change is no longer waiting for an answer."))
    terms = {name: getattr(held, name) for name in TERMS}
    placement.agreements.create(number=number + 1, proposed_by=foremost(parties), created=now, agreed=now, **terms)
    DECLINED.record(placement.title, by=by, now=now)
    text = _("The change to the agreement for “%(title)s” was declined. The earlier terms hold.")
    tell(everybody(placement), placement, text, now=now, but=by)
    advance(placement, now, parties)


def differs(one: Any, other: Any) -> bool:
    """A browser sends a text back with its own line ends."""
    if isinstance(one, str) and isinstance(other, str):
        return one.strip().splitlines() != other.strip().splitlines()
    return bool(one != other)


def _sign(placement: Placement, parties: Parties, by: User, now: datetime) -> None:
    agreement = placement.agreement
    due = [party for party in parties & SIGNATORIES if not agreement.acceptance(party, by.pk)]
    if due and not agreement.agreed:
        for party in due:
            agreement.acceptances.create(party=party, user=by, at=now)
        ACCEPTED.record(placement.title, by=by, now=now)
