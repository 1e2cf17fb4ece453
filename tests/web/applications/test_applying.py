from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from pathloom.web.applications.api import Application, State
from pathloom.web.applications.models import Supervision
from pathloom.web.audit.models import Entry
from pathloom.web.placements.api import Place, Placement
from pathloom.web.projects.api import Capacity
from tests.web.applications.making import applied, carded, offered, told
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, company_owner, person


def do(who, application, action, **data):
    data = {"action": action, "revision": application.project.revision, **data}
    return client_of(who).post(application.get_absolute_url(), data, follow=True).text


def decide(who, application, action, **data):
    url = reverse("applications:received", args=[application.pk])
    return client_of(who).post(url, {"action": action, **data}, follow=True).text


def state(application):
    application.refresh_from_db()
    return application.state


def test_from_applying_alone_to_a_place(school):
    project, her, partner = published_project(school.partner), client_of(school.student), school.partner
    url = reverse("applications:apply", args=[project.pk])
    assert url in her.get(project.get_absolute_url()).text and "make your card" in her.get(url).text
    assert "Make your card first" in her.post(url, {"message": "Hello"}).text
    assert her.post(f"{reverse('applications:card')}?next={url}", {"headline": "Keen"}).url == url
    assert her.post(url, {"message": "x\r\n" * 750}).url == her.post(url, {"message": "Again"}).url
    application = Application.objects.get()
    assert told(partner) == ["“Price the new bike” has a new application."]
    assert "1 new application" in client_of(partner).get(reverse("partners:home")).text

    decide(partner, application, "note", note="Seems sharp")
    decide(partner, application, "shortlist")
    assert "Nothing was changed" in decide(partner, application, "shortlist")
    late = decide(partner, application, "offer", answer_by="2099-01-01", message="Do join us")
    assert "Choose a day from tomorrow" in late and "Do join us" in late
    decide(partner, application, "offer")
    decide(partner, application, "retract")
    assert "Nothing was changed" in do(school.student, application, "accept")
    decide(partner, application, "offer", message="Welcome aboard")
    page = her.get(application.get_absolute_url()).text
    assert "Welcome aboard" in page and "Seems sharp" not in page
    assert "offers you a place" in her.get(reverse("partners:home")).text

    assert "has changed since you opened" in do(school.student, application, "accept", revision=0)
    assert all("The place is yours" in do(school.student, application, "accept") for _twice in range(2))
    assert (Place.objects.get().student, Capacity.objects.get().taken) == (school.student.user, 1)
    assert "You have a place on this project already" in her.get(url).text
    assert list(Entry.objects.order_by("pk").values_list("action", flat=True)) == [
        *(f"application.{each}" for each in ("sent", "shortlisted", "offered", "retracted", "offered")),
        "offer.accepted",
    ]


def test_a_team_forms_by_consent_and_accepts_together(school):
    project = published_project(school.partner, smallest_team=2, largest_team=3)
    lead, mate, third = school.student, school.classmate, person("tess")
    application = applied(project, lead, send=False)
    link = reverse("applications:join", args=[application.link])
    assert "teams of at least 2" in do(lead, application, "send")
    assert "Nobody in your classes" in do(lead, application, "ask", mate="stranger")
    do(lead, application, "ask", mate="  CLASSMATE ")
    assert link in client_of(mate).get(reverse("applications:list")).text
    assert "teams of at least 2" in do(lead, application, "send"), "being asked is no consent"
    for each in (mate, third):
        client_of(carded(each)).post(link, {"message": "Count me in"})
    assert "This team is full" in client_of(carded(person("late"))).post(link).text
    assert "Only the team" in do(mate, application, "send")
    assert client_of(school.partner).get(reverse("applications:received", args=[application.pk])).status_code == 404
    do(lead, application, "send")

    decide(school.partner, application, "offer")
    do(mate, application, "accept")
    do(lead, application, "withdraw")
    assert state(application) == State.SHORTLISTED, "the offer was for another team"
    assert [(each.student.name, each.is_lead) for each in application.members()] == [
        ("Classmate", True),
        ("Tess", False),
    ]
    decide(school.partner, application, "offer", message="For the two of you")
    assert "For the two of you" not in client_of(lead).get(application.get_absolute_url()).text
    assert "once the whole team has" in do(third, application, "accept") and not Place.objects.exists()
    do(mate, application, "accept")
    assert {each.student for each in Placement.objects.get().team} == {mate.user, third}


