"""A theme's parts in a teacher's words."""

from typing import NamedTuple

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.course import Cognition, Passage, RelationKind
from pathloom.engine.themes.theme import Goal, Theme
from pathloom.translation import gettext as _
from pathloom.translation import pgettext


def goal_name(goal: Goal) -> str:
    return {
        Goal.OVERVIEW: _("Overview"),
        Goal.MODELLING: _("Mathematical modelling"),
        Goal.INQUIRY: _("Laboratory inquiry"),
        Goal.MAKING: _("Designing and making"),
        Goal.CULTURE: _("History and culture"),
    }[goal]


def level_name(level: Cognition) -> str:
    names = (
        _("Not stated"),
        _("Remember"),
        _("Understand"),
        pgettext("level of Bloom taxonomy", "Apply"),
        _("Analyse"),
        pgettext("level of Bloom taxonomy", "Evaluate"),
        pgettext("level of Bloom taxonomy", "Create"),
    )
    return names[level]


def origin_name(origin: Origin) -> str:
    return {
        Origin.COURSE: _("Stated in a course"),
        Origin.TEXT: _("Found in your material"),
        Origin.MODEL: _("Predicted, not yet accepted"),
    }[origin]


def grade_name(grade: str) -> str:
    return _("Grade %(grade)s") % {"grade": grade} if grade.isdigit() or grade in ("K", "PK") else grade


def link_sentence(theme: Theme, link: Link) -> str:
    names = {member.id: member.name for member in theme.concepts}
    return {
        RelationKind.PREREQUISITE: _("“%(head)s” comes before “%(tail)s”"),
        RelationKind.PART_OF: _("“%(head)s” is part of “%(tail)s”"),
        RelationKind.KIND_OF: _("“%(head)s” is a kind of “%(tail)s”"),
        RelationKind.APPLIES_TO: _("“%(head)s” applies to “%(tail)s”"),
        RelationKind.RELATED: _("“%(head)s” is related to “%(tail)s”"),
    }[link.kind] % {"head": names[link.head], "tail": names[link.tail]}


def place_of(passage: Passage) -> str:
    page = _("page %(page)d") % {"page": passage.page} if passage.page else ""
    return ", ".join(part for part in (passage.source, passage.heading, page) if part)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [_("%(hours)d h") % {"hours": hours}] if hours else []
    return " ".join([*parts, _("%(minutes)d min") % {"minutes": rest}] if rest or not hours else parts)


def map_key() -> str:
    return _("A dashed, numbered line is a bridge between subjects. An arrow leads from a prerequisite.")


class Score(NamedTuple):
    name: str
    share: float | None
    meaning: str


def scores_of(theme: Theme) -> tuple[Score, Score]:
    joined = _(
        "How near its concepts are to one another. Two that are linked count in full, two links apart for a half, "
        "three apart for a third."
    )
    fitting = _(
        "The share of its concepts that serve a standard of the grade. One that is only matched by wording counts "
        "for less than one that a teacher aligned."
    )
    return Score(_("Connectivity"), theme.connectivity, joined), Score(_("Fit to the standards"), theme.fit, fitting)
