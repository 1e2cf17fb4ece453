"""Withdrawing from an application. The company then sees nothing of her in it."""

import uuid
from datetime import datetime
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.applications import steps
from pathloom.web.applications.applying import lock_as_lead
from pathloom.web.applications.models import Applicant, Application, State
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.placements.api import Placement

WITHDREW = Action("application.withdrawn", _("Withdrew from an application"))
REMOVED = Action("application.removed", _("Removed a member from a team's application"))


@transaction.atomic
def withdraw_application(application: Application, *, by: User, now: datetime) -> None:
    """Her own part: a team goes on without her. From one that has ended, it takes her name and card back."""
    application = steps.lock(application)
    if her := application.applicants.filter(student=by, left=None).first():
        if her.shared:
            WITHDREW.record(application.project.title, by=by, now=now, person=by)
        _leave(application, her, now)


@transaction.atomic
def remove_mate(application: Application, applicant_id: int, *, by: User, now: datetime) -> None:
    """Before it is sent. The team gets a new link, or she could come back by the old one."""
    application = lock_as_lead(application, by)
    if mate := application.applicants.filter(pk=applicant_id, left=None, is_lead=False).first():
        if mate.consented:
            REMOVED.record(application.title, by=by, now=now, person=mate.student)
            words, path = _("You are no longer in the team for “%(title)s”."), reverse("applications:list")
            notify(
                [mate.student], lambda: steps.fill(words, application.project, title=application.title), path, now=now
            )
        Application.objects.filter(pk=application.pk).update(link=uuid.uuid4())
        _leave(steps.lock(application), mate, now)


def drop_departed(application: Application, now: datetime) -> None:
    """From a locked one, the members who can no longer sign in. Their team could never accept an offer."""
    while her := application.applicants.filter(live=True, student__is_active=False).first():
        _leave(application, her, now)


def on_places_left(placement: Placement, **_others: Any) -> None:
    """She shared her card for the sake of the place."""
    gone = placement.places.exclude(left=None).values("student")
    Applicant.objects.filter(application__placement=placement, student__in=gone).update(shared=False, message="")


def _leave(application: Application, her: Applicant, now: datetime) -> None:
    was_lead, her.shared, her.message = her.is_lead, False, ""
    if application.is_live:
        her.left, her.live, her.is_lead = now, False, False
    her.save()
    if not her.consented:
        words = _("%(name)s is not joining your team for “%(title)s”.")
        steps.tell_team(application, words, now, name=her.student.name)
    elif application.is_live:
        _go_on_without(application, her.student, now, was_lead=was_lead)


def _go_on_without(application: Application, student: User, now: datetime, *, was_lead: bool) -> None:
    project, rest, was_sent = application.project, list(application.members()), application.sent is not None
    application.size = len(rest)
    application.save(update_fields=["size"])
    if was_lead and rest:
        application.applicants.filter(pk=rest[0].pk).update(is_lead=True)
    for_team = _("%(name)s has left your team for “%(title)s”.")
    for_managers = _("An application to “%(title)s” has been withdrawn.")
    if not rest:
        steps.move(application, State.WITHDRAWN, now, note="")
    elif was_sent and len(rest) < project.smallest_team:
        steps.move(application, State.FORMING, now, sent=None, note="")
        for_team = _("%(name)s has left your team for “%(title)s”. Find another member, and send it again.")
    elif application.state == State.OFFERED:
        steps.move(application, State.SHORTLISTED, now)
        for_team = _("%(name)s has left your team for “%(title)s”, so the offer has to be made again.")
        for_managers = _("A team with an offer for “%(title)s” has lost a member. Offer again if you still want it.")
    else:
        for_managers = _("A team that applied to “%(title)s” has lost a member.")
    steps.tell_team(application, for_team, now, name=student.name)
    if was_sent:
        steps.tell_managers(project, for_managers, now)
