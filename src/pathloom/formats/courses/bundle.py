"""A course with its images, and what an image may be."""

import io
import re
import warnings
from dataclasses import dataclass, field
from xml.parsers import expat

from pathloom.engine.course import PICTURE_SUFFIXES, Course
from pathloom.errors import InputError
from pathloom.formats.courses.attached import Attached
from pathloom.translation import gettext as _

IMAGE_SUFFIXES = PICTURE_SUFFIXES
MAX_IMAGE_BYTES = 10_000_000
MAX_IMAGE_NAME_BYTES = 200

# What every system allows in a file's name, less hidden files, which are never read back.
_NAME_PART = re.compile(r'[^.\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff][^\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff]*')
_MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg", "GIF": "image/gif", "WEBP": "image/webp"}


@dataclass(frozen=True)
class CourseBundle:
    course: Course
    images: dict[str, bytes] = field(default_factory=dict)  # by name under images/
    left_out: list[str] = field(default_factory=list)  # a sentence for each thing that reading could not take
    files: Attached = field(default_factory=Attached)  # of its resources, under files/


def check_image(name: str, data: bytes) -> str:
    """The image's media type, judged by its content. Raises InputError for a name or content that is not allowed."""
    try:
        check_image_name(name)
        if len(data) > MAX_IMAGE_BYTES:
            raise InputError(_("An image can have at most %(limit)d MB.") % {"limit": MAX_IMAGE_BYTES // 10**6})
        return _check_svg(data) if name.lower().endswith(".svg") else _check_bitmap(data)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def check_image_name(name: str) -> None:
    if not name.lower().endswith(IMAGE_SUFFIXES):
        raise InputError(_("An image must be a PNG, JPEG, GIF, WebP or SVG file."))
    if not all(map(_NAME_PART.fullmatch, name.split("/"))) or len(name.encode()) > MAX_IMAGE_NAME_BYTES:
        raise InputError(_('Give the image a short name that does not start with a dot and has none of \\:*?"<>|.'))


def _check_bitmap(data: bytes) -> str:
    from PIL import Image  # late, since most requests and most courses have no image to check

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
            image.verify()
    except Image.DecompressionBombError:
        raise InputError(_("The image has too many pixels. Make it smaller.")) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise InputError(_("The file is damaged, or is not a PNG, JPEG, GIF or WebP image.")) from None
    return _MEDIA_TYPES[str(image.format)]


def _check_svg(data: bytes) -> str:
    """A second guard: the site must still serve an SVG under a policy that runs no script."""
    root: list[str] = []

    def refuse(*_details: object) -> None:
        raise InputError(_("The image holds a script or an XML entity. Save it as a plain SVG or a PNG."))

    def start(tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2].lower()
        if not root:
            root.append(tag)
        if tag == "script" or any(
            name.lower().startswith("on") or "javascript:" in "".join(value.lower().split())
            for name, value in attributes.items()
        ):
            refuse()

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError):
        root.clear()
    if root != ["svg"]:
        raise InputError(_("The file is damaged, or is not an SVG image."))
    return "image/svg+xml"
