from tests.web.routing import ANY_TEACHER, Route

ROUTES = {"linking:subjects": Route(ANY_TEACHER)}
