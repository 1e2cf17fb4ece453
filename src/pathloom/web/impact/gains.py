"""Skill gain. Levels rest on a student's grades and mastery, so no figure here is of fewer than five students."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from pathloom.engine.matching.fit import NEEDED
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.web.impact.figures import counted_assessment
from pathloom.web.placements.api import Place

ALONE = 4  # the mark for using a skill without help


class Use(NamedTuple):
    """One skill of one completed place."""

    student: int
    skill: str
    before: float | None
    after: float | None  # without the place's own assessment
    mark: int | None


@dataclass(frozen=True)
class Change:
    """Mean levels, from 0 to 100, in which each student counts once."""

    before: float
    after: float
    students: int

    @property
    def points(self) -> int:
        return round(self.after) - round(self.before)


@dataclass(frozen=True)
class NewlyShown:
    """Of the marked skills in which a student was not yet capable when she was placed."""

    count: int
    of: int

    @property
    def share(self) -> float:
        return self.count / self.of


@dataclass(frozen=True)
class Gain:
    change: Change | None
    newly_shown: NewlyShown | None


def uses_of(completed: Iterable[Place]) -> Iterator[Use]:
    for place in completed:
        assessment, after = counted_assessment(place), place.levels_after or {}
        marks = assessment.skills if assessment else {}
        for skill, before in place.levels_before.items():
            yield Use(place.student_id, skill, before, after.get(skill), marks.get(skill))


def gain_of(uses: Sequence[Use]) -> Gain:
    return Gain(_change(uses), _newly_shown(uses))


def gains_by_skill(uses: Iterable[Use]) -> list[tuple[str, Gain]]:
    """The most used first, and none that has no figure."""
    groups = defaultdict(list)
    for each in uses:
        groups[each.skill].append(each)
    gains = ((skill, gain_of(groups[skill])) for skill in sorted(groups, key=lambda key: (-len(groups[key]), key)))
    return [(skill, gain) for skill, gain in gains if gain.change or gain.newly_shown]


def _change(uses: Iterable[Use]) -> Change | None:
    """No evidence is not a level of nought, so a skill counts only with a level at both ends."""
    pairs = defaultdict(list)
    for each in uses:
        if each.before is not None and each.after is not None:
            pairs[each.student].append((each.before, each.after))
    if len(pairs) < SMALLEST_GROUP:
        return None
    before, after = (100 * fmean(fmean(pair[end] for pair in hers) for hers in pairs.values()) for end in (0, 1))
    return Change(before, after, len(pairs))


def _newly_shown(uses: Iterable[Use]) -> NewlyShown | None:
    new = [each for each in uses if each.mark and (each.before or 0) < NEEDED]
    if len({each.student for each in new}) < SMALLEST_GROUP:
        return None
    return NewlyShown(sum((each.mark or 0) >= ALONE for each in new), len(new))
