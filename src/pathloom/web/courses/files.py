"""A course's files, on disk. A name keeps its content for good, since published versions refer to it."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.course import Course as Content
from pathloom.engine.graph.checks import Problem
from pathloom.formats.courses.attached import CAPTIONS, Attached, files_on_disk, is_file_name, wanted_files
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.courses.models import Course


def files_folder(course_id: int) -> Path:
    """What is not one of the course's files has a name that starts with a dot."""
    return Path(settings.MEDIA_ROOT) / "library" / str(course_id)


def file_names(course: Course) -> set[str]:
    return {path.name for path in files_folder(course.pk).glob("*") if is_file_name(path.name)}


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:24]


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Gives a path to write to, so that nobody ever sees half of the file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".part") as folder:
        yield Path(folder, "part")
        Path(folder, "part").replace(path)


def keep_file(course_id: int, source: Path, suffix: str) -> str:
    """Returns its name, which comes from its content."""
    name = file_digest(source) + suffix
    if not (target := files_folder(course_id) / name).exists():
        with whole_file(target) as part:
            shutil.copyfile(source, part)
    target.touch()
    return name


def attached_files(course: Course, content: Content) -> Attached:
    return files_on_disk(files_folder(course.pk), wanted_files(content))


def save_files(course: Course, files: Attached) -> None:
    """Those whose names are free."""
    folder = files_folder(course.pk)
    for name, stream in files.read(files.sizes.keys() - file_names(course)):
        with whole_file(folder / name) as part:
            if not _share(Path(str(getattr(stream, "name", ""))), part):
                with part.open("wb") as target:
                    shutil.copyfileobj(stream, target)


def take_files(course: Course, bundle: CourseBundle) -> CourseBundle:
    """Add a bundle's files to a course. Returns the bundle without them, its resources under the names they got."""
    folder, renamed = files_folder(course.pk), {}
    for name, stream in bundle.files.read(bundle.files.sizes.keys() & file_names(course)):
        digest = hashlib.file_digest(stream, "sha256").hexdigest()[:24]  # type: ignore[call-overload]
        if not name.endswith(CAPTIONS) and digest != file_digest(folder / name):
            renamed[name] = digest + Path(name).suffix.lower()
    save_files(course, bundle.files.renamed(renamed | {old + CAPTIONS: new + CAPTIONS for old, new in renamed.items()}))
    resources = tuple(replace(each, file=renamed.get(each.file, each.file)) for each in bundle.course.resources)
    return replace(bundle, course=replace(bundle.course, resources=resources), files=Attached())


def file_problems(course: Course, content: Content) -> list[Problem]:
    kept, message = file_names(course), _("Resource “%(name)s”: Its file is missing. Add it again, or remove it.")
    lacking = (each for each in content.resources if each.file and each.file not in kept)
    return [Problem(True, message % {"name": each.title.main or each.key}, "resource", each.key) for each in lacking]


def delete_files(instance: Course, **_signal: Any) -> None:
    transaction.on_commit(partial(shutil.rmtree, files_folder(instance.pk), ignore_errors=True))


def _share(source: Path, target: Path) -> bool:
    """Another course's file never changes, so a copy of that course need take no room."""
    with suppress(OSError):
        if source.parent.parent == files_folder(0).parent:
            target.hardlink_to(source)
    return target.exists()
