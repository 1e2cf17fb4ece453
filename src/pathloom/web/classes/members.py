"""Putting people into a class, and taking them out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.roster import RosterEntry
from pathloom.web.accounts.api import User, new_user, tidy_username
from pathloom.web.classes.models import Class, Enrolment, Role, Section


class Step(StrEnum):
    """What a roster does with one of its rows."""

    NEW = "new"  # makes an account
    ADD = "add"  # adds an account that exists
    RETURN = "return"  # brings back a dropped student
    MOVE = "move"  # changes her section
    KEEP = "keep"
    STAFF = "staff"  # leaves a teacher or an assistant as she is


@dataclass(frozen=True)
class Planned:
    entry: RosterEntry
    step: Step
    user: User | None
    enrolment: Enrolment | None

    @property
    def may_be_another(self) -> bool:
        """The account with this username has another name: somebody may have mistyped her student number."""
        if not (self.user and self.entry.name) or self.user.name == self.user.username:
            return False
        listed, known = (set(re.findall(r"\w+", name.casefold())) for name in (self.entry.name, self.user.name))
        return not (listed <= known or known <= listed)


def class_with_code(typed: str) -> Class | None:
    """The class that can be joined with this code, however it was spaced or capitalised."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return Class.objects.filter(join_code=code, joining=True, archived=False).first()


def awaits_first_sign_in(klass: Class, typed: str) -> bool:
    """A roster has made an account with this username or email, and it has no password yet."""
    typed = tidy_username(typed).replace("\x00", "")
    waiting = klass.enrolments.filter(dropped=None, user__password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return bool(typed) and waiting.filter(Q(user__username=typed) | Q(user__email__iexact=typed)).exists()


def join_class(klass: Class, user: User, *, section: Section | None = None, now: datetime) -> Enrolment:
    _no_partner(user)
    enrolment, _new = klass.enrolments.get_or_create(user=user, defaults={"section": section, "joined": now})
    if enrolment.dropped:
        raise InputError(_("You were taken off this class. Ask its teacher to add you again."))
    return enrolment


def add_member(klass: Class, user: User, role: str, *, section: Section | None = None, now: datetime) -> Enrolment:
    _no_partner(user)
    enrolment = klass.enrolments.filter(user=user).first() or Enrolment(klass=klass, user=user, joined=now)
    if enrolment.pk and not enrolment.dropped:
        raise InputError(_("%(name)s is in this class already.") % {"name": user.name})
    enrolment.role, enrolment.dropped, enrolment.section = role, None, section or enrolment.section
    enrolment.save()
    return enrolment


def plan_roster(klass: Class, entries: Sequence[RosterEntry]) -> list[Planned]:
    by_username = {tidy_username(entry.username): entry for entry in entries}
    users = User.objects.in_bulk(list(by_username), field_name="username")
    enrolled = {each.user_id: each for each in klass.enrolments.select_related("section")}
    plan = []
    for username, entry in by_username.items():
        user = users.get(username)
        if user and user.is_partner:
            text = _(
                "Row %(row)d: “%(username)s” is a company's account, which cannot be in a class. Remove the row or, if "
                "the username should be a student's, ask an administrator to rename that account."
            )
            raise InputError(text % {"row": entry.row, "username": username})
        enrolment = enrolled.get(user.pk) if user else None
        plan.append(Planned(entry, _step(entry, user, enrolment), user, enrolment))
    return plan


@transaction.atomic
def apply_roster(klass: Class, entries: Sequence[RosterEntry], *, drop_others: bool = False, now: datetime) -> None:
    lock_roster(klass)
    plan = plan_roster(klass, entries)
    if drop_others:
        Enrolment.objects.filter(pk__in=[each.pk for each in not_on_roster(klass, plan)]).update(dropped=now)
    sections = {section.name.casefold(): section for section in klass.sections.all()}
    fresh = [each.entry for each in plan if each.step is Step.NEW]
    made = iter(User.objects.bulk_create(new_user(e.username, e.name or e.username, e.email) for e in fresh))
    added: list[Enrolment] = []
    changed: list[Enrolment] = []
    for each in plan:
        if each.step in (Step.KEEP, Step.STAFF):
            continue
        enrolment = each.enrolment or Enrolment(klass=klass, user=each.user or next(made), joined=now)
        enrolment.role, enrolment.dropped = Role.STUDENT, None
        if name := each.entry.section:
            if name.casefold() not in sections:
                sections[name.casefold()] = klass.sections.create(name=name)
            enrolment.section = sections[name.casefold()]
        (changed if each.enrolment else added).append(enrolment)
    Enrolment.objects.bulk_create(added)
    Enrolment.objects.bulk_update(changed, ["role", "dropped", "section"], batch_size=200)


def not_on_roster(klass: Class, plan: Sequence[Planned]) -> Iterator[Enrolment]:
    listed = {each.enrolment.pk for each in plan if each.enrolment}
    students = klass.enrolments.filter(role=Role.STUDENT, dropped=None).select_related("user")
    return (student for student in students if student.pk not in listed)


def resettable_by(teacher: User) -> QuerySet[User]:
    """A password link opens an account, so a teacher gets none for a person who is also in somebody else's class."""
    if teacher.is_admin:
        return User.objects.filter(is_active=True)
    taught = teacher.enrolments.filter(role=Role.TEACHER, dropped=None).values("klass")
    elsewhere = Enrolment.objects.exclude(klass__in=taught).values("user")
    co_teachers = Enrolment.objects.filter(role=Role.TEACHER).values("user")
    people = User.objects.filter(is_active=True, is_teacher=False, is_admin=False, courses=None)
    people = people.filter(is_staff_member=False, is_adviser=False, is_partner=False)
    return people.exclude(pk__in=elsewhere).exclude(pk__in=co_teachers)


def may_reset(teacher: User, user: User) -> bool:
    return resettable_by(teacher).filter(pk=user.pk).exists()


def lock_roster(klass: Class) -> None:
    """One change to it at a time, until the transaction ends."""
    list(Class.objects.select_for_update(no_key=True).filter(pk=klass.pk).values_list("pk"))


def _no_partner(user: User) -> None:
    if user.is_partner:
        raise InputError(_("A company's account cannot be in a class."))


def _step(entry: RosterEntry, user: User | None, enrolment: Enrolment | None) -> Step:
    if enrolment is None:
        return Step.ADD if user else Step.NEW
    if enrolment.dropped:
        return Step.RETURN
    if enrolment.role != Role.STUDENT:
        return Step.STAFF
    section = enrolment.section.name if enrolment.section else ""
    return Step.MOVE if entry.section and entry.section.casefold() != section.casefold() else Step.KEEP
