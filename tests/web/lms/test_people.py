from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.lms.api import Identity, Person, Platform, admit, release
from pathloom.web.sso.people import Person as SignedOn
from pathloom.web.sso.people import attach
from tests.web.lms.platform import INSTRUCTOR, LEARNER
from tests.web.lms.visits import launch, send, signed_in
from tests.web.school import client_of, person
from tests.web.sso.provider import provider  # noqa: F401


def test_a_roster_entry_and_a_launch_are_one_person_in_either_order(school, lms, django_assert_max_num_queries):
    context = lms.link(school.klass, section=school.student.section)
    early = signed_in(launch(lms, "s0"))
    with django_assert_max_num_queries(30):
        places = admit(context, [Person(f"s{n}", f"S {n}", role="student") for n in range(200)], now=timezone.now())
    assert places["s0"].user == early
    assert signed_in(launch(lms, "s1")) == places["s1"].user
    assert school.student.section.enrolments.count() == 201


def test_an_address_or_a_number_takes_over_nothing_but_her_password_joins_the_two(school, lms):
    lms.link(school.klass)
    owner = person("2026001", email="ana@example.edu")
    owner.set_password("three green boats")
    owner.save()
    page = launch(lms, "pretender", email="ANA@example.edu", number="2026001")
    assert "I have an account" in page.text and not signed_in(page)
    assert not signed_in(send(page, way="present"))
    assert "is wrong" in send(page, way="password", username="2026001", password="guess").text
    assert signed_in(send(page, way="new")) not in (None, owner)

    page = launch(lms, "ana", email="ana@example.edu")
    assert signed_in(send(page, way="password", username="2026001", password="three green boats")) == owner
    assert signed_in(launch(lms, "ana")) == owner
    User.objects.filter(pk=owner.pk).update(is_active=False)
    assert "cannot sign in" in launch(lms, "ana").text


def test_vouched_numbers_find_only_students_whom_a_roster_made(school, lms):
    lms.link(school.klass)
    Platform.objects.update(trusts_numbers=True)
    person("squatter", self_registered=True)
    assert signed_in(launch(lms, "ana", number=" STUDENT")) == school.student.user
    assert signed_in(launch(lms, "bo", number="2026002")).username == "2026002"
    for number in ("student", "teacher", "assistant", "admin", "partner", "squatter"):
        page = launch(lms, f"as-{number}", number=number)
        assert (signed_in(page) or signed_in(send(page, way="new"))).username.startswith("lms-")


def test_on_a_shared_computer_the_next_student_gets_her_own_account(school, lms):
    lms.link(school.klass)
    page = launch(lms, "ana", client=client_of(school.student))
    assert not Identity.objects.exists()
    assert signed_in(send(page, way="present")) == school.student.user
    assert signed_in(launch(lms, "bo", client=page.client)).name == "Bo of Campus"


def test_the_lms_moves_people_but_a_teachers_decision_stands(school, lms):
    now = timezone.now()
    first, second = lms.link(school.klass), lms.link(school.klass, "course-2")
    ana = Person("ana", role="student")
    place = admit(first, [ana], now=now)["ana"]
    admit(second, [ana], now=now)
    assert [release(each, ["ana"], now=now + timedelta(each.pk)) for each in (first, second)] == [0, 1]
    assert launch(lms, "ana").status_code == 200

    places = school.klass.enrolments.filter(pk=place.pk)
    places.update(role="assistant")
    for sent, role in ((LEARNER, "assistant"), (INSTRUCTOR, "teacher"), (LEARNER, "student")):
        launch(lms, "ana", sent)
        assert places.get().role == role
    User.objects.filter(pk=place.user_id).update(is_teacher=False)
    assert not signed_in(launch(lms, "ana", INSTRUCTOR)).is_teacher
    places.update(dropped=now)
    assert "taken off" in launch(lms, "ana").text

    school.klass.archived = True
    school.klass.save()
    assert "has ended" in launch(lms, "late").text
    guest = launch(lms, "guest", "Mentor")
    assert guest.status_code == 403 and not signed_in(guest)


def test_staff_who_try_the_link_as_a_student_do_not_give_her_their_account(school, lms):
    lms.link(school.klass)
    for subject, who in (("first", school.admin), ("second", school.teacher)):
        page = launch(lms, subject, name="Classmate", client=client_of(who))
        assert "This is my account" not in send(page, way="present").text and not Identity.objects.exists()


def test_with_no_password_she_takes_the_launch_to_a_tab_and_signs_on(school, lms, provider):  # noqa: F811
    lms.link(school.klass)
    attach(SignedOn(provider.issuer, "u-1", "", "", ""), school.student.user, now=timezone.now())
    frame, tab, own = Client(headers={"Sec-Fetch-Dest": "iframe"}), Client(), {"Sec-Fetch-Site": "same-origin"}
    ticket = {"launch": launch(lms, "ana", number="student", client=frame).context["ticket"]}
    assert tab.post("/lms/tab/", ticket, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert "did not start here" in tab.post("/lms/tab/", {"launch": "1"}, headers=own).text
    page = tab.post("/lms/tab/", ticket, headers=own, follow=True)
    path = page.request["PATH_INFO"]
    assert f"/sign-on/?next={path}" in page.text
    assert Client().post("/lms/tab/", ticket, headers=own, follow=True).status_code == 404
    send(tab.get(provider.sign_on(tab, path).url), way="present")
    assert signed_in(launch(lms, "ana", client=frame)) == school.student.user


def test_an_administrator_disconnects_a_sign_in_and_ends_its_visits(school, lms, provider):  # noqa: F811
    lms.link(school.klass)
    user, admin, browser = school.student.user, client_of(school.admin), Client()
    launched = send(launch(lms, "wrong", client=client_of(user)), way="present").client
    attach(SignedOn(provider.issuer, "u-1", "", "", ""), user, now=timezone.now())
    for app, client in (("lms", launched), ("sso", browser)):
        provider.sign_on(browser)
        url = reverse(f"{app}:disconnect", args=[getattr(user, f"{app}_identities").get().pk])
        assert url in admin.get(f"/people/{user.pk}/").text and client.get("/account/").status_code == 200
        assert url not in admin.post(url, follow=True).text and client.get("/account/").status_code == 302
    assert signed_in(launch(lms, "wrong")) != user and provider.sign_on(browser).url == "/sign-on/welcome/"
    assert user.enrolments.get().dropped is None
