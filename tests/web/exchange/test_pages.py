from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.web.exchange.api import Booking, Offer
from pathloom.web.partners.api import approve_post
from tests.web.exchange.making import ask, at, book, day, need_of, offer_of, told
from tests.web.school import client_of

LISTS, NEW = reverse("exchange:lists"), reverse("exchange:new")


def test_a_company_answers_a_need_and_the_teacher_books_it_in_its_time_zone(school):
    partner, teacher = client_of(school.partner), client_of(school.teacher)
    need = need_of(school, school.teacher.user, time_zone="Asia/Shanghai")
    assert "Post an offer for this" in partner.get(need.get_absolute_url()).text
    given = partner.get(NEW, {"for": need.pk}).context["form"].initial | {
        "text": "<b>Ours</b>",
        "place": "Gate 2; " + "东" * 40,
    }
    assert "must not be before the first" in partner.post(NEW, given | {"last_day": day(-1)}).text
    partner.post(NEW, given | {"draft": "1"})
    offer = Offer.objects.get()
    page, edit = offer.get_absolute_url(), reverse("exchange:edit", args=[offer.pk])
    assert (offer.capacity, offer.review, client_of(school.staff).get(page).status_code) == (2, "draft", 404)
    partner.post(edit, given)
    assert teacher.get(page).status_code == 404
    assert "Gate 2" in client_of(school.staff).get(reverse("partners:review_post", args=[offer.pk])).text
    offer.refresh_from_db()
    approve_post(offer, by=school.staff, now=timezone.now())
    partner.post(edit, given)  # unchanged, so it stays published

    assert "Matches your need" in teacher.get(LISTS, {"q": "acme LASER", "kind": "equipment"}).text
    assert "Nothing was found" in teacher.get(LISTS, {"kind": "mentor"}).text
    assert "Both mention: laser, cutter" in teacher.get(need.get_absolute_url()).text
    form = teacher.get(page, {"need": need.pk})
    assert form.context["form"].initial == {"need": need, "quantity": 2}
    assert "&lt;b&gt;Ours" in form.text
    asked = {"starts": f"{day(10)}T09:00", "ends": f"{day(10)}T11:00", "quantity": 2, "need": need.pk, "note": "A\nB"}
    for change, words in [
        ({"ends": asked["starts"]}, "end must be after"),
        ({"starts": f"{day(-1)}T09:00"}, "start has passed"),
        ({"ends": f"{day(31)}T00:01"}, "on offer only from"),
        ({"starts": "0001-01-01T00:00"}, "Check the year."),
    ]:
        assert words in teacher.post(page, asked | change).text
    link = teacher.post(page, asked).url
    assert Booking.objects.get().starts == at(1)
    assert link in partner.get(reverse("partners:home")).text
    assert school.partner.email not in teacher.get(link).text
    assert teacher.post(link, {"action": "confirm"}).status_code == 403
    partner.post(link, {"action": "confirm", "reply": "Welcome"})
    assert "marked “Confirmed” already" in partner.post(link, {"action": "decline"}, follow=True).text
    assert school.partner.email in teacher.get(link).text
    assert "This need is met" in teacher.get(need.get_absolute_url()).text

    file = teacher.get(link, {"format": "ics"}).getvalue()
    assert max(len(line.decode().encode()) for line in file.split(b"\r\n")) <= 75
    lines = set(file.replace(b"\r\n ", b"").decode().split("\r\n"))
    assert lines >= {f"DTSTART:{day(10):%Y%m%d}T010000Z", "STATUS:CONFIRMED", "LOCATION:Gate 2\\; " + "东" * 40}
    assert "DESCRIPTION:Acme Bikes / Teacher\\nA\\nB\\nWelcome" in lines


def test_an_hour_that_the_clocks_skip_is_refused(school):
    year = day(0).year + 1
    march = next(each for each in (day(0).replace(year, 3, n) for n in range(25, 32)) if each.weekday() == 6)
    offer = offer_of(school, school.partner, time_zone="Europe/London", last_day=march + timedelta(days=1))
    asked = {"starts": f"{march}T01:30", "ends": f"{march}T09:00", "quantity": 1}
    assert "may not exist" in client_of(school.teacher).post(offer.get_absolute_url(), asked).text
    assert not Booking.objects.exists()


def test_a_company_learns_nothing_of_another(school):
    room, wanted = offer_of(school, school.teacher.user), need_of(school, school.teacher.user)
    theirs = [make(school, school.partner, title="Secret laser cutter") for make in (offer_of, need_of)]
    booking = book(room, school.partner, note="Secret")
    book(theirs[0], school.teacher.user, need=wanted)
    waiting = ask(room, school.rival_partner)
    ask(room, school.partner, 10, 11)
    rival = client_of(school.rival_partner)
    pages = [each.get_absolute_url() for each in (room, wanted, waiting)]
    for url in [*pages, *(f"{LISTS}?show={each}" for each in ("offers", "needs", "ours", "bookings"))]:
        response = rival.get(url)
        assert response.status_code == 200
        assert "Secret" not in response.text and "Acme" not in response.text, url
    assert "Secret" not in rival.get(reverse("partners:company", args=[school.company.pk])).text
    assert "2 left" in rival.get(pages[0]).text
    for url in [*(each.get_absolute_url() for each in (*theirs, booking)), f"{NEW}?for={theirs[1].pk}"]:
        assert rival.get(url).status_code == 404
    assert rival.post(pages[1], {"action": "close"}).status_code == 403
    assert "Secret laser cutter" in client_of(school.teacher).get(pages[0]).text


def test_staff_hear_of_a_request_for_the_offer_of_a_teacher_who_has_left(school):
    offer = offer_of(school, school.teacher.user)
    school.teacher.user.is_active = False
    school.teacher.user.save()
    ask(offer, school.partner)
    assert told(school.staff, "asks to book") == 1


def test_more_rows_take_no_more_queries(school):
    teacher, counts = client_of(school.teacher), []
    need = need_of(school, school.teacher.user, quantity=9)
    pages = [need.get_absolute_url(), *(f"{LISTS}?show={each}" for each in ("offers", "ours", "bookings"))]
    for _round in range(2):
        book(offer_of(school, school.partner), school.teacher.user, need=need)
        ask(offer_of(school, school.teacher.user), school.partner)
        with CaptureQueriesContext(connection) as queries:
            assert all("aser cutter" in teacher.get(page).text for page in pages)
        counts.append(len(queries))
    assert counts[1] <= counts[0]


def test_a_teacher_follows_what_staff_book_for_her_need(school):
    need = need_of(school, school.teacher.user)
    booking = book(offer_of(school, school.partner), school.staff, need=need)
    assert told(school.teacher.user, "is confirmed") == 1
    assert client_of(school.teacher).get(booking.get_absolute_url()).status_code == 200
