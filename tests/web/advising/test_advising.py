from html import unescape

import pytest
from django.test import RequestFactory
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing
from pathloom.web.advising import trial
from pathloom.web.advising.api import JOB, SUCCESS, Counsel, add_to_shortlist, rate_course, shortlist_of
from pathloom.web.advising.views import shared_card
from pathloom.web.careers.api import feedback_of, occupations, plan_of, set_goal
from pathloom.web.demo.advising import shortlist_courses
from pathloom.web.demo.people import DOORS
from pathloom.web.outcomes.api import fit_outcome
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.profiles.api import Audience, set_sharing, set_topics
from pathloom.web.registry import api as registry
from pathloom.web.training.api import hold_contest_now
from tests.web.advising.campus import PROGRAMMING, add_past_students, open_catalogue
from tests.web.school import client_of

PAGE, CATALOGUE, MODEL = "/path/courses/", "/path/courses/catalogue/", "/advising/course-advice/"


@pytest.fixture
def her(school):
    open_catalogue(school)
    return school.student.user


def codes(cards):
    return [card.listing.code for card in cards]


def best(user):
    return Counsel(user, timezone.now()).best(9)


def aim_at_programming(user):
    goal = max(occupations().values(), key=lambda each: getattr(each.needs.get(PROGRAMMING), "importance", 0))
    set_goal(user, goal.key, now=timezone.now())
    return goal


def test_with_no_catalogue_the_page_says_so(school):
    assert "There is no course catalogue yet" in client_of(school.student).get(PAGE).text


def test_on_day_one_her_goal_leads_the_list_and_her_plan(her):
    goal = aim_at_programming(her)
    page = client_of(her).get(PAGE)
    first, *rest = page.context["cards"]
    assert (first.listing.code, set(codes(rest))) == ("CS2", {"ART2", "中 1/A", "LAW1"})
    assert first.reasons[0] == f"Your goal, {goal.title}, needs more of what it teaches: Programming."
    assert (first.rule, first.outlook) == ("Once you pass Coding, which is under way.", "")
    assert "Spring 2025" in page.text
    assert "Opens after Software." in page.text
    assert "<b>基础" not in page.text
    lines = {line.key: line for line in plan_of(her, timezone.now()).lines()}
    assert lines["CS2"].offer.url == f"{CATALOGUE}?code=CS2"


def test_a_shortlist_adds_up_what_she_may_take_and_warns_of_overlap(her):
    client = client_of(her)
    for code in ("ART2", "ART2", "中 1/A", "GEN2", "LAW1", "NONE"):
        client.post(PAGE, {"do": "add", "code": code})
    page = client.post(PAGE, {"do": "remove", "code": "LAW1"}, follow=True)
    shortlist = page.context["shortlist"]
    assert (codes(shortlist.cards), shortlist.credits) == (["ART2", "中 1/A", "GEN2"], 12.5)
    assert shortlist.clashes == ["Painting and 国画 <b>基础</b> overlap, so only one of them can be taken."]
    assert "This course is not on offer." in page.text
    assert client.post(PAGE, {"do": "enrol", "code": "LAW1"}).status_code == 404


def test_not_for_me_hides_a_course_until_she_brings_it_back(her):
    client = client_of(her)
    for action in ("add", "dismiss"):
        client.post(PAGE, {"do": action, "code": "LAW1"})
    assert "LAW1" not in codes(best(her)) + shortlist_of(her)
    assert feedback_of(her, "course") == {"LAW1": False}
    client.post(PAGE, {"do": "unrate", "code": "LAW1"})
    assert "LAW1" in codes(best(her))


def test_the_catalogue_is_searched_and_says_why_a_course_is_closed(her):
    client = client_of(her)
    (card,) = client.get(CATALOGUE, {"q": "国画"}).context["cards"]
    assert client.get(card.url).context["overlaps"] == "Painting"
    assert codes(client.get(CATALOGUE, {"subject": "Computing", "open": "on"}).context["cards"]) == ["CS2"]
    assert "First take: Software." in client.get(CATALOGUE, {"code": "CS3"}).text
    assert client.get(CATALOGUE, {"code": "NONE"}).status_code == 404


