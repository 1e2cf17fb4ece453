"""What becomes of live applications as time passes and their project changes."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial, reduce
from operator import or_
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.applications import steps
from pathloom.web.applications.leaving import drop_departed
from pathloom.web.applications.models import LIVE, WAITING, Applicant, Application, State
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import Company, Post, Review, staff_members
from pathloom.web.projects.api import Project, open_projects

PATIENCE = timedelta(days=7)  # before the reminder, and again before students and staff are told
LAST_CHANCE = timedelta(days=14)  # after that
LONGEST_PAUSE = timedelta(days=21)
TIME_TO_READ = timedelta(days=3)  # the least that an offer has left after a pause or a change

Rule = tuple[Q, Callable[[Application, datetime], None]]


def _rules(now: datetime) -> list[Rule]:
    """In order. Each leaves an application as its own condition no longer finds it."""
    today = timezone.localdate(now)
    published = Q(project__in=Project.objects.published())
    running = published & Q(paused=None)
    closed = Q(project__closed__isnull=False) | Q(project__apply_by__lt=today)
    left = F("project__capacity__places") - F("project__capacity__taken")
    forming = Q(state=State.FORMING)
    no_room = (~forming & Q(size__gt=left)) | (forming & Q(project__smallest_team__gt=left))
    # A company may keep a shortlist until applications close.
    silent = running & Q(state__in=WAITING, moved__lte=now - PATIENCE) & (Q(state=State.SENT) | closed)
    gone = Q(project__review=Review.WITHDRAWN) | Q(project__ends__lt=today) | Q(paused__lte=now - LONGEST_PAUSE)
    departed = Applicant.objects.filter(live=True, student__is_active=False).values("application")
    while_live: list[Rule] = [
        (Q(pk__in=departed), drop_departed),
        (gone, partial(_end, State.LAPSED, _("“%(title)s” is no longer on offer, so your application has ended."))),
        (~published & Q(paused=None), _pause),
        (published & (Q(paused__isnull=False) | ~Q(revision=F("project__revision"))), _resume),
        (no_room, partial(_end, State.FILLED, _("“%(title)s” has no place left for your application."))),
        (
            running & forming & closed,
            partial(_end, State.LAPSED, _("Applications to “%(title)s” closed before your team's was sent.")),
        ),
        (running & Q(state=State.OFFERED, answer_by__lt=today), _expire),
        (silent & Q(nudges=0), _remind),
        (silent & Q(nudges=1), _report),
        (
            silent & closed & Q(nudges=2, moved__lte=now - LAST_CHANCE),
            partial(_end, State.UNANSWERED, _("Your application to “%(title)s” was never answered, and has ended.")),
        ),
    ]
    room_again = Q(state=State.FILLED, nudges=0, size__lte=left, project__in=open_projects(now))
    return [*((when & Q(state__in=LIVE), act) for when, act in while_live), (room_again, _offer_room)]


def sweep_applications(now: datetime) -> None:
    """One query while there is nothing to do."""
    due = Application.objects.filter(reduce(or_, (when for when, _act in _rules(now))), state__in=(*LIVE, State.FILLED))
    for project_id in sorted(set(due.values_list("project", flat=True))):
        settle_project(project_id, now=now)


@transaction.atomic
def settle_project(project_id: int, *, now: datetime) -> None:
    project = steps.lock_project(project_id)
    for when, act in _rules(now):
        for application in Application.objects.filter(when, project=project):
            application.project = project
            act(application, now)


def on_post_changed(post: Post, now: datetime, **_others: Any) -> None:
    if Application.objects.filter(project=post.pk, state__in=LIVE).exists():
        settle_project(post.pk, now=now)


def on_standing_changed(company: Company, now: datetime, **_others: Any) -> None:
    live = Application.objects.filter(project__company=company, state__in=LIVE)
    for project_id in sorted(set(live.values_list("project", flat=True))):
        settle_project(project_id, now=now)


def _end(state: State, words: Any, application: Application, now: datetime) -> None:
    steps.move(application, state, now)
    steps.tell_team(application, words, now)


def _pause(application: Application, now: datetime) -> None:
    application.paused = now
    application.save()
    steps.tell_team(application, _("“%(title)s” is paused. Your application is kept, and you can withdraw it."), now)


def _resume(application: Application, now: datetime) -> None:
    words = _("“%(title)s” is on offer again, and your application goes on.")
    if application.revision != application.project.revision:
        words = _("“%(title)s” has changed since you applied. Read it again, and withdraw if it no longer suits you.")
        application.applicants.update(accepted=None)
    if application.paused:
        application.moved = now
    if application.answer_by:
        application.answer_by = max(application.answer_by, timezone.localdate(now + TIME_TO_READ))
    application.paused, application.revision = None, application.project.revision
    application.title = application.project.title
    application.save()
    steps.tell_team(application, words, now)


def _expire(application: Application, now: datetime) -> None:
    _end(State.EXPIRED, _("The offer for “%(title)s” has expired."), application, now)
    steps.tell_managers(application.project, _("An offer for “%(title)s” has expired without an answer."), now)


def _offer_room(application: Application, now: datetime) -> None:
    application.nudges, application.title = 1, application.project.title
    application.save()
    steps.tell_team(application, _("“%(title)s” has room again. You can apply once more."), now)


def _nudge(application: Application, now: datetime) -> str:
    """The key under which a project's many applications make one notice a day."""
    application.nudges, application.moved = application.nudges + 1, now
    application.save()
    return f"unanswered:{application.project_id}:{application.nudges}:{now:%Y-%m-%d}"


def _remind(application: Application, now: datetime) -> None:
    words = _("Applications to “%(title)s” have waited a week for your answer.")
    steps.tell_managers(application.project, words, now, key=_nudge(application, now))


def _report(application: Application, now: datetime) -> None:
    key = _nudge(application, now)
    words = _("Your application to “%(title)s” has no answer yet. Staff have been told. You can wait, or withdraw it.")
    steps.tell_team(application, words, now)
    for_staff = _("%(owner)s has left applications to “%(title)s” unanswered, despite a reminder.")
    path = reverse("applications:list") + "?state=overdue"
    notify(staff_members(), lambda: steps.fill(for_staff, application.project), path, now=now, key=key)
