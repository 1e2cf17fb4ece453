from tests.web.routing import NOBODY, Route

ROUTES = {"demo:enter": Route(NOBODY, lambda school: ["teacher"], post={})}  # this is no demo
