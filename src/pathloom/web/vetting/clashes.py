"""What a link would conflict with, before it is made."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.conflicts import Conflict, ConflictKind, describe, find_conflicts
from pathloom.web.vetting.commands import Triple
from pathloom.web.vetting.desk import Desk

_MAX_NAMED = 8  # concepts of a circle


@dataclass(frozen=True)
class Clash:
    message: str
    links: tuple[Relation, ...]  # that cannot all hold
    drop: tuple[Relation, ...]  # the draft's links that would have to go
    weakest: bool  # the new link is the one that is best left out


def sentence(desk: Desk, link: Relation) -> str:
    return describe(link, {key: desk.title(key) for key in (link.head, link.tail)})


def clash_of(desk: Desk, link: Relation) -> Clash | None:
    first = conflict = _conflict(desk, link, ())
    if first is None:
        return None
    drop: dict[Triple, Relation] = {}
    weakest = False
    while conflict:
        rival = min((each for each in conflict.relations if each is not link), key=lambda each: each.confidence)
        drop[rival.triple], weakest = rival, weakest or conflict.repair is link
        conflict = _conflict(desk, link, drop)
    return Clash(_message(desk, link, first), first.relations, tuple(drop.values()), weakest)


def _message(desk: Desk, link: Relation, conflict: Conflict) -> str:
    if conflict.kind is ConflictKind.CONTRADICTION:
        rival = next(each for each in conflict.relations if each is not link)
        return _("This link contradicts the course, in which %(link)s.") % {"link": sentence(desk, rival)}
    start = conflict.relations.index(link)
    names = [desk.title(each.head) for each in conflict.relations[start:] + conflict.relations[:start]]
    if len(names) > _MAX_NAMED:
        names[_MAX_NAMED - 2 : -1] = ["…"]
    return _("This link would close a circle: %(cycle)s.") % {"cycle": " → ".join([*names, names[0]])}


def _conflict(desk: Desk, link: Relation, without: Container[Triple]) -> Conflict | None:
    """Only the links between its ends, and one way back from tail to head, need be looked at."""
    ends = [(link.head, link.tail), (link.tail, link.head)]
    between = [(head, kind, tail) for head, tail in ends for kind in RelationKind]
    for triples in [*([each] for each in between if each in desk.links), _way_back(desk, link, without)]:
        near = [desk.links[each] for each in triples if each not in without and each != link.triple]
        for conflict in find_conflicts([*near, link]) if near else ():
            if any(each is link for each in conflict.relations):
                return conflict
    return None


def _way_back(desk: Desk, link: Relation, without: Container[Triple]) -> list[Triple]:
    came_from, frontier = {link.tail: link.tail}, deque([link.tail])
    while frontier and link.head not in came_from:
        head = frontier.popleft()
        for tail in desk.tails.get((head, link.kind), ()):
            if tail not in came_from and (head, link.kind, tail) not in without:
                came_from[tail] = head
                frontier.append(tail)
    way, key = [], link.head
    while came_from.get(key, key) != key:
        way.append((came_from[key], link.kind, key))
        key = came_from[key]
    return way
