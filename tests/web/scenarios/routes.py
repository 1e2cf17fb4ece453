from tests.web.routing import ANY_TEACHER, TEACHER, Route, in_class

ROUTES = {
    "scenarios:list": Route(ANY_TEACHER),
    "scenarios:scenario": Route(ANY_TEACHER, lambda school: ["software"]),
    "scenarios:balance": Route(ANY_TEACHER, lambda school: ["software"]),
    "scenarios:mapping": Route(TEACHER, in_class()),
}
