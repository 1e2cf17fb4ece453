"""Whole courses: starting, importing, sharing and deleting them."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

from django.db import transaction
from django.db.models import ProtectedError
from django.utils.translation import gettext as _

from pathloom.engine.course import MAX_KEY_LENGTH
from pathloom.engine.graph.checks import KEY
from pathloom.errors import InputError
from pathloom.formats.courses.attached import Attached
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.stored import course_to_json
from pathloom.web.accounts.api import User, find_user
from pathloom.web.authoring.images import images_in, take_images
from pathloom.web.authoring.models import Origin, Upload
from pathloom.web.authoring.parts import Kind, parts_of
from pathloom.web.authoring.texts import reworded
from pathloom.web.classes.api import STAFF, enrolments_of
from pathloom.web.courses.api import (
    Course,
    Version,
    attached_files,
    change_draft,
    courses_of,
    create_course,
    draft_bundle,
    read_version,
    save_files,
    take_files,
)
from pathloom.web.storage.api import Stored

KEEP_UPLOADS = timedelta(days=1)


def read_importable(path: Path, *, name: str = "") -> CourseBundle:
    """Any other problem can be put right in the browser, but keys are never edited there."""
    bundle = read_course(path, name=name)
    for kind in Kind:
        for key, count in Counter(part.key for part in parts_of(bundle.course, kind)).items():
            names = {"file": name or path, "key": key[:200], "limit": MAX_KEY_LENGTH}
            if count > 1:
                raise InputError(_("%(file)s: The key “%(key)s” is used more than once.") % names)
            if not KEY.fullmatch(key):
                message = _("%(file)s: The key “%(key)s” must be 1 to %(limit)d letters, digits, - or _.")
                raise InputError(message % names)
    return bundle


def find_imported(editor: User, bundle: CourseBundle) -> Course | None:
    """Her course that was made from these very files, or that now holds the same."""
    namesakes = courses_of(editor).filter(title=bundle.course.title.main[:300])
    origins = Origin.objects.filter(course__editors=editor, digest=_digest(bundle)).order_by("pk")
    found = [each for each in namesakes if holds_bundle(each, bundle)] or [each.course for each in origins[:1]]
    return found[0] if found else None


def holds_bundle(course: Course, bundle: CourseBundle) -> bool:
    return _digest(draft_bundle(course)) == _digest(bundle)


def import_course(editor: User, bundle: CourseBundle, *, now: datetime) -> Course:
    digest = _digest(bundle)
    with transaction.atomic():
        course = create_course(editor, bundle, now=now)
        Origin.objects.create(course=course, digest=digest)
    return course


def start_course(editor: User, source: CourseBundle, *, title: str, now: datetime) -> Course:
    """A copy under a title of its own. Asking twice gives the same course, for as long as it is untouched."""
    bundle = replace(source, course=replace(source.course, title=reworded(source.course.title, title)))
    origins = Origin.objects.filter(course__editors=editor, course__revision=0, digest=_digest(bundle))
    with transaction.atomic():
        User.objects.select_for_update().get(pk=editor.pk)
        origin = origins.first()
        course = origin.course if origin else import_course(editor, replace(bundle, files=Attached()), now=now)
    save_files(course, bundle.files)  # outside the transaction; if it fails, asking again copies the rest
    return course


@transaction.atomic
def replace_draft(course: Course, bundle: CourseBundle, *, now: datetime) -> bool:
    """Returns whether anything changed."""
    before = course.revision, course.images.count()
    content = take_images(course, take_files(course, bundle))
    change_draft(course, lambda draft: content, now=now)
    return before != (course.revision, course.images.count())


def accept_upload(upload: Upload, into: Course | None, *, now: datetime) -> Course:
    """As a new course, or as the draft of one. Accepting it again has no effect."""
    with uploaded_bundle(upload) as bundle:
        return _accept(upload, bundle, into, now)


@contextmanager
def uploaded_bundle(upload: Upload) -> Iterator[CourseBundle]:
    """Its files can be read until the block ends."""
    with Stored(str(upload.file)).local() as path:
        yield read_importable(path, name=upload.name)


def _accept(upload: Upload, bundle: CourseBundle, into: Course | None, now: datetime) -> Course:
    # Files may be large, so they are copied outside the transaction.
    bare = take_files(into, bundle) if into and not upload.course_id else replace(bundle, files=Attached())
    with transaction.atomic():
        upload = Upload.objects.select_for_update().get(pk=upload.pk)
        if upload.course is None:
            if into:
                replace_draft(into, bare, now=now)
            upload.course = into or import_course(upload.user, bare, now=now)
            upload.save(update_fields=["course"])
    if not into:
        save_files(upload.course, bundle.files)
    return upload.course


def sweep_uploads(now: datetime) -> None:
    """Goes by the files, since deleting a course or a person takes the rows of their uploads with it."""
    for file in Stored("course-uploads").older(now - KEEP_UPLOADS):
        Upload.objects.filter(file=file.key).delete()
        file.delete()


def version_bundle(version: Version) -> CourseBundle:
    content = read_version(version.pk)
    shown = images_in(content)
    images = version.course.images.all()
    kept = {image.name: bytes(image.data) for image in images if image.name in shown}
    return CourseBundle(content, kept, files=attached_files(version.course, content))


def add_editor(course: Course, username: str) -> User:
    """An editor sees every answer key, so a slip in a username must not make a student one."""
    user = find_user(username)
    on_staff = user and enrolments_of(user).filter(klass__course=course, role__in=STAFF).exists()
    if user is None or not user.is_active or not (user.is_teacher or on_staff):
        raise InputError(_("No teacher, and no assistant in a class of this course, has that username."))
    course.editors.add(user)
    return user


@transaction.atomic
def remove_editor(course: Course, user: User) -> None:
    Course.objects.select_for_update().defer("draft").get(pk=course.pk)
    if not course.editors.filter(is_active=True).exclude(pk=user.pk).exists():
        raise InputError(_("A course needs an editor. Add another one first."))
    course.editors.remove(user)


def delete_course(course: Course) -> None:
    try:
        course.delete()
    except ProtectedError:
        raise InputError(_("A class uses this course, so it cannot be deleted.")) from None


def _digest(bundle: CourseBundle) -> str:
    images = {name: sha256(data).hexdigest() for name, data in bundle.images.items()}
    return sha256(json.dumps([course_to_json(bundle.course), images], sort_keys=True).encode()).hexdigest()
