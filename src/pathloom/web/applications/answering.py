"""Students' answers to an offer."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.applications import steps
from pathloom.web.applications.models import Application, State
from pathloom.web.applications.settling import settle_project
from pathloom.web.audit.api import Action
from pathloom.web.placements.api import Placement, levels_on, place_students
from pathloom.web.projects.api import NoPlace

ACCEPTED = Action("offer.accepted", _("Accepted a place"))
DECLINED = Action("offer.declined", _("Declined a place"))


def accept_offer(application: Application, *, by: User, now: datetime, revision: int | None = None) -> Placement | None:
    """The placement, or None while mates have yet to accept. `revision` is that of the project as she read it."""
    levels = {
        each.student_id: levels_on(each.student, application.project.skills, now) for each in application.members()
    }
    with transaction.atomic():
        application = steps.lock(application)
        project, her = application.project, steps.member_of(application, by)
        if application.state == State.ACCEPTED:
            return application.placement
        _require_open_offer(application, now)
        if revision not in (None, project.revision):
            raise InputError(gettext("The project has changed since you opened this page. Read it again first."))
        if application.revision != project.revision:  # her mates accepted other terms
            settle_project(project.pk, now=now)
            application = steps.lock(application)
            _require_open_offer(application, now)
        if not application.applicants.filter(pk=her.pk, accepted=None).update(accepted=now):
            return None
        ACCEPTED.record(project.title, by=by, now=now, person=by)
        members = list(application.members())
        if not all(each.accepted for each in members):
            words = _("%(name)s has accepted the offer for “%(title)s”. It needs the whole team.")
            steps.tell_team(application, words, now, but=by, name=by.name)
            return None
        team = [(each.student, levels.get(each.student_id, {})) for each in members]
        placement = place_students(project, team, by=by, now=now)
        steps.move(application, State.ACCEPTED, now, placement=placement)
        steps.tell_team(application, _("Your whole team has accepted the offer for “%(title)s”."), now, but=by)
        steps.tell_managers(project, _("An offer for “%(title)s” has been accepted."), now)
        settle_project(project.pk, now=now)
        return placement


def _require_open_offer(application: Application, now: datetime) -> None:
    project, title = application.project, application.title
    if application.state == State.FILLED:
        if application.size == 1:
            raise NoPlace(steps.fill(_("The last place on “%(title)s” has just been taken."), project, title=title))
        raise NoPlace(steps.fill(_("“%(title)s” no longer has places for the whole team."), project, title=title))
    steps.require_state(application, State.OFFERED)
    if not steps.is_published(project):
        raise InputError(gettext("The project is paused, so the offer cannot be accepted now. It will wait for you."))
    if not application.paused and application.answer_by and application.answer_by < timezone.localdate(now):
        raise InputError(gettext("The offer has expired."))


@transaction.atomic
def decline_offer(application: Application, *, by: User, now: datetime) -> None:
    """For the whole team. To let the others go on, she withdraws instead."""
    application = steps.lock(application)
    steps.member_of(application, by)
    steps.require_state(application, State.OFFERED)
    steps.move(application, State.DECLINED, now)
    DECLINED.record(application.project.title, by=by, now=now, person=by)
    words = _("%(name)s has declined your team's offer for “%(title)s”.")
    steps.tell_team(application, words, now, but=by, name=by.name)
    steps.tell_managers(application.project, _("An offer for “%(title)s” has been declined."), now)
