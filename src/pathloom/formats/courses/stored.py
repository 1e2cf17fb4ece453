"""A course as the JSON that the database keeps for a draft or a published version."""

from typing import Any

from pydantic import TypeAdapter

from pathloom.engine.course import Course
from pathloom.errors import InputError
from pathloom.translation import gettext as _

FORMAT = 1

_COURSE = TypeAdapter(Course)


def course_to_json(course: Course) -> dict[str, Any]:
    """Fields at their default are left out, so changing a default in `engine.course` needs a new format."""
    return {"format": FORMAT, **_COURSE.dump_python(course, mode="json", exclude_defaults=True)}


def course_from_json(data: dict[str, Any]) -> Course:
    if data.get("format") != FORMAT:
        raise InputError(_("This course was stored by a newer version of Pathloom. Upgrade to open it."))
    if isinstance(data.get("credit"), str):  # a credit with no translations may be stored bare
        data = data | {"credit": {"main": data["credit"]}}
    return _COURSE.validate_python(data)
