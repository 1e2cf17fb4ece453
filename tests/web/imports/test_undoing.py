from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.authoring.api import Kind, change_part
from pathloom.web.classes.api import Class, students_of
from pathloom.web.imports.api import Status, Upload, confirm_upload, undo_upload
from pathloom.web.imports.jobs import sweep_uploads
from pathloom.web.learning.api import LogRow, learner_of
from tests.web.imports.uploading import HEADER, LOG, imported, previewed, run_jobs
from tests.web.school import client_of, practise


def undo(upload):
    undo_upload(upload, now=timezone.now())
    run_jobs()


def names(klass):
    return {student.user.name for student in students_of(klass)}


def test_an_undone_import_is_hidden_at_once_then_deleted_and_can_be_repeated(school):
    practise(school.student, "costs", [True, False])
    before = learner_of(school.student), names(school.klass), LogRow.objects.answers().count()
    stored = User.objects.count(), LogRow.objects.count()
    upload, client = imported(school), client_of(school.teacher)
    url = reverse("imports:undo", args=[school.klass.pk, upload.pk])
    assert url in client.get(url.removesuffix("undo/")).text
    page = client.get(url).text
    assert "The 3 answers" in page and "1 student, who came" in page
    assert learner_of(school.student) != before[0]

    for _click in range(2):
        assert "Undoing the import" in client.post(url, follow=True).text
    assert (learner_of(school.student), names(school.klass), LogRow.objects.answers().count()) == before
    run_jobs()
    assert "The import is undone" in client.get(url, follow=True).text
    assert (User.objects.count(), LogRow.objects.count()) == stored

    again = imported(school).summary
    assert (again["new_answers"], again["new_learners"], again["warnings"]) == (3, 1, [])


def test_a_student_stays_for_as_long_as_any_import_has_answers_of_hers(school):
    first, second = imported(school), imported(school, [HEADER, "007,t9,Costs,1,2025-04-01"])
    undo(first)
    assert LogRow.objects.get().enrolment.user.name == "007" and "007" in names(school.klass)
    assert previewed(school).summary["new_learners"] == 0
    undo(second)
    assert not User.objects.filter(name="007")


def test_the_concepts_that_it_added_go_unless_they_were_built_on(school):
    klass = imported(school, class_name="Last year").klass
    upload = imported(school, [HEADER, "a,t,Tax,1,2025-04-01", "a,u,Cash,1,2025-04-01"], klass=klass)
    change_part(klass.course, Kind.CONCEPT, "Tax", lambda tax: replace(tax, lesson=Text("Pay.")), now=timezone.now())
    undo(upload)
    assert [each.key for each in Class.objects.get(pk=klass.pk).content.concepts] == ["Costs", "Margin", "Tax"]


def test_the_import_that_made_a_class_leaves_it_empty(school):
    upload = imported(school, class_name="Last year")
    undo(upload)
    assert names(upload.klass) == set()
    assert imported(school, klass=upload.klass).summary["new_answers"] == 3


def test_an_undo_and_an_import_take_turns(school):
    upload, other = imported(school), previewed(school, LOG)
    Upload.objects.filter(pk=other.pk).update(status=Status.WRITING)
    with pytest.raises(InputError, match="Another import"):
        undo_upload(upload, now=timezone.now())
    assert LogRow.objects.answers().count() == 3

    Upload.objects.filter(pk=other.pk).update(status=Status.PREVIEW)
    confirm_upload(other)
    undo(upload)
    sweep_uploads(timezone.now())
    run_jobs()
    assert set(LogRow.objects.values_list("batch", flat=True)) == {Upload.objects.get(pk=other.pk).batch_id}
    assert LogRow.objects.answers().count() == 3
