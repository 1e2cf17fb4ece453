from tests.web.routing import NOBODY, Route

# This is no demo.
ROUTES = {
    "demo:enter": Route(NOBODY, lambda school: ["teacher"], post={}),
    "demo:tour": Route(NOBODY),
    "demo:lms": Route(NOBODY),
    "demo:lms_grades": Route(NOBODY),
    "demo:lms_service": Route(NOBODY, lambda school: ["keys"], page=False),
}
