from django.utils import timezone

from pathloom.web.learning.api import TaskReport
from tests.web.routing import STAFF, Route, in_class
from tests.web.school import practise, respond, serve


def after_answers(*arguments):
    """Two students are weak on a concept and on its prerequisite, and one has reported a task."""

    def prepare(school):
        for student in (school.student, school.classmate):
            practise(student, "costs", [False] * 3)
            practise(student, "margin", [False] * 3)
        serving = serve(school.student, "costs-1")
        respond(serving, False)
        TaskReport.objects.create(
            enrolment=school.student, serving=serving, task="costs-1", text="B is right", created=timezone.now()
        )
        return [each(school) if callable(each) else each for each in arguments]

    return in_class(prepare)


ROUTES = {
    "insights:overview": Route(STAFF, after_answers()),
    "insights:heat_map": Route(STAFF, after_answers()),
    "insights:export": Route(STAFF, in_class(), page=False),
    "insights:course_map": Route(STAFF, after_answers()),
    "insights:concepts": Route(STAFF, after_answers()),
    "insights:concept": Route(STAFF, after_answers("margin")),
    "insights:student": Route(STAFF, after_answers(lambda school: school.student.pk)),
    "insights:tasks": Route(STAFF, after_answers()),
    "insights:task": Route(STAFF, after_answers("costs-1")),
    "insights:resolve": Route(STAFF, in_class(lambda school: ["costs-1"]), post={}),
    "insights:clear": Route(STAFF, in_class(lambda school: ["costs-1"]), post={}),
    "insights:assign": Route(STAFF, in_class()),
}
