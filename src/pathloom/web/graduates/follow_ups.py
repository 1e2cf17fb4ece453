"""Asking a cohort: its links, its answers and its end."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import clean_answers
from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text
from pathloom.web.graduates.destinations import OUTCOME
from pathloom.web.graduates.models import TITLE_LENGTH, WORKING, Activity, Destination, FollowUp, Invitation
from pathloom.web.graduates.questions import directions, job_titles, questionnaire, words
from pathloom.web.outcomes.api import request_refit
from pathloom.web.registry.api import Status, Student

LONGEST = timedelta(days=180)


def graduates() -> QuerySet[Student]:
    return Student.objects.filter(status=Status.GRADUATED).order_by()


@transaction.atomic
def open_follow_up(cohort: str, *, closes: datetime, now: datetime) -> FollowUp:
    """Once a calendar year. Asking again while one is open moves its last day, and keeps its links."""
    _check_closing(closes, now)
    if not graduates().filter(cohort=cohort).exists():
        raise InputError(_("Nobody in this cohort is marked as graduated."))
    year = timezone.localdate(now).year
    hers = FollowUp.objects.filter(cohort=cohort)
    hers.filter(year=year, closes__lte=now, answers=None).delete()  # it lapsed unanswered
    hers.filter(closes__gt=now).update(closes=closes)
    follow_up = hers.filter(closes__gt=now).first()
    follow_up = follow_up or FollowUp.objects.get_or_create(cohort=cohort, year=year, defaults={"closes": closes})[0]
    if follow_up.closes <= now:
        raise InputError(_("This cohort was surveyed in %(year)d. It can be asked again next year.") % {"year": year})
    waiting_for(follow_up)
    return follow_up


def _check_closing(closes: datetime, now: datetime) -> None:
    if not now < closes <= now + LONGEST + timedelta(days=1):
        raise InputError(_("Choose a last day within the next %(days)d days.") % {"days": LONGEST.days})


def waiting_for(follow_up: FollowUp) -> QuerySet[Invitation]:
    """Those who have not answered. Whoever has been marked as graduated since it opened is invited too."""
    missing = graduates().filter(cohort=follow_up.cohort).exclude(pk__in=follow_up.invitations.values("student"))
    invitations = [Invitation(follow_up=follow_up, student_id=pk) for pk in missing.values_list("pk", flat=True)]
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)
    waiting = follow_up.invitations.filter(answered=False, student__status=Status.GRADUATED)
    return waiting.select_related("follow_up", "student__user").order_by("student__number")


@transaction.atomic
def close_follow_up(follow_up: FollowUp, *, now: datetime) -> None:
    """For good. One that nobody answered is forgotten, so that a mistake does not use up the year."""
    if not FollowUp.objects.filter(pk=follow_up.pk, closes__gt=now).update(closes=now):
        return
    if not follow_up.answers.exists():
        follow_up.delete()


def settle_follow_ups(now: datetime) -> None:
    ended = FollowUp.objects.filter(settled=False, closes__lte=now)
    if ended.exists() and ended.update(settled=True):
        request_refit(OUTCOME, now=now)


def answer_follow_up(invitation: Invitation, given: Mapping[str, Any], *, now: datetime, language: str = "en") -> None:
    """Options count from 1. Her first answers stand, and those about a job are kept only if she has one."""
    answers: dict[str, Any] = clean_answers(questionnaire(), given)
    if "status" not in answers:
        raise InputError(words(language)["needed"])
    row = Destination(student_id=invitation.student_id, follow_up=invitation.follow_up, year=invitation.follow_up.year)
    row.status, row.helped = Activity.values[answers["status"] - 1], answers.get("helped")
    if row.status in WORKING:
        row.title = clean_text(answers.get("title", ""))
        if len(row.title) > TITLE_LENGTH:
            raise InputError(words(language)["long_title"])
        if occupation := job_titles().match(row.title):
            row.occupation, row.direction = occupation.key, occupation.direction
        if "direction" in answers:
            row.direction = directions()[answers["direction"] - 1].en
        row.satisfaction, row.progression = answers.get("satisfaction"), answers.get("progression")
    with transaction.atomic():
        if not FollowUp.objects.select_for_update().filter(pk=invitation.follow_up_id, closes__gt=now).first():
            raise InputError(words(language)["expired"])
        if Invitation.objects.filter(pk=invitation.pk, answered=False).update(answered=True):
            row.save()
