"""What a grade, a run, a project, an activity or an internship shows. The numbers are stated rules, and not fitted."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.careers.occupation import Basis, Evidence

UNMARKED = 0.7  # the score of something that was passed or done, with no mark
FULL_HOURS = 40  # a shorter activity covers less
LEAST_SHARE = 0.25  # of its weight, however short it was
# Judgment and Decision Making, Management of Financial Resources, Administration and Management. The concepts behind
# each decision count already, through mastery.
RUN_SKILLS = {"2.B.4.e": 0.25, "2.B.5.b": 0.2, "2.C.1.a": 0.15}
TEAM_RUN_SKILLS = {"2.B.1.b": 0.3, "2.B.1.c": 0.15, "2.A.1.b": 0.15}  # Coordination, Persuasion, Active Listening
PROJECT_SKILLS = {"2.B.1.b": 0.3, "2.B.5.a": 0.2}  # Coordination, Time Management
TOP_MARK = 5  # of a partner project's assessment
ASSESSED = 0.5  # of a skill that a company saw her use
ASSESSED_FROM_AFAR = 0.3  # by a supervisor in its place, who saw the results and little of the work


@dataclass(frozen=True)
class Done:
    title: str
    skills: Mapping[str, float]
    score: float | None = None
    hours: float | None = None


def spread(skills: Mapping[str, float], basis: Basis, score: float, source: str, share: float = 1) -> list[Evidence]:
    score = min(max(score, 0), 1)
    return [Evidence(skill, basis, score, weight * share, source) for skill, weight in sorted(skills.items())]


def course_evidence(taken: Iterable[Taken], listings: Mapping[str, Listing]) -> Iterator[Evidence]:
    """Each course that she passed, at her best grade."""
    passes: dict[str, list[float | None]] = {}
    for each in taken:
        if each.result is Result.PASSED and each.code in listings:
            passes.setdefault(each.code, []).append(each.grade)
    for code, grades in passes.items():
        best = max((grade for grade in grades if grade is not None), default=UNMARKED)
        yield from spread(listings[code].skills, Basis.COURSE, best, listings[code].title)


def run_evidence(title: str, score: float, *, in_team: bool) -> list[Evidence]:
    if in_team:
        return spread(TEAM_RUN_SKILLS, Basis.TEAMWORK, score, title)
    return spread(RUN_SKILLS, Basis.GAME, score, title)


def project_evidence(title: str, done: int, steps: int, *, handed_in: bool) -> list[Evidence]:
    """Once her group has handed in. She ticks her own steps, so all of them are worth no more than an unmarked pass."""
    return spread(PROJECT_SKILLS, Basis.TEAMWORK, UNMARKED, title, done / steps) if handed_in and done else []


def activity_evidence(activity: Done) -> list[Evidence]:
    share = 1 if activity.hours is None else min(max(activity.hours / FULL_HOURS, LEAST_SHARE), 1)
    return spread(activity.skills, Basis.ACTIVITY, _score(activity), activity.title, share)


def internship_evidence(internship: Done) -> list[Evidence]:
    return spread(internship.skills, Basis.INTERNSHIP, _score(internship), internship.title)


def assessment_evidence(title: str, marks: Mapping[str, int], *, stand_in: bool) -> list[Evidence]:
    weight = ASSESSED_FROM_AFAR if stand_in else ASSESSED
    return [Evidence(skill, Basis.PROJECT, mark / TOP_MARK, weight, title) for skill, mark in sorted(marks.items())]


def _score(done: Done) -> float:
    return UNMARKED if done.score is None else done.score
