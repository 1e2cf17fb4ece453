"""Making courses, and reading and saving their drafts."""

import json
from collections.abc import Callable, Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from pathloom.engine.course import Course as Content
from pathloom.formats.courses.bundle import CourseBundle, check_image
from pathloom.formats.courses.stored import course_from_json, course_to_json
from pathloom.web.accounts.api import User
from pathloom.web.courses.files import attached_files, save_files
from pathloom.web.courses.models import Course, Image


def courses_of(user: User) -> QuerySet[Course]:
    """The courses that this person may edit."""
    return Course.objects.filter(editors=user).defer("draft")


@transaction.atomic
def create_course(editor: User, bundle: CourseBundle, *, now: datetime, built_in: bool = False) -> Course:
    course = Course.objects.create(
        title=_title(bundle.course), draft=_dump(bundle.course), changed=now, built_in=built_in
    )
    course.editors.add(editor)
    save_images(course, bundle.images)
    save_files(course, bundle.files)
    return course


def read_draft(course: Course) -> Content:
    return course_from_json(json.loads(course.draft))


def change_draft(
    course: Course, change: Callable[[Content], Content], *, now: datetime, alongside: Callable[[], None] | None = None
) -> Content:
    """Apply a change to the draft as it now stands, so that two editors' changes to different things both hold.

    `alongside` runs in the short transaction that saves, so what it writes stands or falls with the change.
    """
    while True:
        course.refresh_from_db(fields=["draft", "revision"])
        before = read_draft(course)
        content = change(before)
        if content == before:
            if alongside:
                with transaction.atomic():
                    alongside()
            return before
        fields = {"draft": _dump(content), "title": _title(content), "revision": course.revision + 1, "changed": now}
        with transaction.atomic():
            if not Course.objects.filter(pk=course.pk, revision=course.revision).update(**fields):
                continue
            if alongside:
                alongside()
        for name, value in fields.items():
            setattr(course, name, value)
        return content


def save_images(course: Course, images: Mapping[str, bytes]) -> None:
    rows = [
        Image(course=course, name=name, media_type=check_image(name, data), data=data) for name, data in images.items()
    ]
    Image.objects.bulk_create(
        rows,
        batch_size=20,
        update_conflicts=True,
        unique_fields=["course", "name"],
        update_fields=["media_type", "data"],
    )


def image_names(course: Course) -> set[str]:
    return set(course.images.values_list("name", flat=True))


def draft_bundle(course: Course) -> CourseBundle:
    content, images = read_draft(course), {image.name: bytes(image.data) for image in course.images.all()}
    return CourseBundle(content, images, files=attached_files(course, content))


def _dump(content: Content) -> str:
    return json.dumps(course_to_json(content), ensure_ascii=False)


def _title(content: Content) -> str:
    return content.title.main[:300]
