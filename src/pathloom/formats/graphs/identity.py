"""Names for a course's parts outside Pathloom, the same in every export."""

import re
from urllib.parse import quote
from uuid import UUID, uuid5

from pathloom.engine.course import Course, Standard

_NAMESPACE = UUID("6f0c1d52-7b0e-4b8a-9d55-3c1f6a2e9b47")
_UUID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


def uuid_of(course: Course, *path: str) -> UUID:
    """A course has no address of its own, so its title stands for it."""
    return uuid5(_NAMESPACE, "\n".join([course.title.main, *path]))


def address_in(text: str) -> str:
    """As a valid URI, if the text is an address or a UUID."""
    if _UUID.fullmatch(text):
        return UUID(text).urn
    return quote(text, safe="%/:?#@!$&'()*+,;=") if re.match(r"https?://\w|urn:\w", text) else ""


def published_address(standard: Standard) -> str:
    return address_in(standard.uri) or address_in(standard.identifier)
