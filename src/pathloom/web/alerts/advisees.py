"""An adviser's students, across their classes and the registry, as far as each has shared those with her."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.alerts.actions import contacts_in
from pathloom.web.alerts.leaving import record_risks
from pathloom.web.alerts.listing import Line
from pathloom.web.alerts.models import Action
from pathloom.web.alerts.risks import running_enrolments
from pathloom.web.alerts.signs import Risk
from pathloom.web.profiles.api import Audience, shared_by
from pathloom.web.registry.api import Status, advisees_of, histories, read_calendar

CLASSES, COURSES = "mastery", "courses"  # the parts of a profile that open each


def students_of_adviser(adviser: User) -> QuerySet[User]:
    """Never herself, since nobody is shown her own warning."""
    return advisees_of(adviser).exclude(pk=adviser.pk).order_by("name", "pk")


def actions_for(adviser: User, sharing: Mapping[int, frozenset[str]]) -> QuerySet[Action]:
    """What a class's staff wrote is part of that class."""
    withheld = [pk for pk, parts in sharing.items() if CLASSES not in parts]
    actions = Action.objects.filter(student__in=students_of_adviser(adviser))
    return actions.filter(Q(klass=None) | Q(author=adviser) | ~Q(student__in=withheld))


def registry_risks(students: QuerySet[User], now: datetime) -> dict[int, tuple[str, Risk]]:
    """By account, of those who have results and are still studying."""
    taken = histories(students.filter(registration__status=Status.CURRENT))
    risks = record_risks(list(taken.values()), read_calendar().listings, now)
    return {pk: (_("Registry"), risk) for pk, risk in zip(taken, risks, strict=True)}


def lines_for(adviser: User, now: datetime) -> tuple[list[Line], dict[str, int]]:
    """From stored outlooks, in a fixed number of queries. With counts of whom the list cannot fully speak for."""
    advisees = students_of_adviser(adviser)
    students = list(advisees)
    sharing = shared_by(students, Audience.ADVISER)
    risks: dict[int, list[tuple[str, Risk]]] = defaultdict(list)
    waiting = set()
    rows = running_enrolments().filter(user__in=advisees).order_by("klass__name", "pk")
    for pk, name, risk in rows.values_list("user", "klass__name", "outlook__risk"):
        if CLASSES in sharing[pk] and risk:
            risks[pk].append((name, Risk.from_json(risk)))
        elif CLASSES in sharing[pk]:
            waiting.add(pk)
    for pk, hers in registry_risks(advisees, now).items():
        if COURSES in sharing[pk]:
            risks[pk].append(hers)
    contacts = contacts_in(actions_for(adviser, sharing), timezone.localdate(now))
    address = reverse("alerts:advisees")
    lines = [Line(each, risks[each.pk], contacts.get(each.pk), f"{address}{each.pk}/") for each in students]
    unshared = sum(not parts >= {CLASSES, COURSES} for parts in sharing.values())
    return lines, {"waiting": len(waiting), "unshared": unshared}
