from tests.web.routing import STAFF, STUDENTS, Route, in_class

ROUTES = {
    "suggestions:mine": Route(STUDENTS, in_class()),
    "suggestions:list": Route(STUDENTS, in_class(), page=False),
    "suggestions:open": Route(STUDENTS, in_class(lambda school: ["sheet"]), page=False),
    "suggestions:usage": Route(STAFF, in_class()),
    "suggestions:weights": Route(STAFF, in_class()),
    "suggestions:model": Route(STAFF, in_class()),
}
