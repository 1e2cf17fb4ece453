from tests.web.routing import MEMBERS, STUDENTS, Route, in_class

sheet = in_class(lambda school: ["sheet"])

ROUTES = {
    "reading:library": Route(MEMBERS, in_class()),
    "reading:resource": Route(MEMBERS, sheet),
    "reading:mark": Route(STUDENTS, sheet, post={"bookmarked": "1"}),
}
