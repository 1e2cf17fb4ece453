from pathloom.web.registry.api import catalogue
from tests.web.advising.campus import open_catalogue
from tests.web.routing import REGISTRY, SIGNED_IN, Route


def stocked(school):
    return [] if catalogue() else open_catalogue(school)


ROUTES = {
    "advising:courses": Route(SIGNED_IN, stocked),
    "advising:catalogue": Route(SIGNED_IN, stocked),
    "advising:model": Route(REGISTRY),
}
