"""An institution's courses, and what a student has taken. Gender, age and origin have no place here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


@dataclass(frozen=True)
class Listing:
    code: str
    title: str
    description: str = ""
    subject: str = ""
    credits: float = 0
    level: int = 0  # the year of study that it is meant for; 0 where unknown
    prerequisites: tuple[tuple[str, ...], ...] = ()  # codes: one of each group
    excludes: tuple[str, ...] = ()  # codes of courses that it repeats
    terms: tuple[str, ...] = ()  # in which it runs; every term if empty
    skills: Mapping[str, float] = field(default_factory=dict)  # as `Evidence.weight`


class Result(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    WITHDRAWN = "withdrawn"
    ENROLLED = "enrolled"


@dataclass(frozen=True)
class Taken:
    code: str
    term: int  # its place in time
    result: Result
    grade: float | None = None  # from 0 to 1
