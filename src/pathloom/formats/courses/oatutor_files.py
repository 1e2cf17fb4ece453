"""The JSON files of OATutor's layout, as far as we use them."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from pathloom.errors import InputError
from pathloom.formats.courses.files import Files, decode
from pathloom.translation import gettext as _

_Shape = TypeVar("_Shape")


class _Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        return {name: value for name, value in data.items() if value is not None} if isinstance(data, dict) else data


class Lesson(_Record):
    id: str
    name: str
    topics: str = ""
    learning_objectives: dict[str, object] = {}


class Plan(_Record):
    course_name: str
    language: str = "en"
    course_license: str = ""
    lessons: list[Lesson]


class Problem(_Record):
    title: str = ""
    body: str = ""
    oer: str = ""
    license: str = ""
    lesson_id: str = ""


class Step(_Record):
    step_title: str = ""
    step_body: str = ""
    step_answer: list[str]
    problem_type: str
    answer_type: str = ""
    choices: list[str] = []


class Hint(_Record):
    """A scaffold is a hint that asks a smaller question, and so has an answer."""

    title: str = ""
    text: str = ""
    hint_answer: list[str] = []
    choices: list[str] = []
    sub_hints: list["Hint"] = []


PLANS = TypeAdapter(list[Plan])
SKILLS = TypeAdapter(dict[str, list[str]])
PROBLEM = TypeAdapter(Problem)
STEP = TypeAdapter(Step)
HINTS = TypeAdapter(list[Hint])


def read_json(files: Files, path: str, shape: TypeAdapter[_Shape]) -> _Shape:
    if path not in files:
        raise InputError(_("%(file)s is missing.") % {"file": path})
    text = decode(path, files[path])
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        message = _("%(file)s is not as OATutor writes it: %(cause)s.")
        raise InputError(message % {"file": path, "cause": f"{place}: {first['msg']}".removeprefix(": ")}) from None
