"""What an LMS says of a person, a course and a launch, as plain values."""

from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import Role

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
PICKING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
LONGEST_ID = 255  # LTI's own limit


@dataclass(frozen=True)
class Person:
    subject: str
    name: str = ""
    email: str = ""
    number: str = ""
    role: str = ""  # a Role, or empty for a guest or an observer


@dataclass(frozen=True)
class Message:
    """A launch. It survives `asdict` and `Message.restore`."""

    person: Person
    deployment: str
    course: str
    title: str
    roster_url: str = ""
    columns_url: str = ""
    grade_scopes: list[str] = field(default_factory=list)
    target: str = ""  # of a deep link, as `targets` writes it
    earlier_class: str = ""  # the class for which that link was made
    earlier_courses: list[str] = field(default_factory=list)  # the LMS courses that this one was copied from
    picking: dict[str, Any] | None = None  # the LMS's settings, when it asks for a deep link

    @classmethod
    def restore(cls, stored: dict[str, Any]) -> "Message":
        return cls(**{**stored, "person": Person(**stored["person"])})


def role_of(roles: Any, *, institution_wide: bool = False) -> str:
    """Only roles in the course count: Canvas calls whoever teaches anything an instructor of the institution."""
    names = {each.removeprefix(VOCABULARY) for each in _texts(roles)}
    if institution_wide and not any(name.startswith("membership") for name in names):
        names = {name.removeprefix("institution/person#").replace("Student", "Learner") for name in names}
    names = {name.removeprefix("membership#").removeprefix("membership/") for name in names}
    if any(name.partition("#")[2].startswith("TeachingAssistant") or name == "TeachingAssistant" for name in names):
        return Role.ASSISTANT
    principal = {name.partition("#")[0] for name in names}
    return Role.TEACHER if "Instructor" in principal else Role.STUDENT if "Learner" in principal else ""


def read_member(member: dict[str, Any]) -> Person:
    """One entry of a roster. One that is not active has no role."""
    role = role_of(member.get("roles")) if member.get("status", "Active") == "Active" else ""
    return _person(member, member.get("user_id"), member.get("lis_person_sourcedid"), role)


def read_message(claims: dict[str, Any]) -> Message:
    course, custom, grades = (_object(claims, name) for name in (LTI + "context", LTI + "custom", GRADES))
    if not course.get("id"):
        raise InputError(_("Open Pathloom from inside a course of your LMS."))
    # Open edX writes a person's role in the course in the words for an institution.
    is_edx = _object(claims, LTI + "tool_platform").get("product_family_code") == "openedx"
    role = role_of(claims.get(LTI + "roles"), institution_wide=is_edx)
    is_picking = claims.get(LTI + "message_type") == "LtiDeepLinkingRequest"
    return Message(
        person=_person(claims, claims.get("sub"), _object(claims, LTI + "lis").get("person_sourcedid"), role),
        deployment=_id(claims.get(LTI + "deployment_id")),
        course=_id(course["id"]),
        title=_text(course.get("title")) or _text(course.get("label")) or _text(course["id"]),
        roster_url=_text(_object(claims, ROSTER).get("context_memberships_url"), 2000),
        columns_url=_text(grades.get("lineitems"), 2000),
        grade_scopes=[_text(scope) for scope in _texts(grades.get("scope"))],
        target=_text(custom.get("pathloom_target"), 300),
        earlier_class=_text(custom.get("pathloom_class")),
        earlier_courses=[key.strip() for key in _text(custom.get("pathloom_history"), 2000).split(",") if key][:20],
        picking=_object(claims, PICKING) if is_picking else None,
    )


def _person(said: dict[str, Any], subject: Any, number: Any, role: str) -> Person:
    name = _text(said.get("name")) or _text(f"{_text(said.get('given_name'))} {_text(said.get('family_name'))}")
    email = _text(said.get("email"), 254)
    try:
        validate_email(email)
    except ValidationError:
        email = ""
    return Person(_id(subject), name, email, _text(number, 254), str(role))


def _object(claims: dict[str, Any], name: str) -> dict[str, Any]:
    """PHP writes an empty object as a list."""
    return claims[name] if isinstance(claims.get(name), dict) else {}


def _texts(value: Any) -> list[str]:
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []


def _text(value: Any, longest: int = 200) -> str:
    words = str(value).split() if type(value) in (str, int) else []
    return "".join(filter(str.isprintable, " ".join(words)))[:longest].strip()


def _id(value: Any) -> str:
    """Never tidied or cut, which could make two ids one."""
    text = str(value) if type(value) in (str, int) else ""
    if not (text and len(text) <= LONGEST_ID and text.isprintable()):
        raise InputError(_("The LMS sent an ID that is missing, unreadable or longer than 255 characters."))
    return text
