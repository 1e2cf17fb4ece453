"""A student's answer to a round."""

from collections.abc import Sequence
from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.allocation.board import at_work, on_offer
from pathloom.web.allocation.models import Round, Seat, Stage
from pathloom.web.allocation.rounds import locked, rounds_of
from pathloom.web.classes.api import Role
from pathloom.web.placements.api import Place
from pathloom.web.projects.api import Project


def rankable(round_: Round, student: User, now: datetime) -> QuerySet[Project]:
    """Not one that is full, nor one on which she has or had a place."""
    projects = on_offer(now).filter(pk__in=round_.quotas.values("project"), capacity__taken__lt=F("capacity__places"))
    return projects.exclude(pk__in=Place.objects.filter(student=student).values("project")).order_by("title", "pk")


def why_excused(round_: Round, student: User, seat: Seat | None) -> str:
    if seat and seat.left_out:
        return _("Your teacher has left you out of this round.")
    if round_.skips_placed and not (seat and seat.pinned) and at_work().filter(student=student).exists():
        return _("You are on a project already, so this round leaves you out.")
    return ""


def awaiting(student: User, now: datetime) -> list[tuple[Round, Seat | None]]:
    """The rounds that she can answer now."""
    running = rounds_of(student, Role.STUDENT).exclude(stage=Stage.CONFIRMED)
    rounds = [each for each in running if each.takes_rankings(now)]
    seats = {each.round_id: each for each in Seat.objects.filter(round__in=rounds, student=student)}
    return [(each, seats.get(each.pk)) for each in rounds if not why_excused(each, student, seats.get(each.pk))]


@transaction.atomic
def rank_projects(
    round_: Round, ranking: Sequence[int], *, by: User, now: datetime, whole_profile: bool = False
) -> None:
    """Everybody ranks equally many, since a shorter list would be served first."""
    round_ = _answerable(round_, by, now)
    offered = set(rankable(round_, by, now).values_list("pk", flat=True))
    if len(set(ranking)) < len(ranking):
        raise InputError(_("You chose a project twice. Choose a different one for each place on your list."))
    if not offered.issuperset(ranking):
        raise InputError(_("One of these projects is no longer on offer. Choose another."))
    if len(ranking) != (count := min(round_.choices, len(offered))):
        raise InputError(ngettext("Choose %(count)d project.", "Choose %(count)d projects.", count) % {"count": count})
    answer = {"ranking": list(ranking), "answered": now, "sits_out": False, "whole_profile": whole_profile}
    if not whole_profile:
        round_.seats.filter(student=by, whole_profile=True).update(skills=[])
    round_.seats.update_or_create(student=by, defaults=answer)


@transaction.atomic
def sit_out(round_: Round, *, by: User, now: datetime) -> None:
    answer = {"ranking": [], "answered": now, "sits_out": True, "whole_profile": False, "skills": []}
    _answerable(round_, by, now).seats.update_or_create(
        student=by, defaults=answer | {"project": None, "pinned": False}
    )


def _answerable(round_: Round, by: User, now: datetime) -> Round:
    round_ = locked(round_.pk)
    if not (by.has_no_office and rounds_of(by, Role.STUDENT).filter(pk=round_.pk).exists()):
        raise PermissionDenied
    if not round_.takes_rankings(now):
        raise InputError(_("Ranking has closed, so this was not saved."))
    return round_
