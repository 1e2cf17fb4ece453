from tests.web.graduates.alumni import cohort_of, surveyed, went
from tests.web.routing import ANYBODY, REGISTRY, Route


def with_figures(school):
    went(cohort_of(5), direction="Engineering", satisfaction=4)
    return []


def invited(school):
    cohort_of(1)
    return [surveyed()[1][0].key]


ROUTES = {
    "graduates:results": Route(REGISTRY, with_figures),
    "graduates:surveys": Route(REGISTRY, lambda school: invited(school)[:0]),
    "graduates:answer": Route(ANYBODY, invited),
}
