"""A course's files. A name keeps its content for good, since published versions refer to it."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from django.utils.translation import gettext as _

from pathloom.engine.course import Course as Content
from pathloom.engine.graph.checks import Problem
from pathloom.formats.courses.attached import CAPTIONS, Attached, Streams, is_file_name, wanted_files
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.courses.models import Course
from pathloom.web.storage.api import Stored


def files_folder(course_id: int) -> Stored:
    """What is not one of the course's files has a name that starts with a dot."""
    return Stored("library") / course_id


def file_names(course: Course) -> set[str]:
    return set(filter(is_file_name, files_folder(course.pk).entries()))


def keep_file(course_id: int, source: Path, suffix: str) -> str:
    """Returns its name, which comes from its content."""
    with source.open("rb") as opened:
        target = files_folder(course_id) / (_digest(opened) + suffix)
        if not target.exists():
            target.save(opened)
    return target.name


@dataclass(frozen=True)
class _Kept:
    """A course's own files as a source of streams."""

    folder: Stored

    def __call__(self, wanted: Collection[str]) -> Streams:
        for name in sorted(wanted):
            with (self.folder / name).open() as stream:
                yield name, stream


def attached_files(course: Course, content: Content) -> Attached:
    folder, wanted = files_folder(course.pk), wanted_files(content)
    there = folder.entries() if wanted else {}
    return Attached({name: there[name].size for name in wanted & there.keys()}, _Kept(folder))


def save_files(course: Course, files: Attached) -> None:
    """Those whose names are free. Another course's file never changes, so the storage may share it."""
    folder, lacking = files_folder(course.pk), files.sizes.keys() - file_names(course) if files.sizes else set()
    if isinstance(files.source, _Kept):
        for name in lacking:
            (files.source.folder / name).copy_to(folder / name)
    else:
        for name, stream in files.read(lacking):
            (folder / name).save(stream)


def take_files(course: Course, bundle: CourseBundle) -> CourseBundle:
    """Add a bundle's files to a course. Returns the bundle without them, its resources under the names they got."""
    folder, renamed = files_folder(course.pk), {}
    for name, stream in bundle.files.read(bundle.files.sizes.keys() & file_names(course)):
        with (folder / name).open() as kept:
            if not name.endswith(CAPTIONS) and (digest := _digest(stream)) != _digest(kept):
                renamed[name] = digest + Path(name).suffix.lower()
    names = renamed | {old + CAPTIONS: new + CAPTIONS for old, new in renamed.items()}
    save_files(course, bundle.files.renamed(names) if names else bundle.files)
    resources = tuple(replace(each, file=renamed.get(each.file, each.file)) for each in bundle.course.resources)
    return replace(bundle, course=replace(bundle.course, resources=resources), files=Attached())


def file_problems(course: Course, content: Content) -> list[Problem]:
    kept, message = file_names(course), _("Resource “%(name)s”: Its file is missing. Add it again, or remove it.")
    lacking = (each for each in content.resources if each.file and each.file not in kept)
    return [Problem(True, message % {"name": each.title.main or each.key}, "resource", each.key) for each in lacking]


def delete_files(instance: Course, **_signal: Any) -> None:
    files_folder(instance.pk).forget_folder()


def _digest(stream: IO[bytes]) -> str:
    return hashlib.file_digest(stream, "sha256").hexdigest()[:24]  # type: ignore[call-overload]
