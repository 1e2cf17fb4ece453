from django.core.files.base import ContentFile
from django.utils import timezone

from pathloom.web.assessments.api import start_sitting, submit_work
from tests.web.assessments.setups import DAY, mark, set_test, set_work, sit
from tests.web.routing import STAFF, STUDENT, STUDENTS, TEACHER, Route, in_class


def sat(school):
    test = set_test(school.klass, ago=DAY)
    sit(test, school.student, "ab-")
    return test


def running(school):
    test = set_test(school.klass)
    start_sitting(test, school.student, now=timezone.now())
    return test


def handed_in(school):
    work = set_work(school.klass)
    submit_work(work, school.student, text="My plan", file=ContentFile(b"plan", "plan.pdf"), now=timezone.now())
    return work


def marked(school):
    work = handed_in(school)
    mark(work, school.student, [5, 2], comment="Well costed")
    return work


def of(make, more=lambda school, made: []):
    return in_class(lambda school: [(made := make(school)).pk, *more(school, made)])


def her(school, made):
    return [school.student.pk]


def listing(school):
    sat(school), marked(school)
    return [school.klass.pk]


ROUTES = {
    "assessments:list": Route(STAFF, listing),
    "assessments:delete": Route(TEACHER, of(handed_in), post={}),
    "assessments:extension": Route(TEACHER, of(sat, her)),
    "assessments:look": Route(STAFF, in_class(lambda school: ["costs-test"])),
    "assessments:new_test": Route(TEACHER, in_class()),
    "assessments:test": Route(STAFF, of(sat)),
    "assessments:edit_test": Route(TEACHER, of(sat)),
    "assessments:release": Route(TEACHER, of(sat), post={}),
    "assessments:count_task": Route(TEACHER, of(sat), post={"task": "costs-test"}),
    "assessments:sitting": Route(STAFF, of(sat, her)),
    "assessments:new_work": Route(TEACHER, in_class()),
    "assessments:work": Route(STAFF, of(handed_in)),
    "assessments:edit_work": Route(TEACHER, of(handed_in)),
    "assessments:new_criterion": Route(TEACHER, of(handed_in)),
    "assessments:criterion": Route(TEACHER, of(marked, lambda school, work: [work.criteria.last().pk])),
    "assessments:return": Route(STAFF, of(marked), post={}),
    "assessments:mark": Route(STAFF, of(marked, her)),
    "assessments:unmark": Route(TEACHER, of(marked, her), post={}),
    "assessments:mine": Route(STUDENTS, listing),
    "assessments:my_work": Route(STUDENTS, of(handed_in)),
    "assessments:file": Route(STAFF | STUDENT, of(lambda school: handed_in(school).submissions.get()), page=False),
    "assessments:my_test": Route(STUDENTS, of(sat)),
    "assessments:answer": Route(STUDENT, of(running, lambda school, test: [1]), post={}),
    "assessments:clock": Route(STUDENT, of(running), page=False),
    "assessments:hand_in": Route(STUDENT, of(running), post={}),
}
