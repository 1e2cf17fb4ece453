from django.utils import timezone

from pathloom.web.reviews.api import assign_review
from tests.web.routing import STAFF, STUDENT, Route, in_class
from tests.web.school import practise


def assigned(school):
    practise(school.student, "costs", [False] * 3)
    concepts, by = ["costs", "margin"], school.teacher.user
    return [assign_review(school.klass, concepts, [school.student], by=by, now=timezone.now(), note="Once more").pk]


review = in_class(assigned)

ROUTES = {
    "reviews:list": Route(STAFF, in_class(lambda school: assigned(school)[:0])),
    "reviews:new": Route(STAFF, in_class()),
    "reviews:review": Route(STAFF, review),
    "reviews:again": Route(STAFF, review),
    "reviews:edit": Route(STAFF, review),
    "reviews:withdraw": Route(STAFF, review, post={}),
    "reviews:restore": Route(STAFF, review, post={}),
    "reviews:start": Route(STUDENT, review, post={}),
}
