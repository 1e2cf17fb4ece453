import pytest
from django.core.files.storage import default_storage
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.advising.catalogue import Taken
from pathloom.web.accounts.api import find_user, new_user
from pathloom.web.classes.members import may_reset
from pathloom.web.registry import api
from pathloom.web.registry.importing import KEEP_WAITING, sweep_previews
from pathloom.web.registry.models import Entry, Record, Upload
from pathloom.web.registry.tables import history
from tests.web.registry.importing import CATALOGUE, GRADES, STUDENTS, import_all, imported, preview
from tests.web.school import client_of, person

HERS = (Taken("ACC101", 1, "passed", 0.82), Taken("ENT201", 2, "enrolled"))


@pytest.fixture
def staff(school):
    return client_of(school.staff)


def test_tables_are_imported_once_and_past_students_need_no_account(school, staff):
    assert [each["new"] for each in import_all(staff)] == [2, 2, 3]
    assert [(each["new"], each["changed"], each["same"]) for each in import_all(staff)] == [
        (0, 0, 2),
        (0, 0, 2),
        (0, 0, 3),
    ]
    her = school.student.user
    assert api.taken_by(her) == HERS
    assert api.histories()[api.Student.objects.get(number="7", user=None).pk] == (Taken("ACC101", 0, "failed", 0.3),)
    assert api.catalogue()["ENT201"].prerequisites == (("ACC101",),)
    assert api.audit_groups([her]) == {her.pk: {"gender": "female", "age": "born in the 2000s"}}
    assert api.next_term().name == "Autumn 2024"


def test_every_sample_file_imports_whole(school, staff):
    new_user("0024001", "Sample Student").save()
    for kind in ("catalogue", "students", "grades", "activities", "internships", "advisers"):
        sample = staff.get(reverse("registry:choose", args=[kind]), {"sample": "", "format": "csv"}).getvalue()
        report = imported(staff, kind, sample)
        assert (report["new"], report["left_out"]) == (len(sample.splitlines()) - 1, []), kind


def test_a_preview_changes_nothing_names_what_it_leaves_out_and_is_forgotten(
    school, staff, django_capture_on_commit_callbacks
):
    imported(staff, "students", STUDENTS)
    rows = ["99,A1,Fall 2023,70", "7,A1,soon,70", "7,A2,Fall 2023,170", "7,A3,Fall 2023,70", "7,A3,2023秋,71"]
    upload = preview(staff, "grades", GRADES + "\n".join(rows))
    assert upload.report["new"] == 3
    assert [line[:5] for line in upload.report["left_out"]] == [f"Row {row}" for row in range(5, 10)]
    assert (api.histories(), api.terms()) == ({}, [])
    with django_capture_on_commit_callbacks(execute=True):
        sweep_previews(timezone.now() + 2 * KEEP_WAITING)
    assert not default_storage.exists(upload.file.name)


def test_an_import_is_unseen_until_it_ends_and_a_failure_leaves_nothing(school, staff, monkeypatch):
    import_all(staff)
    later, seen = GRADES.replace("2024,", "2024,91") + "007,LAW1,Fall 2024,50\n", []

    def fail(terms):
        seen.append((Record.objects.count(), api.taken_by(school.student.user)))
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(history, "add_terms", fail)
        assert "error" in imported(staff, "grades", later)
    assert seen == [(5, HERS)]
    assert (Record.objects.count(), api.taken_by(school.student.user)) == (3, HERS)
    imported(staff, "grades", later)
    assert imported(staff, "grades", GRADES)["changed"] == 0  # an old list of enrolments wipes no grade
    assert [each.grade for each in api.taken_by(school.student.user)] == [0.82, 0.91, 0.5]
    assert Record.objects.count() == 4  # the row that was replaced went with the next import
    assert not Upload.objects.exclude(file="").exists()


def test_an_account_under_another_name_does_not_get_her_records(school, staff):
    report = imported(staff, "students", "student id,name\nclassmate,Li Na\n")
    assert "somebody else's" in report["left_out"][0]
    assert api.student_of(school.classmate.user) is None


def test_a_correction_is_asked_for_answered_and_outlasts_an_import(school, staff):
    import_all(staff)
    her, record = client_of(school.student), Record.objects.get(mark="82")
    for _twice in range(2):
        her.post(f"{reverse('profiles:correction')}?record={record.key}", {"text": "It was 88."})
    query, page = api.Query.objects.get(), reverse("registry:student", args=[record.student_id])
    assert query.text == "It was 88."
    assert "ACC101 Accounting Fall 2023" in staff.get(reverse("registry:home")).text
    staff.post(
        reverse("registry:record", args=[record.pk]), {"term_name": "Fall 2023", "result": "passed", "percent": 88}
    )
    details = {"name": "Student", "programme": "Finance", "status": "current", "account": "student"}
    staff.post(page, details)
    staff.post(page, {"query": query.pk, "answer": "Right you are."})
    students, _courses, grades = import_all(staff)
    assert "corrected" in students["left_out"][0] and "corrected" in grades["left_out"][0]
    assert api.taken_by(school.student.user)[0].grade == 0.88
    assert api.student_of(school.student.user).programme == "Finance"
    assert api.audit_groups([school.student.user]) == {school.student.user_id: {}}
    assert "Right you are." in her.get(reverse("profiles:profile")).text


