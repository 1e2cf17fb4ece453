"""Making, refreshing and withdrawing a student's card."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.applications.leaving import withdraw_application
from pathloom.web.applications.models import Application, Card
from pathloom.web.applications.snapshots import finished_projects, shown_skills
from pathloom.web.audit.api import Action
from pathloom.web.registry.api import Student

OPTED_IN = Action("card.findable", _("Opened a card to searches"))
OPTED_OUT = Action("card.hidden", _("Took a card out of searches"))
WITHDREW = Action("card.withdrawn", _("Withdrew a card"))


@dataclass(frozen=True, kw_only=True)
class Choices:
    headline: str = ""
    about: str = ""
    contact: str = ""
    skills: Collection[str] = ()  # any that she has not shown are left out
    projects: Collection[int] = ()  # ids of her completed placements
    findable: bool = False
    named: bool = False


def card_of(student: User) -> Card | None:
    """None too if she has withdrawn it."""
    return Card.objects.filter(user=student, active=True).select_related("user").first()


def snapshot_of(student: User, now: datetime) -> dict[str, float]:
    """The one that she has or, before her first card, a new one."""
    kept = Card.objects.filter(user=student).first()
    return kept.shown if kept else shown_skills(student, now)


def save_card(choices: Choices, *, by: User, now: datetime) -> Card:
    shown, finished = snapshot_of(by, now), finished_projects(by)
    with transaction.atomic():
        card = Card.objects.select_for_update().get_or_create(user=by, defaults={"shown": shown, "refreshed": now})[0]
        if choices.findable != card.findable:
            (OPTED_IN if choices.findable else OPTED_OUT).record("", by=by, now=now, person=by)
        card.active, card.findable, card.named = True, choices.findable, choices.named
        card.headline, card.about, card.contact = choices.headline, choices.about, choices.contact
        card.skills = sorted(set(choices.skills) & set(card.shown))
        card.projects = [[pk, line] for pk, line in finished.items() if pk in choices.projects]
        card.save()
    return card


def refresh_card(*, by: User, now: datetime) -> None:
    """A skill that is new stays off the card until she chooses it."""
    Card.objects.filter(user=by).update(shown=shown_skills(by, now), refreshed=now)


def follow_records(student: Student | None, now: datetime, **_signal: Any) -> None:
    """The snapshot rests on the registry's records too."""
    if student and student.user and card_of(student.user):
        refresh_card(by=student.user, now=now)


@transaction.atomic
def withdraw_card(*, by: User, now: datetime) -> None:
    """From searches and from every application. Saving it again brings none of them back."""
    if Card.objects.filter(user=by, active=True).update(active=False, findable=False):
        WITHDREW.record("", by=by, now=now, person=by)
        hers = Application.objects.filter(applicants__student=by, applicants__shared=True)
        for application in hers.order_by("project_id"):
            withdraw_application(application, by=by, now=now)
