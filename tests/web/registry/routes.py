from tests.web.routing import ADVISING, Route

ROUTES = {"registry:home": Route(ADVISING)}
