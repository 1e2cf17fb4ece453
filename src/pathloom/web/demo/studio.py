"""A second course, half built in the studio. It is drafted after the site opens, so that the demo starts no later."""

from datetime import datetime

from django.utils import timezone
from django_tasks import task

from pathloom.content import SAMPLE_FILES
from pathloom.engine.course import Text
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content, Course, create_course
from pathloom.web.studio.api import ProposalKind, add_files, ask_for_starters, finding_of, run_studio
from pathloom.web.vetting.api import accept_proposals, offered_proposals

SURE = 0.6


def open_studio(teacher: User, now: datetime) -> None:
    content = Content(Text("Running a food truck"), subject="Business", credit=Text("Model-written sample material."))
    course = create_course(teacher, CourseBundle(content), now=now)
    add_files(course, SAMPLE_FILES.iterdir(), now=now)
    begin_review.enqueue(course.pk)


@task(queue_name="imports")
def begin_review(course_id: int) -> None:
    """She has been through the first file, and the others wait."""
    run_studio(course_id)
    course = Course.objects.filter(pk=course_id, steps=None).first()
    if course is None or not (unit := course.proposed_units.first()):
        return
    teacher = course.editors.earliest("pk")
    for kinds in ([ProposalKind.CONCEPT], [ProposalKind.RELATION, ProposalKind.ALIGNMENT]):
        sure = [each for each in offered_proposals(course) if each.kind in kinds and each.score >= SURE]
        first = [
            each for each in sure if each.kind != ProposalKind.CONCEPT or finding_of(each).concept.unit == unit.key
        ]
        accept_proposals(course, first, by=teacher, now=timezone.now())
    ask_for_starters(course)
