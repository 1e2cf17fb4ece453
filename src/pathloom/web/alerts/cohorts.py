"""Finished classes, as the cases that the model learns from."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median_high

import numpy as np
from django.db.models import Max, QuerySet
from django.utils.translation import gettext_lazy as _

from pathloom.engine.advising.catalogue import Result
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.alerts.chances import POINTS
from pathloom.web.alerts.features import look_back
from pathloom.web.alerts.rules import start_of
from pathloom.web.alerts.signs import PASS_MARK
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.grades.api import grades_of
from pathloom.web.learning.api import LogRow, Source
from pathloom.web.outcomes.api import Cases, Outcome
from pathloom.web.registry.api import audit_groups, histories, read_calendar

KEY = "early-warning"
LOST, PASSED = "failed or withdrew", "passed"
WEEKS = (2, 4, 6, 8, 10, 12)  # the points of a term that it learns at
LAST_WEEK = timedelta(weeks=1)  # by then a warning comes too late
TIDIED = timedelta(weeks=2)  # a drop this long after the end is a tidying of the roster
SAME_TERM = 2  # months between the first day of a class and that of a registry's term


def finished_classes() -> QuerySet[Class]:
    return Class.objects.filter(archived=True, simulated=False).order_by("pk")


def count_cases() -> int:
    return Enrolment.objects.filter(klass__in=finished_classes(), role=Role.STUDENT).count()


def past_cases(now: datetime) -> Cases:
    imported = LogRow.objects.filter(klass__in=finished_classes(), source=Source.IMPORT, batch__visible=True)
    imports = list(imported.values_list("batch", flat=True).distinct())
    tables, students, outcomes = [], [], []
    for klass in finished_classes():
        last = _end_of(klass)
        if last is None or klass.content.log_only:
            continue
        ended = outcomes_of(klass, last, now)
        for moment in (start_of(klass) + timedelta(weeks=week) for week in WEEKS) if ended else ():
            if moment > min(last, now) - LAST_WEEK:
                break
            past, table = look_back(klass, moment)
            tables += [table] if len(table) else []
            students += [each.user_id for each in past.cohort.students]
            outcomes += [ended.get(each.pk, "") for each in past.cohort.students]
    columns = zip(*(table.variables for table in tables), strict=True)
    joined = tuple(replace(parts[0], values=np.concatenate([part.values for part in parts])) for parts in columns)
    groups = audit_groups(students)
    traits = sorted({trait for hers in groups.values() for trait in hers})
    audit = {trait: [groups.get(pk, {}).get(trait, "") for pk in students] for trait in traits}
    target = Variable("outcome", Measure.CATEGORY, np.array(outcomes, object))
    return Cases(Dataset(joined), target, students, audit, imports)


def _end_of(klass: Class) -> datetime | None:
    """When most had stopped. One student who goes on practising does not lengthen the term."""
    lasts = klass.log.filter(enrolment__role=Role.STUDENT).values_list("enrolment").annotate(last=Max("occurred"))
    return median_high(last for _student, last in lasts) if lasts else None


def outcomes_of(klass: Class, end: datetime, now: datetime) -> dict[int, str]:
    """By enrolment: the registry's result, or else a drop, or else the grade. Empty if most who stayed have none."""
    students = list(klass.enrolments.filter(role=Role.STUDENT).select_related("user", "section"))
    left = {each for each in students if each.dropped and each.dropped < end + TIDIED}
    stayed = [each for each in students if each not in left]
    official, found = _registry_results(klass, students), {}
    for grade in grades_of(klass, stayed, now):
        if (result := official.get(grade.student.user_id)) is not None:
            found[grade.student.pk] = PASSED if result is Result.PASSED else LOST
        elif grade.share is not None:
            found[grade.student.pk] = PASSED if grade.share >= PASS_MARK else LOST
    if not found or 2 * len(found) < len(stayed):
        return {}
    # Whoever was dropped and yet passed the course took it in another class, so this one says nothing of her.
    return found | {each.pk: LOST for each in left if official.get(each.user_id) is not Result.PASSED}


def _registry_results(klass: Class, students: list[Enrolment]) -> dict[int, Result]:
    """For the one course of the catalogue whose code is in the class's name, or else whose title it has."""
    calendar, name = read_calendar(), klass.name.casefold()
    titles = {name, klass.content.title.main.casefold()}
    codes = [
        code
        for code in calendar.listings
        if not code.isdecimal() and re.search(rf"(?<![a-z0-9]){re.escape(code.casefold())}(?![a-z0-9])", name)
    ] or [code for code, listing in calendar.listings.items() if listing.title.casefold() in titles]
    if len(codes) != 1:
        return {}
    month = 12 * klass.starts.year + klass.starts.month - 1
    places = {term.place for term in calendar.terms.values() if abs(term.start - month) <= SAME_TERM}
    return {
        pk: each.result
        for pk, taken in histories([student.user for student in students]).items()
        for each in taken
        if each.code == codes[0] and each.term in places and each.result is not Result.ENROLLED
    }


OUTCOME = Outcome(
    key=KEY,
    title=_("Early warning"),
    rows=past_cases,
    size=count_cases,
    about=_("Who fails a class or is dropped from it, from activity, marks and mastery in that class so far."),
    positive=LOST,
    rules=lambda table: table.by_name[POINTS].values,
)
