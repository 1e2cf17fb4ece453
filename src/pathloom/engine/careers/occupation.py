"""Occupations, and what a student has to set against them. Skills go by the element ids of O*NET's content model."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from pathloom.translation import gettext, reads_chinese

RIASEC = ("realistic", "investigative", "artistic", "social", "enterprising", "conventional")

Interests = tuple[float, ...]  # from 0 to 1, in the order of RIASEC; empty where unknown


@dataclass(frozen=True)
class Need:
    importance: float  # from 0 to 1
    level: float  # from 0 to 1


@dataclass(frozen=True)
class Occupation:
    key: str
    title: str
    description: str = ""
    needs: Mapping[str, Need] = field(default_factory=dict)  # by skill; empty where it has no profile
    interests: Interests = ()
    zone: int = 0  # of preparation, from 1 to 5; 0 where unknown
    related: tuple[str, ...] = ()  # keys, as its source gives them
    code: str = ""  # O*NET-SOC; for one of ours, the nearest
    direction: str = ""  # the family of careers that it belongs to
    questions: tuple[str, ...] = ()  # for interview practice
    good_answers: tuple[str, ...] = ()  # what a good answer to each question holds; empty where unknown
    credit: str = ""
    title_zh: str = ""

    @property
    def label(self) -> str:
        """The title, in the reader's language."""
        return (reads_chinese() and self.title_zh) or self.title

    @property
    def about(self) -> str:
        """Likewise the description. Only the built-in ones are translated."""
        return gettext(self.description)


class Basis(StrEnum):
    PRACTICE = "practice"  # mastery of concepts
    GAME = "game"
    COURSE = "course"  # a grade
    ACTIVITY = "activity"
    TEAMWORK = "teamwork"
    INTERNSHIP = "internship"
    PROJECT = "project"  # a partner company's assessment
    SELF = "self"  # her own word, which is never counted as shown


@dataclass(frozen=True)
class Evidence:
    skill: str
    basis: Basis
    score: float  # how well she did, from 0 to 1
    weight: float  # how much of the skill this covers, from 0 to 1
    source: str  # a title, such as the concept's or the course's


@dataclass(frozen=True)
class Opening:
    """Something that she could do, which would be evidence of skills."""

    kind: str  # "concept", "resource", "course", …
    key: str
    title: str
    skills: Mapping[str, float]  # as `Evidence.weight`
    url: str = ""
    excludes: Collection[str] = ()  # keys of its kind that she cannot do as well
