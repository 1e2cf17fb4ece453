"""Erasing a person from every app, in one transaction."""

import logging
from collections.abc import Collection
from dataclasses import replace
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
from pathloom.web.personal_data import Caution, Hers, Mentions, OtherAccounts, Person, Signed, Step
from pathloom.web.privacy.declared import declared, person_of, rows_of
from pathloom.web.privacy.models import ErasureRequest
from pathloom.web.privacy.scrubbing import Scrubber, scrub
from pathloom.web.registry.api import Student
from pathloom.web.ui.api import forget_file

ERASED = Action("person.erased", gettext_lazy("Erased a person"))
ASKED = Action("erasure.asked", gettext_lazy("Asked to be erased"))
DECLINED = Action("erasure.declined", gettext_lazy("Declined a request to be erased"))

logger = logging.getLogger(__name__)


def cautions_for(person: Person) -> list[str]:
    text = _("“%(username)s” has the same name. It stays in that person's own rows, but goes from others' texts.")
    namesakes = [text % {"username": each.username} for each in _alike(person.user, {person.user.name})[0]]
    return [*(str(text) for each in declared(Caution) for text in each.find(person)), *namesakes]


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
    namesakes, spared = _alike(user, names)
    person = replace(person, unname=Scrubber(names, ids, lists_ids=False, spared=spared).clean)
    for step in reversed(list(declared(Step))):
        step.run(person)
    for signed in declared(Signed):
        if wiped := signed.wiped.split():
            _forget_files(signed, person, wiped)
            rows_of(signed, person).update(**dict.fromkeys(wiped, ""))
    for hers in reversed(list(declared(Hers))):  # her account is the last
        _forget_files(hers, person, [each.name for each in hers.model._meta.fields])
        rows_of(hers, person).delete()
    others = [person_of(each, now) for each in namesakes]
    for mentions in declared(Mentions):
        scrub(mentions, names, ids, person.classes, spared=spared, namesakes_rows=_own_rows(mentions, others))
    # The log outlives a database that is lost, and the audit log with it.
    transaction.on_commit(lambda: logger.warning("The account number %d was erased", user.pk))
    ERASED.record(f"#{user.pk}", by=by, now=now)  # the number tells whom to erase again after restoring a backup


def follow_records(student: Student | None, **_signal: Any) -> None:
    """The registry's reports of imports quote names and numbers, of students with no account too."""
    if student is None:
        return
    spared = _longer_names({student.name})
    for mentions in declared(Mentions):
        if mentions.model._meta.app_label == Student._meta.app_label:
            scrub(mentions, [student.name], [student.number], None, spared=spared)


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


def _alike(user: User, names: set[str]) -> tuple[list[User], set[str]]:
    """Her namesakes, and others' names that hers is a part of, as 王伟 is of 王伟明."""
    own = [user.pk, *(account.pk for each in declared(OtherAccounts) for account in each.find(user))]
    others, folded = User.objects.exclude(pk__in=own), set(map(_folded, names))
    same = [pk for pk, name in others.values_list("pk", "name") if _folded(name) in folded]
    return list(others.filter(pk__in=same)), _longer_names(names, but=own)


def _longer_names(names: set[str], but: Collection[int] = ()) -> set[str]:
    hers = {folded for each in names if (folded := _folded(each))}
    known = [*User.objects.exclude(pk__in=but).values_list("name"), *Student.objects.values_list("name")]
    return {name for (name,) in known if (folded := _folded(name)) not in hers and any(each in folded for each in hers)}


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _own_rows(mentions: Mentions, people: list[Person]) -> set[Any]:
    held = [each for each in declared(Hers) if each.model is mentions.model]
    return {pk for each in held for person in people for pk in rows_of(each, person).values_list("pk", flat=True)}


def _forget_files(held: Hers | Signed, person: Person, fields: list[str]) -> None:
    for field in fields:
        if isinstance(held.model._meta.get_field(field), FileField):
            for name in rows_of(held, person).values_list(field, flat=True):
                forget_file(name)
