"""Answers in order, with the tasks between them that have no result and yet need a chance."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from pathloom.engine.tracing.tracer import Tracer
from pathloom.engine.tracing.trails import Event, Trails


@dataclass(frozen=True, eq=False)
class Timeline:
    steps: Trails  # a step whose score is NaN is no answer: no model ever observes it
    moment: Any  # what orders a learner's steps
    clock: str = ""  # the kind of the moments. Those of two logs can be compared if it is the same, and not empty.

    @cached_property
    def answered(self) -> Any:
        return ~np.isnan(self.steps.score)

    @cached_property
    def answers(self) -> Trails:
        return _of_rows(self.steps, self.answered)

    def shared_learners(self, other: "Timeline") -> int:
        return len(set(self.steps.learners) & set(other.answers.learners))

    def compares_with(self, other: "Timeline") -> bool:
        return bool(self.clock) and self.clock == other.clock


def predict_steps(tracer: Tracer, timeline: Timeline, history: Timeline | None = None, *, every: bool = True) -> Any:
    """A chance for each step from her earlier answers, with those in `history` that are strictly earlier.

    Unless `every` is set, steps that are no answers get NaN.
    """
    if history and timeline.compares_with(history) and timeline.shared_learners(history):
        joined, places = _join(timeline, history)
        return predict_steps(tracer, joined, every=every)[places]
    steps, chances = timeline.steps, np.full(len(timeline.steps), np.nan)
    if timeline.answered.any():
        chances[timeline.answered] = tracer.predict(timeline.answers)
    asked = np.flatnonzero(~timeline.answered & every)
    for learner, last in dict(zip(steps.learner[asked].tolist(), asked.tolist(), strict=True)).items():
        memory = tracer.start(tuple(steps.traits[learner].tolist()))
        for place, event in zip(range(steps.starts[learner], last + 1), steps.events(learner), strict=False):
            if timeline.answered[place]:
                tracer.observe(memory, event)
            else:
                chances[place] = tracer.chances(memory, [event.item], event.time)[0]
    return chances


def _of_rows(trails: Trails, rows: Any) -> Trails:
    """`rows` is a mask. Learners and items that have none of them go."""
    counts = np.bincount(trails.learner[rows], minlength=len(trails.learners))
    columns = {name: getattr(trails, name)[rows] for name in Event._fields}
    used, columns["item"] = np.unique(columns["item"], return_inverse=True)
    return Trails(
        learners=[name for name, count in zip(trails.learners, counts, strict=True) if count],
        starts=np.concatenate([[0], np.cumsum(counts[counts > 0])]),
        traits=trails.traits[counts > 0],
        items=[trails.items[place] for place in used.tolist()],
        **columns,
    )


def _join(timeline: Timeline, history: Timeline) -> tuple[Timeline, Any]:
    """The timeline with its learners' answers from `history` put in, and where its own steps went."""
    own, past = timeline.steps, history.answers
    codes = {name: code for code, name in enumerate(own.learners)}
    code_of = np.array([codes.get(name, -1) for name in past.learners])
    learner, moment = code_of[past.learner], history.moment[history.answered]

    def identities(trails: Trails, learners: Any, moments: Any) -> Any:
        names = [item.task or item.concepts for item in trails.items]
        return zip(learners.tolist(), moments.tolist(), map(names.__getitem__, trails.item.tolist()), strict=True)

    known = set(identities(timeline.answers, own.learner[timeline.answered], timeline.moment[timeline.answered]))
    new = np.array([each[0] >= 0 and each not in known for each in identities(past, learner, moment)])
    learner, moment = np.concatenate([own.learner, learner[new]]), np.concatenate([timeline.moment, moment[new]])
    order = np.lexsort((moment, learner))  # stable, so an answer of `history` comes after a step that it ties with
    past = replace(past, item=past.item + len(own.items))
    columns = {name: np.concatenate([getattr(own, name), getattr(past, name)[new]])[order] for name in Event._fields}
    traits, earlier = own.traits.copy(), past.traits[code_of >= 0]
    mine = traits[code_of[code_of >= 0]]
    traits[code_of[code_of >= 0]] = np.where(np.isnan(mine), earlier, mine)
    starts = np.concatenate([[0], np.cumsum(np.bincount(learner))])
    steps = Trails(own.learners, starts, traits, own.items + past.items, **columns)
    return Timeline(steps, moment[order]), np.argsort(order)[: len(own)]
