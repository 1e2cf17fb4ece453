"""Reads a course from a folder or an archive, in whichever layout it has."""

from dataclasses import replace
from pathlib import Path

from pathloom.engine.course import MAX_CONCEPTS
from pathloom.errors import InputError
from pathloom.formats.courses.attached import missing_files, wanted_files
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.files import read_attached, read_files
from pathloom.formats.courses.folder import read_folder
from pathloom.formats.courses.oatutor import read_oatutor
from pathloom.translation import gettext as _


def read_course(path: Path | str, *, name: str = "") -> CourseBundle:
    """`name` stands for the path in messages, as for an upload. The course may still have problems: check it."""
    name = name or str(path)
    files = read_files(Path(path), name)
    try:
        bundle = read_folder(files) if files.keys() & {"course.yaml", "course.yml"} else read_oatutor(files)
        if len(bundle.course.concepts) > MAX_CONCEPTS:
            raise InputError(_("A course can have at most %(limit)d concepts.") % {"limit": MAX_CONCEPTS})
        if wanted := wanted_files(bundle.course):
            bundle = replace(bundle, files=read_attached(Path(path), wanted))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return replace(bundle, left_out=bundle.left_out + missing_files(bundle.course, bundle.files.sizes))
