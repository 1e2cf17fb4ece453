"""The survey's wording, and what its answers mean."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from pathloom.engine.careers.job_titles import JobTitles
from pathloom.engine.surveys.questionnaire import Questionnaire, Wording
from pathloom.web.careers.api import occupations
from pathloom.web.surveys.api import words_in

_titles: list[tuple[object, JobTitles]] = []


@cache
def _read() -> Any:
    return yaml.safe_load((files("pathloom.content") / "questionnaires" / "graduates.yaml").read_text(encoding="utf-8"))


@cache
def questionnaire() -> Questionnaire:
    return Questionnaire.from_data(_read())


def directions() -> tuple[Wording, ...]:
    """In English, each is an `Occupation.direction`."""
    return questionnaire().by_key["direction"].options


def words(language: str) -> dict[str, str]:
    return words_in(language) | {key: Wording(**each).said(language) for key, each in _read()["words"].items()}


def notice(language: str) -> list[str]:
    """What she is told about who sees her answers."""
    return [Wording(**line).said(language) for line in _read()["notice"]]


def job_titles() -> JobTitles:
    """Of the site's occupations, kept until they change."""
    known = occupations()
    if not _titles or _titles[0][0] is not known:
        _titles[:] = [(known, JobTitles(known.values()))]
    return _titles[0][1]
