"""Inviting a teacher to supervise a project."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.applications import steps
from pathloom.web.applications.models import Asked, Supervision, Unlisted
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import managers_of
from pathloom.web.placements.api import Placement, set_supervisor
from pathloom.web.projects.api import Project

MOST_OPEN, MOST_IN_ALL = 3, 12  # invitations for one project
INVITED = Action("supervisor.invited", _("Invited a teacher to supervise"))
CANCELLED = Action("supervisor.uninvited", _("Cancelled an invitation to supervise"))
AGREED = Action("supervisor.agreed", _("Agreed to supervise"))
DECLINED = Action("supervisor.declined", _("Declined to supervise"))


def listed_teachers() -> QuerySet[User]:
    return User.objects.filter(is_teacher=True, is_active=True).exclude(pk__in=Unlisted.objects.values("teacher"))


def set_listed(teacher: User, *, listed: bool) -> None:
    if listed:
        Unlisted.objects.filter(teacher=teacher).delete()
    else:
        Unlisted.objects.get_or_create(teacher=teacher)


def requests_to(teacher: User) -> QuerySet[Supervision]:
    wanting = Project.objects.published().filter(supervisor=None)
    hers = Supervision.objects.filter(teacher=teacher, state=Asked.OPEN, project__in=wanting)
    return hers.select_related("project__company")


@transaction.atomic
def invite_teacher(project: Project, teacher: User, *, by: User, now: datetime, message: str = "") -> Supervision:
    project = steps.lock_project(project.pk)
    steps.require_manager(project, by)
    asked = Supervision.objects.filter(project=project)
    if not listed_teachers().filter(pk=teacher.pk).exists():
        raise InputError(gettext("That teacher does not take invitations."))
    if not steps.is_published(project):
        raise InputError(gettext("You can invite a teacher once the project is published."))
    if project.supervisor_id:
        raise InputError(gettext("The project has a supervisor already."))
    if asked.filter(teacher=teacher, state__in=[Asked.OPEN, Asked.DECLINED]).exists():
        raise InputError(gettext("You have invited that teacher already."))
    if asked.filter(state=Asked.OPEN).count() >= MOST_OPEN:
        raise InputError(gettext("Several teachers have yet to answer. Wait, or cancel an invitation."))
    if asked.exclude(teacher=teacher).count() >= MOST_IN_ALL:
        raise InputError(gettext("You have invited as many teachers as you can. Ask the university's staff for help."))
    fields = {"state": Asked.OPEN, "message": message, "created": now}
    request = Supervision.objects.update_or_create(project=project, teacher=teacher, defaults=fields)[0]
    INVITED.record(project.title, by=by, now=now, person=teacher)
    words, key = _("%(owner)s invites you to supervise “%(title)s”."), f"supervise:{project.pk}:{now:%Y-%m-%d}"
    notify([teacher], lambda: steps.fill(words, project), reverse("applications:list"), now=now, key=key)
    return request


@transaction.atomic
def cancel_request(request: Supervision, *, by: User, now: datetime) -> None:
    steps.require_manager(steps.lock_project(request.project_id), by)
    if Supervision.objects.filter(pk=request.pk, state=Asked.OPEN).update(state=Asked.CLOSED):
        CANCELLED.record(request.project.title, by=by, now=now, person=request.teacher)


def answer_request(request: Supervision, *, accept: bool, by: User, now: datetime) -> None:
    """The first to accept supervises, and takes on the students who are at work without a supervisor."""
    project = request.project
    with transaction.atomic():
        is_hers = requests_to(by).filter(pk=request.pk).exists()
        if is_hers and accept:  # the project's row before its capacity, as in saving it
            is_hers = bool(Project.objects.filter(pk=project.pk, supervisor=None).update(supervisor=by))
        steps.lock_project(project.pk)
        unanswered = Supervision.objects.filter(project=project, state=Asked.OPEN)
        answer = Asked.ACCEPTED if accept else Asked.DECLINED
        if not (is_hers and unanswered.filter(pk=request.pk).update(state=answer)):
            raise InputError(gettext("This invitation is no longer open."))
        if accept:
            unanswered.update(state=Asked.CLOSED)
        (AGREED if accept else DECLINED).record(project.title, by=by, now=now, person=by)
        words = (
            _("%(name)s has agreed to supervise “%(title)s”.")
            if accept
            else _("%(name)s cannot supervise “%(title)s”.")
        )
        path = reverse("applications:supervisor", args=[project.pk])
        notify(managers_of(project), lambda: steps.fill(words, project, name=by.name), path, now=now)
    if accept:  # apart, since a placement is locked before its project's capacity
        for placement in Placement.objects.filter(project=project, supervisor=None, ended=None):
            with suppress(InputError):  # another teacher has just taken it on
                set_supervisor(placement, by, by=by, now=now)
