"""Finding students who opted in, and inviting them to apply."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.matching.fit import Fit, fit_of
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.applications import steps
from pathloom.web.applications.applying import why_closed, why_not
from pathloom.web.applications.faces import Face, face_of
from pathloom.web.applications.models import Card, Invitation
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.projects.api import Project, open_projects

INVITATIONS_A_PLACE, MOST_INVITATIONS = 5, 50  # for one project
INVITED = Action("student.invited", _("Invited a student to apply"))


@dataclass(frozen=True)
class Found:
    key: UUID
    face: Face
    fit: Fit
    invited: bool


def _findable() -> QuerySet[Card]:
    return Card.objects.filter(active=True, findable=True, user__is_active=True).select_related("user")


def find_students(project: Project, skills: Collection[str] = ()) -> list[Found]:
    """Those with all of the skills, by fit and then by their level in them. Ties fall by a random key."""
    invited = set(Invitation.objects.filter(project=project).values_list("student", flat=True))
    found = []
    for card in _findable():
        face = face_of(card, in_search=True, asked=[*skills, *project.skills])
        if all(skill in face.levels for skill in skills):
            fit = fit_of(project.skills, face.levels)
            found.append(Found(card.key, face, fit, card.user_id in invited))
    return sorted(found, key=lambda each: (-each.fit.score, -sum(each.face.levels[s] for s in skills), each.key))


def invitations_left(project: Project) -> int:
    most = min(INVITATIONS_A_PLACE * project.places, MOST_INVITATIONS)
    return max(most - Invitation.objects.filter(project=project).count(), 0)


@transaction.atomic
def invite_student(project: Project, key: UUID, *, by: User, now: datetime) -> None:
    """`key` is her card's. The outcome never tells whether she has applied, which would put a name to the card."""
    project = steps.lock_project(project.pk)
    steps.require_manager(project, by)
    if not (card := _findable().filter(key=key).first()):
        raise InputError(gettext("This card is no longer shared."))
    if Invitation.objects.filter(project=project, student=card.user).exists():
        return
    if reason := why_closed(project, now):
        raise InputError(reason)
    if not invitations_left(project):
        raise InputError(gettext("You have used all of this project's invitations."))
    is_of_use = not why_not(project, card.user, now)
    Invitation.objects.create(project=project, student=card.user, created=now, dismissed=not is_of_use)
    INVITED.record(project.title, by=by, now=now, person=card.user)
    if is_of_use:
        words, path = _("%(owner)s invites you to apply to “%(title)s”."), reverse("projects:page", args=[project.pk])
        notify([card.user], lambda: steps.fill(words, project), path, now=now)


def dismiss_invitation(project_id: int, *, by: User) -> None:
    """The company is not told."""
    Invitation.objects.filter(project=project_id, student=by).update(dismissed=True)


def invitations_of(student: User, now: datetime) -> QuerySet[Invitation]:
    hers = Invitation.objects.filter(student=student, dismissed=False, project__in=open_projects(now))
    return hers.select_related("project__company")
