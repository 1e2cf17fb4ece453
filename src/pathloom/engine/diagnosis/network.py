"""The Bayesian network's structure, compiled once for a version of a course."""

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from pathloom.engine.course import Course
from pathloom.engine.diagnosis.exact import ExactInference
from pathloom.engine.diagnosis.junction_tree import JunctionTree, build_junction_tree
from pathloom.engine.diagnosis.loopy import LoopyInference
from pathloom.engine.diagnosis.tables import Table
from pathloom.errors import InputError
from pathloom.translation import gettext as _

# Both take evidence as log likelihood ratios, (concepts, learners), and offer `posterior` and `expected_counts`.
Inference = ExactInference | LoopyInference


@dataclass(frozen=True, eq=False)
class Network:
    parents: tuple[tuple[int, ...], ...]  # the rows of each concept's prerequisites
    order: tuple[int, ...]  # prerequisites first
    tree: JunctionTree | None  # None past the clique budget

    @property
    def exact(self) -> bool:
        return self.tree is not None

    def with_tables(self, tables: Sequence[Table]) -> Inference:
        """Inference under these tables, one for each row."""
        return ExactInference(self.tree, tables) if self.tree else LoopyInference(self.parents, tables)


def compile_network(course: Course) -> Network:
    try:
        parents = tuple(tuple(course.index[key] for key in concept.prerequisites) for concept in course.concepts)
        order = tuple(TopologicalSorter(dict(enumerate(parents))).static_order())
    except KeyError as error:
        raise InputError(_("The prerequisite “%(key)s” is not a concept.") % {"key": error.args[0]}) from None
    except CycleError as error:
        cycle = " → ".join(str(course.concepts[row].title) for row in error.args[1])
        raise InputError(_("The prerequisites go round in a circle: %(cycle)s.") % {"cycle": cycle}) from None
    return Network(parents, order, build_junction_tree(parents))
