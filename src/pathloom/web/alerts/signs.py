"""The plain rules: signs that a student may fail or withdraw, the points that each is worth, and the bands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from django.db.models import IntegerChoices, TextChoices
from django.utils.translation import gettext_lazy as _

PASS_MARK = 0.5
GONE, LONG_GONE = 7, 14  # days
FALL = 0.2  # of full marks
SCORE_FALL = 0.25  # in first-try scores, which are noisier
FALL_TASKS = 20  # in each fortnight
FALL_MARKS = 3  # two marks are no trend
HIGH_POINTS, RAISED_POINTS = 4, 2
HIGH_CHANCE, RAISED_CHANCE = 0.6, 0.3


class Band(IntegerChoices):
    NONE = 0, _("No concern")
    WATCH = 1, _("Keep an eye")
    RAISED = 2, _("Check in")
    HIGH = 3, _("Act now")

    @property
    def tone(self) -> str:
        return ("good", "plain", "warning", "bad")[self.value]


class Kind(TextChoices):
    STRUGGLING = "struggling", _("Struggling")
    ABSENT = "absent", _("Absent")
    MISSED = "missed", _("Missed work")
    LOW = "low", _("Low marks")
    FALLING = "falling", _("Falling marks")
    FAILED = "failed", _("Failed courses")


@dataclass(frozen=True)
class Sign:
    kind: str
    points: int
    facts: dict[str, Any] = field(default_factory=dict)  # as JSON, to be worded in the reader's language

    @property
    def is_in_marks(self) -> bool:
        return self.kind in (Kind.MISSED, Kind.LOW) or (self.kind == Kind.FALLING and not self.facts["practice"])


@dataclass(frozen=True)
class Risk:
    """Of one student, in one class or in her registry record."""

    signs: tuple[Sign, ...] = ()
    chance: float | None = None  # of failing or withdrawing, where a model serves
    reasons: tuple[tuple[str, ...], ...] = ()  # what raises the chance most: its label, her value, the typical one
    is_of_degree: bool = False  # the chance is of leaving without one, by the registry

    @property
    def points(self) -> int:
        return sum(sign.points for sign in self.signs)

    @property
    def band(self) -> Band:
        """A model orders the students, but takes nobody with a sign off the list."""
        if self.chance is None:
            high, raised = self.points >= HIGH_POINTS, self.points >= RAISED_POINTS
        else:
            high, raised = self.chance >= HIGH_CHANCE, self.chance >= RAISED_CHANCE
        return Band.HIGH if high else Band.RAISED if raised else Band.WATCH if self.signs else Band.NONE

    def sign(self, kind: str) -> Sign | None:
        return next((sign for sign in self.signs if sign.kind == kind), None)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Risk":
        return cls(tuple(Sign(**sign) for sign in data["signs"]), data["chance"], tuple(map(tuple, data["reasons"])))


def absence(days: int, *, started: bool, seen: int | None = None) -> Sign:
    """`days` without practice; `seen` is the days since she took part in another way, if that was later."""
    away = days if seen is None else seen
    points = 4 if away >= LONG_GONE else 2 if away >= GONE else 1
    return Sign(Kind.ABSENT, points, {"days": days, "started": started or seen is not None, "seen": seen})


def signs_in_marks(marks: Sequence[float], missed: Sequence[dict[str, Any]]) -> Iterator[Sign]:
    """`marks` are shares, oldest first, of what she did hand in: missed work is not counted twice."""
    if missed:
        yield Sign(Kind.MISSED, min(len(missed), 3), {"work": list(missed)})
    if marks and fmean(marks) < PASS_MARK:
        yield Sign(Kind.LOW, min(len(marks), 2), {"mean": fmean(marks), "count": len(marks)})
    if len(marks) >= FALL_MARKS and marks[-1] < PASS_MARK and round(fmean(marks[:-1]) - marks[-1], 6) >= FALL:
        yield Sign(Kind.FALLING, 1, {"before": fmean(marks[:-1]), "after": marks[-1], "practice": False})


def falling_scores(before: tuple[int, float], after: tuple[int, float]) -> Sign | None:
    """Each is a fortnight's count of first tries, and their mean score."""
    if min(before[0], after[0]) < FALL_TASKS or after[1] >= PASS_MARK or round(before[1] - after[1], 6) < SCORE_FALL:
        return None
    return Sign(Kind.FALLING, 1, {"before": before[1], "after": after[1], "practice": True})


def failed_courses(titles: Sequence[str]) -> Sign | None:
    return Sign(Kind.FAILED, min(2 * len(titles) - 1, 4), {"courses": list(titles)}) if titles else None