def test_a_removed_mate_cannot_return_by_the_old_link_and_a_short_team_forms_again(school):
    project = published_project(school.partner, smallest_team=2)
    application = applied(project, school.student, school.classmate, send=False)
    old = reverse("applications:join", args=[application.link])
    do(school.student, application, "remove", mate=application.members().last().pk)
    assert client_of(school.classmate).post(old).status_code == 404
    application.refresh_from_db()
    client_of(carded(school.other_student)).post(reverse("applications:join", args=[application.link]))
    do(school.student, application, "send")
    assert state(application) == State.SENT
    do(school.other_student, application, "withdraw")
    assert (state(application), application.sent, application.size) == (State.FORMING, None, 1)


def test_applicants_are_ranked_by_their_cards_in_a_fixed_number_of_queries(school):
    project, company = published_project(school.partner), client_of(school.partner)
    url = reverse("applications:applicants", args=[project.pk])
    levels = {MARKETING: 0.75, ACCOUNTING: 0.75}
    modest = applied(project, carded(person("modest"), levels, skills=[], headline="Quiet type"))
    with CaptureQueriesContext(connection) as few:
        company.get(url)
    count = len(few)
    applied(project, carded(person("one"), {MARKETING: 0.55}))
    applied(project, carded(person("left"), {MARKETING: 0.55}), carded(person("right"), {ACCOUNTING: 0.55}))
    with CaptureQueriesContext(connection) as more:
        page = company.get(url)
    assert [each.names for each in page.context["page"]] == ["Left, Right", "One", "Modest"]
    assert len(more) == count and "Shows 2 of your 2 skills" in page.text

    assert "Quiet type" not in decide(school.partner, modest, "reject", message="Not this time")
    hers = client_of(modest.members().get().student)
    assert "Not this time" in hers.get(modest.get_absolute_url()).text
    assert "were not chosen" in hers.post(reverse("applications:apply", args=[project.pk])).text
    hers.post(modest.get_absolute_url(), {"action": "withdraw"})
    assert "Modest" not in company.get(url).text


def test_the_first_teacher_to_accept_supervises_those_at_work(school):
    project, company = published_project(school.partner), client_of(school.partner)
    do(school.student, offered(school.partner, project, school.student), "accept")
    url, tab = reverse("applications:supervisor", args=[project.pk]), reverse("applications:list")
    first, second, shy = school.teacher.user, school.other_teacher.user, person("shy", is_teacher=True)
    client_of(shy).post(tab, {"action": "unlist"})
    assert "Shy" not in company.get(url).text
    for teacher in (first, second, second, shy, school.student.user):
        company.post(url, {"teacher": teacher.pk, "message": "Please help"})
    asked = dict(Supervision.objects.values_list("teacher", "pk"))
    assert set(asked) == {first.pk, second.pk} and "Please help" in client_of(first).get(tab).text
    assert client_of(second).post(tab, {"action": "supervise", "request": asked[first.pk]}).status_code == 404
    client_of(first).post(tab, {"action": "supervise", "request": asked[first.pk]})
    late = client_of(second).post(tab, {"action": "supervise", "request": asked[second.pk]}, follow=True)
    assert "no longer open" in late.text and Placement.objects.get().supervisor == first
    assert "Teacher supervises this project" in company.get(url).text


def test_of_two_who_accept_the_last_place_at_once_one_gets_it_and_the_other_is_told(transactional_db):
    partner = company_owner("partner", "Acme Bikes")
    students = [person("ada"), person("bea")]
    clients, barrier = [client_of(each) for each in students], Barrier(2)

    def accept(client, application):
        try:
            barrier.wait()
            data = {"action": "accept", "revision": application.project.revision}
            return client.post(application.get_absolute_url(), data, follow=True).text
        finally:
            connection.close()

    for _round in range(4):
        project = published_project(partner, places=1, largest_team=1)
        offers = [offered(partner, project, each) for each in students]
        with ThreadPoolExecutor(2) as pool:
            pages = dict(zip(students, pool.map(accept, clients, offers), strict=True))
        winner = Place.objects.get(project=project).student
        assert "The place is yours" in pages.pop(winner)
        assert "The last place on “Price the new bike” has just been taken." in pages.popitem()[1]
        assert sorted(map(state, offers)) == [State.ACCEPTED, State.FILLED]
        assert Capacity.objects.get(project=project).taken == 1
