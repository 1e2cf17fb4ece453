"""More time for one student."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.models import Assessment, Extension, TimedTest
from pathloom.web.assessments.release import record_release
from pathloom.web.assessments.sittings import hand_in_overdue, reset_clocks
from pathloom.web.assessments.terms import lock
from pathloom.web.classes.api import Enrolment


def grant_extension(
    assessment: Assessment,
    student: Enrolment,
    *,
    minutes: int = 0,
    until: datetime | None = None,
    reopen: bool = True,
    now: datetime,
) -> None:
    """Replaces any that she had. With `reopen`, a sitting that has ended can go on for the time that she has left."""
    hand_in_overdue(now, student)
    with transaction.atomic():
        lock(assessment)
        if until and until <= assessment.due:
            raise InputError(_("That is no later than everybody else has."))
        if isinstance(assessment, TimedTest):
            record_release(assessment, now)
        extension, _new = Extension.objects.update_or_create(
            assessment=assessment, enrolment=student, defaults={"minutes": minutes, "until": until}
        )
        if isinstance(assessment, TimedTest):
            _apply(assessment, student, extension, reopen, now)
        elif not until:
            raise InputError(_("Give the later date."))


@transaction.atomic
def remove_extension(assessment: Assessment, student: Enrolment, *, now: datetime) -> None:
    lock(assessment)
    assessment.extensions.filter(enrolment=student).delete()
    if isinstance(assessment, TimedTest):
        hers = assessment.sittings.filter(enrolment=student)
        hers.update(reopened=False, revision=F("revision") + 1)
        reset_clocks(assessment, hers, now)


def _apply(test: TimedTest, student: Enrolment, extension: Extension, reopen: bool, now: datetime) -> None:
    hers = test.sittings.filter(enrolment=student)
    sitting = hers.select_for_update().first()
    ended = sitting is not None and sitting.handed_in is not None
    if not (extension.minutes or extension.until or (ended and reopen)):
        raise InputError(_("Give extra minutes, a later close, or both."))
    if (reopen or not ended) and test.due_with(extension) <= now:
        raise InputError(_("The test would still be closed for this student. Set a close that is yet to come."))
    if sitting and ended and reopen and sitting.spent >= test.time_with(extension):
        raise InputError(_("This student would have no time left. Give more extra minutes."))
    hers.update(reopened=ended and reopen, revision=F("revision") + 1)
    reset_clocks(test, hers, now)
