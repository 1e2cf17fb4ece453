"""What follows from any change: an agreement comes into force, the work starts, and the company's clock runs."""

from datetime import datetime

from django.utils.translation import gettext_lazy as _

from pathloom.web.placements.models import Party, Placement, Stage
from pathloom.web.placements.parties import Parties, everybody, tell


def advance(placement: Placement, now: datetime, acted: Parties = frozenset()) -> None:
    """Call it last, on a locked placement, which it saves."""
    if placement.is_unfinished:
        _agree(placement, now)
    if Party.COMPANY in acted:
        placement.waiting_since = placement.reminded = placement.escalated = None
    if waits_for_company(placement):
        placement.waiting_since = placement.waiting_since or now
    else:
        placement.waiting_since = placement.reminded = None
    placement.save()


def waits_for_company(placement: Placement) -> bool:
    if placement.stage == Stage.ASSESSING:
        return not all(each.assessment for each in placement.team)
    if not placement.is_unfinished or not any(each.confirmed for each in placement.team):
        return False
    to_review = any(each.awaits_review for each in placement.milestones.all())
    agreement = placement.agreement
    return to_review or placement.is_delivered or not (agreement.agreed or agreement.acceptance(Party.COMPANY))


def _agree(placement: Placement, now: datetime) -> None:
    agreement = placement.agreement
    needed = [(Party.COMPANY, None), (Party.SUPERVISOR, placement.supervisor_id)]
    needed += [(Party.STUDENT, each.student_id) for each in placement.team]
    if agreement.agreed or placement.is_suspended or not all(agreement.acceptance(*each) for each in needed):
        return
    before = placement.agreements.filter(agreed__isnull=False).last() or placement.agreements.get(number=1)
    placement.milestones.filter(due=before.ends, accepted=None).update(due=agreement.ends)
    agreement.agreed = now
    agreement.save(update_fields=["agreed"])
    if placement.stage == Stage.AGREEING:
        placement.stage = Stage.WORKING
        text = _("Everybody has accepted the agreement for “%(title)s”. The work can start.")
    else:
        text = _("Everybody has accepted the changed agreement for “%(title)s”.")
    tell(everybody(placement), placement, text, now=now)
