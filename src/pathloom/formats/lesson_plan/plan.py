"""A theme laid out for reading: what the page, the printed plan and the Word file all show."""

import re
from collections import Counter
from dataclasses import dataclass

from pathloom.engine.atlas.atlas import Link
from pathloom.engine.course import Passage
from pathloom.engine.themes.theme import Covered, Member, Reading, Step, Theme
from pathloom.formats.lesson_plan.drawing import bridges_of, tones_of
from pathloom.formats.lesson_plan.wording import duration, goal_name, grade_name, level_name, link_sentence
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

QUOTATIONS = 2  # for each bridge


@dataclass(frozen=True)
class Bridge:
    number: int  # as on the map
    link: Link
    sentence: str
    ends: tuple[Member, Member]
    quotations: list[Passage]


@dataclass(frozen=True)
class Stage:
    step: Step
    name: str
    member: Member | None  # None for the final product


@dataclass(frozen=True)
class Target:
    covered: Covered
    concepts: str  # their names


@dataclass(frozen=True)
class Source:
    reading: Reading
    concepts: str  # their names
    url: str  # only an address on the web


@dataclass(frozen=True)
class Plan:
    theme: Theme
    tones: dict[str, int]  # by subject
    bridges: list[Bridge]
    stages: list[Stage]
    targets: list[Target]
    sources: list[Source]

    @property
    def subjects(self) -> list[str]:
        return list(dict.fromkeys(member.subject for member in self.theme.concepts))

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.theme.path)

    @property
    def last_concept(self) -> Stage | None:
        return next((each for each in reversed(self.stages) if each.step.topic), None)

    @property
    def allowed_minutes(self) -> int:
        return round(self.theme.brief.hours * 60)

    @property
    def facts(self) -> list[str]:
        brief = self.theme.brief
        return [fact for fact in (grade_name(brief.grade), duration(self.minutes), goal_name(brief.goal)) if fact]

    @property
    def levels(self) -> list[tuple[str, int]]:
        """How many of its standards ask each literacy level, lowest first."""
        counts = Counter(each.standard.level for each in self.theme.standards)
        return [(level_name(level), counts[level]) for level in sorted(counts) if level]


def plan_of(theme: Theme, tones: dict[str, int] | None = None) -> Plan:
    """A speaker's notes are left out, since a plan may be handed to students."""
    members = {member.id: member for member in theme.concepts}
    known = {member.id: member for member in theme.assumed} | members

    def names(topics: tuple[str, ...]) -> str:
        return comma_list(known[topic].name for topic in topics if topic in known)

    bridges = [
        Bridge(
            number,
            link,
            link_sentence(theme, link),
            (members[link.head], members[link.tail]),
            [passage for passage in link.evidence if not passage.note][:QUOTATIONS],
        )
        for number, link in enumerate(bridges_of(theme), 1)
    ]
    return Plan(
        theme,
        tones or tones_of(member.subject for member in theme.concepts),
        bridges,
        [Stage(step, names((step.topic,)) or _("The final product"), known.get(step.topic)) for step in theme.path],
        [Target(covered, names(covered.topics)) for covered in theme.standards],
        [
            Source(each, names(each.topics), each.url if re.match(r"https?://", each.url, re.IGNORECASE) else "")
            for each in theme.readings
        ],
    )
