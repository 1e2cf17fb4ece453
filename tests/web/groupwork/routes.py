from django.utils import timezone

from pathloom.web.themes.api import save_theme
from tests.web.groupwork.setups import bakery, begun, biology
from tests.web.routing import MEMBERS, STAFF, STUDENTS, Route, in_class


def saved(school):
    save_theme(school.teacher.user, bakery(school), now=timezone.now())
    return []


def of_group(school, *themes):
    group = begun(school, *themes)
    return [group.project_id, group.pk]


def outside(school):
    other = biology(school)
    return [*of_group(school, bakery(school, other)), other.pk, "dough"]


project = in_class(lambda school: of_group(school)[:1])

ROUTES = {
    "groupwork:list": Route(STAFF, in_class(saved)),
    "groupwork:project": Route(STAFF, project),
    "groupwork:group": Route(STAFF, in_class(of_group)),
    "groupwork:choose": Route(STAFF, in_class(of_group)),
    "groupwork:ways": Route(STUDENTS, in_class(), post={"ways": "making"}),
    "groupwork:mine": Route(STUDENTS, project),
    "groupwork:reading": Route(MEMBERS, in_class(outside)),
}
