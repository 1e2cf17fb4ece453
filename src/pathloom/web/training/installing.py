"""The store, for a model that has no rival: each fit takes the place of the one before."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction

from pathloom.web.classes.api import Enrolment
from pathloom.web.learning.api import Batch
from pathloom.web.training.models import Cause, Edition, Seat, Status
from pathloom.web.training.store import crown, delete_file, lock_seat, retire, seat_of, write_model


def install_model(
    course_id: int,
    job: str,
    name: str,
    parts: dict[str, Any],
    *,
    size: int,
    imports: Sequence[int],
    now: datetime,
    learners: Collection[int] = (),
) -> None:
    """`size` is the job's count of its data. Nothing is installed if, meanwhile, one of `imports` was undone or
    one of the enrolments in `learners` was erased.
    """
    edition = Edition(seat=seat_of(course_id, job), name=name, fitted=now, imports=list(imports))
    write_model(edition, parts)
    with transaction.atomic():
        seat = lock_seat(edition.seat_id)
        erased = set(learners) - set(Enrolment.objects.filter(klass__course=course_id).values_list("pk", flat=True))
        if erased or Batch.objects.filter(pk__in=imports, visible=True).count() < len(imports):
            delete_file(edition)
            return
        earlier = seat.champion_id
        edition.contest = seat.contests.create(status=Status.DONE, size=size, seen=now)
        edition.number = seat.contests.count()
        edition.save()
        crown(seat, edition, now)
        if earlier:
            retire(earlier, Cause.OUTDATED, now)


def last_install(course_id: int, job: str) -> tuple[int, datetime] | None:
    """The size and the time of the fit that serves."""
    seats = Seat.objects.filter(course=course_id, job=job, champion__retired="")
    return seats.values_list("champion__contest__size", "champion__fitted").first()
