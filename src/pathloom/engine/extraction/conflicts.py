"""Relations that cannot all hold, and which one to drop."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.reach import Reach, sort_nodes
from pathloom.translation import gettext as _

_ORDERS = (RelationKind.PREREQUISITE, RelationKind.PART_OF, RelationKind.KIND_OF)
_RIVALS = {RelationKind.PART_OF: RelationKind.KIND_OF, RelationKind.KIND_OF: RelationKind.PART_OF}
_MAX_NAMED = 8  # concepts in the message for a cycle


class ConflictKind(StrEnum):
    CYCLE = "cycle"
    CONTRADICTION = "contradiction"


@dataclass(frozen=True)
class Conflict:
    kind: ConflictKind
    relations: tuple[Relation, ...]  # a cycle's run from head to tail; the repair is last
    repair: Relation  # the one to drop

    def message(self, titles: Mapping[str, str]) -> str:
        """Plain text that names the fault and the repair. `titles` are the concepts', by key."""
        said = {"drop": describe(self.repair, titles), "keep": describe(self.relations[0], titles)}
        if len(self.relations) == 1:
            return _("A concept cannot be linked to itself. Remove the link that says %(drop)s.") % said
        if self.kind is ConflictKind.CONTRADICTION:
            return _("One link says %(keep)s, and another that %(drop)s. Remove the second.") % said
        names = [titles.get(each.head, each.head) for each in self.relations]
        if len(names) > _MAX_NAMED:
            names[_MAX_NAMED - 2 : -1] = ["…"]
        said["cycle"] = " → ".join([*names, names[0]])
        return _("These links go round in a circle: %(cycle)s. Remove the link that says %(drop)s.") % said


def describe(relation: Relation, titles: Mapping[str, str]) -> str:
    wording = {
        RelationKind.PREREQUISITE: _("“%(head)s” comes before “%(tail)s”"),
        RelationKind.PART_OF: _("“%(head)s” is part of “%(tail)s”"),
        RelationKind.KIND_OF: _("“%(head)s” is a kind of “%(tail)s”"),
        RelationKind.APPLIES_TO: _("“%(head)s” applies to “%(tail)s”"),
        RelationKind.RELATED: _("“%(head)s” is related to “%(tail)s”"),
    }[relation.kind]
    head, tail = (titles.get(key, key) for key in (relation.head, relation.tail))
    return wording % {"head": head, "tail": tail}


def find_conflicts(relations: Iterable[Relation]) -> list[Conflict]:
    """Making every repair leaves no conflict. Of equally confident links the later goes, so list a teacher's first."""
    conflicts = []
    kept: dict[tuple[str, RelationKind, str], Relation] = {}
    seen = set()
    for each in sorted(relations, key=lambda relation: -relation.confidence):
        if each.triple in seen:
            continue
        seen.add(each.triple)
        if each.head == each.tail:
            conflicts.append(Conflict(ConflictKind.CYCLE, (each,), each))
        elif rival := next((kept[triple] for triple in _denied_by(each) if triple in kept), None):
            conflicts.append(Conflict(ConflictKind.CONTRADICTION, (rival, each), each))
        else:
            kept[each.triple] = each
    for kind in _ORDERS:
        conflicts += _cycles([each for each in kept.values() if each.kind is kind])
    return conflicts


def without_conflicts(relations: Iterable[Relation]) -> list[Relation]:
    """In their order."""
    relations = list(relations)
    dropped = {conflict.repair.triple for conflict in find_conflicts(relations)}
    return [each for each in relations if each.triple not in dropped]


def _denied_by(relation: Relation) -> Iterator[tuple[str, RelationKind, str]]:
    if relation.kind is not RelationKind.RELATED:
        yield relation.tail, relation.kind, relation.head
    if rival := _RIVALS.get(relation.kind):
        yield relation.head, rival, relation.tail
        yield relation.tail, rival, relation.head


def _cycles(relations: list[Relation]) -> Iterator[Conflict]:
    """They come most confident first, so the link that closes a cycle is its weakest."""
    reach, by_ends = Reach(), {(each.head, each.tail): each for each in relations}
    clear = {*sort_nodes(by_ends), *sort_nodes((tail, head) for head, tail in by_ends)}
    for each in relations:
        if each.head not in clear and each.tail not in clear and not reach.add(each.head, each.tail):
            others = [by_ends[ends] for ends in pairwise(reach.path(each.tail, each.head))]
            yield Conflict(ConflictKind.CYCLE, (*others, each), each)
