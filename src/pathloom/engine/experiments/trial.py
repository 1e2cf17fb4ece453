"""What an experiment recorded: a row for every student who was assigned, whatever she did next. NumPy alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pathloom.translation import gettext as _


class Kind(StrEnum):
    SCORE = "score"  # a test or a scale
    TIME = "time"  # skewed and never negative, so compared as a ratio; 0 is a time, not a missing value
    SUCCESS = "success"  # each student's share of right answers


@dataclass(frozen=True, eq=False)
class Outcome:
    name: str
    values: np.ndarray  # (students,), NaN where missing
    kind: Kind = Kind.SCORE
    pretest: np.ndarray | None = None  # (students,), measured before the arms began; NaN where missing
    pretest_name: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Trial:
    assigned: Sequence[str]  # each student's arm, as randomised
    outcomes: Sequence[Outcome]  # the first is the primary one
    arms: Sequence[str] = ()  # their order; by default the control, then by name
    control: str | None = None  # differences are from it; by default the first arm
    sections: Sequence[str] | None = None  # each student's at assignment, only where whole sections were randomised
    strata: Sequence[str] | None = None
    took_part: Sequence[bool] | None = None  # reported, and never used to leave a student out


def success_by_difficulty(
    levels: Mapping[str, tuple[np.ndarray, np.ndarray]], *, pretest: np.ndarray | None = None, pretest_name: str = ""
) -> list[Outcome]:
    """Outcomes from each level's (right, tried) counts by student, easiest level first.

    A student counts once however much she answered. The last outcome asks whether arms differ more on hard tasks.
    """
    shares = {
        level: np.divide(right, tried, out=np.full(len(tried), np.nan), where=np.asarray(tried) > 0)
        for level, (right, tried) in levels.items()
    }
    named = {_("Success: %(level)s") % {"level": level}: share for level, share in shares.items()}
    if len(shares) > 1:
        easy, *_between, hard = shares
        named[_("Success: %(hard)s minus %(easy)s") % {"hard": hard, "easy": easy}] = shares[hard] - shares[easy]
    return [Outcome(name, values, Kind.SUCCESS, pretest, pretest_name) for name, values in named.items()]
