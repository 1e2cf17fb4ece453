"""What a goal needs, set against what a student has shown."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pathloom.engine.careers.career_map import SKILL_IDS, CareerMap
from pathloom.engine.careers.levels import Levels, SkillLevel, level_words
from pathloom.engine.careers.occupation import Need, Occupation
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

KEY_SKILLS = 10
NEAR_ENOUGH = 0.05  # neither her level nor the need is known more finely
_IMPORTANT = 0.4
_ENOUGH_KNOWN = 0.3  # of the key skills' weight


class State(StrEnum):
    MET = "met"
    SHORT = "short"
    UNKNOWN = "unknown"  # not enough evidence


class Band(StrEnum):
    NO_PROFILE = "no_profile"
    UNKNOWN = "unknown"
    STARTING = "starting"
    BUILDING = "building"
    CLOSE = "close"
    STRONG = "strong"


@dataclass(frozen=True)
class Gap:
    """One of a goal's key skills, met or not."""

    skill: str
    need: Need
    level: SkillLevel
    weight: float  # its share of the goal's key skills
    distinctive: bool  # whether this occupation needs it clearly more than others do

    @property
    def name(self) -> str:
        return SKILLS[self.skill].label

    @property
    def state(self) -> State:
        if self.level.shown is None:
            return State.UNKNOWN
        return State.MET if self.level.shown >= self.need.level - NEAR_ENOUGH else State.SHORT

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.state != State.SHORT:
            return float(self.state == State.MET)
        return (self.level.shown or 0) / (self.need.level - NEAR_ENOUGH)

    @property
    def priority(self) -> float:
        return self.weight * (1 - self.progress)

    @property
    def borderline(self) -> bool:
        """Whether the levels' names alone would suggest the other verdict."""
        if self.level.shown is None:
            return False
        same = self.level.words == level_words(self.need.level)
        return same if self.state == State.SHORT else not same and self.level.shown < self.need.level

    @property
    def reason(self) -> str:
        why = _("It matters more in this career than in most.") if self.distinctive else _("It matters in this career.")
        if self.state == State.UNKNOWN:
            stands = _("There is not enough evidence of it yet.")
        elif self.state == State.MET:
            stands = _("You have shown about the level that it needs.")
        elif self.borderline:
            stands = _("You are a little short of the level that it needs.")
        else:
            levels = {"shown": self.level.words, "needed": level_words(self.need.level)}
            stands = _("Your work shows “%(shown)s”, and it needs “%(needed)s”.") % levels
        return f"{why} {stands}"


@dataclass(frozen=True)
class Competitiveness:
    band: Band
    reasons: tuple[str, ...]
    skills: tuple[Gap, ...] = ()  # the goal's key skills, weightiest first

    @property
    def words(self) -> str:
        return {
            Band.NO_PROFILE: _("No skill profile"),
            Band.UNKNOWN: _("Not enough evidence"),
            Band.STARTING: _("Starting out"),
            Band.BUILDING: _("Building up"),
            Band.CLOSE: _("Getting close"),
            Band.STRONG: _("Well prepared"),
        }[self.band]

    @property
    def met(self) -> tuple[Gap, ...]:
        return tuple(gap for gap in self.skills if gap.state == State.MET)

    @property
    def gaps(self) -> tuple[Gap, ...]:
        """Most pressing first."""
        return tuple(sorted((gap for gap in self.skills if gap.state != State.MET), key=lambda gap: -gap.priority))


def key_skills(careers: CareerMap, key: str, levels: Levels) -> tuple[Gap, ...]:
    """Chosen by importance and distinctiveness together: by importance alone, most careers ask for the same few."""
    row = careers.rows[key]
    importance = careers.importance[row]
    weight = careers.weight[row] * (importance >= min(_IMPORTANT, importance.max()))
    chosen = [at for at in np.argsort(-weight, kind="stable")[:KEY_SKILLS].tolist() if weight[at] > 0]
    needs, total = careers.occupations[row].needs, weight[chosen].sum()
    found = []
    for at in chosen:
        skill = SKILL_IDS[at]
        level = levels.get(skill) or SkillLevel(skill)
        found.append(
            Gap(skill, needs[skill], level, float(weight[at] / total), bool(careers.distinctive[row, at] >= 0.75))
        )
    return tuple(found)


def find_gaps(careers: CareerMap, key: str, levels: Levels) -> tuple[Gap, ...]:
    """The key skills that she has not met, most pressing first. Empty too where the occupation has no profile."""
    return competitiveness(careers, key, levels).gaps


def competitiveness(careers: CareerMap, key: str, levels: Levels) -> Competitiveness:
    """Her record against the occupation's needs. It says nothing of other applicants, nor of her chance of a job."""
    skills = key_skills(careers, key, levels)
    if not skills:
        return Competitiveness(Band.NO_PROFILE, (no_profile(careers.by_key[key]),))
    met, short, unknown = ([gap for gap in skills if gap.state == state] for state in State)
    counts = {"all": len(skills), "met": len(met), "short": len(short), "unknown": len(unknown)}
    summary = _("Of its %(all)d key skills: %(met)d met, %(short)d partly shown, %(unknown)d without enough evidence.")
    reasons = [summary % counts]
    if met:
        reasons.append(_("In your favour: %s.") % comma_list(gap.name for gap in met[:3]))
    if pressing := sorted(short + unknown, key=lambda gap: -gap.priority)[:3]:
        reasons.append(_("Most worth working on: %s.") % comma_list(gap.name for gap in pressing))
    if any(gap.level.self_rating is not None for gap in skills):
        reasons.append(_("Your own ratings are not counted."))
    if careers.by_key[key].zone == 5:
        reasons.append(_("It usually also needs a postgraduate degree or long experience."))
    progress = sum(gap.weight * gap.progress for gap in skills)
    if sum(gap.weight for gap in met + short) < _ENOUGH_KNOWN:
        band = Band.UNKNOWN
    elif progress >= 0.9 and not unknown and 2 * len(met) > len(skills):
        band = Band.STRONG
    else:
        band = Band.CLOSE if progress >= 0.7 else Band.BUILDING if progress >= 0.35 else Band.STARTING
    return Competitiveness(band, tuple(reasons), skills)


def no_profile(occupation: Occupation) -> str:
    return _("“%s” has no skill profile, so your skills cannot be set against it.") % occupation.label
