"""Which past answers weighed most in a forecast, for any model: replay her history with each gone the other way.

Leaving an answer out would also change how many she has given and when, so that a wrong one could seem good news.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from functools import reduce
from typing import TypeVar

State = TypeVar("State")
Past = TypeVar("Past")

REACH = 150  # answers back; each one that is weighed costs a replay from there
RELATED, LATEST = 14, 6


def worth_weighing(concepts: Sequence[Collection[str]], related: frozenset[str]) -> list[int]:
    """Given each answer's concepts: the places of her latest answers on the related ones, and of her latest of all."""
    near = range(len(concepts))[-REACH:]
    return sorted({*[place for place in near if not related.isdisjoint(concepts[place])][-RELATED:], *near[-LATEST:]})


def weigh(
    start: State,
    history: Sequence[Past],
    otherwise: Mapping[int, Past],
    observe: Callable[[State, Past], State],
    forecast: Callable[[State], float],
) -> dict[int, float]:
    """By how much the answer at each place of `otherwise` raised the forecast, against the one given there.

    `observe` may change the state that it is given.
    """
    state, instead = start, {}
    for place, answer in enumerate(history):
        if place in otherwise:
            instead[place] = forecast(reduce(observe, [otherwise[place], *history[place + 1 :]], deepcopy(state)))
        state = observe(state, answer)
    whole = forecast(state)
    return {place: whole - value for place, value in instead.items()}
