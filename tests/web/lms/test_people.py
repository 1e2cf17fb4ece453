from datetime import timedelta

from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.lms.api import Identity, Person, Platform, admit, release
from tests.web.lms.platform import INSTRUCTOR, LEARNER
from tests.web.lms.visits import launch, send, signed_in
from tests.web.school import client_of, person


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
