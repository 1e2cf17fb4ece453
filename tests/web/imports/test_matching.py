from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from pathloom.formats.logs.mastery import diagnose_log
from pathloom.formats.logs.reading import read_log
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import students_of
from pathloom.web.imports import reading
from pathloom.web.imports.api import import_log
from pathloom.web.learning.api import standing_of
from tests.web.imports.uploading import HEADER, LOG, imported, previewed, run_jobs
from tests.web.school import enrol

ELAPSED = ["user_id,item_id,timestamp,correct,skill_id", "student,a,1000,1,costs", "student,b,4600,0,costs"]


def by(*learners):
    return [HEADER, *(f"{learner},t{place},Costs,1,2025-03-02 09:00" for place, learner in enumerate(learners))]


def owners(school):
    return [row.enrolment for row in school.klass.log.answers().order_by("task")]


def test_learners_are_matched_by_username_or_email_and_staff_are_left_out(school):
    User.objects.filter(username="classmate").update(email="Mate@example.edu")
    upload = imported(school, by("STUDENT", "mate@EXAMPLE.edu", "dropped", "teacher"))
    assert owners(school) == [school.student, school.classmate, school.dropped]
    assert upload.summary["left_out"] == ["Answers of teachers and assistants: teacher."]
    assert school.dropped not in students_of(school.klass)


def test_an_account_outside_the_class_is_never_linked(school):
    imported(school, by("stranger"))
    (student,) = owners(school)
    assert student in students_of(school.klass) and student.user != school.other_student.user
    assert (student.user.name, student.user.is_active, student.user.has_usable_password()) == ("stranger", False, False)
    assert f":{school.klass.pk}:" in student.user.username


def test_an_email_that_two_students_share_matches_neither(school):
    User.objects.filter(username__in=["student", "classmate"]).update(email="home@example.edu")
    imported(school, by("home@example.edu"))
    assert owners(school)[0].user.name == "home@example.edu"


def test_ids_that_differ_only_in_letter_case_stay_apart(school):
    imported(school, by("xY", "Xy", "Student", "student"))
    assert len(set(owners(school))) == 4 and owners(school)[3] == school.student


def test_an_id_stays_with_its_student_when_the_roster_changes(school):
    imported(school, by("ann"))
    enrol(school.klass, "ann")
    assert imported(school, by("ann")).summary["known_answers"] == 1
    assert school.klass.log.count() == 1


def test_an_answer_under_both_her_username_and_her_email_counts_once(school):
    User.objects.filter(username="student").update(email="s@example.edu")
    imported(school, [HEADER, "student,t1,Costs,1,2025-03-02 09:00", "s@example.edu,t1,Costs,1,2025-03-02 09:00"])
    assert owners(school) == [school.student]


def test_a_longer_export_adds_only_what_is_new_and_names_changed_scores(school):
    imported(school)
    summary = imported(school, [*LOG[:-1], LOG[-1].replace("0.5", "1"), "007,t2,Margin,1,2025-03-04 10:00"]).summary
    assert (summary["new_answers"], summary["known_answers"], school.klass.log.count()) == (1, 3, 4)
    assert "keep their first: 1" in summary["left_out"][0]


def test_the_same_file_read_another_way_is_warned_about(school):
    imported(school)
    assert previewed(school).summary["warnings"] == []
    assert "may then count twice" in previewed(school, columns={"time": "none"}).summary["warnings"][0]


def test_a_log_without_dates_ends_at_the_upload_and_a_longer_one_keeps_the_order(school):
    now = timezone.now() - timedelta(minutes=1)
    imported(school, ELAPSED, now=now)
    later = now + timedelta(seconds=30)
    imported(school, [*ELAPSED, "student,c,5000,1,costs", "student,d,90000,1,costs"], now=later)
    times = school.student.log.order_by("occurred", "sequence").values_list("task", "occurred")
    assert list(times) == [("a", now - timedelta(hours=1)), ("b", now), ("c", now), ("d", later)]


def test_mastery_on_a_course_equals_that_of_the_file_with_hints_repeats_and_fresh_numbers(school, tmp_path):
    path = tmp_path / "log.csv"
    path.write_text(
        "learner,task,correct,time,hints,attempts,help\n"
        "student,pitch-numeric,1,2025-03-09 09:00,0,1,0\nstudent,pitch-numeric,1,2025-01-02 09:00,1,1,0\n"
        "student,costs-1,1,2025-01-03 09:00,0,2,0\nstudent,costs-1,1,2025-02-03 09:00,0,1,1\n"
        "student,margin-2,0.4,2025-02-04 09:00,0,1,0\n"
    )
    import_log(school.klass, school.teacher.user, path, now=timezone.now())
    run_jobs()
    course = school.klass.content
    expected = diagnose_log(read_log(path, course=course), course).mastery[:, 0]
    assert standing_of(school.student, datetime(2025, 3, 9, 9, tzinfo=UTC)).diagnosis.mastery == pytest.approx(expected)


def test_too_many_learners_are_refused(school, monkeypatch):
    monkeypatch.setattr(reading, "MAX_STUDENTS", 2)
    assert "limit of 2 learners" in previewed(school, by("a", "b", "c")).error
