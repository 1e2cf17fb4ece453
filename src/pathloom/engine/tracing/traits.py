"""Traits that are measured while a course runs, so that an answer may be predicted only from the earlier ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pathloom.engine.tracing.tracer import Memory, Tracer
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Trails, Traits


class Measured(NamedTuple):
    time: float  # seconds; they are known after this moment
    traits: Traits


def traits_at(measured: Sequence[Measured], time: float) -> Traits:
    earlier = [each for each in measured if each.time < time]
    return max(earlier, key=lambda each: each.time).traits if earlier else NO_TRAITS


def with_traits(trails: Trails, measured: Mapping[str, Sequence[Measured]]) -> Trails:
    """Each row gets its learner's latest traits from before it."""
    if not measured:
        return trails
    told = trails.traits[trails.learner]
    for place, name in enumerate(trails.learners):
        rows = slice(trails.starts[place], trails.starts[place + 1])
        for each in sorted(measured.get(name, ()), key=lambda each: each.time):
            told[rows][trails.time[rows] > each.time] = each.traits
    return replace(trails, told=told)


def sharers_of(trails: Trails) -> list[str]:
    """The learners with traits on any row."""
    return [trails.learners[place] for place in np.unique(trails.learner[~np.isnan(trails.row_traits).all(axis=1)])]


def tell(tracer: Tracer, memory: Memory, measured: Sequence[Measured], time: float) -> None:
    """Put the traits known at this time into a memory, which keeps what it has of her answers."""
    if measured:
        _copy_traits(tracer.start(traits_at(measured, time)), memory)


def observe_told(tracer: Tracer, memory: Memory, measured: Sequence[Measured], event: Event) -> None:
    tell(tracer, memory, measured, event.time)
    tracer.observe(memory, event)


def _copy_traits(fresh: Memory, memory: Memory) -> None:
    for key, value in fresh.items():
        if key == "traits":
            memory[key] = value
        elif isinstance(value, dict) and key in memory:  # a stack's members
            _copy_traits(value, memory[key])
