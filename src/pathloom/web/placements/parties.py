"""Who has a part in a placement, and telling them. Every change starts with `acting`, which locks the placement."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import Member, managers_of, staff_members
from pathloom.web.placements.models import Party, Place, Placement
from pathloom.web.projects.api import Project

OVERSEERS = frozenset({Party.SUPERVISOR, Party.STAFF})
Parties = frozenset[Party]


def placements_of(user: User) -> QuerySet[Placement]:
    """Staff see all. A company sees one only once a student has confirmed her place in it."""
    if user.is_staff_member:
        return Placement.objects.all()
    confirmed = Place.objects.filter(project__in=Project.objects.managed_by(user), confirmed__isnull=False)
    places = Place.objects.filter(student=user) if user.has_no_office else confirmed
    return Placement.objects.filter(Q(pk__in=places.values("placement")) | Q(supervisor=user))


def managed_ids(user: User) -> set[int]:
    return set(Project.objects.managed_by(user).values_list("pk", flat=True))


def parties_of(user: User, placement: Placement, managed: Collection[int]) -> Parties:
    """A student has a part from when she confirms until she withdraws."""
    has = {
        Party.COMPANY: placement.project_id in managed,
        Party.STUDENT: any(each.student_id == user.pk and each.is_named for each in placement.places.all()),
        Party.SUPERVISOR: placement.supervisor_id == user.pk,
        Party.STAFF: user.is_staff_member,
    }
    return frozenset(party for party, does in has.items() if does)


def foremost(parties: Parties) -> Party:
    """In whose name somebody speaks who has several parts."""
    return next(each for each in (Party.SUPERVISOR, *Party) if each in parties)


def locked(placement_id: int) -> Placement:
    return Placement.objects.select_for_update().get(pk=placement_id)


def acting(placement_id: int, by: User, allowed: Collection[Party] = tuple(Party)) -> tuple[Placement, Parties]:
    placement = locked(placement_id)
    parties = parties_of(by, placement, managed_ids(by))
    if parties.isdisjoint(allowed):
        raise PermissionDenied
    return placement, parties


def require_unfinished(placement: Placement) -> None:
    if not placement.is_unfinished:
        raise InputError(_("The work on this project is over, so that can no longer be changed."))


def company_people(placement: Placement) -> list[User]:
    known = placement.places.filter(confirmed__isnull=False).exists()
    return list(managers_of(placement.project)) if known else []


def contacts(placement: Placement) -> list[Member]:
    """Who speaks for the company: the member who posted the project or, once she has left, its owners."""
    project = placement.project
    members = list(Member.objects.filter(user__in=managers_of(project)).select_related("user").order_by("pk"))
    return [each for each in members if each.pk == project.author_id] or [each for each in members if each.is_owner]


def students(placement: Placement, *, unconfirmed: bool = False) -> list[User]:
    places = placement.places.filter(left=None).select_related("student")
    return [each.student for each in places if each.confirmed or unconfirmed]


def overseers(placement: Placement) -> list[User]:
    """The supervisor, or staff while there is none."""
    return [placement.supervisor] if placement.supervisor and placement.is_supervised else list(staff_members())


def everybody(placement: Placement) -> list[User]:
    return [*students(placement), *overseers(placement), *company_people(placement)]


def tell(
    people: Iterable[User], placement: Placement, text: Any, *, now: datetime, but: User | None = None, path: str = ""
) -> None:
    """`text` is a lazy translation that takes the project's title. It names no student: a notice outlasts her place."""
    readers = [each for each in people if each != but]
    notify(readers, lambda: text % {"title": placement.title}, path or placement.get_absolute_url(), now=now)
