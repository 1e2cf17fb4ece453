"""When students may see a test's results."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef

from pathloom.web.assessments.models import GRACE, Extension, Sitting, TimedTest
from pathloom.web.assessments.terms import lock
from pathloom.web.learning.api import hold_batches


def last_closes(tests: Iterable[TimedTest]) -> dict[int, datetime]:
    """For each test, the moment from which nobody can still sit it."""
    by_id = {test.pk: test for test in tests}
    closes = {pk: test.due + GRACE for pk, test in by_id.items()}
    over = Sitting.objects.filter(test=OuterRef("assessment"), enrolment=OuterRef("enrolment"), reopened=False)
    unused = Extension.objects.filter(
        ~Exists(over.exclude(handed_in=None)), assessment__in=list(by_id), enrolment__dropped=None
    )
    for extension in unused:
        pk = extension.assessment_id
        closes[pk] = max(closes[pk], by_id[pk].due_with(extension) + GRACE)
    return closes


def is_released(test: TimedTest, last_close: datetime, now: datetime) -> bool:
    return test.released is not None or (not test.hold_results and last_close < now)


def record_release(test: TimedTest, now: datetime) -> None:
    """Results that are out stay out: a later extension for one student must not move her classmates' grades.

    Call this with the test locked.
    """
    if _has_come_out(test, now):
        set_released(test, now)


def record_releases(now: datetime) -> None:
    for test in TimedTest.objects.filter(released=None, hold_results=False, due__lt=now - GRACE):
        if _has_come_out(test, now):  # most sweeps find nothing, and need no write lock for that
            with suppress(TimedTest.DoesNotExist), transaction.atomic():
                lock(test)
                record_release(test, now)


@transaction.atomic
def release_results(test: TimedTest, *, now: datetime) -> None:
    lock(test)
    set_released(test, now)


@transaction.atomic
def withhold_results(test: TimedTest) -> None:
    lock(test)
    test.hold_results = True
    test.save(update_fields=["hold_results"])
    set_released(test, None)


def set_released(test: TimedTest, moment: datetime | None) -> None:
    """The answers count toward mastery while the results are out. The test must be locked, so that nobody begins."""
    test.released, held = moment, moment is None
    test.save(update_fields=["released"])
    changing = test.sittings.exclude(batch__held=held)
    hold_batches(test.klass, list(changing.values_list("enrolment", flat=True)), changing.values("batch"), held=held)


def _has_come_out(test: TimedTest, now: datetime) -> bool:
    return test.released is None and is_released(test, last_closes([test])[test.pk], now)
