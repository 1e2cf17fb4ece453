"""The pages of a test or a piece of work."""

from django.urls import reverse

from pathloom.web.assessments.models import Assessment
from pathloom.web.classes.api import Enrolment


def student_url(assessment: Assessment) -> str:
    route = "assessments:my_test" if assessment.is_test else "assessments:my_work"
    return reverse(route, args=[assessment.klass_id, assessment.pk])


def staff_url(assessment: Assessment, student: Enrolment | None = None) -> str:
    """Its page, or that of one student's sitting or submission."""
    if student:
        route = "assessments:sitting" if assessment.is_test else "assessments:mark"
        return reverse(route, args=[assessment.klass_id, assessment.pk, student.pk])
    route = "assessments:test" if assessment.is_test else "assessments:work"
    return reverse(route, args=[assessment.klass_id, assessment.pk])
