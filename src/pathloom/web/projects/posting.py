"""Posting, editing and closing a project."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.partners.api import Post, Review, save_post
from pathloom.web.projects.models import Capacity, Project

CLOSED = Action("project.closed", gettext_lazy("Closed a project to applications"))
REOPENED = Action("project.reopened", gettext_lazy("Reopened a project to applications"))
ADJUSTED = Action("project.adjusted", gettext_lazy("Changed a project's places or closing day"))

REVIEWED = (
    *("kind", "title", "text", "skills", "terms", "location"),
    *("hours", "starts", "ends", "smallest_team", "largest_team"),
)
ADJUSTABLE = ("places", "apply_by", "open_to_classes")  # they change nothing that staff approved or a student agreed to
SUBMITTED = (Review.PENDING, Review.APPROVED)
RESEND = timedelta(minutes=1)


@transaction.atomic
def save_project(project: Project, *, by: User, now: datetime, submit: bool = True) -> None:
    """A new one, or an edit of the `revision` that it holds. One that is submitted already never becomes a draft."""
    if project.pk is None:
        save_post(project, by=by, now=now, submit=submit)
        Capacity.objects.create(project=project, places=project.places)
        return
    stored = _locked(project.pk)
    rewritten = _differ(project, stored, REVIEWED)
    adjusted = _differ(project, stored, ADJUSTABLE)
    if project.revision != stored.revision and (rewritten or adjusted):
        project.revision = stored.revision
        raise InputError(
            _("Somebody changed this project while you were editing. Save again to replace their version.")
        )
    _set_places(stored.capacity, project.places)
    for name in ("supervisor_id", "closed", "review", "revision"):
        setattr(project, name, getattr(stored, name))
    if rewritten or stored.review not in SUBMITTED:
        save_post(project, by=by, now=now, submit=submit or stored.review in SUBMITTED)
    elif adjusted:
        project.save(update_fields=ADJUSTABLE)
        ADJUSTED.record(project.title, by=by, now=now)


@transaction.atomic
def post_project(project: Project, *, by: User, now: datetime, submit: bool = True) -> Project:
    """Save a new one. A form that is sent twice posts one project."""
    User.objects.select_for_update().get(pk=by.pk)
    for recent in Project.objects.filter(author=by, title=project.title, created__gte=now - RESEND):
        if not _differ(project, recent, REVIEWED + ADJUSTABLE):
            project = recent
    save_project(project, by=by, now=now, submit=submit)
    return project


@transaction.atomic
def close_project(project: Project, *, by: User, now: datetime) -> None:
    """To new applications. Those that were sent, and work under way, go on."""
    if not _locked(project.pk).closed:
        Project.objects.filter(pk=project.pk).update(closed=now)
        CLOSED.record(project.title, by=by, now=now)


@transaction.atomic
def reopen_project(project: Project, *, by: User, now: datetime) -> None:
    stored = _locked(project.pk)
    if stored.apply_by < timezone.localdate(now):
        raise InputError(_("Its last day for applications has passed. Edit the project, and choose a later one."))
    if stored.closed:
        Project.objects.filter(pk=project.pk).update(closed=None)
        REOPENED.record(project.title, by=by, now=now)


@transaction.atomic
def delete_project(project: Project) -> None:
    if _locked(project.pk).published:
        raise InputError(_("A project that has been published is kept. You can withdraw it."))
    project.delete()


def _locked(project_id: int) -> Project:
    """The post before its capacity, as withdrawing locks them."""
    if not Post.objects.select_for_update().filter(pk=project_id).first():
        raise InputError(_("This project has been deleted."))
    Capacity.objects.select_for_update().get(project=project_id)
    stored: Project = Project.objects.select_related("capacity").get(pk=project_id)
    return stored


def _differ(one: Project, other: Project, names: tuple[str, ...]) -> bool:
    """A browser sends a line's end as CRLF, however it was stored."""
    ours, theirs = ([str(getattr(each, name)).splitlines() for name in names] for each in (one, other))
    return ours != theirs


def _set_places(capacity: Capacity, places: int) -> None:
    if places < capacity.taken:
        words = ngettext(
            "%(taken)d place is taken already, so there cannot be fewer.",
            "%(taken)d places are taken already, so there cannot be fewer.",
            capacity.taken,
        )
        raise InputError(words % {"taken": capacity.taken})
    Capacity.objects.filter(pk=capacity.pk).update(places=places)
