import time
from datetime import timedelta

import jwt
from django.test import Client
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.web.lms import launches
from pathloom.web.lms.api import Platform, role_of
from pathloom.web.lms.claims import GRADES, ROSTER, VOCABULARY, read_message
from pathloom.web.lms.models import Launch
from tests.web.lms.platform import LTI
from tests.web.lms.visits import answer, launch, log_in, signed_in
from tests.web.school import client_of


def test_a_launch_signs_her_in_once_and_only_in_the_browser_that_began_it(school, lms):
    lms.link(school.klass)
    client = Client()
    posted = answer(lms, client, lms.claims("ana"))
    arrival = client.post("/lms/launch/", posted).url
    other = Client()
    log_in(lms, other)
    assert [each.get(arrival).status_code for each in (Client(), other)] == [404, 404]

    page = client.get(arrival, follow=True)
    assert page.request["PATH_INFO"] == f"/classes/{school.klass.pk}/today/"
    assert signed_in(page).name == "Ana of Campus"
    assert "has been used" in client.post("/lms/launch/", posted).text
    client.post("/sign-out/")
    assert client.get(arrival).status_code == 404

    launches.forget_launches(timezone.now() + launches.STATE_LIFE)
    assert Launch.objects.count() == 1
    launches.forget_launches(timezone.now() + timedelta(hours=2))
    assert not Launch.objects.exists()


def test_a_wrong_message_is_refused_with_its_cause(school, lms, monkeypatch):
    lms.link(school.klass)
    client, now = Client(), int(time.time())
    for change, words in [
        ({"iss": "https://other.example"}, "Invalid issuer"),
        ({"aud": "another"}, "Audience"),
        ({"aud": ["another", lms.client_id], "azp": "another"}, "another request"),
        ({"nonce": "old"}, "another request"),
        ({"exp": now - 120}, "out of date"),
        ({"exp": None}, "exp"),
        ({"sub": None}, "Must have a user"),
        ({"sub": "a\x00"}, "unreadable"),
        ({LTI + "deployment_id": "2"}, "“2” is not registered"),
        ({LTI + "version": "1.1"}, "version"),
        ({LTI + "resource_link": "text"}, "not accepted"),
        ({LTI + "context": None}, "inside a course"),
    ]:
        page = client.post("/lms/launch/", answer(lms, client, lms.claims("ana") | change))
        assert (page.status_code, words in page.text) == (400, True), change
        assert lms.url in page["Content-Security-Policy"]  # or the frame would hide the message
    good = answer(lms, client, lms.claims("ana"))
    unsigned = jwt.encode(lms.claims("ana"), None, "none", {"kid": lms.key_id})
    for posted in [
        answer(lms, client, lms.claims("ana"), key="second"),
        *(good | {"id_token": token} for token in (unsigned, "", "a.b.c", "é")),
        good | {"state": good["state"][1:]},
        good | {"error": "login_required"},
    ]:
        assert client.post("/lms/launch/", posted).status_code == 400
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: now + 700)
        assert "took too long" in client.post("/lms/launch/", good).text
    assert not Launch.objects.exists()
    assert signed_in(launch(lms, "ana", iat=now + 30, aud=["another", lms.client_id], azp=lms.client_id))


def test_keys_are_fetched_once_follow_a_rotation_and_outlast_an_outage(school, lms):
    lms.link(school.klass)
    assert signed_in(launch(lms, "ana")) and signed_in(launch(lms, "bo"))
    assert len(lms.calls) == 1
    lms.key_id = "second"
    assert signed_in(launch(lms, "ana"))
    lms.routes["keys"] = lambda call: (503, None)
    for hours, works in ((2, True), (25, False)):
        Platform.objects.update(keys_fetched=timezone.now() - timedelta(hours=hours))
        assert bool(signed_in(launch(lms, "ana"))) is works


