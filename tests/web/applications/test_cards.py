"""What a company can and cannot learn of a student."""

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.careers.levels import skill_levels
from pathloom.web.applications.api import card_of, shown_skills
from pathloom.web.applications.models import Application, Invitation
from pathloom.web.audit.models import Entry
from pathloom.web.learning.api import LogRow, Source
from pathloom.web.notices.api import Notice
from pathloom.web.profiles.api import profile_of, set_concept_skills
from tests.web.applications.making import applied, carded, told
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, person, practise

CARD = reverse("applications:card")


def test_a_cards_skills_rest_on_practice_and_not_on_tests(school):
    her = school.student
    set_concept_skills(school.course.pk, "costs", {ACCOUNTING: 0.8})
    client = client_of(her)
    client.post(CARD, {"headline": "Keen"})
    practise(her, "costs", [True] * 5)
    now = timezone.now()
    assert shown_skills(her.user, now)[ACCOUNTING] in (0.35, 0.55, 0.75)

    assert card_of(her.user).shown == {} and "Your skills have changed" in client.get(CARD).text
    client.post(CARD, {"headline": "Keener", "action": "refresh"})
    card = card_of(her.user)
    assert (card.headline, ACCOUNTING in card.shown, card.skills) == ("Keener", True, [])
    assert "not one of the available choices" in client.post(CARD, {"skills": ["2.A.1.a"]}).text
    assert client.post(CARD + "?next=//elsewhere.example/", {"skills": [ACCOUNTING]}).url == CARD
    assert card_of(her.user).skills == [ACCOUNTING]

    LogRow.objects.filter(enrolment=her).update(source=Source.TEST)
    assert skill_levels(profile_of(her.user, now).shown)[ACCOUNTING].shown
    assert shown_skills(her.user, now) == {}


def test_a_search_shows_what_she_chose_and_only_if_she_opted_in(school):
    project, company = published_project(school.partner), client_of(school.partner)
    levels = {MARKETING: 0.55, ACCOUNTING: 0.75}
    ada = carded(person("ada"), levels, skills=[MARKETING], findable=True, headline="<b>Ada's", contact="a@example.com")
    carded(person("bea"), levels, findable=True, named=True, headline="Both skills")
    hidden = carded(person("cleo"), levels, headline="Private")
    url = reverse("applications:students", args=[project.pk])

    page = company.get(url)
    assert [(each.face.name, list(each.face.levels)) for each in page.context["page"]] == [
        ("Bea", sorted(levels)),
        ("A student", [MARKETING]),
    ]
    assert "&lt;b&gt;Ada" in page.text and "a@example.com" not in page.text and "Private" not in page.text
    assert [each.face.name for each in company.get(url, {"skill": ACCOUNTING}).context["page"]] == ["Bea"]

    assert "no longer shared" in company.post(url, {"card": card_of(hidden).key}, follow=True).text
    assert company.post(url, {"card": "nonsense"}).status_code == 404
    for _twice in range(2):
        company.post(url, {"card": card_of(ada).key})
    assert told(ada) == ["Acme Bikes invites you to apply to “Price the new bike”."]
    hers, home = client_of(ada), reverse("partners:home")
    assert (
        "invites you to apply" in hers.get(home).text and "You are invited" in hers.get(reverse("projects:list")).text
    )
    hers.post(reverse("applications:list"), {"action": "dismiss", "project": project.pk})
    assert "invites you to apply" not in hers.get(home).text
    assert Invitation.objects.count() == 1

    project.closed = timezone.now()
    project.save()
    assert "Both skills" not in company.get(url).text


def test_withdrawing_her_card_takes_her_out_of_every_page_and_file(school):
    project, company = published_project(school.partner), client_of(school.partner)
    ada = carded(person("adalind"), {MARKETING: 0.55}, findable=True, named=True, headline="=Keen", contact="a@b.org")
    application = applied(project, ada)
    applied(published_project(school.rival_partner, "Rival's project"), person("rosa"))
    applied(project, person("unsent"), send=False)
    listing = reverse("applications:applicants", args=[project.pk])
    pages = [listing, reverse("applications:received", args=[application.pk]), listing + "students/"]

    def exported():
        return b"".join(company.get(listing, {"format": "csv"}).streaming_content).decode()

    assert all("Adalind" in company.get(url).text for url in pages)
    _header, row = exported().splitlines()
    assert row.endswith("Adalind,a@b.org,'=Keen,Sales and Marketing: Capable,I ride daily")
    assert "Acme Bikes" in client_of(ada).get(CARD).text

    client_of(ada).post(CARD, {"action": "withdraw"})
    client_of(ada).post(CARD, {"headline": "Back again"})
    assert all("Adalind" not in text for text in [exported(), *(company.get(url).text for url in pages)])
    assert Application.objects.get(pk=application.pk).state == "withdrawn"
    assert not Notice.objects.filter(user=school.partner, text__contains="Adalind").exists()
    assert Entry.objects.filter(action="card.withdrawn", person=ada).count() == 1
