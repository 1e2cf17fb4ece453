"""The ways of working that students say they prefer."""

from collections.abc import Collection, Iterable

from pathloom.engine.themes.grouping import WAYS
from pathloom.engine.themes.theme import Goal
from pathloom.web.classes.api import Enrolment
from pathloom.web.groupwork.models import Preference


def set_ways(student: Enrolment, ways: Collection[str]) -> None:
    Preference.objects.update_or_create(enrolment=student, defaults={"ways": [way for way in WAYS if way in ways]})


def ways_of(students: Iterable[Enrolment]) -> dict[int, list[Goal]]:
    """By enrolment. Whoever has not answered is left out."""
    rows = Preference.objects.filter(enrolment__in=list(students)).values_list("enrolment", "ways")
    return {student: [Goal(way) for way in ways] for student, ways in rows}
