"""An adviser's students, across their classes and the registry, as far as each has shared those with her."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.web.accounts.api import User
from pathloom.web.alerts.actions import contacts_in
from pathloom.web.alerts.listing import Line
from pathloom.web.alerts.models import Action
from pathloom.web.alerts.risks import running_enrolments
from pathloom.web.alerts.signs import Risk, failed_courses
from pathloom.web.profiles.api import Audience, shared_by
from pathloom.web.registry.api import advisees_of, histories, read_calendar

CLASSES, COURSES = "mastery", "courses"  # the parts of a profile that open each
TERMS = 2


def students_of_adviser(adviser: User) -> QuerySet[User]:
    """Never herself, since nobody is shown her own warning."""
    return advisees_of(adviser).exclude(pk=adviser.pk).order_by("name", "pk")


def actions_for(adviser: User, sharing: Mapping[int, frozenset[str]]) -> QuerySet[Action]:
    """What a class's staff wrote is part of that class."""
    withheld = [pk for pk, parts in sharing.items() if CLASSES not in parts]
    actions = Action.objects.filter(student__in=students_of_adviser(adviser))
    return actions.filter(Q(klass=None) | Q(author=adviser) | ~Q(student__in=withheld))


def record_risk(taken: Sequence[Taken], listings: Mapping[str, Listing]) -> list[tuple[str, Risk]]:
    ended = [each for each in taken if each.result is not Result.ENROLLED]
    latest = sorted({each.term for each in ended})[-TERMS:]
    passed = {each.code for each in ended if each.result is Result.PASSED}
    codes = dict.fromkeys(each.code for each in ended if each.term in latest and each.code not in passed)
    sign = failed_courses([listings[code].title if code in listings else code for code in codes])
    return [(_("Registry"), Risk((sign,)))] if sign else []


def lines_for(adviser: User, now: datetime) -> tuple[list[Line], dict[str, int]]:
    """From stored outlooks, in a fixed number of queries. With counts of whom the list cannot fully speak for."""
    advisees = students_of_adviser(adviser)
    students = list(advisees)
    sharing, taken, listings = shared_by(students, Audience.ADVISER), histories(advisees), read_calendar().listings
    risks: dict[int, list[tuple[str, Risk]]] = defaultdict(list)
    waiting = set()
    rows = running_enrolments().filter(user__in=advisees).order_by("klass__name", "pk")
    for pk, name, risk in rows.values_list("user", "klass__name", "outlook__risk"):
        if CLASSES in sharing[pk] and risk:
            risks[pk].append((name, Risk.from_json(risk)))
        elif CLASSES in sharing[pk]:
            waiting.add(pk)
    for pk, hers in taken.items():
        if COURSES in sharing[pk]:
            risks[pk] += record_risk(hers, listings)
    contacts = contacts_in(actions_for(adviser, sharing), timezone.localdate(now))
    address = reverse("alerts:advisees")
    lines = [Line(each, risks[each.pk], contacts.get(each.pk), f"{address}{each.pk}/") for each in students]
    unshared = sum(not parts >= {CLASSES, COURSES} for parts in sharing.values())
    return lines, {"waiting": len(waiting), "unshared": unshared}
