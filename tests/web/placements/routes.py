from django.utils import timezone

from pathloom.web.placements.api import place_students
from tests.web.projects.making import published_project
from tests.web.routing import PARTNER, REGISTRY, STUDENT, TEACHER, Route


def placed(school):
    project = published_project(school.partner, supervisor=school.teacher.user)
    return [place_students(project, [(school.student.user, {})], by=school.partner, now=timezone.now()).pk]


ROUTES = {"placements:page": Route(PARTNER | REGISTRY | STUDENT | TEACHER, placed)}
