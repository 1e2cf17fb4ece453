from tests.web.routing import ANY_TEACHER, TEACHER, Route
from tests.web.themes.sample import saved_theme


def in_theme(school):
    return [saved_theme(school.teacher.user).pk]


ROUTES = {
    "themes:list": Route(ANY_TEACHER),
    "themes:look": Route(ANY_TEACHER, page=False),  # with no keyword it leads back to the list
    "themes:theme": Route(TEACHER, in_theme),
    "themes:edit": Route(TEACHER, in_theme),
    "themes:plan": Route(TEACHER, in_theme),
}
