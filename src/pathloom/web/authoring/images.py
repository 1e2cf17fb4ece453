"""A course's images. A name keeps its picture for good, so that no upload changes what a published version shows."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import quote
from uuid import UUID

from django.utils.translation import gettext as _

from pathloom.engine.course import Text
from pathloom.engine.graph.texts import image_name, images_in
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.authoring.texts import map_texts
from pathloom.web.courses.api import Content, Course, image_names, read_draft, read_version, save_images

_ADDRESS = re.compile(r"(?<=<)(?:\.\.?/)?images/[^<>\n]+(?=>)|(?:\.\.?/)?images/(?:[^\s()<>]|\([^\s()]*\))+")


def published_images(course: Course) -> set[str]:
    """Those of every version, since ended classes and earlier answers still show theirs."""
    return {name for pk in course.versions.values_list("pk", flat=True) for name in _images_of_version(pk)}


def image_address(name: str) -> str:
    """How Markdown refers to it."""
    return "images/" + re.sub(r"[^\w./-]", lambda found: quote(found[0]), name)


def add_image(course: Course, filename: str, data: bytes) -> str:
    """Returns the name that it got. A file that the draft misses takes the name under which it is missed."""
    filename = unicodedata.normalize("NFC", filename)
    taken = image_names(course)
    missed = sorted(name for name in images_in(read_draft(course)) - taken if name.rpartition("/")[2] == filename)
    file = PurePosixPath(filename)
    stem = re.sub(r"[^\w-]+", "-", file.stem).strip("-")[:40] or "image"
    name = _free_name(course, taken, missed[0] if missed else stem + file.suffix.lower(), data)
    if name not in taken:
        save_images(course, {name: data})
    return name


def take_images(course: Course, bundle: CourseBundle) -> Content:
    """Add a bundle's images to a course. Returns the bundle's course, showing them under the names that they got."""
    taken = image_names(course)
    names = {name: _free_name(course, taken, name, data) for name, data in bundle.images.items()}
    renamed = {old: new for old, new in names.items() if old != new}
    content = _with_names(bundle.course, renamed) if renamed else bundle.course
    if stuck := images_in(content) & renamed.keys():
        message = _("The course has another image named %(name)s. Give the new one a name of its own.")
        raise InputError(message % {"name": min(stuck)})
    save_images(course, {names[name]: data for name, data in bundle.images.items() if names[name] not in taken})
    return content


def remove_image(course: Course, name: str) -> None:
    if name in images_in(read_draft(course)) | published_images(course):
        raise InputError(_("The image %(name)s is in use, so it stays.") % {"name": name})
    course.images.filter(name=name).delete()


@lru_cache(maxsize=1024)
def _images_of_version(version_id: UUID) -> frozenset[str]:
    return frozenset(images_in(read_version(version_id)))


def _free_name(course: Course, taken: set[str], name: str, data: bytes) -> str:
    """Names that differ only in letter case count as one, as they do where the course may be unpacked."""
    if name in taken:
        if bytes(course.images.get(name=name).data) == data:
            return name
    elif name.casefold() not in map(str.casefold, taken):
        return name
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem[:40]}-{sha256(data).hexdigest()[:8]}"))


def _with_names(content: Content, renamed: Mapping[str, str]) -> Content:
    def address(found: re.Match[str]) -> str:
        name = image_name(found[0]) or ""
        return image_address(renamed[name]) if name in renamed else found[0]

    def rename(_place: object, text: Text) -> Text:
        translations = {code: _ADDRESS.sub(address, words) for code, words in text.translations.items()}
        return Text(_ADDRESS.sub(address, text.main), translations)

    return map_texts(content, rename)
