"""A student's profile, joined afresh on each reading from statements whose SQL is built once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from pathloom.engine.advising.catalogue import Listing, Taken
from pathloom.engine.careers.occupation import Basis, Evidence, Interests
from pathloom.engine.careers.weighing import (
    Done,
    activity_evidence,
    course_evidence,
    internship_evidence,
    project_evidence,
    run_evidence,
    spread,
)
from pathloom.translation import reader_language
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Enrolment, Role, read_class
from pathloom.web.game.api import Player
from pathloom.web.groupwork.api import Share, shares_of
from pathloom.web.learning.api import Reading, Standing, standing_of
from pathloom.web.profiles.own import OwnActivity, own_of
from pathloom.web.profiles.skills import ConceptSkills, concept_skills
from pathloom.web.registry.api import Kind, Record, as_taken, read_calendar, records_of
from pathloom.web.rows import select_values
from pathloom.web.scenarios.api import read_scenario

FULL_SCORE = 100  # of a run's card

EvidenceSource = Callable[[User], Iterable[Evidence]]
_sources: dict[str, EvidenceSource] = {}


def register_evidence(part: str, source: EvidenceSource) -> None:
    """A higher app's evidence, shared with its ProfilePart. Every reading of a profile calls it: make it one query."""
    _sources[part] = source


@dataclass(frozen=True)
class Study:
    """Her place in one class."""

    enrolment: Enrolment
    standing: Standing
    skills: ConceptSkills

    @property
    def klass(self) -> Class:
        return self.enrolment.klass

    @cached_property
    def shown(self) -> list[Reading]:
        """The concepts on which she has answered enough, or that she completed sooner."""
        known = self.standing.model.course.index
        readings = (self.standing.concept(key) for key in self.standing.learner.beliefs if key in known)
        return sorted(
            (each for each in readings if each.has_evidence or each.complete), key=lambda each: known[each.key]
        )


@dataclass(frozen=True)
class Run:
    """A finished run of the game."""

    title: str  # the scenario's
    score: float
    bankrupt: bool
    in_team: bool
    finished: datetime


@dataclass(frozen=True)
class Profile:
    studies: tuple[Study, ...]
    runs: tuple[Run, ...]
    projects: tuple[Share, ...]
    records: tuple[Record, ...]  # the registry's
    taken: tuple[Taken, ...]
    listings: Mapping[str, Listing]  # the whole catalogue, with courses that are no longer offered
    interests: Interests
    topics: str  # that interest her, in her own words
    ratings: Mapping[str, float]
    own_activities: tuple[OwnActivity, ...]
    added: Mapping[str, tuple[Evidence, ...]]  # higher apps' evidence, by part

    @cached_property
    def evidence(self) -> tuple[Evidence, ...]:
        """Self-ratings are among it, on the basis SELF. An activity on her own word is no evidence."""
        return tuple(self._evidence())

    @property
    def shown(self) -> tuple[Evidence, ...]:
        return tuple(each for each in self.evidence if each.basis is not Basis.SELF)

    def only(self, parts: Collection[str]) -> "Profile":
        """As somebody sees it who may see these parts. Its evidence rests on them alone."""
        kinds = {Kind.COURSE: "courses", Kind.ACTIVITY: "activities", Kind.INTERNSHIP: "internships"}
        return replace(
            self,
            studies=self.studies if "mastery" in parts else (),
            runs=tuple(each for each in self.runs if ("teamwork" if each.in_team else "game") in parts),
            projects=self.projects if "teamwork" in parts else (),
            records=tuple(each for each in self.records if kinds[Kind(each.kind)] in parts),
            taken=self.taken if "courses" in parts else (),
            interests=self.interests if "interests" in parts else (),
            topics=self.topics if "interests" in parts else "",
            ratings=self.ratings if "ratings" in parts else {},
            own_activities=self.own_activities if "ratings" in parts else (),
            added={part: evidence for part, evidence in self.added.items() if part in parts},
        )

    def _evidence(self) -> Iterator[Evidence]:
        for study in self.studies:
            for each in study.shown:
                yield from spread(
                    study.skills.get(each.key, {}),
                    Basis.PRACTICE,
                    each.mastery,
                    each.title.in_language(reader_language()),
                )
        for run in self.runs:
            yield from run_evidence(run.title, run.score / FULL_SCORE, in_team=run.in_team)
        for share in self.projects:
            yield from project_evidence(share.project, share.done, share.steps, handed_in=share.handed_in)
        yield from course_evidence(self.taken, self.listings)
        for record in self.records:
            if record.kind != Kind.COURSE:
                title = ", ".join(filter(None, (record.title, record.organisation)))
                weigh = activity_evidence if record.kind == Kind.ACTIVITY else internship_evidence
                yield from weigh(Done(title, record.skills, record.score, record.hours))
        for evidence in self.added.values():
            yield from evidence
        for skill, level in sorted(self.ratings.items()):
            yield Evidence(skill, Basis.SELF, level, 1, "")


def profile_of(user: User, now: datetime) -> Profile:
    """All of it. For anybody but her, keep `only(parts_seen(viewer, user))`."""
    records, calendar, own = records_of(user), read_calendar(), own_of(user)
    runs = (
        Run(read_scenario(version).title.in_language(reader_language()), *rest)
        for version, *rest in select_values(_finished_runs, user.pk)
    )
    return Profile(
        studies=tuple(_study(user, now, *row) for row in select_values(_enrolments, user.pk)),
        runs=tuple(runs),
        projects=tuple(shares_of(user.pk)),
        records=tuple(records),
        taken=as_taken(records, calendar),
        listings=calendar.listings,
        interests=tuple(own.interests),
        topics=own.topics,
        ratings=own.ratings,
        own_activities=tuple(OwnActivity(**each) for each in own.activities),
        added={part: tuple(source(user)) for part, source in _sources.items()},
    )


def _study(
    user: User, now: datetime, pk: int, class_id: int, section_id: int | None, dropped: datetime | None
) -> Study:
    enrolment = Enrolment(pk=pk, klass=read_class(class_id), user=user, section_id=section_id, dropped=dropped)
    return Study(enrolment, standing_of(enrolment, now), concept_skills(enrolment.klass))


def _enrolments(user_id: int) -> QuerySet[Any, Any]:
    """What she showed in a class that she has left is hers still."""
    hers = Enrolment.objects.filter(user=user_id, role=Role.STUDENT).exclude(dropped__isnull=False, state=None)
    return hers.order_by("-klass__starts", "pk").values_list("pk", "klass", "section", "dropped")


def _finished_runs(user_id: int) -> QuerySet[Any, Any]:
    """Not a replay, whose market she knew, nor the run of a team that she left."""
    hers = Player.objects.filter(enrolment__user=user_id, play__finished__isnull=False, play__replay=False)
    hers = hers.exclude(game=None, play__game__isnull=False).order_by("-play__finished")
    return hers.values_list("play__version", "play__score", "play__bankrupt", "play__in_team", "play__finished")
