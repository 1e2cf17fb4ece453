"""Each concept's chance of mastery, given which of its prerequisites are mastered."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.course import Concept, Course
from pathloom.engine.diagnosis.arrays import Array
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
from pathloom.translation import gettext as _

CEILING = 0.8  # P(mastered) when every prerequisite is
FORMAT = 1


@dataclass(frozen=True)
class FullTable:
    """One chance for each state. Bit i of the position is set when prerequisite i is mastered."""

    prerequisites: tuple[str, ...]
    chances: tuple[float, ...]
    shift: float = 0.0  # see `levelled`

    def in_full(self) -> Array:
        return np.array(self.chances, dtype=float)


@dataclass(frozen=True)
class NoisyAnd:
    """The closed form: the ceiling, times the weight of each prerequisite that is missing."""

    prerequisites: tuple[str, ...]
    ceiling: float
    weights: tuple[float, ...]
    shift: float = 0.0  # see `levelled`

    def in_full(self) -> Array:
        chances = np.array([self.ceiling])
        for weight in self.weights:
            chances = np.concatenate([chances * weight, chances])
        return chances


Table = FullTable | NoisyAnd
Tables = dict[str, Table]  # by concept, in the course's order


def author_tables(course: Course, settings: Settings) -> Tables:
    return {concept.key: _author_table(concept, settings.prior) for concept in course.concepts}


def levelled(table: Table) -> Table:
    """The table that one student is judged by: each of its numbers moved by its shift, in log-odds."""
    if not table.shift:
        return table
    if isinstance(table, FullTable):
        return FullTable(table.prerequisites, tuple(shift_chances(table.chances, table.shift).tolist()))
    ceiling, *weights = shift_chances((table.ceiling, *table.weights), table.shift).tolist()
    return NoisyAnd(table.prerequisites, ceiling, tuple(weights))


def shift_chances(chances: tuple[float, ...], shift: float | Array) -> Array:
    before = np.array(chances, dtype=float)
    raised = before * np.exp(shift)
    return raised / (raised + (1 - before))


def tables_to_json(tables: Tables) -> dict[str, Any]:
    return {"format": FORMAT, "concepts": {key: _table_to_json(table) for key, table in tables.items()}}


def tables_from_json(data: dict[str, Any], course: Course, settings: Settings) -> Tables:
    """The stored tables that still fit the course, and the author's for every other concept."""
    tables = author_tables(course, settings)
    if data.get("format", FORMAT) != FORMAT:
        raise InputError(_("These fitted tables were written by another version of Pathloom."))
    for key, stored in data.get("concepts", {}).items():
        prerequisites = tuple(stored["prerequisites"])
        if key not in tables or tables[key].prerequisites != prerequisites:
            continue
        shift = stored.get("shift", 0.0)
        if "chances" in stored:
            tables[key] = FullTable(prerequisites, tuple(stored["chances"]), shift)
        else:
            tables[key] = NoisyAnd(prerequisites, stored["ceiling"], tuple(stored["weights"]), shift)
    return tables


def _table_to_json(table: Table) -> dict[str, Any]:
    shared = {"prerequisites": list(table.prerequisites), "shift": table.shift}
    if isinstance(table, FullTable):
        return shared | {"chances": list(table.chances)}
    return shared | {"ceiling": table.ceiling, "weights": list(table.weights)}


def _author_table(concept: Concept, prior: float) -> Table:
    count = len(concept.prerequisites)
    if concept.table:
        if len(concept.table) != 2**count or not all(0 <= chance <= 1 for chance in concept.table):
            raise InputError(
                _("The table of “%(concept)s” needs one chance from 0 to 1 for each state of its prerequisites.")
                % {"concept": concept.title}
            )
        return FullTable(concept.prerequisites, concept.table)
    if not count:
        return NoisyAnd((), prior, ())
    ceiling = max(CEILING, (1 + prior) / 2)
    # With independent prerequisites at the prior, this weight leaves the concept at the prior too.
    weight = ((prior / ceiling) ** (1 / count) - prior) / (1 - prior)
    return NoisyAnd(concept.prerequisites, ceiling, (weight,) * count)
