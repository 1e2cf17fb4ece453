"""A placement of the school's student and her classmate, at each stage."""

from django.core.files.base import ContentFile
from django.utils import timezone

from pathloom.web.placements import api
from tests.web.projects.making import MARKETING, published_project


def placed(school, *, students=None, unconfirmed=(), supervised=True, project=None, now=None):
    project = project or published_project(school.partner, supervisor=school.teacher.user if supervised else None)
    team = [(each.user, {}) for each in students or (school.student, school.classmate)]
    ids = [each.user.pk for each in unconfirmed]
    return api.place_students(project, team, by=school.staff, now=now or timezone.now(), unconfirmed=ids)


def working(school, **options):
    placement = placed(school, **options)
    for each in (school.partner, school.teacher.user, *(place.student for place in placement.team)):
        api.accept_agreement(placement, 1, by=each, now=timezone.now())
    placement.refresh_from_db()
    return placement


def handed_in(school, placement, now=None):
    file = ContentFile(b"<h1>Prices</h1>", "prices.html")
    return api.hand_in(placement.milestones.last(), by=school.student.user, now=now or timezone.now(), file=file)


def assessing(school, **options):
    placement, now = working(school, **options), timezone.now()
    work = api.hand_in(placement.milestones.get(), by=school.student.user, now=now, link="https://example.com/prices")
    api.review_work(work, api.Verdict.ACCEPTED, by=school.partner, now=now)
    api.finish_work(placement, by=school.partner, now=now)
    placement.refresh_from_db()
    return placement


def assess(place, by, now=None, comment=""):
    marks, now = dict.fromkeys(api.COMPANY_RUBRIC, 4), now or timezone.now()
    return api.give_feedback(place, marks, satisfaction=4, skills={MARKETING: 5}, comment=comment, by=by, now=now)


def rate(place, comment=""):
    marks = dict.fromkeys(api.STUDENT_RUBRIC, 3)
    return api.give_feedback(place, marks, satisfaction=5, comment=comment, by=place.student, now=timezone.now())


def completed(school, **options):
    placement = assessing(school, **options)
    for place in placement.team:
        assess(place, school.partner, comment=f"Well done, number {place.pk}.")
        rate(place)
    placement.refresh_from_db()
    return placement