def test_only_a_registered_lms_may_frame_a_visit_that_came_from_it(school, lms):
    lms.link(school.klass)
    page = launch(lms, "ana")
    assert page["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url}")
    assert "X-Frame-Options" not in page
    assert page.client.cookies["sessionid"]["samesite"] == "Lax"
    path, stranger = page.request["PATH_INFO"], {"iss": "https://other.example", "login_hint": "7"}
    Platform.objects.update(active=False)
    for refused in (client_of(school.student).get(path), page.client.get(path), Client().get("/lms/login/", stranger)):
        assert "frame-ancestors 'none'" in refused["Content-Security-Policy"]
        assert refused["X-Frame-Options"] == "DENY"
    assert "switched off" in Client().get("/lms/login/", {"iss": lms.url, "login_hint": "7"}).text


def test_in_another_sites_frame_every_launch_and_every_later_cookie_is_partitioned(school, lms):
    class Framed(Client):
        def request(self, **request):
            response = super().request(**request)
            for name in [name for name, cookie in self.cookies.items() if "Partitioned" not in cookie["samesite"]]:
                del self.cookies[name]
            return response

    lms.link(school.klass)
    client = Framed()
    for subject in ("ana", "bo"):
        assert f"{subject.title()} of Campus" in launch(lms, subject, client=client).text
    assert "SameSite=None; Partitioned" in client.post("/sign-out/").cookies["sessionid"].OutputString()


def test_a_browser_without_cookies_is_offered_a_tab_before_the_hint_is_spent(lms):
    hints = {"iss": lms.url, "login_hint": "7", "lti_message_hint": "once"}
    page = Client().get(Client().post("/lms/login/", hints).url)
    assert "lti_message_hint=once" in page.context["again"] and "tried" not in page.context["again"]

    webkit = Client()  # its frame sends a cookie that a tab was given earlier, but keeps no new one
    webkit.cookies["lms_browser_framed"] = "from a tab"
    assert "Open in a new tab" in webkit.get(Client().post("/lms/login/", hints).url).text


def test_a_ticket_carries_a_visit_to_a_new_tab_of_this_site_alone(school, lms):
    lms.link(school.klass)
    page, own = launch(lms, "ana"), {"Sec-Fetch-Site": "same-origin"}
    ticket = page.client.post("/lms/tab/", headers=own).json()
    assert Client().post("/lms/tab/", ticket, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert Client().post("/lms/tab/", {"ticket": "1"}, headers=own).status_code == 403
    tab = Client().post("/lms/tab/", ticket | {"next": "//other.example/"}, headers=own)
    assert (tab.url, signed_in(tab)) == ("/", signed_in(page))


def test_only_roles_in_the_course_count():
    for roles, role in [
        (["membership#Learner", "institution/person#Instructor", "system/person#Administrator"], "student"),
        (["membership#Instructor", "membership/Instructor#TeachingAssistant"], "assistant"),
        (["membership/Instructor#Lecturer", "membership#Learner"], "teacher"),
        (["institution/person#Instructor"], ""),
        (["membership#Mentor"], ""),
    ]:
        assert role_of([VOCABULARY + each for each in roles]) == role
    assert (
        role_of(["Learner"]) == role_of([VOCABULARY + "institution/person#Student"], institution_wide=True) == "student"
    )


TEXT = st.text(st.characters(), max_size=8)
VALUES = st.none() | st.integers() | TEXT | st.lists(TEXT, max_size=2)
PARTS = st.dictionaries(st.sampled_from(["id", "title", "scope", "lineitems", "pathloom_history"]), VALUES)
NAMES = ["name", "email", "sub", GRADES, ROSTER, *(LTI + name for name in ("context", "custom", "lis", "roles"))]


@given(st.dictionaries(st.sampled_from(NAMES), VALUES | PARTS))
def test_claims_of_any_shape_give_storable_text_or_a_message(claims):
    try:
        message = read_message({"sub": "1", LTI + "context": {"id": 2}, LTI + "deployment_id": "3"} | claims)
    except InputError:
        return
    texts = [*vars(message.person).values(), message.title, message.columns_url, *message.grade_scopes]
    assert all(text.isprintable() for text in texts + message.earlier_courses)
