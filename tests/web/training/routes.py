from tests.web.routing import STAFF, TEACHER, Route, in_class
from tests.web.training.cohorts import contest, simulate


def after_a_contest(with_student=False):
    def prepare(school):
        students = simulate(school.klass)
        contest(school.klass)
        return [students[0].pk] * with_student

    return in_class(prepare)


ROUTES = {
    "training:forecast": Route(STAFF, after_a_contest()),
    "training:export": Route(STAFF, in_class(), page=False),
    "training:student": Route(STAFF, after_a_contest(with_student=True)),
    "training:model": Route(STAFF, after_a_contest()),
    "training:comparison": Route(STAFF, after_a_contest()),
    "training:pin": Route(TEACHER, in_class(), post={"model": "default"}),
    "training:unpin": Route(TEACHER, in_class(), post={}),
    "training:run": Route(TEACHER, in_class(), post={}),
}
