from collections import Counter
from dataclasses import replace

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.allocation.api import Round
from pathloom.web.applications.api import Application
from pathloom.web.classes.api import apply_roster
from pathloom.web.demo.people import DOORS, roster
from pathloom.web.demo.portal import open_portal, run_portal
from pathloom.web.exchange.api import Booking
from pathloom.web.notices.api import Notice
from pathloom.web.partners.api import Company, Post
from pathloom.web.placements.api import Placement, Stage
from pathloom.web.projects.api import Project
from tests.web.school import PICTURE, person, published_class, small_course, task

WAITING = {
    "company": ["Plan a try-before-you-buy scheme", "Choose the next town", "Guest lecture"],
    "staff": ["Test three labels", "Fatigue testing rig"],
    "teacher": ["Choose the next town", "Write the first week of emails", "Term projects with companies"],
    "student": ["Customer research intern", "Forecast our cash", "Term projects with companies"],
    "newcomer": ["Pitch our lunch club", "Term projects with companies"],
}


def values(model, field):
    return set(model.objects.values_list(field, flat=True))


def test_the_demo_has_projects_at_every_stage_and_something_for_everybody_to_do(db, settings):
    settings.DEMO, now = True, timezone.now()
    person(DOORS["staff"], is_staff_member=True)
    teacher = person(DOORS["teacher"], is_teacher=True, is_admin=True)
    course = small_course()
    named = [replace(course.concepts[-1], key=key) for key in ("churn", "working-capital", "profit-and-cash")]
    tasks = [task(f"{each.key}-1", each.key) for each in named]
    course = replace(course, concepts=(*course.concepts, *named), tasks=(*course.tasks, *tasks))
    klass = published_class(teacher, course, images={"box.svg": PICTURE})
    apply_roster(klass, roster(), now=now)
    open_portal(klass, now)
    assert "Velowick Cycles (fictional)" in Client().post(reverse("demo:enter", args=["company"]), follow=True).text

    run_portal.call(klass.pk, now.isoformat())
    made = [model.objects.count() for model in (Company, Post, Notice, Round)]
    run_portal.call(klass.pk, now.isoformat())  # as after a crash
    assert made == [model.objects.count() for model in (Company, Post, Notice, Round)]

    assert values(Company, "fictional") == {True}
    assert values(Company, "standing") == {"pending", "approved", "suspended"}
    assert values(Project, "review") == {"draft", "pending", "approved", "withdrawn"}
    assert values(Application, "state") == {"forming", "sent", "shortlisted", "offered", "accepted", "rejected"}
    assert values(Booking, "state") == {"requested", "confirmed"}
    stages = Counter(Placement.objects.values_list("stage", flat=True))
    assert set(stages) == set(Stage) and stages[Stage.COMPLETED] == 8
    assert [each.project.company.name for each in Placement.objects.exclude(escalated=None)] == ["Inkmarsh Studio"]
    assert {skill for post in Post.objects.all() for skill in post.skills} <= SKILLS.keys()
    assert Notice.objects.latest("created").created <= now
    for who, things in WAITING.items():
        client = Client()
        client.post(reverse("demo:enter", args=[who]))
        home = client.get(reverse("partners:home")).text
        assert [each for each in things if each not in home] == [], who
