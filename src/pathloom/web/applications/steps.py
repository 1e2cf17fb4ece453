"""What every change to an application shares.

The one locking rule: her card first, if it is needed, and then the project's capacity, which placing locks too.
"""

from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.applications.models import LIVE, Applicant, Application, Card, State
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import managers_of
from pathloom.web.projects.api import Capacity, Project


def lock_project(project_id: int) -> Project:
    """As it is now. No other change to its applications begins until the transaction ends."""
    Capacity.objects.select_for_update().get(project=project_id)
    project: Project = Project.objects.select_related("company", "capacity").get(pk=project_id)
    return project


def lock(application: Application) -> Application:
    """As it is now."""
    project = lock_project(application.project_id)
    fresh = Application.objects.get(pk=application.pk)
    fresh.project = project
    return fresh


def lock_card(student: User) -> Card:
    if card := Card.objects.select_for_update().filter(user=student, active=True).first():
        return card
    raise InputError(_("Make your card first. It is all that a company sees of you."))


def is_published(project: Project) -> bool:
    return bool(Project.objects.published().filter(pk=project.pk).exists())


def require_manager(project: Project, user: User) -> None:
    if not Project.objects.managed_by(user).filter(pk=project.pk).exists():
        raise InputError(_("Only those who manage the project can do that."))


def require_state(application: Application, *states: State) -> None:
    if application.state not in states:
        words = _("Nothing was changed, because this application now stands at “%(state)s”.")
        raise InputError(words % {"state": application.get_state_display()})


def member_of(application: Application, student: User) -> Applicant:
    if member := application.members().filter(student=student).first():
        return member
    raise InputError(_("You are not part of this application."))


def move(application: Application, state: State, now: datetime, **fields: Any) -> None:
    """Of a locked one. Acceptances hold for one offer only."""
    for name, value in {"state": state, "moved": now, "nudges": 0, "reply": "", **fields}.items():
        setattr(application, name, value)
    application.save()
    if state != State.ACCEPTED:
        application.applicants.update(accepted=None)
    if state != State.FORMING:
        application.applicants.filter(consented=None).delete()
    if state not in LIVE:
        application.applicants.update(live=False)


def tell_team(application: Application, words: Any, now: datetime, *, but: User | None = None, **more: str) -> None:
    """`words` is a lazy translation, which may name `title`, `owner` and any of `more`."""
    people = [each.student for each in application.members() if each.student != but]
    more["title"] = application.title
    notify(people, lambda: fill(words, application.project, **more), application.get_absolute_url(), now=now)


def tell_managers(project: Project, words: Any, now: datetime, *, key: str = "") -> None:
    """It can name no student, since a notice and its mail outlive her consent."""
    path = reverse("applications:applicants", args=[project.pk])
    notify(managers_of(project), lambda: fill(words, project), path, now=now, key=key)


def fill(words: Any, project: Project, **more: str) -> str:
    return str(words) % {"title": project.title, "owner": project.owner_name, **more}
