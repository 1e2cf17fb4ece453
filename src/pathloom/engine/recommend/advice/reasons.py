"""Why a resource is suggested: the factor that raised it most, traced to its cause as a path in the graph."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from pathloom.engine.recommend.advice.fuzzy import Factor
from pathloom.engine.recommend.advice.knowledge import Knowledge
from pathloom.engine.recommend.advice.shelf import Shelf
from pathloom.engine.recommend.advice.taste import PREDICTED, Taste

RECENT = 5  # of her history, in which a cause is looked for
HIGH = PREDICTED / 3  # of a model's prediction, from which on it is worth telling


class Cause(StrEnum):
    FOCUS = "focus"  # it has just gone wrong
    HARD = "hard"  # enough answers of her own show it weak
    SHAKY = "shaky"  # her first few do
    FADED = "faded"  # she knew it once
    NAMED = "named"  # it matches an interest
    NEAR_NAMED = "near-named"  # it is one prerequisite away from an interest's concept
    OPENED = "opened"  # it is on, or beside, the concept of something that she opened
    LEARNT = "learnt"  # a model fitted on what students open, for no cause that the graph shows
    FOLLOWED = "followed"  # that model, and because of what she opened
    NEW = "new"  # it was added lately, and has no concept
    ALIKE = "alike"  # her history and interests as a whole
    READY = "ready"
    START = "start"  # it has no prerequisites
    FITS = "fits"
    NONE = "none"  # nothing speaks for it, but the list had room


@dataclass(frozen=True)
class Reason:
    cause: Cause
    path: tuple[str, ...] = ()  # concepts joined by prerequisites, from the cause to one that the resource explains
    interest: str = ""
    resource: str = ""  # the one that she opened
    aside: bool = False  # the path ends at a concept that is not the resource's first


def reason_for(row: int, factor: Factor | None, knowledge: Knowledge, taste: Taste, *, new: bool = False) -> Reason:
    reason = _of_factor(row, factor, knowledge, taste)
    first = _keys(knowledge.shelf, *knowledge.shelf.concepts_of[row][:1])
    if reason.cause is Cause.NONE and new and not first:
        return Reason(Cause.NEW)
    if reason.cause is Cause.NONE and taste.learnt and taste.predicted[row] >= HIGH:
        return replace(reason, cause=Cause.FOLLOWED if not new and taste.raised_by_history[row] else Cause.LEARNT)
    return replace(reason, aside=reason.path[-1:] not in ((), first))


def _of_factor(row: int, factor: Factor | None, knowledge: Knowledge, taste: Taste) -> Reason:
    shelf = knowledge.shelf
    own = shelf.concepts_of[row]
    if factor is Factor.INTEREST:
        return _of_interest(row, shelf, taste)
    if factor is Factor.NEED:
        path = _keys(shelf, *knowledge.path_of_need(row))
        return Reason(_weakness(knowledge, path[0]), path)
    if factor is Factor.READINESS:
        concept = min(own, key=lambda each: knowledge.footing[each])
        if not shelf.prerequisites[concept]:
            return Reason(Cause.START, _keys(shelf, concept))
        first = min(shelf.prerequisites[concept], key=lambda each: knowledge.grasp[each])
        return Reason(Cause.READY, _keys(shelf, first, concept))
    if factor is Factor.FIT:
        return Reason(Cause.FITS, _keys(shelf, max(own, key=lambda each: knowledge.diagnosis.answers[each])))
    return Reason(Cause.NONE, _keys(shelf, *own[:1]))


def _weakness(knowledge: Knowledge, key: str) -> Cause:
    if knowledge.focus:
        return Cause.FOCUS
    belief, settings = knowledge.beliefs[key], knowledge.settings
    if belief.q >= settings.weak:
        return Cause.FADED
    return Cause.HARD if belief.answers >= settings.min_answers else Cause.SHAKY


def _of_interest(row: int, shelf: Shelf, taste: Taste) -> Reason:
    """The graph proposes a cause for a model's score. It is stated only if the score falls without it."""
    if taste.matches[:, row].any():
        interest = taste.interests[int(taste.matches[:, row].argmax())]
        shared = [concept for concept in shelf.concepts_of[row] if concept in interest.concepts]
        return Reason(Cause.NAMED, _keys(shelf, *shared[:1]), interest.typed)
    for reason, without in _proposals(row, shelf, taste):
        if without.predicted[row] < taste.predicted[row] - 1e-9:
            return reason
    return Reason(Cause.LEARNT if taste.learnt else Cause.ALIKE, _keys(shelf, *shelf.concepts_of[row][:1]))


def _proposals(row: int, shelf: Shelf, taste: Taste) -> Iterator[tuple[Reason, Taste]]:
    """At most one from her history and one from her interests, since trying each runs the model again."""
    own = shelf.concepts_of[row]
    paths: dict[int, tuple[int, ...]] = {
        near: (near, concept) for concept in own for near in (*shelf.prerequisites[concept], *shelf.dependants[concept])
    }
    paths |= {concept: (concept,) for concept in own}
    recent = taste.history[: -RECENT - 1 : -1].tolist()
    opened = [(each, paths[concept]) for each in recent for concept in shelf.concepts_of[each] if concept in paths]
    if opened:
        source, path = min(opened, key=lambda each: len(each[1]))
        kept = np.array([path[0] not in shelf.concepts_of[each] for each in taste.history.tolist()])
        reason = Reason(Cause.OPENED, _keys(shelf, *path), resource=shelf.resources[source].key)
        yield reason, replace(taste, history=taste.history[kept])
    named = [(each, paths[concept]) for each in taste.interests for concept in each.concepts if concept in paths]
    for interest, path in named[:1]:
        others = tuple(each for each in taste.interests if each is not interest)
        yield Reason(Cause.NEAR_NAMED, _keys(shelf, *path), interest.typed), replace(taste, interests=others)


def _keys(shelf: Shelf, *concepts: int) -> tuple[str, ...]:
    return tuple(shelf.course.concepts[row].key for row in concepts)
