from django.utils import timezone

from pathloom.web.surveys import api
from tests.web.routing import STAFF, STUDENTS, TEACHER, Route, in_class
from tests.web.surveys.setups import answer, opened


def blank(school):
    return [api.create_survey(school.klass, now=timezone.now()).pk]


def named(school):
    wave = opened(school.klass, "named")
    answer(wave, [school.student])
    return [wave.survey_id, wave.pk]


def anonymous(school):
    return [opened(school.klass, "anonymous").pk]


ROUTES = {
    "surveys:list": Route(STAFF, in_class(lambda school: named(school)[:0])),
    "surveys:new": Route(TEACHER, in_class()),
    "surveys:survey": Route(STAFF, in_class(lambda school: named(school)[:1])),
    "surveys:wave": Route(TEACHER, in_class(blank)),
    "surveys:named": Route(STAFF, in_class(named)),
    "surveys:questions": Route(TEACHER, in_class(blank)),
    "surveys:preview": Route(STAFF, in_class(blank)),
    "surveys:mine": Route(STUDENTS, in_class(lambda school: anonymous(school)[:0])),
    "surveys:answer": Route(STUDENTS, in_class(anonymous)),
}
