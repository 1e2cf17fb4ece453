"""Leaving early: a student withdraws, somebody cancels, a project is withdrawn or a company suspended."""

from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.partners.api import Company, Post
from pathloom.web.placements.milestones import PLANNERS
from pathloom.web.placements.models import LIVE, UNFINISHED, Party, Place, Placement, Stage
from pathloom.web.placements.parties import (
    OVERSEERS,
    acting,
    company_people,
    foremost,
    locked,
    overseers,
    require_unfinished,
    students,
    tell,
)
from pathloom.web.placements.progress import advance
from pathloom.web.placements.signals import places_left
from pathloom.web.projects.api import free_places

WITHDREW = Action("place.withdrawn", _("Gave up a place on a project"))
CANCELLED = Action("placement.cancelled", _("Cancelled the work on a project"))


@transaction.atomic
def withdraw_place(place: Place, reason: str = "", *, by: User, now: datetime) -> None:
    """She declines or withdraws, or the supervisor or staff take her off. The rest of the team goes on."""
    hers = by.pk == place.student_id
    if not hers and by.has_no_office:
        raise PermissionDenied
    placement, parties = (locked(place.placement_id), None) if hers else acting(place.placement_id, by, OVERSEERS)
    place = placement.places.get(pk=place.pk)
    if place.left:
        return
    require_unfinished(placement)
    placement.places.filter(pk=place.pk).update(left=now, withdrew=True, reason=reason)
    free_places(placement.project, 1)
    places_left.send(Placement, placement=placement)
    WITHDREW.record(placement.title, by=by, now=now, person=place.student, reason=reason)
    tell([place.student], placement, _("You have been taken off “%(title)s”."), now=now, but=by)
    if not placement.team:
        _cancel(placement, foremost(parties) if parties else Party.STUDENT, "", by, now, no_fault=False)
        return
    others = [*students(placement), *overseers(placement), *(company_people(placement) if place.confirmed else ())]
    tell(others, placement, _("A student has left “%(title)s”. The rest of the team goes on."), now=now, but=by)
    advance(placement, now)


@transaction.atomic
def cancel_placement(placement: Placement, reason: str, *, by: User, now: datetime, no_fault: bool = True) -> None:
    """Only the university can put it down to the students."""
    placement, parties = acting(placement.pk, by, PLANNERS)
    if placement.stage != Stage.CANCELLED:
        require_unfinished(placement)
        _cancel(placement, foremost(parties), reason, by, now, no_fault=no_fault or not parties & OVERSEERS)


def _cancel(placement: Placement, party: Party, reason: str, by: User | None, now: datetime, *, no_fault: bool) -> None:
    people = [*students(placement, unconfirmed=True), *overseers(placement), *company_people(placement)]
    free_places(placement.project, placement.places.filter(left=None).update(left=now))
    places_left.send(Placement, placement=placement)
    placement.stage, placement.ended = Stage.CANCELLED, now
    placement.cancelled_by, placement.reason, placement.no_fault = party, reason, no_fault
    CANCELLED.record(placement.title, by=by, now=now, reason=reason)
    tell(people, placement, _("The work on “%(title)s” has been cancelled."), now=now, but=by)
    advance(placement, now)


def follow_withdrawal(post: Post, by: User | None, now: datetime, **_signal: Any) -> None:
    """Work that has started rests on its agreement, and goes on."""
    for placement in Placement.objects.select_for_update().filter(project=post.pk, stage__in=UNFINISHED):
        if placement.stage == Stage.AGREEING:
            party = Party.STAFF if by and by.is_staff_member else Party.COMPANY
            _cancel(placement, party, gettext("The project was withdrawn."), by, now, no_fault=True)
        else:
            text = _("“%(title)s” is no longer on offer. The work that was agreed goes on, unless it is cancelled.")
            tell([*students(placement), *overseers(placement)], placement, text, now=now, but=by)


def follow_standing(company: Company, now: datetime, **_signal: Any) -> None:
    if company.is_approved:
        text = _("The company behind “%(title)s” has access again.")
    else:
        text = _("The company behind “%(title)s” is suspended. The supervisor decides how the work goes on.")
    for pk in list(Placement.objects.filter(project__company=company, stage__in=LIVE).values_list("pk", flat=True)):
        placement = locked(pk)
        tell([*students(placement, unconfirmed=True), *overseers(placement)], placement, text, now=now)
        placement.waiting_since = placement.reminded = None  # it could not answer meanwhile
        advance(placement, now)