def test_staff_edit_a_course_and_its_skills_for_good(school, staff):
    imported(staff, "catalogue", CATALOGUE)
    assert "2.C.1.c" in api.catalogue()["ACC101"].skills  # Economics and Accounting
    url = reverse("registry:entry", args=[Entry.objects.get(code="ENT201").pk])
    fields = {"title": "New Ventures", "credits": 0, "level": 0, "offered": "on", "skill0": "2.A.1.d", "weight0": 40}
    assert "not in the catalogue" in staff.post(url, {**fields, "prerequisites": "ACC999"}).text
    staff.post(url, {**fields, "prerequisites": ""})
    imported(staff, "catalogue", CATALOGUE.replace("New Ventures", "Marketing"))
    listing = api.catalogue()["ENT201"]
    assert (listing.title, listing.prerequisites, listing.skills) == ("Marketing", (), {"2.A.1.d": 0.4})


def test_students_are_assigned_by_hand_and_by_table(school, staff):
    other, hers = person("other", is_adviser=True), school.student.user
    staff.post(reverse("registry:assignments"), {"student": [school.classmate.user_id], "adviser": other.pk})
    report = imported(staff, "advisers", "student,advisor\nstudent,Other\nstranger,teacher\n")
    assert (report["changed"], len(report["left_out"])) == (1, 1)
    assert set(api.advisees_of(other)) == {hers, school.classmate.user}
    assert not api.advisees_of(school.adviser)


def test_a_teacher_gets_no_password_link_for_staff_or_advisers(school):
    for each in (school.staff, school.adviser):
        school.klass.enrolments.create(user=each, joined=timezone.now())
        assert not may_reset(school.teacher.user, each)


def test_what_a_later_file_leaves_unsaid_stays(school, staff):
    import_all(staff)
    her = school.student.user
    assert imported(staff, "grades", "student,course,term,result\n007,ACC101,Fall 2023,passed\n")["same"] == 1
    assert api.taken_by(her) == HERS
    imported(staff, "grades", "student,course,term,result\n007,ACC101,Fall 2023,failed\n")
    assert api.taken_by(her)[0] == Taken("ACC101", 1, "failed")
    imported(staff, "internships", "student,company,position,rating,skills\n007,Acme,Accountant,4/5,Speaking\n")
    imported(staff, "internships", "student,company,position,rating,hours\n007,Acme,Accountant,,90\n")
    kept = api.records_of(her)[-1]
    assert (kept.score, kept.skills, kept.hours) == (0.8, {"2.A.1.d": 0.5}, 90)
    imported(staff, "internships", "student,company,rating\n007,Bolt,3/5\n")
    assert imported(staff, "internships", "student,company\n007,Bolt\n")["same"] == 1


def test_a_mistyped_term_does_not_move_everybodys_next_term_for_good(school, staff):
    import_all(staff)
    report = imported(staff, "grades", "student,course,term,grade\n007,A1,Fall 2099,70\n007,A2,Fall 2025,70\n")
    assert "too far in the future" in report["left_out"][0]
    assert api.next_term().name == "Spring 2026"
    url = reverse("registry:record", args=[Record.objects.get(code="A2").pk])
    staff.post(url, {"term_name": "Fall 2023", "result": "passed", "percent": 70})
    assert api.next_term().name == "Autumn 2024"
    imported(staff, "grades", "student,course,term,grade\n007,A2,Fall 2023,70\n")  # corrected at the source too
    assert [each.code for each in api.taken_by(school.student.user)] == ["A2", "ACC101", "ENT201"]


def test_a_correction_cannot_make_two_records_of_one(school, staff):
    import_all(staff)
    imported(staff, "grades", "student,course,term,grade\n007,ACC101,Fall 2022,40\n")
    url = reverse("registry:record", args=[Record.objects.get(mark="40").pk])
    assert "has that record already" in staff.post(url, {"term_name": "Fall 2023", "result": "failed"}).text
    assert Record.objects.get(mark="40").corrected is False


def test_an_unreadable_birthday_and_spare_columns_cost_no_student(staff):
    report = imported(staff, "students", "student id,dob,phone,hall\n1,03/04/05,555,East\n")
    assert (report["new"], len(report["left_out"])) == (1, 1)
    assert report["notes"][0] == "Columns that are not used: phone, hall."


def test_an_account_that_anybody_could_have_made_is_linked_only_when_the_file_names_it(school, staff):
    details = {"name": "Ada Park", "username": "s77", "password": "a long phrase", "section": school.student.section_id}
    Client().post(reverse("classes:join", args=[school.klass.join_code]), details)
    account = find_user("s77")
    imported(staff, "students", "student,name\ns77,Ada Park\n")
    assert api.student_of(account) is None
    imported(staff, "students", "student,name,username\ns77,Ada Park,s77\n")
    assert api.student_of(account).number == "s77"
