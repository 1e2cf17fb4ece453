"""The terms on which one student takes a test or a piece of work."""

from datetime import datetime

from pathloom.web.assessments.models import Assessment, Extension, Sitting, TimedTest
from pathloom.web.classes.api import Enrolment


def lock(assessment: Assessment) -> None:
    """Hold off other changes to it until the transaction ends, and read it afresh."""
    list(Assessment.objects.select_for_update(no_key=True).filter(pk=assessment.pk).values_list("pk"))
    assessment.refresh_from_db()


def extension_of(assessment: Assessment, student: Enrolment) -> Extension | None:
    return assessment.extensions.filter(enrolment=student).first()


def is_set_for(assessment: Assessment, student: Enrolment, extension: Extension | None) -> bool:
    """What she has begun also stays hers, whatever her section."""
    if assessment.everyone or extension:
        return True
    return any(section.pk == student.section_id for section in assessment.sections.all())


def may_resume(test: TimedTest, sitting: Sitting, extension: Extension | None, now: datetime) -> bool:
    return sitting.reopened and now < test.due_with(extension) and sitting.spent < test.time_with(extension)


def end_of(test: TimedTest, sitting: Sitting, extension: Extension | None) -> datetime:
    """When her minutes run out or the test closes, whichever is first."""
    return min(sitting.resumed + test.time_with(extension) - sitting.spent, test.due_with(extension))
