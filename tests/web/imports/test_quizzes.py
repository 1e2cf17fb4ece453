from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.web.classes.api import Class, students_of
from pathloom.web.courses.api import change_draft, read_draft
from tests.web.imports.uploading import HEADER, imported, previewed, quiz, run_jobs
from tests.web.school import client_of


@pytest.fixture
def klass(school):
    return imported(school, quiz(3), name="Week 1-grades.csv", class_name="Quizzes").klass


def scores(klass):
    content = Class.objects.get(pk=klass.pk).content
    return sorted((content.concept_by_key[row.concepts[0]].title.main, row.score) for row in klass.log.answers())


def test_each_weeks_quiz_has_its_own_questions_and_the_same_named_students(school, klass):
    upload = imported(school, quiz(10, "0"), klass=klass, name="Week 2-grades.csv")
    assert (upload.summary["added"], upload.summary["warnings"]) == (["Week 2: Q. 1"], [])
    assert scores(klass) == [("Week 1: Q. 1", 1), ("Week 2: Q. 1", 0)]
    assert [student.user.name for student in students_of(klass)] == ["Ann Lee"]


def test_a_second_download_of_a_quiz_adds_only_its_new_attempts(school, klass):
    longer = quiz(3, "5.00", "Diaz,Bo,bo@example.edu,4 March 2025 9:00 AM,0")
    summary = previewed(school, longer, klass=klass, name="Week 1-grades (1).csv").summary
    assert (summary["new_answers"], summary["known_answers"], summary["warnings"]) == (1, 1, [])
    (warning,) = previewed(school, longer, klass=klass, name="late.csv").summary["warnings"]
    assert "count twice" in warning and "“Week 1”" in warning


def test_another_quiz_under_a_used_name_is_pointed_out_and_can_be_renamed(school, klass):
    upload = previewed(school, quiz(10, "0"), klass=klass, name="Week 1.csv")
    client, url = client_of(school.teacher), reverse("imports:upload", args=[klass.pk, upload.pk])
    assert "A quiz of this name was imported before" in client.get(url).text
    form = client.get(url + "columns/").context["form"]
    assert form["quiz"].value() == "Week 1"
    client.post(url + "columns/", {field.name: field.value() for field in form} | {"quiz": "Pricing"})
    run_jobs()
    assert "Another concept has this name" in client.post(url, {"title-0": "week 1: q. 1"}).text
    client.post(url, {"title-0": "Mark-up"})
    run_jobs()
    assert scores(klass) == [("Mark-up", 0), ("Week 1: Q. 1", 1)]


def test_new_concepts_are_published_without_the_drafts_edits(school, klass):
    change_draft(klass.course, lambda draft: replace(draft, title=Text("Unfinished")), now=timezone.now())
    imported(school, [HEADER, "a,t,Cash flow,1,2025-03-02", "a,u,CASH FLOW,0,2025-03-03"], klass=klass)
    klass = Class.objects.get(pk=klass.pk)
    for content, title in ((klass.content, "Quizzes"), (read_draft(klass.course), "Unfinished")):
        assert content.title.main == title
        assert [concept.title.main for concept in content.concepts] == ["Week 1: Q. 1", "Cash flow"]
