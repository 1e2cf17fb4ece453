from tests.web.routing import MEMBERS, STAFF, STUDENTS, TEACHER, Route, in_class

sheet = in_class(lambda school: ["sheet"])

ROUTES = {
    "reading:library": Route(MEMBERS, in_class()),
    "reading:resource": Route(MEMBERS, sheet),
    "reading:mark": Route(STUDENTS, sheet, post={"bookmarked": "1"}),
    "reading:keywords": Route(STAFF, in_class()),
    "reading:course_keywords": Route(TEACHER, lambda school: [school.course.pk]),
}
