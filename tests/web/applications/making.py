from datetime import timedelta

from django.utils import timezone

from pathloom.web.applications.api import Choices, apply_to, card_of, join_team, make_offer, save_card, send_application
from pathloom.web.applications.models import Card
from pathloom.web.notices.api import Notice
from tests.web.projects.making import published_project


def carded(student, levels=None, **choices):
    """With `levels`, as though she had shown those."""
    student, now = getattr(student, "user", student), timezone.now()
    if levels is not None:
        Card.objects.create(user=student, shown=levels, refreshed=now)
    if choices or levels is not None or not card_of(student):
        save_card(Choices(**{"skills": list(levels or ()), **choices}), by=student, now=now)
    return student


def applied(project, lead, *mates, send=True):
    now = timezone.now()
    application = apply_to(project, by=carded(lead), now=now, as_team=bool(mates) or not send, message="I ride daily")
    for mate in mates:
        join_team(application, by=carded(mate), now=now)
    if mates and send:
        send_application(application, by=carded(lead), now=now)
    application.refresh_from_db()
    return application


def offered(partner, project, *team):
    application, now = applied(project, *team), timezone.now()
    make_offer(application, by=partner, now=now, answer_by=timezone.localdate(now) + timedelta(days=5))
    application.refresh_from_db()
    return application


def an_offer(school):
    return offered(school.partner, published_project(school.partner), school.student)


def told(student):
    return list(
        Notice.objects.filter(user=getattr(student, "user", student)).order_by("pk").values_list("text", flat=True)
    )
