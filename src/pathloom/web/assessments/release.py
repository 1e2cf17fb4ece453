"""When students may see a test's results."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, OuterRef

from pathloom.web.assessments.models import GRACE, Extension, Sitting, TimedTest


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
    """Results that are out stay out: a later extension for one student must not move her classmates' grades."""
    if test.released is None and is_released(test, last_closes([test])[test.pk], now):
        unchanged = TimedTest.objects.filter(pk=test.pk, due=test.due, hold_results=False, released=None)
        if unchanged.update(released=now):
            test.released = now


def record_releases(now: datetime) -> None:
    for test in TimedTest.objects.filter(released=None, hold_results=False, due__lt=now - GRACE):
        record_release(test, now)


def release_results(test: TimedTest, *, now: datetime) -> None:
    test.released = now
    test.save(update_fields=["released"])


def withhold_results(test: TimedTest) -> None:
    test.released, test.hold_results = None, True
    test.save(update_fields=["released", "hold_results"])
