"""Edits that staff have not read, edits that cross, and the record of decisions."""

import pytest
from django.urls import reverse
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from pathloom.web.allocation.api import move_student
from pathloom.web.applications import api as applications
from pathloom.web.audit.models import Entry
from pathloom.web.exchange.api import close_need, reopen_need
from pathloom.web.partners.api import Review, approve_post, invite_colleague
from pathloom.web.placements import api as placements
from pathloom.web.projects.api import Project, save_project
from tests.web.allocation.making import class_project, opened
from tests.web.applications.making import applied, carded, offered
from tests.web.exchange.making import day, need_of, offer_of
from tests.web.partners.making import news_of
from tests.web.placements.making import completed, placed
from tests.web.projects.making import published_project
from tests.web.school import client_of


def test_an_edited_title_reaches_nobody_else_until_staff_approve_it(school):
    project, now = class_project(school.partner, "Bikes", places=9, supervisor=school.teacher.user), timezone.now()
    done, round_ = completed(school, project=project, students=[school.student]), opened(school, [project])
    move_student(round_, school.classmate.user_id, project.pk, by=school.teacher.user, now=now)
    application = offered(school.partner, project, school.classmate)
    project.title = "Unread"
    save_project(project, by=school.partner, now=now)
    carded(school.student, projects=[done.pk], findable=True)

    search = reverse("applications:students", args=[published_project(school.rival_partner).pk])
    pages = {
        school.teacher: [round_.get_absolute_url(), f"{round_.get_absolute_url()}?download&format=csv"],
        school.student: [reverse("applications:card"), done.get_absolute_url()],
        school.classmate: [application.get_absolute_url(), reverse("notices:inbox")],
        school.rival_partner: [search],
    }
    for who, urls in pages.items():
        for url in urls:
            text = client_of(who).get(url).getvalue().decode()
            assert "Bikes" in text.replace("Acme Bikes", "") and "Unread" not in text, url

    approve_post(project, by=school.staff, now=now)
    assert "Unread" in client_of(school.teacher).get(round_.get_absolute_url()).text


def filled_in(response):
    """What a browser would send of the page's own form."""
    data = {}
    for field in LexborHTMLParser(response.text).css("main form [name]"):
        given = field.attributes
        if field.tag == "select":
            value = field.css_first("[selected]").attributes["value"]
        elif field.tag == "button" or (given.get("type") in ("checkbox", "radio") and "checked" not in given):
            continue
        else:
            value = field.text() if field.tag == "textarea" else given.get("value", "on" * ("checked" in given))
        data.setdefault(given["name"], []).append(value or "")
    return data


def _milestone(school):
    placement = placed(school)
    return reverse("placements:plan", args=[placement.pk, placement.milestones.get().pk])


EDITS = {
    "places": lambda school: f"{published_project(school.partner).get_absolute_url()}edit/",
    "capacity": lambda school: reverse("exchange:edit", args=[offer_of(school, school.partner).pk]),
    "text": lambda school: reverse("partners:edit_news", args=[news_of(school.partner).pk]),
    "sector": lambda school: reverse("partners:edit_company", args=[school.company.pk]),
    "details": _milestone,
    "choices": lambda school: reverse(
        "allocation:settings", args=[opened(school, [class_project(school.partner, "B")]).pk]
    ),
}


@pytest.mark.parametrize("field", EDITS)
def test_a_form_left_open_replaces_a_colleagues_change_only_after_saying_so(school, field):
    client, url = client_of(school.teacher if field == "choices" else school.partner), EDITS[field](school)
    stale = filled_in(client.get(url))
    for _click in range(2):
        assert client.post(url, stale | {field: "7"}).status_code == 302
    told = client.post(url, stale | {field: "5"})
    assert "Somebody changed this while you were editing" in told.text
    assert filled_in(client.get(url))[field] == ["7"]
    assert client.post(url, filled_in(told)).status_code == 302
    assert filled_in(client.get(url))[field] == ["5"]


def test_a_new_closing_day_troubles_neither_staff_nor_applicants(school):
    project = published_project(school.partner)
    client, url = client_of(school.partner), f"{project.get_absolute_url()}edit/"
    client.post(url, filled_in(client.get(url)) | {"apply_by": day(20)})
    assert Project.objects.values_list("apply_by", "review", "revision").get() == (day(20), Review.APPROVED, 1)


def test_cancelled_work_ends_the_sharing_of_its_cards(school):
    carded(school.student, headline="I mend bikes")
    application, now = offered(school.partner, published_project(school.partner), school.student), timezone.now()
    placement = applications.accept_offer(application, by=school.student.user, now=now)
    client, url = client_of(school.partner), reverse("applications:received", args=[application.pk])
    assert "I mend bikes" in client.get(url).text
    placements.cancel_placement(placement, "No budget.", by=school.partner, now=now)
    assert client.get(url).status_code == 404


def test_the_smaller_decisions_are_audited_once_each(school):
    partner, teacher, her, now = school.partner, school.teacher.user, school.student.user, timezone.now()
    project, client = published_project(partner), client_of(partner)
    invite_colleague(school.company, "ida@example.com", by=partner, now=now)
    revoke = reverse("partners:revoke", args=[school.company.pk, school.company.invitations.get().pk])
    asked = applications.invite_teacher(project, teacher, by=partner, now=now)
    team = applied(project, school.classmate, her, send=False)
    place = placed(school, students=[school.student], unconfirmed=[school.student]).places.get()
    finished, need = completed(school, students=[school.student]).places.get(), need_of(school, teacher)
    for _click in range(2):
        client.post(revoke)
        client.post(reverse("applications:supervisor", args=[project.pk]), {"cancel": asked.pk})
        applications.remove_mate(team, team.applicants.get(student=her).pk, by=school.classmate.user, now=now)
        placements.confirm_place(place, by=her, now=now)
        placements.dispute_assessment(finished, "Unfair.", by=her, now=now)
        close_need(need, by=teacher, now=now)
    for _click in range(2):
        reopen_need(need, by=teacher, now=now)
    actors = {
        partner: ["member.uninvited", "supervisor.uninvited"],
        her: ["application.joined", "place.confirmed", "assessment.disputed"],
        school.classmate.user: ["application.removed"],
        teacher: ["post.published", "need.closed", "need.reopened"],
    }
    for actor, actions in actors.items():
        assert sorted(Entry.objects.filter(actor=actor, action__in=actions).values_list("action", flat=True)) == sorted(
            actions
        )
