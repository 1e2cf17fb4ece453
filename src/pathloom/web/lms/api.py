"""What other apps use of the link to an LMS.

`{% slot "lms-course" context %}` is in each linked course's card on a class's LMS page, `lms:courses`.
"""

from typing import TYPE_CHECKING, Any

from pathloom.web.lms.actions import REGISTERED
from pathloom.web.lms.claims import GRADES, LTI, PICKING, ROSTER, VOCABULARY, Person, read_member, read_message, role_of
from pathloom.web.lms.errors import LmsError
from pathloom.web.lms.linking import link_course
from pathloom.web.lms.models import Context, Identity, Membership, Platform, origin_of
from pathloom.web.lms.people import accounts_by_number, admit, attach, identify, look_alikes, release

if TYPE_CHECKING:
    from pathloom.web.lms.adapter.services import Services

__all__ = [
    "GRADES",
    "LTI",
    "PICKING",
    "REGISTERED",
    "ROSTER",
    "VOCABULARY",
    "Context",
    "Identity",
    "LmsError",
    "Membership",
    "Person",
    "Platform",
    "accounts_by_number",
    "admit",
    "attach",
    "identify",
    "link_course",
    "look_alikes",
    "origin_of",
    "public_keys",
    "read_member",
    "read_message",
    "release",
    "role_of",
    "services_of",
]


def services_of(platform: Platform, *, seconds: float = 20) -> "Services":
    """`with services_of(platform) as lms:` gives `lms.pages(...)` and `lms.post(...)`, which raise LmsError."""
    from pathloom.web.lms.adapter.services import Services

    return Services(platform, seconds)


def public_keys() -> dict[str, Any]:
    """This site's key set."""
    from pathloom.web.lms.adapter import keys

    return keys.public_keys()
