"""How well the skills that a student has shown fit those that a project asks for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pathloom.translation import gettext as _

NEEDED = 0.45  # the level called "Capable". A brief names no levels, and a student's project needs no more.
_NEXT_SKILL = 0.85  # each skill of a brief weighs this much of the one before it
GOOD = 0.6  # the score from which a fit is called good
GOAL_NUDGE, LIKING_NUDGE = 0.2, 0.1  # at most. These are stated rules, and not fitted.


@dataclass(frozen=True)
class Fit:
    """It rests on her grades and mastery, so no part of it is for a company."""

    score: float  # from 0 to 1. It orders projects, and is no chance of anything: show `words`.
    shown: tuple[str, ...]  # skill ids, each tuple in the project's order
    partly: tuple[str, ...]
    missing: tuple[str, ...]  # no evidence, which is not to say that she lacks them

    @property
    def is_good(self) -> bool:
        return self.score >= GOOD

    @property
    def words(self) -> str:
        if not (self.shown or self.partly):
            return _("New ground") if self.missing else _("No skills named")
        if self.shown and not self.missing and self.score >= 0.85:
            return _("Strong fit")
        return _("Good fit") if self.is_good else _("Partial fit") if self.score >= 0.3 else _("A stretch")


def skill_weights(skills: Sequence[str]) -> dict[str, float]:
    """Each skill's share of a project, given the most important first."""
    weights = {skill: _NEXT_SKILL**place for place, skill in enumerate(dict.fromkeys(skills))}
    total = sum(weights.values())
    return {skill: weight / total for skill, weight in weights.items()}


def fit_of(skills: Sequence[str], levels: Mapping[str, float | None]) -> Fit:
    """The weighted mean of how near she is to the needed level in each skill. Excelling at one covers no other."""
    weights = skill_weights(skills)
    near = {skill: min(level / NEEDED, 1) if (level := levels.get(skill) or 0) > 0 else 0 for skill in weights}
    return Fit(
        score=min(sum(weight * near[skill] for skill, weight in weights.items()), 1.0),
        shown=tuple(skill for skill in near if near[skill] == 1),
        partly=tuple(skill for skill in near if 0 < near[skill] < 1),
        missing=tuple(skill for skill in near if not near[skill]),
    )


def nudge(skills: Sequence[str], gaps: Collection[str], liked: Collection[str]) -> float:
    """What to add to a score for the share of a project that works on her goal's gaps, and that she would like."""
    weights = skill_weights(skills).items()
    return sum(weight * (GOAL_NUDGE * (skill in gaps) + LIKING_NUDGE * (skill in liked)) for skill, weight in weights)
