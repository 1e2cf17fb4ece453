"""Each graduate's destination in each year, from the survey and from imports together."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from pathloom.web.graduates.models import Destination
from pathloom.web.outcomes.api import forget_outcome
from pathloom.web.registry.api import Student

OUTCOME = "career-direction"
CONTENT = 4  # and above, on the scales of five


class Known(NamedTuple):
    student: int
    cohort: str
    year: int
    follow_up: int | None
    graduated: int | None
    status: str
    occupation: str
    direction: str
    satisfaction: int | None
    progression: int | None
    helped: int | None


def known_destinations(now: datetime) -> list[Known]:
    """Earliest first. Her own word wins; where both agree on her status, the import fills in what she skipped."""
    rows = Destination.objects.released(now).annotate(cohort=F("student__cohort"))
    rows = rows.order_by("year", "student", F("follow_up").asc(nulls_first=True))
    found: dict[tuple[int, int], Known] = {}
    for row in map(Known._make, rows.values_list(*Known._fields)):
        if (earlier := found.get((row.student, row.year))) and earlier.status == row.status:
            row = Known._make(own or other for own, other in zip(row, earlier, strict=True))
        elif earlier:
            row = row._replace(graduated=earlier.graduated)
        found[row.student, row.year] = row
    return list(found.values())


@transaction.atomic
def erase_destinations(student: Student, *, now: datetime) -> None:
    """Her answers and her imported rows, with every model that may have learnt from them."""
    if Destination.objects.filter(student=student).delete()[0]:
        forget_outcome(OUTCOME, now=now)
