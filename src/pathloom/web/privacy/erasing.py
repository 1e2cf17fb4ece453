"""Erasing a person from every app, in one transaction."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import FileField
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.personal_data import Caution, Hers, Mentions, Person, Signed, Step
from pathloom.web.privacy.declared import declared, person_of, rows_of
from pathloom.web.privacy.models import ErasureRequest
from pathloom.web.privacy.scrubbing import scrub
from pathloom.web.registry.api import Student
from pathloom.web.ui.api import forget_file

ERASED = Action("person.erased", gettext_lazy("Erased a person"))
ASKED = Action("erasure.asked", gettext_lazy("Asked to be erased"))
DECLINED = Action("erasure.declined", gettext_lazy("Declined a request to be erased"))


def cautions_for(person: Person) -> list[str]:
    return [str(text) for each in declared(Caution) for text in each.find(person)]


def needs_heir(person: Person) -> bool:
    return any(any(each.find(person)) for each in declared(Caution) if each.needs_heir)


@transaction.atomic
def erase_person(user: User, *, by: User | None, now: datetime, heir: User | None = None) -> None:
    """All or nothing. Files go once it has committed. With nobody as `by`, it is the retention policy's doing."""
    # Both are locked, or two administrators could erase each other.
    locked = (
        User.objects.select_for_update().filter(pk__in=[user.pk, *([by.pk] if by else [])]).order_by("pk").in_bulk()
    )
    if user.pk not in locked or (by and by.pk not in locked):
        raise InputError(_("This person has been erased already."))
    if by == user:
        raise InputError(_("Another administrator has to erase you, so that the site always has one."))
    person = person_of(locked[user.pk], now, heir)
    if (heir is None or heir == user) and needs_heir(person):
        raise InputError(_("Choose a teacher to take over this person's classes and courses."))
    names, ids = _known_as(person)
    for step in reversed(list(declared(Step))):
        step.run(person)
    for signed in declared(Signed):
        if wiped := signed.wiped.split():
            _forget_files(signed, person, wiped)
            rows_of(signed, person).update(**dict.fromkeys(wiped, ""))
    for hers in reversed(list(declared(Hers))):  # her account is the last
        _forget_files(hers, person, [each.name for each in hers.model._meta.fields])
        rows_of(hers, person).delete()
    for mentions in declared(Mentions):
        scrub(mentions, names, ids, person.classes)
    ERASED.record(f"#{user.pk}", by=by, now=now)  # the number tells whom to erase again after restoring a backup


def follow_records(student: Student | None, **_signal: Any) -> None:
    """The registry's reports of imports quote names and numbers, of students with no account too."""
    for mentions in declared(Mentions):
        if student and mentions.model._meta.app_label == Student._meta.app_label:
            scrub(mentions, [student.name], [student.number], None)


@transaction.atomic
def ask_for_erasure(user: User, *, now: datetime) -> None:
    if ErasureRequest.objects.get_or_create(user=user, defaults={"asked": now})[1]:
        ASKED.record("", by=user, now=now, person=user)
        administrators = User.objects.filter(is_admin=True, is_active=True).exclude(pk=user.pk)
        notify(administrators, lambda: _("Somebody has asked to be erased."), reverse("privacy:office"), now=now)


@transaction.atomic
def decline_erasure(user: User, reason: str, *, by: User, now: datetime) -> None:
    if ErasureRequest.objects.filter(user=user).delete()[0]:
        DECLINED.record("", by=by, now=now, person=user, reason=reason)
        text = gettext_lazy("Your request to be erased was declined: %(reason)s")
        notify([user], lambda: text % {"reason": reason}, reverse("privacy:mine"), now=now, even_if_barred=True)


def _known_as(person: Person) -> tuple[set[str], set[str]]:
    names, ids = {person.user.name}, {person.user.username, person.user.email}
    for hers in declared(Hers):
        for field in hers.ids.split():
            for value in rows_of(hers, person).values_list(field, flat=True):
                (names if value.istitle() or " " in value or not value.isascii() else ids).add(value)
    return names, ids


def _forget_files(held: Hers | Signed, person: Person, fields: list[str]) -> None:
    for field in fields:
        if isinstance(held.model._meta.get_field(field), FileField):
            for name in rows_of(held, person).values_list(field, flat=True):
                forget_file(name)
