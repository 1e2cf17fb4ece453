"""The parts of a profile, and who may see each."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Enrolment, Role
from pathloom.web.profiles.models import Own
from pathloom.web.registry.api import advisees_of


class Audience(StrEnum):
    TEACHERS = "teachers"  # of her running classes; not their assistants
    ADVISER = "adviser"
    STAFF = "staff"  # who see the registry's parts, and never another


CHOSEN = (Audience.TEACHERS, Audience.ADVISER)
_STAND_INS = {audience: -place for place, audience in enumerate(Audience, start=1)}  # ids that no account has


@dataclass(frozen=True)
class ProfilePart:
    key: str
    title: Any  # a lazy translation
    render: Callable[[HttpRequest, User, datetime], str] | None = None  # its card, for her and for whoever may see it
    order: int = 80
    shared: frozenset[Audience] = frozenset()  # until she chooses
    anyway: Any = ""  # who sees it elsewhere, whatever she chooses


_HELD = frozenset({Audience.ADVISER})
_REGISTERED = _HELD | {Audience.STAFF}
_IN_CLASS = _("The teachers and assistants of each class see what you do in that class.")
_IN_REGISTRY = _("Staff keep the registry's records, and always see them.")

parts: dict[str, ProfilePart] = {
    each.key: each
    for each in (
        ProfilePart("mastery", _("Mastery"), order=10, shared=_HELD, anyway=_IN_CLASS),
        ProfilePart("courses", _("Courses and grades"), order=20, shared=_REGISTERED, anyway=_IN_REGISTRY),
        ProfilePart("game", _("Game record"), order=30, shared=_HELD, anyway=_IN_CLASS),
        ProfilePart("teamwork", _("Teamwork"), order=35, shared=_HELD, anyway=_IN_CLASS),
        ProfilePart("activities", _("Practical activities"), order=40, shared=_REGISTERED, anyway=_IN_REGISTRY),
        ProfilePart("internships", _("Internship feedback"), order=50, shared=_REGISTERED, anyway=_IN_REGISTRY),
        ProfilePart("interests", _("Interests"), order=60),
        ProfilePart("ratings", _("Self-ratings and self-reported activities"), order=70),
    )
}


def register_profile_part(part: ProfilePart) -> None:
    parts[part.key] = part


def listed_parts() -> list[ProfilePart]:
    return sorted(parts.values(), key=lambda each: each.order)


def shared_with(audiences: Collection[Audience], choices: dict[str, bool]) -> frozenset[str]:
    return frozenset(
        key for key, part in parts.items() for each in audiences if choices.get(f"{each} {key}", each in part.shared)
    )


def choices_of(student: User) -> dict[str, bool]:
    return Own.objects.filter(user=student).values_list("sharing", flat=True).first() or {}


def teachers_of(student: User) -> QuerySet[User]:
    hers = Enrolment.objects.filter(user=student, role=Role.STUDENT, dropped=None, klass__archived=False)
    teaching = Enrolment.objects.filter(klass__in=hers.values("klass"), role=Role.TEACHER, dropped=None)
    return User.objects.filter(pk__in=teaching.values("user"))


def audiences_of(viewer: User, student: User) -> set[Audience]:
    if previewed := {audience for audience, pk in _STAND_INS.items() if pk == viewer.pk}:
        return previewed
    belongs = {
        Audience.TEACHERS: teachers_of(student).filter(pk=viewer.pk).exists(),
        Audience.ADVISER: advisees_of(viewer).filter(pk=student.pk).exists(),
        Audience.STAFF: viewer.is_staff_member,
    }
    return {audience for audience, does in belongs.items() if does}


def stand_in(audience: Audience) -> User:
    """Nobody in particular of this audience, for her preview. It is never saved."""
    return User(pk=_STAND_INS[audience])


def parts_seen(viewer: User, student: User) -> frozenset[str]:
    if viewer.pk == student.pk:
        return frozenset(parts)
    return shared_with(audiences_of(viewer, student), choices_of(student))


def may_see(viewer: User, student: User, part: str) -> bool:
    return part in parts_seen(viewer, student)


def shared_by(students: Iterable[User], audience: Audience) -> dict[int, frozenset[str]]:
    """For a list, in one query: the parts that each shares. The caller knows that the viewer is of this audience."""
    ids = [each.pk for each in students]
    choices = dict(Own.objects.filter(user__in=ids).values_list("user", "sharing"))
    return {pk: shared_with([audience], choices.get(pk, {})) for pk in ids}


@transaction.atomic
def set_sharing(student: User, audience: Audience, shared: Collection[str]) -> None:
    """These parts, and no others."""
    assert audience in CHOSEN
    own = Own.objects.select_for_update().get_or_create(user=student)[0]
    own.sharing |= {f"{audience} {key}": key in shared for key in parts}
    own.save(update_fields=["sharing"])
