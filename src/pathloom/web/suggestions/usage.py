"""What a class does with the library."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Avg, Count, Q, QuerySet

from pathloom.engine.course import Resource
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.api import Kind
from pathloom.web.reading.api import MIN_RATERS, Mark, resource_key, resource_log
from pathloom.web.suggestions.models import Followed


@dataclass
class Use:
    """Counts of students."""

    resource: Resource
    opened: int = 0
    finished: int = 0
    followed: int = 0  # from a suggestion
    dismissed: int = 0
    raters: int = 0
    rating: float | None = None  # None with too few raters to keep each one's private


@dataclass(frozen=True)
class Usage:
    uses: list[Use]  # in the course's order
    readers: int
    places: Counter[str]  # suggestions followed, by where they stood


def usage_of(klass: Class, students: QuerySet[Enrolment]) -> Usage:
    uses = {each.key: Use(each) for each in klass.content.resources if not each.staff_only}
    log = resource_log(klass=klass, enrolment__in=students)
    finishes = Count("pk", filter=Q(kind=Kind.FINISH))
    for task, opened, finished in log.values_list("task").annotate(Count("enrolment", distinct=True), done=finishes):
        if use := uses.get(resource_key(task)):
            use.opened, use.finished = opened, finished
    rated = Q(rating__gt=0)
    marks = Mark.objects.filter(klass=klass, enrolment__in=students).values_list("resource")
    for key, dismissed, reopened, raters, mean in marks.annotate(
        dismissals=Count("pk", filter=Q(dismissed=True)),
        reopenings=Count("pk", filter=Q(reopened=True)),
        raters=Count("pk", filter=rated),
        mean=Avg("rating", filter=rated),
    ):
        if use := uses.get(key):
            use.dismissed, use.finished = dismissed, max(use.finished - reopened, 0)
            use.raters, use.rating = raters, mean if raters >= MIN_RATERS else None
    places: Counter[str] = Counter()
    followed = Followed.objects.filter(enrolment__in=students).values_list("resource", "place")
    for key, place, count in followed.annotate(Count("pk")):
        if use := uses.get(key):
            use.followed += count
            places[place] += count
    return Usage(list(uses.values()), log.values("enrolment").distinct().count(), places)
