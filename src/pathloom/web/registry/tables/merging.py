"""Steps that the tables share."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from pathloom.formats.registry.cells import read_skills
from pathloom.formats.registry.sheets import Row
from pathloom.translation import comma_list
from pathloom.web.registry.kinds import Plan


def merge(plan: Plan, row: Row, saved: Model, values: Mapping[str, Any], edited: list[str]) -> bool:
    """Gives `saved` the values of the row, but for those that staff have edited. True if any changed."""
    differing = [name for name, value in values.items() if getattr(saved, name) != value]
    if kept := [name for name in differing if name in edited]:
        plan.leave_out(
            row, _("staff have corrected “%(fields)s” here, and that is kept") % {"fields": comma_list(kept)}
        )
    for name in set(differing) - set(kept):
        setattr(saved, name, values[name])
    return len(differing) > len(kept)


def count(plan: Plan, *, new: bool, changed: bool) -> bool:
    """True where there is something to write."""
    plan.new += new
    plan.changed += changed and not new
    plan.same += not (new or changed)
    return new or changed


def named_skills(plan: Plan, row: Row) -> dict[str, float]:
    skills, unknown = read_skills(row["skills"])
    if unknown:
        plan.leave_out(row, _("“%(names)s” is not a known skill; the rest is kept") % {"names": comma_list(unknown)})
    return skills
