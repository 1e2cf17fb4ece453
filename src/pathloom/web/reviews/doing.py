"""How far each student is with her review, and starting a round of it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.api import Round, Serving, start_round
from pathloom.web.reviews.models import Assignment, Review

TASKS_EACH = 4  # on each concept, right or wrong


@dataclass(frozen=True)
class Effort:
    assignment: Assignment
    tried: dict[str, int]  # tasks on each of her concepts that can still be practised

    @property
    def review(self) -> Review:
        return self.assignment.review

    @property
    def left(self) -> list[str]:
        return [key for key, count in self.tried.items() if count < TASKS_EACH]

    @property
    def tasks(self) -> int:
        return sum(min(count, TASKS_EACH) for count in self.tried.values())

    @property
    def needed(self) -> int:
        return TASKS_EACH * len(self.tried)

    @property
    def is_done(self) -> bool:
        return bool(self.tried) and not self.left


def efforts_of(klass: Class, assignments: QuerySet[Assignment], reviews: list[Review]) -> list[Effort]:
    """Those of the assignments that belong to these reviews, in two queries."""
    by_id = {review.pk: review for review in reviews}
    assignments = assignments.filter(review__in=reviews)
    servings = Serving.objects.filter(
        round__enrolment__in=assignments.values("enrolment"),
        round__context__in=[review.context for review in reviews],
        attempts__gt=0,
    )
    counts = servings.values_list("round__context", "enrolment", "concept").annotate(Count("pk"))
    tried: dict[tuple[str, int, str], int] = defaultdict(int, {row[:3]: row[3] for row in counts})
    efforts, servable = [], klass.content.practice_tasks
    for each in assignments:
        each.review = review = by_id[each.review_id]
        keys = [key for key in review.concepts if key in each.before and servable.get(key)]
        efforts.append(Effort(each, {key: tried[review.context, each.enrolment_id, key] for key in keys}))
    return efforts


def reviews_to_do(student: Enrolment, now: datetime) -> list[Effort]:
    """The soonest due first."""
    klass = student.klass
    if klass.archived:
        return []
    hers = klass.reviews.filter(assignments__enrolment=student, withdrawn=None, assigned__lte=now)
    reviews = list(hers.select_related("author"))
    efforts = [effort for effort in efforts_of(klass, student.review_assignments.all(), reviews) if effort.left]
    return sorted(efforts, key=lambda each: (each.review.due is None, each.review.due or each.review.assigned))


def start_review(student: Enrolment, review: Review, *, now: datetime) -> Round:
    """A round on the concepts that she still owes or, if she is done, an ordinary one on all of hers."""
    efforts = efforts_of(student.klass, student.review_assignments.all(), [review])
    if review.withdrawn or not efforts or not efforts[0].tried:
        raise InputError(_("This review is no longer asked of you."))
    focus, context = (efforts[0].left, review.context) if efforts[0].left else (list(efforts[0].tried), "")
    return start_round(student, now=now, reason=Reason.ASSIGNED, focus=focus, context=context)


def tasks_owed(round_: Round) -> dict[str, int]:
    """What is left of the review that this round was started for. Nothing, once that is withdrawn."""
    student = round_.enrolment
    reviews = list(student.klass.reviews.filter(pk=round_.context.partition(":")[2], withdrawn=None))
    efforts = efforts_of(student.klass, student.review_assignments.all(), reviews)
    return {key: TASKS_EACH - effort.tried[key] for effort in efforts for key in effort.left}
