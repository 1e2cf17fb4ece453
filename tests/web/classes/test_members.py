import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.accounts.api import SignUpForm, User
from pathloom.web.classes.api import Class, Role, add_member, students_of
from pathloom.web.learning.api import learner_of
from tests.web.school import client_of, practise

NEWCOMER = {"name": "Nia <b>", "username": "Nia", "password": "three green boats"}
ROSTER = (
    "Student ID;Name;Section\n007;Zoë Bond;C\nstudent;Other Name;b\ndropped;D;\nassistant;A;\nstranger;S;A\n;No id;A\n"
)


def at(school, name, *more):
    return reverse(f"classes:{name}", args=[school.klass.pk, *more])


def sections(klass):
    return {each.user.username: each.section and each.section.name for each in students_of(klass)}


def preview(school, text=ROSTER):
    upload = SimpleUploadedFile("roster.csv", text.encode("utf-8-sig"))
    return client_of(school.teacher).post(at(school, "upload_roster"), {"file": upload})


def confirm(school, page, **more):
    client_of(school.teacher).post(at(school, "confirm_roster"), {"entries": page.context["entries"], **more})


def test_a_newcomer_joins_with_the_code_as_she_types_it(school):
    client = Client()
    join = client.get(reverse("classes:find_code"), {"code": f" {school.klass.printed_code.lower()} "}).url
    assert "required" in client.post(join, NEWCOMER).text
    page = client.post(join, {**NEWCOMER, "section": school.student.section_id}, follow=True)
    assert page.resolver_match.view_name == "learning:today"
    assert sections(school.klass)["nia"] == "A"
    assert "Nia &lt;b&gt;" in client_of(school.teacher).get(at(school, "roster")).text


def test_joining_never_takes_over_an_account(school):
    data = {**NEWCOMER, "username": "RIVAL", "section": school.student.section_id}
    assert "has this username" in Client().post(reverse("classes:join", args=[school.klass.join_code]), data).text


@pytest.mark.parametrize("change", [{"joining": False}, {"archived": True}, {"join_code": "NEWCODE2"}])
def test_a_code_can_be_closed(school, change):
    Class.objects.filter(pk=school.klass.pk).update(**change)
    assert Client().get(reverse("classes:join", args=[school.klass.join_code])).status_code == 404


def test_a_dropped_student_keeps_her_history_and_only_the_teacher_brings_her_back(school):
    practise(school.student, "costs", [True, True])
    before, teacher, student = learner_of(school.student), client_of(school.teacher), client_of(school.student)
    teacher.post(at(school, "drop", school.student.pk))
    join = reverse("classes:join", args=[school.klass.join_code])
    assert "taken off" in student.post(join, {"section": school.student.section_id}).text
    assert student.get(at(school, "home")).status_code == 404
    teacher.post(at(school, "add_again", school.student.pk))
    assert student.get(at(school, "home")).status_code == 302
    assert learner_of(students_of(school.klass).get(user=school.student.user)) == before


def test_a_roster_is_previewed_then_applied_and_can_be_repeated(school):
    page = preview(school)
    assert [each.step for each in page.context["plan"]] == ["new", "move", "return", "staff", "add"]
    assert "Row 7" in page.text
    assert sections(school.klass) == {"student": "A", "classmate": "B"}
    for _ in range(2):
        confirm(school, page)
        assert sections(school.klass) == {
            "007": "C",
            "student": "B",
            "classmate": "B",
            "dropped": None,
            "stranger": "A",
        }
    assert User.objects.get(username="student").name == "Student"
    confirm(school, page, drop_others="on")
    assert "classmate" not in sections(school.klass)


def test_a_roster_without_ids_names_what_is_missing(school):
    assert "student id" in preview(school, "Colour,Size\nred,2\n").text


def test_a_student_from_a_roster_signs_in_by_her_link(school):
    confirm(school, preview(school))
    page = client_of(school.teacher).get(at(school, "sign_in_links"))
    links = {user.username: link for user, link in page.context["page"]}
    assert "stranger" not in links  # she is in another teacher's class too
    landed = Client().post(links["007"], {"password": "three green boats"}, follow=True)
    assert landed.resolver_match.view_name == "learning:today"


@pytest.mark.parametrize("who", ["other_student", "other_teacher", "admin"])
def test_enrolling_somebody_does_not_give_a_teacher_their_account(school, who):
    victim = getattr(school, who)
    added = add_member(school.klass, getattr(victim, "user", victim), Role.STUDENT, now=timezone.now())
    assert client_of(school.teacher).post(at(school, "password_link", added.pk)).status_code == 404


def test_the_section_filter_is_remembered_and_ignores_another_classs_section(school):
    client, foreign = client_of(school.assistant), school.other_class.sections.create(name="X")

    def shown(**query):
        return [each.user.username for each in client.get(at(school, "roster"), query).context["page"]]

    assert shown(section=school.student.section_id) == shown() == ["student"]
    assert shown(section=foreign.pk) == shown(section="") == ["classmate", "student"]


def test_a_teacher_cannot_leave_her_class_without_a_teacher(school):
    client = client_of(school.teacher)
    client.post(at(school, "drop", school.teacher.pk))
    client.post(at(school, "member", school.teacher.pk), {"role": "student"})
    school.teacher.refresh_from_db()
    assert school.teacher.is_teacher and not school.teacher.dropped


def test_a_teachers_unused_link_dies_when_the_account_reaches_another_class(school):
    page = client_of(school.teacher).post(at(school, "new_member"), {"username": "s9", "name": "N", "role": "student"})
    link = page.context["link"]
    assert Client().get(link).status_code == 200
    add_member(school.other_class, User.objects.get(username="s9"), Role.ASSISTANT, now=timezone.now())
    assert Client().get(link).status_code == 404
    assert Client().get(link.replace(f"/{school.teacher.user_id}/", "/0/")).status_code == 404


def test_a_username_that_is_somebody_elses_adds_nobody(school):
    data = {"username": "stranger", "name": "Bob Other", "role": "student"}
    assert "belongs to Stranger" in client_of(school.teacher).post(at(school, "new_member"), data).text
    assert "stranger" not in sections(school.klass)


def test_a_sign_up_sent_twice_at_once_gives_one_account_and_only_to_its_owner(db):
    first, again, other = (SignUpForm(data=NEWCOMER | more) for more in ({}, {}, {"password": "some other words"}))
    assert first.is_valid() and again.is_valid() and other.is_valid()
    assert first.sign_up() == again.sign_up()
    with pytest.raises(InputError):
        other.sign_up()


def test_the_preview_warns_of_an_account_that_has_another_name(school):
    page = preview(school, 'id,name\nstudent,Stu Dent\nclassmate,"Classmate, Kim"\n')
    assert [each.entry.username for each in page.context["doubtful"]] == ["student"]
    assert "the account belongs to Student" in page.text


@pytest.mark.parametrize("typed", ["0071", "Maya@example.edu"])
def test_a_student_on_the_roster_is_sent_to_her_link_and_gets_no_second_account(school, typed):
    page = preview(school, "id,name,email\n0071,Maya,maya@example.edu\n")
    confirm(school, page)
    join = reverse("classes:join", args=[school.klass.join_code])
    data = {**NEWCOMER, "username": typed, "section": school.student.section_id}
    assert "on the roster already" in Client().post(join, data).text
    assert students_of(school.klass).count() == 3
    confirm(school, page, close_joining="on")
    assert Client().get(join).status_code == 404
