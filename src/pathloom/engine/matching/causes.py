"""Why no allocation exists, as data that can be stored, and in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

NAMED = 12


class Limit(StrEnum):
    PLACES = "places"
    MINIMUMS = "minimums"
    NO_LIST = "no list"
    SHORT_LISTS = "short lists"
    UNWANTED = "unwanted"
    PINS_OVERFILL = "pins overfill"
    PINS_CROWD_OUT = "pins crowd out"
    PINS_STARVE = "pins starve"
    NO_TEAM_FITS = "no team fits"
    TEAM_SIZES = "team sizes"
    MINIMUM_TO_RUN = "minimum to run"
    UNTRACED = "untraced"  # one of the last two; time ran out before the project was found


@dataclass(frozen=True)
class Cause:
    limit: Limit
    projects: Sequence[str] = ()
    students: Sequence[str] = ()
    needed: int = 0
    available: int = 0

    def describe(self, project_name: Callable[[str], str] = str, student_name: Callable[[str], str] = str) -> str:
        return _wording(self.limit) % {
            "projects": _listed(sorted(map(project_name, self.projects))),
            "students": _listed(sorted(map(student_name, self.students))),
            "needed": self.needed,
            "available": self.available,
        }


class Infeasible(InputError):
    def __init__(self, causes: Sequence[Cause]) -> None:
        super().__init__(" ".join([_("No allocation is possible."), *(each.describe() for each in causes)]))
        self.causes = causes


class OutOfTime(InputError):
    """Before any allocation was found, or shown not to exist."""


def _listed(names: Sequence[str]) -> str:
    if len(names) <= NAMED:
        return comma_list(names)
    return _("%(names)s and %(count)d more") % {"names": comma_list(names[:NAMED]), "count": len(names) - NAMED}


def _wording(limit: Limit) -> str:
    return {
        Limit.PLACES: _(
            "There are too few places: the projects' maximums add up to %(available)d, and the students to %(needed)d."
        ),
        Limit.MINIMUMS: _(
            "The minimums add up to too many: %(needed)d for %(projects)s, and the students number %(available)d."
        ),
        Limit.NO_LIST: _("These students ranked no project that they can join: %(students)s."),
        Limit.SHORT_LISTS: _(
            "Some students ranked too few places: %(needed)d of them (%(students)s) can go only to %(projects)s, "
            "with room for %(available)d at most."
        ),
        Limit.UNWANTED: _(
            "Too few students ranked %(projects)s: the minimum there is %(needed)d in all, and only %(available)d did."
        ),
        Limit.PINS_OVERFILL: _(
            "Too many students are pinned to %(projects)s: %(needed)d (%(students)s), with room for %(available)d."
        ),
        Limit.PINS_CROWD_OUT: _(
            "Pins (%(students)s) leave too little room on %(projects)s: the students who can go nowhere else number "
            "%(needed)d, and the places %(available)d."
        ),
        Limit.PINS_STARVE: _(
            "Pins (%(students)s) leave too few students for %(projects)s: the minimum there is %(needed)d in all, "
            "and only %(available)d can still go."
        ),
        Limit.NO_TEAM_FITS: _(
            "The team sizes of %(projects)s fit no number of students from its minimum, %(needed)d, to its maximum, "
            "%(available)d."
        ),
        Limit.TEAM_SIZES: _(
            "The team sizes cannot be met: the closest allocation gives %(projects)s a group of %(available)d "
            "(%(students)s), which does not divide into its teams, of which the smallest is %(needed)d."
        ),
        Limit.MINIMUM_TO_RUN: _(
            "A project cannot reach its minimum, and is needed: the closest allocation gives %(projects)s a group of "
            "%(available)d (%(students)s), and it needs %(needed)d to run."
        ),
        Limit.UNTRACED: _("The team sizes, or the minimums of the projects that would have to run, cannot all be met."),
    }[limit]