def test_her_adviser_sees_advice_from_only_what_she_shares(her, school):
    goal, request = aim_at_programming(her), RequestFactory().get("/")
    request.user = school.adviser
    set_topics(her, "contracts")
    add_to_shortlist(her, "CS3", now=timezone.now())
    secrets = {"career": goal.title, "interests": "“contracts”", "courses": "Coding"}
    for shared in (["courses", "career"], ["courses", "interests"], ["career", "interests"]):
        set_sharing(her, Audience.ADVISER, ["shortlist", *shared])
        text = unescape(shared_card(request, her, timezone.now()))
        assert "Compilers" in text
        assert {part for part, secret in secrets.items() if secret in text} == set(
            shared if "courses" in shared else ()
        )
    assert "Needs another course first" not in text


def test_models_that_win_serve_and_her_gender_changes_nothing(her, school, monkeypatch):
    monkeypatch.setattr(trial, "ENTRANTS", {"popular": 0})
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    staff, now = client_of(school.staff), timezone.now()
    assert "too few records" in staff.get(MODEL).text
    add_past_students()
    rate_course(her, "CS2", True, now=now)
    hold_contest_now(None, JOB, now=now)
    fit_outcome(SUCCESS, now=now)
    page = staff.get(MODEL)
    assert (page.context["serving"].name, page.context["result"].facts["feedback"]) == ("popular", 1)

    cards = best(her)
    assert cards[0].reasons == ["Going by what past students chose, it is a likely next course."]
    told = {card.listing.code: card.outlook for card in cards if card.outlook}
    assert told == {"LAW1": "Your results so far are a good footing for it."}
    assert "in your favour" in client_of(her).get(CATALOGUE, {"code": "LAW1"}).text
    assert not any(card.outlook for card in best(school.classmate.user))
    registry.add_student("student", user=her, gender="Man")
    assert best(her) == cards

    staff.post(f"{MODEL}?do=pin", {"model": "default"})
    assert codes(best(her))[0] != "LAW1"


def test_the_demo_shortlists_two_courses_once(her, school):
    her.username = DOORS["student"]
    her.save()
    for _time in range(2):
        shortlist_courses(school.klass, timezone.now())
    assert len(shortlist_of(her)) == 2


def planned(user):
    return {line.key: line.title for line in plan_of(user, timezone.now()).lines() if line.kind == "course"}


def test_a_dismissed_course_leaves_her_plan_and_nothing_is_offered_by_way_of_it(her):
    aim_at_programming(her)
    assert planned(her) == {"CS2": "Software", "CS3": "Compilers (after Software)"}
    client = client_of(her)
    page = client.post(PAGE, {"do": "dismiss", "code": "CS2"}, follow=True)
    client.post("/path/plan/", {"more": ""})
    assert "CS2" not in planned(her) and page.context["near_misses"] == []
    assert not [key for kind, key in plan_of(her, timezone.now()).openings.open if kind == "course"]
    client.post(PAGE, {"do": "unrate", "code": "CS2"})
    client.post("/path/plan/", {"more": ""})
    assert "CS2" in planned(her)


def test_her_plan_has_no_course_that_one_more_would_not_open_and_no_two_that_overlap(school):
    def course(code, weight=0.5, after=None, **more):
        return Listing(code, code, prerequisites=((after,),) if after else (), skills={PROGRAMMING: weight}, **more)

    her = school.student.user
    registry.add_listings(
        [
            *(Listing("FIRST", "FIRST"), Listing("SECOND", "SECOND", prerequisites=(("FIRST",),))),
            *(course("NEAR", after="FIRST"), course("FAR", after="SECOND"), course("LOST", after="UNLISTED")),
            course("BARRED", after="FIRST", excludes=("FIRST",)),
            *(course("JAVA", 0.7), course("PYTHON", 0.6, excludes=("JAVA",))),
        ]
    )
    aim_at_programming(her)
    client_of(her).post("/path/plan/", {"more": ""})
    assert planned(her) == {"JAVA": "JAVA", "NEAR": "NEAR (after FIRST)"}
