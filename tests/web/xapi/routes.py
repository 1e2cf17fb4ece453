from tests.web.routing import ADMIN, TEACHER, Route, in_class

ROUTES = {"xapi:store": Route(ADMIN), "xapi:export": Route(TEACHER, in_class())}
