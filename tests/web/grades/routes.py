from tests.web.assessments.routes import listing
from tests.web.routing import STAFF, STUDENTS, TEACHER, Route, in_class

ROUTES = {
    "grades:mine": Route(STUDENTS, listing),
    "grades:gradebook": Route(STAFF, listing),
    "grades:export": Route(STAFF, listing, page=False),
    "grades:rule": Route(TEACHER, listing),
    "grades:concepts": Route(TEACHER, in_class()),
    "grades:student": Route(STAFF, lambda school: [*listing(school), school.student.pk]),
    "grades:override": Route(TEACHER, in_class(lambda school: [school.student.pk, "practice"])),
}
