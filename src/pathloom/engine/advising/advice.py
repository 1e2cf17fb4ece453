"""A ranked list for the coming term. Each part of a course's score is a reason that can be told."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from pathloom.engine.advising.catalogue import Listing, Taken
from pathloom.engine.advising.eligibility import Access, Coming, Status, Transcript, keys_to
from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.careers.occupation import RIASEC, Interests
from pathloom.engine.recommend.data import Query
from pathloom.engine.recommend.recommender import Scorer

# The weights of the parts, each of which runs from 0 to 1. They are a policy, and are not fitted.
GOAL, HISTORY, INTEREST, RISK, FEEDBACK, LEVEL, RETAKE = 1.0, 0.6, 0.4, 0.4, 0.3, 0.3, 0.3
PASSED_ON = 0.6  # of a locked course's worth to her goal, to a prerequisite
NEEDED = 0.25  # of the worth of the course that serves her goal best
SAFE = 0.8  # a chance of passing above this earns nothing, so that the list does not lead to easy courses
TOLD = 0.3  # of a part, from which on it is given as a reason
LONGEST_CHAIN, MOST_TOPICS = 6, 20

# The chance that she passes each course; NaN without evidence.
Chances = Callable[[Sequence[Listing]], np.ndarray]


@dataclass(frozen=True)
class Student:
    taken: Sequence[Taken] = ()
    interests: Interests = ()
    gaps: Mapping[str, float] = field(default_factory=dict)  # by skill, how much her goal lacks of it
    useful: Collection[str] = ()  # codes
    dismissed: Collection[str] = ()
    topics: str = ""  # that interest her, in her own words, with commas between them


@dataclass(frozen=True, eq=False)
class Sources:
    """All but the prospectus are missing on a site's first day."""

    prospectus: Prospectus
    appeals: np.ndarray | None = None  # see `interests.appeals`
    scorer: Scorer | None = None  # fitted on past students, for `prospectus.graph`


class Cause(StrEnum):
    GOAL = "goal"  # it teaches skills that her goal lacks
    LEADS = "leads"  # to a course that does
    INTEREST = "interest"
    TOPIC = "topic"  # that she named
    BUILDS = "builds"  # on a course that she has passed or is taking
    ALIKE = "alike"  # to a course of hers
    LEARNT = "learnt"  # from what past students took
    USEFUL = "useful"  # it is like one that she marked so
    RETAKE = "retake"
    LEVEL = "level"  # it is meant for her year
    OPEN = "open"  # nothing speaks for it but that she may take it


@dataclass(frozen=True)
class Reason:
    cause: Cause
    about: tuple[str, ...] = ()  # skills, an interest, a topic or a code


@dataclass(frozen=True)
class Pick:
    listing: Listing
    access: Access
    reasons: tuple[Reason, ...]  # the weightiest first
    chance: float | None
    needed: bool  # by her goal


@dataclass(frozen=True)
class NearMiss:
    listing: Listing
    keys: tuple[str, ...]  # courses open to her, any one of which unlocks it
    reasons: tuple[Reason, ...]


