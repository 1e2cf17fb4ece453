from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from time import sleep

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.audit.models import Entry
from pathloom.web.exchange import bookings, upkeep
from pathloom.web.exchange.api import (
    Booking,
    cancel_booking,
    close_need,
    confirm_booking,
    decline_booking,
    matches_of,
    reopen_need,
    save_listing,
)
from pathloom.web.partners.api import approve_post, suspend_company, take_down_post, withdraw_post
from tests.web.exchange.making import ask, at, book, day, need_of, offer_of, state, told
from tests.web.school import company_owner, person


def test_bookings_share_the_capacity_and_never_exceed_it(school):
    offer, teacher, other = offer_of(school, school.partner), school.teacher.user, school.other_teacher.user
    too_many, fits = ask(offer, other, 11, 13, 2), ask(offer, other, 11, 13, 1)
    assert ask(offer, other, 11, 13, 1) == fits
    first = book(offer, teacher, 9, 12, 2)
    assert (state(too_many), state(fits)) == (("declined", "taken"), ("requested", ""))
    assert told(other, "That time has gone to another booking.") == 1
    with pytest.raises(InputError, match=r"room for only 1, not 2, for .* 11:00 to 12:00 \(UTC time\)"):
        ask(offer, other, 11, 14, 2)
    with pytest.raises(InputError, match="most that can be booked is 3"):
        ask(offer, other, 15, 16, 4)
    book(offer, other, 12, 14, 3)

    for _click in range(2):
        cancel_booking(first, reply="Ill.", by=teacher, now=timezone.now())
    assert told(school.partner, "was cancelled") == Entry.objects.filter(action="booking.cancelled").count() == 1
    assert state(book(offer, other, 9, 12, 3)) == ("confirmed", "")


def test_an_exclusive_offer_takes_one_booking_however_small_and_only_its_owner_answers(school):
    offer, now = offer_of(school, school.staff, exclusive=True), timezone.now()
    booking = ask(offer, school.partner)
    for stranger in (school.partner, school.rival_partner, school.teacher.user):
        for answer in (confirm_booking, decline_booking):
            with pytest.raises(PermissionDenied):
                answer(booking, by=stranger, now=now)
    with pytest.raises(PermissionDenied):
        cancel_booking(booking, by=school.rival_partner, now=now)
    with pytest.raises(PermissionDenied):
        ask(offer, school.teacher.user)
    confirm_booking(booking, by=school.staff, now=now)
    with pytest.raises(InputError, match="fully booked"):
        ask(offer, school.rival_partner, 11, 13)
    with pytest.raises(InputError, match="marked “Confirmed” already"):
        decline_booking(booking, by=school.staff, now=now)
    with pytest.raises(InputError, match="is over"):
        cancel_booking(booking, by=school.partner, now=at(12))


@pytest.mark.django_db(transaction=True)
def test_of_two_confirmations_at_once_one_gets_the_last_place(monkeypatch):
    staff = person("staff", is_staff_member=True)
    offer = offer_of(None, staff, capacity=1)
    requests = [ask(offer, company_owner(name, name)) for name in ("first", "second")]
    check, start = bookings.check_room, Barrier(2)
    monkeypatch.setattr(bookings, "check_room", lambda *given: (check(*given), sleep(0.2)))  # or one would be done

    def confirm(booking):
        start.wait()
        try:
            confirm_booking(booking, by=staff, now=timezone.now())
            return "won"
        except InputError as error:
            return str(error)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        results = sorted(pool.map(confirm, requests))
    assert results == ["This booking is marked “Declined” already. That time has gone to another booking.", "won"]
    assert sorted(Booking.objects.values_list("state", flat=True)) == ["confirmed", "declined"]


