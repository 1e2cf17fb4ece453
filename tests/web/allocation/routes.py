from django.utils import timezone

from pathloom.web.allocation.api import move_student
from tests.web.allocation.making import class_project, opened
from tests.web.routing import ANY_TEACHER, STUDENTS, TEACHER, Route


def a_round(school):
    project = class_project(school.partner, "Price the new bike")
    round_ = opened(school, [project])
    move_student(round_, school.student.user_id, project.pk, by=school.teacher.user, now=timezone.now())
    return [round_.pk]


ROUTES = {
    "allocation:list": Route(ANY_TEACHER, lambda school: a_round(school)[:0]),
    "allocation:new": Route(TEACHER, lambda school: [school.klass.pk]),
    "allocation:round": Route(TEACHER, a_round),
    "allocation:settings": Route(TEACHER, a_round),
    "allocation:move": Route(TEACHER, lambda school: [*a_round(school), school.student.user_id]),
    "allocation:rank": Route(STUDENTS, a_round),
}
