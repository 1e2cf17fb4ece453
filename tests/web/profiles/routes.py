from tests.web.routing import SIGNED_IN, Route

ROUTES = {"profiles:start": Route(SIGNED_IN, page=False), "profiles:profile": Route(SIGNED_IN)}