class Advice:
    def __init__(self, sources: Sources, student: Student, coming: Coming, chances: Chances | None = None) -> None:
        self._sources, self._student, self._chances = sources, student, chances
        self._prospectus = prospectus = sources.prospectus
        self._transcript = Transcript(student.taken, coming)
        self.access = [self._transcript.access(each, prospectus) for each in prospectus.listings]
        self._history = prospectus.rows(self._transcript.history)
        self._open = np.array([each.status is Status.OPEN for each in self.access], dtype=bool)
        self._ahead = self._open | np.array([each.status in _LATER for each in self.access], dtype=bool)
        self._wanted = np.ones(len(prospectus), dtype=bool)
        self._wanted[prospectus.rows(student.dismissed)] = False
        self._year = max(int(prospectus.levels[self._history].max(initial=0)), 1)

    def picks(self, count: int) -> list[Pick]:
        return [self._pick(row) for row in self._ranked(self._open)[:count]]

    def pick(self, code: str) -> Pick:
        """Of any course, such as one on her shortlist."""
        return self._pick(self._prospectus.row[code])

    def near_misses(self, count: int) -> list[NearMiss]:
        """Courses that one more, which she may take in the coming term, would unlock."""
        found: list[NearMiss] = []
        prospectus = self._prospectus
        takeable = {prospectus.listings[row].code for row in np.flatnonzero(self._open & self._wanted)}
        for row in self._ranked(self._ahead & ~self._open):
            listing = prospectus.listings[row]
            if keys := keys_to(listing.code, self.access[row], prospectus, takeable):
                reasons = tuple(each for each in self._reasons(row) if each.cause is not Cause.OPEN)
                found.append(NearMiss(listing, keys, reasons))
                if len(found) == count:
                    break
        return found

    def _ranked(self, among: np.ndarray) -> list[int]:
        rows = np.flatnonzero(among & self._wanted)
        return rows[np.lexsort((self._prospectus.levels[rows], -self._score[rows].round(9)))].tolist()

    def _pick(self, row: int) -> Pick:
        chance = None if np.isnan(self._chance[row]) else float(self._chance[row])
        listing = self._prospectus.listings[row]
        return Pick(listing, self.access[row], self._reasons(row), chance, bool(self._needed[row]))

    @cached_property
    def _score(self) -> np.ndarray:
        levels = self._prospectus.levels
        astray = np.where(levels > 0, (abs(levels - self._year - 0.5) - 0.5).clip(0, 2) / 2, 0)
        risk = np.where(self._needed, 0, np.nan_to_num(1 - self._chance / SAFE).clip(0))
        retake = np.array([each.retake for each in self.access], dtype=bool)
        feedback = self._like(self._student.useful) - self._like(self._student.dismissed)
        interest = self._interest.copy()
        interest[list(self._topics)] = 1
        wishes = GOAL * self._goal[0] + HISTORY * self._habit + INTEREST * interest + FEEDBACK * feedback
        return wishes + RETAKE * retake - LEVEL * astray - RISK * risk

    @cached_property
    def _chance(self) -> np.ndarray:
        chance, rows = np.full(len(self._prospectus), np.nan), np.flatnonzero(self._open)
        if self._chances and len(rows):
            chance[rows] = self._chances([self._prospectus.listings[row] for row in rows])
        return chance

    @cached_property
    def _lacking(self) -> np.ndarray:
        """(skills,)"""
        return self._prospectus.over_skills(self._student.gaps).clip(0)

    @cached_property
    def _own_worth(self) -> np.ndarray:
        return _of_best(self._prospectus.teaches @ self._lacking * self._ahead)

    @cached_property
    def _goal(self) -> tuple[np.ndarray, dict[int, int]]:
        """Each course's worth to her goal, and the locked course that a prerequisite owes its worth to."""
        worth, leads = self._own_worth.copy(), dict[int, int]()
        raised, hopeful = np.flatnonzero(worth * self._wanted).tolist(), self._ahead & self._wanted
        for _step in range(LONGEST_CHAIN):
            givers, raised = raised, []
            for row in givers:
                for code in (code for group in self.access[row].missing for code in group):
                    key = self._prospectus.row.get(code)
                    if key is not None and hopeful[key] and PASSED_ON * worth[row] > worth[key]:
                        worth[key], leads[key] = PASSED_ON * worth[row], leads.get(row, row)
                        raised.append(key)
        return worth, leads

    @cached_property
    def _needed(self) -> np.ndarray:
        """Every step toward a needed course is needed, however far back."""
        worth, leads = self._goal
        needed = worth >= NEEDED
        for key, row in leads.items():
            needed[key] |= self._own_worth[row] >= NEEDED
        return needed

    @cached_property
    def _habit(self) -> np.ndarray:
        """Models' scores have no common unit, so a fitted one counts by rank. Tied courses share the lowest."""
        if self._sources.scorer is None:
            return _of_best(self._prospectus.likeness.to_history(self._history) * self._ahead)
        scores = self._sources.scorer([Query(self._history)])[0]
        return _of_best(np.searchsorted(np.sort(scores[self._ahead]), scores) * self._ahead) ** 2

    @cached_property
    def _by_interest(self) -> np.ndarray:
        """(courses, interests). Only what she likes more than her own mean counts."""
        if self._sources.appeals is None or not self._student.interests:
            return np.zeros((len(self._prospectus), len(RIASEC)))
        hers = np.array(self._student.interests)
        return self._sources.appeals * (hers - hers.mean()).round(9).clip(0)

    @cached_property
    def _interest(self) -> np.ndarray:
        return _of_best(self._by_interest.sum(axis=1).clip(0) * self._ahead)

    @cached_property
    def _topics(self) -> dict[int, str]:
        """For a course, the first that it is about."""
        named = re.split(r"[,;，；、。\n]|(?<=[一-鿿])\s+(?=[一-鿿])", self._student.topics)[:MOST_TOPICS]
        return {row: topic.strip() for topic in reversed(named) for row in self._prospectus.about(topic)}

    def _like(self, codes: Collection[str]) -> np.ndarray:
        rows = self._prospectus.rows(sorted(codes))
        if not len(rows):
            return np.zeros(len(self._prospectus))
        return self._prospectus.likeness.to_others(rows, np.ones(len(rows))).clip(0, 1)

    def _reasons(self, row: int) -> tuple[Reason, ...]:
        prospectus, (worth, leads) = self._prospectus, self._goal
        found: list[tuple[float, Reason]] = []
        if self._own_worth[row] >= NEEDED:
            closed = prospectus.teaches[row] * self._lacking
            skills = tuple(prospectus.skills[at] for at in np.argsort(-closed, kind="stable")[:2] if closed[at] > 0)
            found.append((GOAL * self._own_worth[row], Reason(Cause.GOAL, skills)))
        if row in leads and self._needed[row]:
            found.append((GOAL * worth[row], Reason(Cause.LEADS, (prospectus.listings[leads[row]].code,))))
        if row in self._topics:
            found.append((INTEREST, Reason(Cause.TOPIC, (self._topics[row],))))
        elif self._interest[row] >= TOLD:
            interest = RIASEC[int(self._by_interest[row].argmax())]
            found.append((INTEREST * self._interest[row], Reason(Cause.INTEREST, (interest,))))
        if self._habit[row] >= TOLD:
            found += [(HISTORY * self._habit[row], reason) for reason in self._from_history(row)]
        if alike := self._most_like(row, prospectus.rows(sorted(self._student.useful))):
            found.append((FEEDBACK * TOLD, Reason(Cause.USEFUL, alike)))
        if self.access[row].retake:
            found.append((RETAKE, Reason(Cause.RETAKE)))
        if not found:
            return (Reason(Cause.LEVEL if prospectus.levels[row] == self._year else Cause.OPEN),)
        return tuple(reason for _weight, reason in sorted(found, key=lambda pair: -pair[0]))

    def _from_history(self, row: int) -> list[Reason]:
        held = self._transcript.passed | self._transcript.under_way
        needs = [code for group in self._prospectus.listings[row].prerequisites for code in group if code in held]
        builds = [Reason(Cause.BUILDS, (code,)) for code in needs[:1]]
        if self._sources.scorer is not None:
            return [*builds, Reason(Cause.LEARNT)]
        return builds or [Reason(Cause.ALIKE, (code,)) for code in self._most_like(row, self._history, least=1e-9)]

    def _most_like(self, row: int, among: np.ndarray, least: float = TOLD) -> tuple[str, ...]:
        if not len(among):
            return ()
        likeness = self._prospectus.likeness.to_others(np.array([row]), np.ones(1))[among]
        return (self._prospectus.listings[among[likeness.argmax()]].code,) if likeness.max() >= least else ()


_LATER = (Status.LOCKED, Status.RESTING)


def _of_best(values: np.ndarray) -> np.ndarray:
    return values / max(values.max(initial=0), 1e-9)
