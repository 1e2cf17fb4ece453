"""Where an experiment gives a class's students different things.

`Class.varied` names what is varied just now, so a class with no experiment costs no query.
"""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Protocol

from pathloom.web.classes.models import Class, Enrolment

Spell = tuple[datetime, datetime | None]  # with no end while it lasts


class Factor(StrEnum):
    GAME = "game"
    PRACTICE = "practice"
    SUGGESTIONS = "suggestions"


class Condition(StrEnum):
    USUAL = ""  # as the class has it
    OFF = "off"
    ON = "on"
    FIXED = "fixed"
    ADAPTIVE = "adaptive"


class Allocator(Protocol):
    def conditions_of(self, experiment_id: int, student: Enrolment) -> Mapping[str, str]:
        """By factor. They never change."""

    def conditions_in(self, experiment_id: int, factor: Factor) -> Mapping[int, str]:
        """By enrolment."""

    def spells_without(self, class_id: int, factor: Factor) -> Mapping[int, list[Spell]]:
        """By enrolment."""


_allocators: list[Allocator] = []


def use_allocator(allocator: Allocator) -> None:
    _allocators[:] = [allocator]


def condition_of(member: Enrolment, factor: Factor) -> Condition:
    experiment_id = member.klass.varied.get(factor)
    if experiment_id is None or not member.is_student:
        return Condition.USUAL
    known = vars(member).setdefault("_conditions", {})
    if experiment_id not in known:
        known[experiment_id] = _allocators[0].conditions_of(experiment_id, member)
    return Condition(known[experiment_id].get(factor, ""))


def conditions_in(klass: Class, factor: Factor) -> Mapping[int, str]:
    """By enrolment. Empty unless the factor is varied."""
    return _allocators[0].conditions_in(klass.varied[factor], factor) if factor in klass.varied else {}


def goes_without(member: Enrolment, factor: Factor) -> bool:
    return condition_of(member, factor) is Condition.OFF


def students_without(klass: Class, factor: Factor) -> list[int]:
    return [student for student, condition in conditions_in(klass, factor).items() if condition == Condition.OFF]


def spells_without(class_id: int, factor: Factor) -> Mapping[int, list[Spell]]:
    """When each student has gone without it, in experiments that have ended too. This always takes a query."""
    return _allocators[0].spells_without(class_id, factor) if _allocators else {}
