"""Each student's tests and work, as they stood at a snapshot's time."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pathloom.web.assessments.api import Status, Submission, Takes
from pathloom.web.grades.api import grades_in
from pathloom.web.insights.api import Snapshot


@dataclass(frozen=True, slots=True)
class Piece:
    assessment: Any  # a test, a piece of work or a graded game
    due: datetime
    handed_in: datetime | None
    share: float | None

    @property
    def missed(self) -> bool:
        return self.handed_in is None


def pieces_in(snapshot: Snapshot, *, looking_back: bool = False) -> list[list[Piece]]:
    """By place, and then by due date: what was handed in or missed, and counts toward her grade.

    An extension has no date, and may have been given later, so it is ignored when `looking_back`.
    """
    if not snapshot.cohort.students:
        return []
    rows = Submission.objects.filter(work__klass=snapshot.klass, marked__isnull=False)
    if len(snapshot.place_of) == 1:
        rows = rows.filter(enrolment__in=list(snapshot.place_of))
    marked = {(work, student): when for work, student, when in rows.values_list("work", "enrolment", "marked")}
    found = []
    for grade in grades_in(snapshot.klass, snapshot.cohort, snapshot.now):
        items = sorted(grade.items.values(), key=lambda item: (item.assessment.due, item.assessment.pk))
        hers = (
            _piece(item, marked.get((item.assessment.pk, grade.student.pk)), snapshot.now, looking_back)
            for item in items
            if item.weight
        )
        found.append([piece for piece in hers if piece])
    return found


def _piece(item: Any, marked: datetime | None, now: datetime, looking_back: bool) -> Piece | None:
    result, override, work = item.result, item.override, item.assessment
    if override and override.made <= now:
        return None if override.share is None else Piece(work, work.due, min(work.due, override.made), override.share)
    if result is None:
        return None
    due = work.due if looking_back else result.due
    if getattr(work, "takes", "") == Takes.NOTHING:  # on paper, so nothing is known before it is marked
        return Piece(work, due, min(due, marked), result.share) if marked and marked <= now else None
    handed_in = result.handed_in or (due if result.share is not None else None)
    if handed_in and handed_in <= now:
        return Piece(work, due, handed_in, result.share if (marked or handed_in) <= now else None)
    missed = due <= now if looking_back else result.status is Status.MISSING
    return Piece(work, due, None, None) if missed else None
