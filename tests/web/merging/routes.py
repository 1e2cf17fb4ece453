from tests.web.routing import ADMIN, Route

ROUTES = {"merging:merge": Route(ADMIN)}
