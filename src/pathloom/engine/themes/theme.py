"""A theme, and what a teacher asks for. A theme holds all that its page shows, so that it can be stored."""

from dataclasses import dataclass
from enum import StrEnum

from pathloom.engine.atlas.atlas import Link
from pathloom.engine.course import Standard


class Goal(StrEnum):
    """What a path is for. A student's preferred ways of working go by the same names."""

    OVERVIEW = "overview"
    MODELLING = "modelling"  # mathematical
    INQUIRY = "inquiry"  # in the laboratory or the field
    MAKING = "making"  # designing and building
    CULTURE = "culture"  # reading, history and writing


@dataclass(frozen=True)
class Brief:
    query: str  # a keyword or a driving question
    grade: str = ""  # as in `Standard.grades`; any if empty
    subjects: tuple[str, ...] = ()  # all if empty
    hours: float = 8
    goal: Goal = Goal.OVERVIEW


@dataclass(frozen=True)
class Member:
    id: str  # a topic's
    name: str
    subject: str
    summary: str = ""  # plain text, fit for students
    reason: str = ""  # why it is in the theme


@dataclass(frozen=True)
class Covered:
    standard: Standard  # its `level` is the literacy level that it asks
    topics: tuple[str, ...]
    stated: bool  # a teacher aligned them; otherwise their words match


@dataclass(frozen=True)
class Reading:
    """A resource that students may see."""

    course: str  # the atlas's name for it
    key: str
    title: str
    topics: tuple[str, ...]
    url: str = ""
    minutes: int = 0


@dataclass(frozen=True)
class Step:
    topic: str  # empty for the last step, in which the product is finished
    minutes: int
    activity: str  # what students do


@dataclass(frozen=True)
class Theme:
    title: str
    question: str  # the driving question
    brief: Brief
    concepts: tuple[Member, ...]
    links: tuple[Link, ...]  # among `concepts`; a bridge has its reason
    path: tuple[Step, ...]  # for `brief.goal`
    standards: tuple[Covered, ...] = ()
    assumed: tuple[Member, ...] = ()  # what students must already know
    readings: tuple[Reading, ...] = ()
    product: str = ""  # what a group hands in at the end
    connectivity: float = 0  # from 0 to 1
    fit: float | None = None  # to the standards, from 0 to 1; None where there are none
    notes: tuple[str, ...] = ()  # for the teacher, such as that the material does not support the goal
    goals: tuple[Goal, ...] = ()  # those that its material supports


@dataclass(frozen=True)
class Design:
    themes: tuple[Theme, ...]
    near: tuple[str, ...] = ()  # keywords to try, where hers matches nothing
    unbridged: tuple[str, ...] = ()  # subjects that she asked for, and that no real bridge reaches
    notes: tuple[str, ...] = ()