def test_an_edit_keeps_promises_and_reaches_them_only_when_approved(school):
    offer, teacher, now = offer_of(school, school.partner), school.teacher.user, timezone.now()
    booking, waiting = book(offer, teacher), ask(offer, teacher, 14, 15, 3)
    book(offer, school.staff)
    refusals = {"use 2 at once": {"capacity": 1}, "overlap": {"exclusive": True}, "leave out": {"last_day": day(9)}}
    for words, change in refusals.items():
        vars(offer).update(change)
        with pytest.raises(InputError, match=words):
            save_listing(offer, by=school.partner, now=now)
        offer.refresh_from_db()
        assert (offer.review, offer.capacity) == ("approved", 3)

    offer.capacity, offer.place = 2, "Unit 9"
    save_listing(offer, by=school.partner, now=now)
    assert (state(booking), booking.place, state(waiting)) == (("confirmed", ""), "Unit 4", ("declined", "changed"))
    with pytest.raises(InputError, match="cannot be booked at present"):
        ask(offer, teacher, 16, 17)
    approve_post(offer, by=school.staff, now=now)
    booking.refresh_from_db()
    assert (booking.place, booking.sequence, told(teacher, "The place of")) == ("Unit 9", 2, 1)


def test_withdrawing_keeps_confirmed_bookings_but_taking_down_and_suspension_end_them(school):
    teacher, now = school.teacher.user, timezone.now()
    withdrawn, removed = (offer_of(school, school.partner) for _each in range(2))
    kept, waiting, lost = book(withdrawn, teacher), ask(withdrawn, teacher, 14, 15), book(removed, teacher)
    room = offer_of(school, teacher)
    theirs, rivals = book(room, school.partner), book(room, school.rival_partner)
    withdraw_post(withdrawn, by=school.partner, now=now)
    take_down_post(removed, "Unsafe.", by=school.staff, now=now)
    assert [*map(state, (kept, waiting, lost))] == [
        ("confirmed", ""),
        ("declined", "withdrawn"),
        ("cancelled", "withdrawn"),
    ]

    suspend_company(school.company, "Unpaid wages.", by=school.staff, now=now)
    assert [*map(state, (kept, theirs, rivals))] == [("cancelled", "suspended")] * 2 + [("confirmed", "")]
    assert (told(teacher, "not taking part"), told(school.partner, "not taking part")) == (2, 0)
    with pytest.raises(InputError, match="cannot be booked at present"):
        ask(room, school.partner)


def test_a_need_is_met_by_its_bookings_and_opens_again_when_one_is_cancelled(school):
    teacher, now = school.teacher.user, timezone.now()
    need, offer, spare = (
        need_of(school, teacher),
        offer_of(school, school.partner),
        offer_of(school, school.rival_partner),
    )
    fallback = ask(spare, teacher, need=need)
    book(offer, teacher, need=need)
    assert [pair.lacking for pair in matches_of(need, now)] == [1, 1]
    with pytest.raises(InputError, match="one of your own needs"):
        ask(offer, school.other_teacher.user, need=need)
    last = book(offer, teacher, 13, 14, need=need)
    assert (state(fallback), matches_of(need, now), told(teacher, "is met")) == (("cancelled", "unneeded"), [], 1)
    cancel_booking(last, by=school.partner, now=now)
    assert len(matches_of(need, now)) == 2

    fallback = ask(spare, teacher, need=need)
    close_need(need, by=teacher, now=now)
    assert (state(fallback), matches_of(offer, now)) == (("cancelled", "unneeded"), [])
    reopen_need(need, by=teacher, now=timezone.now())
    assert [pair.need for pair in matches_of(offer, now)] == [need]


def test_the_clock_brings_matches_a_reminder_and_a_lapse_once_each(school, monkeypatch):
    teacher, queued = school.teacher.user, []
    monkeypatch.setattr(upkeep, "enqueue_once", queued.append)
    need, offer = need_of(school, teacher), offer_of(school, school.partner)
    book(offer, teacher)
    waiting = ask(offer, teacher, 14, 15)
    for now in (timezone.now(), at(9) - timedelta(hours=20), at(14)):
        for _again in range(2):
            upkeep.sweep_exchange(now)
            upkeep.catch_up(now)
    assert len(queued) == 3
    save_listing(need, by=teacher, now=timezone.now())
    upkeep.catch_up(at(15))
    assert (told(teacher, "matches your need"), told(teacher, "new match"), told(school.partner, "new match")) == (
        1,
        0,
        1,
    )
    assert [told(each, "Reminder") for each in (teacher, school.partner)] == [1, 1]
    assert (state(waiting), told(teacher, "not answered in time")) == (("lapsed", "silence"), 1)
