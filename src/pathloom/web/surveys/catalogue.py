"""The questionnaires, ratings and background questions that come with the site."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import Question, Questionnaire, Wording, question_from
from pathloom.errors import InputError

TEMPLATES = ("engagement", "entrepreneurship", "game")


@cache
def _read(name: str) -> Any:
    return yaml.safe_load((files("pathloom.content") / "questionnaires" / f"{name}.yaml").read_text(encoding="utf-8"))


def read_template(name: str) -> Questionnaire:
    if name not in TEMPLATES:
        raise InputError(_("There is no template called “%(name)s”.") % {"name": name})
    return read_questionnaire(name)


@cache
def read_questionnaire(name: str) -> Questionnaire:
    """Any that comes with the site, whether or not teachers are offered it."""
    questionnaire, points = Questionnaire.from_data(_read(name)), ratings()[_read(name)["rating"]]
    return replace(questionnaire, questions=tuple(replace(each, options=points) for each in questionnaire.questions))


def ratings() -> dict[str, tuple[Wording, ...]]:
    return {key: tuple(Wording(**point) for point in points) for key, points in _read("shared")["ratings"].items()}


def background_questions() -> tuple[Question, ...]:
    return tuple(question_from(each) for each in _read("shared")["background"])


def words_in(language: str) -> dict[str, str]:
    return {key: Wording(**wording).said(language) for key, wording in _read("answering")["words"].items()}


def notice_of(privacy: str, language: str) -> list[str]:
    """What she is told about who can see her answers."""
    return [Wording(**line).said(language) for line in _read("answering")["notices"][privacy]]
