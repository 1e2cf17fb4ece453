"""Single sign-on is off here, so nobody gets in. The tests beside this file and the browser's turn it on."""

from tests.web.routing import NOBODY, Route

ROUTES = {f"sso:{name}": Route(NOBODY) for name in ("start", "back", "welcome", "connection")}
