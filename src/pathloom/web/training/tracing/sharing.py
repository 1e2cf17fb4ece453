"""Scores from a questionnaire that students let the models use. A higher app knows them, and who consents."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime

from django.db import transaction

from pathloom.engine.tracing.traits import Measured
from pathloom.web.classes.api import Class
from pathloom.web.learning.api import invalidate
from pathloom.web.training.judging import fail_contest
from pathloom.web.training.models import Cause, Seat, Status
from pathloom.web.training.store import delete_file, retire
from pathloom.web.training.tracing.events import JOB

READ_TRAITS = ("boosted", "dkt-fa", "auto")

TraitSource = Callable[[Collection[int]], Mapping[int, Sequence[Measured]]]
_sources: list[TraitSource] = []


def register_traits(source: TraitSource) -> None:
    """`source` takes the ids of enrolments, and leaves out those with no scores or no consent."""
    _sources.append(source)


def traits_of(students: Collection[int]) -> dict[int, list[Measured]]:
    found: dict[int, list[Measured]] = {}
    for source in _sources:
        for pk, measured in source(students).items():
            found.setdefault(pk, []).extend(measured)
    return found


def traits_changed(klass: Class, students: Collection[int]) -> None:
    """Call this in the transaction that adds to these students' scores."""
    invalidate(klass.states.filter(pk__in=students))


@transaction.atomic
def withdraw_traits(klass: Class, students: Collection[int], *, now: datetime) -> None:
    """Call this in the transaction that takes their scores away. A contest under way may have read them, too."""
    traits_changed(klass, students)
    for seat in Seat.objects.select_for_update(no_key=True).filter(course=klass.course_id, job=JOB):
        for contest in seat.contests.all():
            facts = contest.result.get("facts", {})
            if contest.status == Status.RUNNING:
                fail_contest(contest.pk, now)
            elif not set(students).isdisjoint(facts.get("sharers", ())):
                for edition in contest.editions.filter(name__in=READ_TRAITS):
                    retire(edition.pk, Cause.WITHDRAWN, now)
                    delete_file(edition)  # one that was set aside holds what it learnt, too
                del facts["sharers"]
                contest.save(update_fields=["result"])
