"""A company's decisions on an application."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.applications import steps
from pathloom.web.applications.models import WAITING, Application, State
from pathloom.web.audit.api import Action
from pathloom.web.ui.api import format_date

LONGEST_OFFER = 30  # days
SHORTLISTED = Action("application.shortlisted", _("Shortlisted an application"))
REJECTED = Action("application.rejected", _("Turned an application down"))
OFFERED = Action("application.offered", _("Offered a place"))
RETRACTED = Action("application.retracted", _("Took an offer back"))


def _lock_for(manager: User, application: Application, *states: State) -> Application:
    application = steps.lock(application)
    steps.require_manager(application.project, manager)
    steps.require_state(application, *states)
    return application


def _record(action: Action, application: Application, by: User, now: datetime) -> None:
    for each in application.members():
        action.record(application.project.title, by=by, now=now, person=each.student, reason=application.reply)


@transaction.atomic
def shortlist(application: Application, *, by: User, now: datetime, message: str = "") -> None:
    application = _lock_for(by, application, State.SENT)
    steps.move(application, State.SHORTLISTED, now, reply=message)
    _record(SHORTLISTED, application, by, now)
    steps.tell_team(application, _("You are on the shortlist for “%(title)s”."), now)


@transaction.atomic
def reject(application: Application, *, by: User, now: datetime, message: str = "") -> None:
    application = _lock_for(by, application, *WAITING)
    steps.move(application, State.REJECTED, now, reply=message)
    _record(REJECTED, application, by, now)
    steps.tell_team(application, _("Your application to “%(title)s” was not chosen."), now)


@transaction.atomic
def make_offer(application: Application, *, by: User, now: datetime, answer_by: date, message: str = "") -> None:
    """It holds no place: of more offers than places, the first to be accepted have them."""
    application = _lock_for(by, application, *WAITING)
    if not 1 <= (answer_by - timezone.localdate(now)).days <= LONGEST_OFFER:
        last = timezone.localdate(now) + timedelta(days=LONGEST_OFFER)
        raise InputError(gettext("Choose a day from tomorrow to %(day)s.") % {"day": format_date(last, "j M Y")})
    if not steps.is_published(application.project):
        raise InputError(gettext("You can make offers once the project is published again."))
    if application.size > application.project.capacity.left:
        raise InputError(gettext("The project has too few places left for this application."))
    steps.move(application, State.OFFERED, now, answer_by=answer_by, reply=message)
    _record(OFFERED, application, by, now)
    words = _("%(owner)s offers you a place on “%(title)s”. Answer by %(day)s.")
    steps.tell_team(application, words, now, day=lazy(format_date, str)(answer_by, "j M Y"))


@transaction.atomic
def retract_offer(application: Application, *, by: User, now: datetime, message: str = "") -> None:
    """The application goes back to the shortlist."""
    application = _lock_for(by, application, State.OFFERED)
    steps.move(application, State.SHORTLISTED, now, reply=message)
    _record(RETRACTED, application, by, now)
    steps.tell_team(application, _("The offer for “%(title)s” was taken back. You are still on the shortlist."), now)


@transaction.atomic
def keep_note(application: Application, note: str, *, by: User) -> None:
    application = steps.lock(application)
    steps.require_manager(application.project, by)
    Application.objects.filter(pk=application.pk, sent__isnull=False).update(note=note)
