"""What a company can reach. Whatever it must never see holds the word "secret", and what it may see "shared"."""

import re
from collections import deque
from io import BytesIO
from urllib.parse import urldefrag, urljoin
from zipfile import ZipFile

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from pathloom.web.applications import api as applications
from pathloom.web.demand.api import set_course_open, take_census
from pathloom.web.grades.models import Override
from pathloom.web.partners.api import suspend_company
from pathloom.web.placements import api as placements
from pathloom.web.surveys.models import Response
from tests.web.alerts.setups import hand_in, note, work_due
from tests.web.applications.making import applied, carded, offered
from tests.web.exchange.making import book, offer_of
from tests.web.placements.making import assess, placed, rate
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, enrol, person
from tests.web.surveys.setups import opened

GRADE, UNCHOSEN_LEVEL = r"87\.[34]|0\.8737", "Advanced"
SECRET = re.compile(rf"[Ss]ecret[\w-]+|{GRADE}|\b{UNCHOSEN_LEVEL}\b")
SHARED = re.compile(r"[Ss]hared-\w+")


def text_of(response):
    body = response.getvalue()
    if body.startswith(b"PK"):
        with ZipFile(BytesIO(body)) as workbook:
            body = b"".join(map(workbook.read, workbook.namelist()))
    return f"{response.headers} {body.decode()}"


def crawl(user, *more):
    """Every link, with each search form sent too. Gives the status and the text at each address."""
    client, waiting, found = client_of(user), deque(["/", reverse("notices:inbox"), *more]), {}
    while waiting:
        url = urldefrag(waiting.popleft()).url
        if url in found or not url.startswith("/") or url.startswith("/static/"):
            continue
        response = client.get(url)
        found[url] = response.status_code, text_of(response)
        links = [response.headers.get("Location", "")]
        if response["Content-Type"].startswith("text/html"):
            page = LexborHTMLParser(response.text)
            links += [each.attributes["href"] for each in page.css("a[href]")]
            links += ["?q=secret" for _box in page.css("[name=q]")]
            links += [f"?skill={ACCOUNTING}" for _box in page.css("[name=skill]")]
        waiting += (urljoin(url, each) for each in links)
    return found


def markers(pattern, found):
    return {(marker, url) for url, (_status, text) in found.items() for marker in pattern.findall(text)}


def student(school, name):
    """With a card that bears her name."""
    her = enrol(school.klass, f"{name}-username")
    her.user.name, her.user.email = name, "secret-address@example.edu"
    her.user.save()
    carded(her, {MARKETING: 0.35}, headline=name)
    return her


def at_work(school, partner, project, *team):
    application, now = offered(partner, project, *team), timezone.now()
    for each in team:
        placement = applications.accept_offer(application, by=each.user, now=now)
    for each in (partner, school.teacher.user, *(member.user for member in team)):
        placements.accept_agreement(placement, 1, by=each, now=now)
    return placement


def deliver(placement, her, words):
    file = ContentFile(words.encode(), "work.txt")
    return placements.hand_in(placement.milestones.get(), by=her.user, now=timezone.now(), file=file)


@pytest.fixture
def planted(school, mail_server):
    partner, rival, teacher, now = school.partner, school.rival_partner, school.teacher.user, timezone.now()
    ours, theirs = (published_project(each, supervisor=teacher, places=9) for each in (partner, rival))

    ada = enrol(school.klass, "secret-username")
    ada.user.name, ada.user.email = "Shared-name", "secret-address@example.edu"
    ada.user.save()
    chosen = {"headline": "shared-headline", "contact": "shared-contact@example.com", "findable": True}
    carded(ada, {MARKETING: 0.35, ACCOUNTING: 0.75}, skills=[MARKETING], **chosen)
    hand_in(work_due(school, "secret-coursework", 3), ada, 6)
    Override.objects.create(enrolment=ada, item=Override.TOTAL, share=0.8737, reason="secret-grade", made=now)
    note(ada, school.klass, teacher, "secret-risk")
    Response.objects.create(wave=opened(school.klass, "named"), enrolment=ada, answers={"comment": "secret-answer"})

    unnamed = {"headline": "shared-search", "contact": "secret-contact@example.com", "findable": True}
    carded(student(school, "Secret-unnamed"), **unnamed)
    student(school, "Secret-bystander")
    applied(ours, student(school, "Secret-forming"), send=False)
    placed(school, project=ours, students=[late := student(school, "Secret-unconfirmed")], unconfirmed=[late])
    applied(ours, gone := student(school, "Secret-withdrawn"))
    applications.withdraw_card(by=gone.user, now=now)

    work = at_work(school, partner, ours, ada, leaver := student(school, "Secret-leaver"))
    placements.add_comment(work, "secret-comment", by=ada.user, now=now, private=True)
    placements.add_comment(work, "shared-comment", by=leaver.user, now=now)
    placements.withdraw_place(work.places.get(student=leaver.user), "secret-reason", by=leaver.user, now=now)
    placements.review_work(deliver(work, ada, "shared-file"), placements.Verdict.ACCEPTED, by=partner, now=now)
    placements.finish_work(work, by=partner, now=now)
    place = work.places.get(student=ada.user)
    assess(place, partner), rate(place, "shared-feedback")
    placements.dispute_assessment(place, "secret-dispute", by=ada.user, now=now)

    applications.keep_note(applied(theirs, ada), "secret-note", by=rival)
    deliver(at_work(school, rival, theirs, hired := student(school, "Secret-hired")), hired, "secret-file")

    book(offer_of(school, partner), teacher)
    set_course_open(school.course, True, by=teacher, now=now)
    take_census(now=now)
    return ada


def test_a_company_finds_what_students_chose_and_nothing_else_and_nothing_once_suspended(school, planted, mail_server):
    rivals = crawl(school.rival_partner)
    assert {"Secret-hired", "secret-file", "secret-note"} <= {marker for marker, _url in markers(SECRET, rivals)}
    work, place = reverse("placements:list"), planted.user.places.get()
    unlinked = [f"{work}?q=secret", reverse("placements:private", args=[place.placement_id])]
    unlinked += [reverse("applications:received", args=[each.pk]) for each in applications.Application.objects.all()]
    unlinked += [each.get_absolute_url() for each in placements.Placement.objects.all()]

    found = crawl(school.partner, *rivals, *unlinked)
    assert markers(SECRET, found) == set()
    shared = markers(SHARED, found)
    assert {marker.lower() for marker, _url in shared} == {
        f"shared-{each}" for each in ("name", "headline", "contact", "search", "comment", "file", "feedback")
    }
    assert any(marker == "shared-contact" and "format=" in url for marker, url in shared)
    assert [bool(re.search(rf"{work}\d", found[work + query][1])) for query in ("", "?q=secret")] == [True, False]
    mails = " ".join(mail_server.texts_to(school.partner.email))
    assert "has a new application" in mails and not SECRET.search(mails) and not SHARED.search(mails)

    applied(place.project, person("latecomer"))
    suspend_company(school.company, "Unpaid wages.", by=school.staff, now=timezone.now())
    left = crawl(school.partner, *(url for url, (status, _text) in found.items() if status == 200))
    assert markers(SHARED, left) | markers(SECRET, left) == set()
    assert {url for url, (status, _text) in left.items() if status == 200 and url.startswith("/partners/")} <= {
        reverse("partners:standing")
    }
    assert [each["Subject"] for each in mail_server.deliver() if each["To"] == school.partner.email] == [
        "Acme Bikes is suspended: Unpaid wages."
    ]
