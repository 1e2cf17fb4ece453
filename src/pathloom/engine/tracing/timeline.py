"""Answers in order, with the tasks between them that have no result and yet need a chance."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product
from typing import Any

import numpy as np

from pathloom.engine.tracing.tracer import Tracer
from pathloom.engine.tracing.trails import Event, Trails

_DAY = 86_400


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

    @cached_property
    def precision(self) -> Any:
        """For each step, the seconds after its moment in which it may truly lie: a day for a bare date, and so on."""
        if self.clock not in ("dates", "seconds"):
            return np.zeros(len(self.moment))
        moment = np.where(np.isfinite(self.moment), self.moment, 0)
        bare = (moment % _DAY == 0) & (self.clock == "dates")
        unit = next((unit for unit in (_DAY, 3600, 60, 1, 0.001) if (_floor(moment, unit) == moment).all()), 0)
        return np.where(bare, _DAY, unit)

    def shared_learners(self, other: "Timeline") -> int:
        return len(set(self.steps.learners) & set(other.answers.learners))

    def compares_with(self, other: "Timeline") -> bool:
        return bool(self.clock) and self.clock == other.clock


def predict_steps(tracer: Tracer, timeline: Timeline, history: Timeline | None = None, *, every: bool = True) -> Any:
    """A chance for each step from her earlier answers, with those in `history` that are surely earlier.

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


def _floor(moment: Any, unit: float) -> Any:
    if unit >= 1:
        return np.floor(moment / unit) * unit
    return np.floor(np.round(moment / unit, 2)) / round(1 / unit) if unit else moment


def _in_both(timeline: Timeline, history: Timeline, learner: Any) -> Any:
    """Which answers of `history` are the timeline's too, at the coarser precision. `learner` has the latter's codes."""

    def identities(line: Timeline, learners: Any, rows: Any, unit: float) -> Any:
        names = [item.task or item.concepts for item in line.answers.items]
        moments, items = _floor(line.moment[line.answered][rows], unit), line.answers.item[rows]
        return zip(learners[rows].tolist(), moments.tolist(), map(names.__getitem__, items.tolist()), strict=True)

    own, past = (line.precision[line.answered] for line in (timeline, history))
    found = np.zeros(len(past), bool)
    for mine, theirs in product(np.unique(own), np.unique(past)):
        unit, rows = max(mine, theirs), past == theirs
        known = set(identities(timeline, timeline.steps.learner[timeline.answered], own == mine, unit))
        found[rows] |= np.array([each in known for each in identities(history, learner, rows, unit)])
    return found


def _join(timeline: Timeline, history: Timeline) -> tuple[Timeline, Any]:
    """The timeline with its learners' answers from `history` put in, and where its own steps went."""
    own, past = timeline.steps, history.answers
    codes = {name: code for code, name in enumerate(own.learners)}
    code_of = np.array([codes.get(name, -1) for name in past.learners])
    learner, moment = code_of[past.learner], history.moment[history.answered]
    opening, earliest = timeline.moment[own.starts[:-1]], moment[past.starts[:-1]]
    new = (learner >= 0) & ~_in_both(timeline, history, learner)
    span = history.precision[history.answered]
    latest = moment + np.maximum(span - 1e-5, 0)  # so it is history only for steps that it surely precedes
    learner, moment = np.concatenate([own.learner, learner[new]]), np.concatenate([timeline.moment, latest[new]])
    order = np.lexsort((moment, learner))  # stable, so an answer of `history` comes after a step that it ties with
    past = replace(past, item=past.item + len(own.items))
    columns = {name: np.concatenate([getattr(own, name), getattr(past, name)[new]])[order] for name in Event._fields}
    traits, usable = own.traits.copy(), (code_of >= 0) & (earliest <= opening[code_of])
    mine = traits[code_of[usable]]
    traits[code_of[usable]] = np.where(np.isnan(mine), past.traits[usable], mine)
    starts = np.concatenate([[0], np.cumsum(np.bincount(learner))])
    for start, end in pairwise(starts):  # a coarse time that was placed late must not turn the clock back
        columns["time"][start:end] = np.maximum.accumulate(columns["time"][start:end])
    steps = Trails(own.learners, starts, traits, own.items + past.items, **columns)
    return Timeline(steps, moment[order]), np.argsort(order)[: len(own)]
