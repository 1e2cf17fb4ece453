"""Whether a review worked: mastery before it and now."""

from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from django.db.models import QuerySet

from pathloom.engine.course import Text
from pathloom.engine.diagnosis.mastery import State, state_of
from pathloom.engine.settings import Settings
from pathloom.web.classes.api import Enrolment
from pathloom.web.learning.api import Reading, cohort_of, reading_time
from pathloom.web.reviews.doing import Effort, efforts_of
from pathloom.web.reviews.models import Assignment, Review


@dataclass(frozen=True)
class Result:
    student: Enrolment
    effort: Effort
    before: Reading
    after: Reading

    @property
    def is_still_weak(self) -> bool:
        return self.effort.is_done and self.after.state is State.WEAK

    @property
    def change(self) -> int | None:
        """In points out of 100, as the two numbers are printed."""
        if not (self.before.has_evidence and self.after.has_evidence):
            return None
        return round(100 * self.after.mastery) - round(100 * self.before.mastery)


@dataclass(frozen=True)
class Group:
    """Those who did it, or those who did not. Means are over the students with enough evidence at both times."""

    size: int
    compared: int
    before: float | None
    after: float | None
    were_weak: int
    recovered: int  # of those who were weak

    @property
    def change(self) -> int | None:
        return None if self.before is None or self.after is None else round(100 * self.after) - round(100 * self.before)


def results_of(review: Review, students: QuerySet[Enrolment], now: datetime, concept: str = "") -> list[Result]:
    """Each student's mean over her concepts, or just over `concept`. Those who did it come first."""
    klass, index = review.klass, review.klass.content.index
    cohort = cohort_of(klass, students.filter(review_assignments__review=review), _after(review, now))
    assignments = Assignment.objects.filter(enrolment__in=students)
    efforts = {effort.assignment.enrolment_id: effort for effort in efforts_of(klass, assignments, [review])}
    results = []
    for place, student in enumerate(cohort.students):
        before = efforts[student.pk].assignment.before
        if keys := [key for key in before if key in index and concept in ("", key)]:
            mastery, answers = cohort.diagnosis.mastery[:, place], cohort.diagnosis.answers[:, place]
            after = [(float(mastery[index[key]]), int(answers[index[key]])) for key in keys]
            readings = _reading([before[key] for key in keys], klass.settings), _reading(after, klass.settings)
            results.append(Result(student, efforts[student.pk], *readings))
    return sorted(results, key=lambda result: not result.effort.is_done)


def summarise(results: list[Result]) -> Group:
    compared = [each for each in results if each.change is not None]
    weak = [each for each in results if each.before.state is State.WEAK]
    return Group(
        size=len(results),
        compared=len(compared),
        before=fmean(each.before.mastery for each in compared) if compared else None,
        after=fmean(each.after.mastery for each in compared) if compared else None,
        were_weak=len(weak),
        recovered=sum(each.after.state in (State.DEVELOPING, State.STRONG) for each in weak),
    )


def _after(review: Review, now: datetime) -> datetime:
    return max(reading_time(review.klass, now), review.assigned)


def _reading(pairs: list[tuple[float, int]], settings: Settings) -> Reading:
    """Judged once the concepts have enough answers on average."""
    mastery, answers = fmean(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
    state = state_of(mastery, answers and max(answers // len(pairs), 1), settings)
    return Reading("", Text(), mastery, answers, state, 0)
