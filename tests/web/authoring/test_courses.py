import io
import zipfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template import RequestContext, Template
from django.urls import reverse
from django.utils import timezone

from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.writing import course_zip
from pathloom.web.authoring.library import sweep_uploads
from pathloom.web.authoring.models import Upload
from pathloom.web.classes.api import enter_class
from pathloom.web.courses.api import Course, courses_of, draft_bundle, image_url
from tests.web.authoring.editor import Editor, rows
from tests.web.school import PICTURE, client_of, small_course


def uploaded(editor, data, url=None):
    return editor.visit(url or reverse("authoring:upload")).send(file=SimpleUploadedFile("course.zip", data))


def course_of(page):
    return page.response.wsgi_request.course


def test_a_copy_has_the_images_but_no_versions_and_is_made_once(school, editor):
    page = editor.visit(reverse("authoring:new"), source=editor.course_id)
    first, second = (course_of(page.send(title="Money, again")) for _click in range(2))
    assert first == second != school.course
    copy = draft_bundle(first)
    assert (copy.course.tasks, copy.images, first.versions.count()) == (editor.draft.tasks, {"box.svg": PICTURE}, 0)


def test_another_teachers_course_cannot_be_copied_or_replaced(school, editor):
    theirs = school.other_class.course_id
    assert "valid choice" in editor.visit(reverse("authoring:new")).send(title="Mine", source=theirs).text
    page = uploaded(editor, course_zip(CourseBundle(small_course())))
    assert editor.client.post(f"{page.url}?into={theirs}", {"revision": 0}).status_code == 404


def test_a_half_finished_draft_downloads_and_uploads_as_the_same_course(editor):
    lists = rows("options", {"feedback": "No text yet"}) | rows("parameters", {"name": "n", "way": "list"})
    editor.open("new_task").send(lists)
    editor.open("new_task").send(rows("mistakes", {"feedback": "Of what?"}, {"words": "4"}), kind="numeric")
    editor.open("new_unit").send(title="Empty")
    archive = io.BytesIO(editor.client.get(editor.url("download")).getvalue())
    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr("slides.pptx", "")
    page = uploaded(editor, archive.getvalue())
    assert "slides.pptx: A course folder has no place" in page.text
    assert Course.objects.count() == 2
    first, second = (course_of(page.send()) for _click in range(2))
    assert first == second != editor.course
    assert draft_bundle(first) == draft_bundle(editor.course)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"not an archive", "course.zip: This is not a course"),
        (course_zip(CourseBundle(replace(small_course(), tasks=small_course().tasks * 2))), "used more than once"),
    ],
    ids=["damaged", "repeated key"],
)
def test_a_bad_upload_names_its_cause_and_keeps_nothing(editor, data, cause):
    assert cause in uploaded(editor, data).text
    assert not Upload.objects.exists()


def test_an_upload_that_waits_is_deleted_after_a_day(editor):
    uploaded(editor, course_zip(CourseBundle(small_course())))
    file = Path(Upload.objects.get().file.path)
    sweep_uploads(timezone.now() + timedelta(hours=23))
    assert file.exists()
    sweep_uploads(timezone.now() + timedelta(hours=25))
    assert (file.exists(), Upload.objects.exists()) == (False, False)


def test_replacing_the_draft_leaves_the_published_image_as_it_is(editor):
    redrawn = PICTURE.replace(b"40", b"50")
    for _time in range(2):
        uploaded(
            editor, course_zip(CourseBundle(small_course(), {"box.svg": redrawn})), editor.url("upload_into")
        ).send()
    new = editor.course.images.exclude(name="box.svg").get()
    assert (bytes(new.data), editor.course.revision) == (redrawn, 1)
    assert f"![a box](images/{new.name})" in editor.draft.concepts[0].lesson.main
    assert editor.client.get(image_url(editor.course_id, "box.svg")).content == PICTURE


def test_a_course_is_shared_with_staff_but_never_a_student_and_keeps_an_editor(school, editor):
    assistant = client_of(school.assistant)
    assert "Who edits this course" in assistant.get(reverse("authoring:of_class", args=[school.klass.pk])).text
    assert 'href="/courses/"' not in assistant.get(reverse("classes:list")).text
    assert "No teacher" in editor.open("editors").send(username="student").text
    assert "needs an editor" in editor.post("remove_editor", school.teacher.user_id).text
    editor.open("editors").send(username=" Assistant")
    assert 'href="/courses/"' in assistant.get(reverse("classes:list")).text
    assert assistant.get(reverse("authoring:of_class", args=[school.klass.pk])).url == editor.url("outline")
    editor.post("remove_editor", school.teacher.user_id)
    assert editor.client.get(editor.url("outline")).status_code == 404


def test_only_a_course_with_no_class_can_be_deleted(school, editor):
    assert "A class uses this course" in editor.open("delete").send().text
    spare = Editor(
        school.teacher, course_of(editor.visit(reverse("authoring:new")).send(title="X", source=editor.course_id))
    )
    spare.open("publish").send()
    spare.open("delete").send()
    assert list(courses_of(school.teacher.user)) == [school.course]


def test_the_list_marks_unpublished_changes(editor):
    assert "Unpublished changes" not in editor.visit(reverse("authoring:list")).text
    editor.open("unit", "money").send(title="Cash")
    assert "Unpublished changes" in editor.visit(reverse("authoring:list")).text


@pytest.mark.parametrize(("role", "buttons"), [("teacher", 3), ("assistant", 0)])
def test_edit_buttons_show_to_editors_for_one_query_a_page(
    school, editor, rf, django_assert_num_queries, role, buttons
):
    request, member = rf.get("/"), getattr(school, role)
    request.user = member.user
    enter_class(request, member)
    slots = (
        '{% slot "task-actions" "costs-1" %}' * 2
        + '{% slot "concept-actions" "costs" %}{% slot "task-actions" "a/b" %}'
    )
    assert member.klass.content
    with django_assert_num_queries(1):
        html = Template(slots).render(RequestContext(request))
    assert html.count(editor.url("task", "costs-1")) + html.count(editor.url("concept", "costs")) == buttons
