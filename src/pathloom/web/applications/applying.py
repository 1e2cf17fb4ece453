"""Applying, alone or as a team."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.applications import steps
from pathloom.web.applications.models import Applicant, Application, Invitation, State
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import Enrolment, Role
from pathloom.web.notices.api import notify
from pathloom.web.placements.api import Place
from pathloom.web.projects.api import Project

MOST_TRIES = 3  # applications that she sends to one project, since each is a notice to its company
ASKED_A_PLACE = 3  # classmates whom a lead may ask, for each place in the team
APPLIED = Action("application.sent", _("Applied to a project"))
JOINED = Action("application.joined", _("Joined a team's application"))


def why_closed(project: Project, now: datetime) -> str:
    """Empty while it takes applications."""
    if not steps.is_published(project):
        return gettext("This project is not on offer at present.")
    if not project.takes_applications(timezone.localdate(now)):
        return gettext("Applications have closed.")
    if project.capacity.left < project.smallest_team:
        return gettext("The places have been filled.")
    return ""


def why_not(project: Project, student: User, now: datetime) -> str:
    """Empty if she may apply, or join a team."""
    if Place.objects.filter(project=project, student=student, left=None).exists():
        return gettext("You have a place on this project already.")
    hers = list(Applicant.objects.filter(project=project, student=student).select_related("application"))
    if any(each.live for each in hers):
        return gettext("You have an application to this project already.")
    if any(each.application.state == State.REJECTED and not each.left for each in hers):
        return gettext("You applied to this project, and were not chosen.")
    if sum(bool(each.consented and each.application.sent) for each in hers) >= MOST_TRIES:
        return gettext("You have applied to this project as often as you can.")
    return why_closed(project, now)


@transaction.atomic
def apply_to(project: Project, *, by: User, now: datetime, message: str = "", as_team: bool = False) -> Application:
    """Alone, it is sent at once. As a team she leads it, and the company sees nothing until she sends it."""
    steps.lock_card(by)
    project = steps.lock_project(project.pk)
    if as_team and project.largest_team < 2:
        raise InputError(gettext("This project takes no teams."))
    application = Application.objects.create(
        project=project, revision=project.revision, title=project.title, created=now, moved=now
    )
    _consent(application, by, now, message=message, is_lead=True)
    return application if as_team else send_application(application, by=by, now=now)


@transaction.atomic
def join_team(application: Application, *, by: User, now: datetime, message: str = "") -> None:
    """Her consent that the company sees her card, once the lead sends the application."""
    steps.lock_card(by)
    application = steps.lock(application)
    if application.members().filter(student=by).exists():
        return
    if reason := why_no_room(application):
        raise InputError(reason)
    _consent(application, by, now, message=message, is_lead=False)
    JOINED.record(application.title, by=by, now=now, person=by)
    steps.tell_team(application, _("%(name)s has joined your team for “%(title)s”."), now, but=by, name=by.name)


def why_no_room(application: Application) -> str:
    if application.state != State.FORMING:
        return gettext("This team is no longer taking members.")
    if application.size >= min(application.project.largest_team, application.project.capacity.left):
        return gettext("This team is full.")
    return ""


def _consent(application: Application, student: User, now: datetime, *, message: str, is_lead: bool) -> None:
    if reason := why_not(application.project, student, now):
        raise InputError(reason)
    fields = {"project": application.project, "is_lead": is_lead, "message": message, "consented": now, "left": None}
    application.applicants.update_or_create(student=student, defaults=fields | {"shared": True, "live": True})
    Invitation.objects.filter(project=application.project, student=student).update(dismissed=True)
    application.size += 1
    application.save(update_fields=["size"])


def lock_as_lead(application: Application, lead: User) -> Application:
    application = steps.lock(application)
    if not steps.member_of(application, lead).is_lead:
        raise InputError(gettext("Only the team's lead can do that."))
    steps.require_state(application, State.FORMING)
    return application


def find_classmate(student: User, typed: str) -> User:
    """By her whole name or username, so that no roster is shown."""
    classes = Enrolment.objects.filter(user=student, dropped=None).values("klass")
    enrolled = Enrolment.objects.filter(klass__in=classes, role=Role.STUDENT, dropped=None).exclude(user=student)
    named = Q(username=tidy_username(typed)) | Q(name__iexact=" ".join(typed.split()))
    people = User.objects.filter(named, pk__in=enrolled.values("user"), is_active=True)
    found = [each for each in people if each.has_no_office]
    found = [each for each in found if each.username == tidy_username(typed)] or found
    if len(found) > 1:
        raise InputError(gettext("Several classmates have that name. Type the username, or share the link."))
    if not found:
        words = gettext("Nobody in your classes is called “%(name)s”. Check the spelling, or share the link.")
        raise InputError(words % {"name": typed})
    return found[0]


@transaction.atomic
def ask_mate(application: Application, mate: User, *, by: User, now: datetime) -> None:
    """It shares nothing of her, and does not stop her applying with others."""
    application = lock_as_lead(application, by)
    project = application.project
    if reason := why_closed(project, now) or why_no_room(application):
        raise InputError(reason)
    if known := application.applicants.filter(student=mate).first():
        if known.left:
            raise InputError(gettext("%(name)s is not in the team now. Share the link instead.") % {"name": mate.name})
        return
    if application.applicants.count() >= ASKED_A_PLACE * project.largest_team:
        raise InputError(gettext("You have asked as many classmates as you can. Share the link instead."))
    application.applicants.create(project=project, student=mate)
    words = _("%(name)s asks you to join a team for “%(title)s”.")
    path = reverse("applications:list")
    notify([mate], lambda: steps.fill(words, project, name=by.name), path, now=now, key=f"mate:{project.pk}:{by.pk}")


@transaction.atomic
def send_application(application: Application, *, by: User, now: datetime) -> Application:
    """With the members who have consented."""
    application = lock_as_lead(application, by)
    project = application.project
    if reason := why_closed(project, now):
        raise InputError(reason)
    if application.size < project.smallest_team:
        raise InputError(gettext("This project takes teams of at least %(size)s.") % {"size": project.smallest_team})
    if application.size > (most := min(project.largest_team, project.capacity.left)):
        raise InputError(gettext("This project has room for a team of at most %(size)s.") % {"size": most})
    steps.move(application, State.SENT, now, sent=now)
    APPLIED.record(project.title, by=by, now=now, person=by)
    steps.tell_managers(project, _("“%(title)s” has a new application."), now)
    steps.tell_team(application, _("Your team's application to “%(title)s” has been sent."), now, but=by)
    return application


def has_applied(user: User, project: Project) -> bool:
    return Applicant.objects.filter(project=project, student=user, consented__isnull=False).exists()


def asks_of(student: User) -> QuerySet[Applicant]:
    """The teams that wait for her answer."""
    hers = Applicant.objects.filter(student=student, consented=None, left=None, application__state=State.FORMING)
    return hers.filter(project__in=Project.objects.published()).select_related("application")
