from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from pathloom.engine.matching.bookings import Stretch
from pathloom.engine.matching.needs import Posting, match_of

MARKETING, ACCOUNTING = "2.C.1.d", "2.C.1.c"


def day(number):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(days=number)


NEED = Posting(None, "equipment", "Laser cutters wanted", "For plywood.", (MARKETING,), day(5), day(15), 2)
OFFER = Posting(1, "equipment", "A laser cutter", "It takes steel.", (ACCOUNTING,), day(0), day(30), 3)


def match(need=(), offer=(), now=0):
    return match_of(replace(NEED, **dict(need)), replace(OFFER, **dict(offer)), day(now))


def worded(first, second):
    return match({"title": first, "text": ""}, {"title": second, "text": ""})


def test_a_match_gives_the_needs_own_words_and_the_time_in_common():
    found = match()
    assert (found.words, found.skills, found.opening) == (("Laser", "cutters"), (), Stretch(day(5), day(15), 2))
    assert match(now=9).opening.starts == day(9)


@pytest.mark.parametrize(
    ("asker", "owner", "matches"), [(None, 1, True), (1, None, True), (1, 2, False), (1, 1, False), (None, None, False)]
)
def test_only_a_company_and_the_university_are_matched(asker, owner, matches):
    assert bool(match({"company": asker}, {"company": owner})) is matches


@pytest.mark.parametrize(
    "change",
    [
        {"category": "mentor"},
        {"title": "A pottery kiln"},
        {"starts": day(15)},
        {"uses": (Stretch(day(0), day(30), 3),)},
        {"uses": (Stretch(day(0), day(15) - timedelta(minutes=30), 3),)},
    ],
)
def test_another_kind_subject_or_time_or_no_room_is_no_match(change):
    assert match(offer=change) is None


def test_shared_skills_and_room_for_all_rank_higher():
    part = match(offer={"uses": (Stretch(day(0), day(30), 2),)})
    assert part.opening.amount == 1
    assert part.score < match().score < match(offer={"skills": (MARKETING,)}).score <= 1


def test_the_opening_avoids_what_is_booked():
    assert match(offer={"uses": (Stretch(day(6), day(8), 2),)}).opening == Stretch(day(8), day(15), 2)


def test_chinese_is_matched_by_whole_phrases():
    assert worded("需要激光切割设备", "提供一台激光切割机").words == ("激光切割",)
    assert worded("ＣＮＣ加工中心", "五轴CNC加工").words == ("CNC", "加工")


def test_words_that_any_post_has_make_no_match():
    assert worded("We need equipment for our students", "Equipment that students need") is None
    assert worded("我们的学生需要实训设备", "为学生提供实训设备") is None


def test_posts_with_no_skills_are_joined_across_languages_by_their_texts():
    need = {"title": "市场营销", "text": "", "skills": ()}
    assert match(need, {"title": "Marketing and advertising", "text": "", "skills": ()}).skills == (MARKETING,)


@pytest.mark.parametrize(
    ("need", "offer", "matches"),
    [
        (("Oscilloscope", "For the electronics lab."), ("Digital oscilloscopes", "Two on loan."), True),
        (("示波器", ""), ("数字示波器", ""), True),
        (("Oscilloscope", "For our lab."), ("Confocal microscope", "In our laboratory."), False),
        (("示波器", "用于实验室"), ("显微镜", "位于实验室"), False),
        (("3D printer", "For our design team."), ("CNC mill", "Our team will help."), False),
        (("Digital camera", ""), ("Digital oscilloscopes", ""), False),
    ],
)
def test_posts_match_by_their_subject_and_not_by_a_passing_word(need, offer, matches):
    first, second = ({"title": title, "text": text, "skills": ()} for title, text in (need, offer))
    assert bool(match(first, second)) is matches
