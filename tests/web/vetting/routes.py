from tests.web.routing import TEACHER, Route
from tests.web.vetting.proposed import found, propose


def in_course(school):
    return [school.course.pk]


def with_proposals(school):
    propose(school.course, found("price", unit="money"), found("runway", unit="money"))
    return [school.course.pk]


ROUTES = {
    "vetting:queue": Route(TEACHER, with_proposals),
    "vetting:graph": Route(TEACHER, in_course),
    "vetting:exchange": Route(TEACHER, in_course, page=False),
}
