"""Bayesian knowledge tracing (Corbett and Anderson, 1994), fitted for each concept by expectation-maximisation."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from pathloom.engine.tracing.tracer import Fitted, Memory, Options, Tracer
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits

FIRST_GUESS = (0.5, 0.1, 0.25, 0.12)  # prior, learn, guess, slip; also what a concept with few answers is drawn toward
MOST = (0.99, 0.6, 0.5, 0.35)  # unbounded, a fit may call a right answer bad news
SHRINK = 2
ROUNDS, SETTLED = 40, 1e-5  # a gain in log likelihood for each answer


@dataclass(frozen=True)
class Bkt(Tracer):
    concepts: dict[str, list[float]]
    usual: list[float]

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return {}

    def observe(self, memory: Memory, event: Event) -> None:
        for key in event.item.concepts:
            prior, learn, guess, slip = self.concepts.get(key, self.usual)
            known = memory.get(key, prior)
            if_known, if_not = (1 - slip, guess) if event.right else (slip, 1 - guess)
            known = known * if_known / (known * if_known + (1 - known) * if_not)
            memory[key] = min(known + (1 - known) * learn, 1 - 1e-9)

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return np.array([self._chance(memory, item) for item in items])

    def predict(self, trails: Trails) -> Any:
        found = []
        for learner in range(len(trails.learners)):
            memory = self.start()
            for event in trails.events(learner):
                found.append(self._chance(memory, event.item))
                self.observe(memory, event)
        return np.array(found)

    def _chance(self, memory: Memory, item: Item) -> float:
        """The mean over its concepts."""
        total = 0.0
        for key in item.concepts or ("",):
            prior, _learn, guess, slip = self.concepts.get(key, self.usual)
            total += guess + (1 - guess - slip) * memory.get(key, prior)
        return total / max(len(item.concepts), 1)


def fit(trails: Trails, options: Options) -> Fitted:
    keys, concept, right, cuts = _by_step(trails)
    numbers, likelihood = np.repeat(np.array(FIRST_GUESS)[:, None], len(keys), axis=1), -np.inf
    for _ in range(ROUNDS if keys else 0):
        before = likelihood
        numbers, likelihood = _improve(numbers, concept, right, cuts)
        if likelihood - before < SETTLED * len(right):
            break
    usual = np.median(numbers, axis=1).tolist() if keys else list(FIRST_GUESS)
    return Fitted(Bkt(dict(zip(keys, numbers.T.tolist(), strict=True)), usual))


def _by_step(trails: Trails) -> tuple[list[str], Any, Any, list[int]]:
    """Every learner's run on every concept, laid out so that one array operation takes a step in all of them.

    First answers come first, then second answers, and so on, between the cuts. Longer runs lead within each step.
    """
    places: dict[str, int] = {}
    flat = np.array([places.setdefault(key, len(places)) for item in trails.items for key in item.concepts], dtype=int)
    sizes = np.array([len(item.concepts) for item in trails.items], dtype=int)
    counts = sizes[trails.item]
    rows = np.repeat(np.arange(len(trails)), counts)
    within = np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]
    concept = flat[(np.cumsum(sizes) - sizes)[trails.item[rows]] + within]
    pair = trails.learner[rows] * len(places) + concept
    order = np.argsort(pair, kind="stable")
    _pairs, first, lengths = np.unique(pair[order], return_index=True, return_counts=True)
    step = np.arange(len(rows)) - np.repeat(first, lengths)
    order = order[np.lexsort((-np.repeat(lengths, lengths), step))]
    return list(places), concept[order], trails.right[rows[order]], [0, *np.cumsum(np.bincount(step)).tolist()]


def _improve(numbers: Any, concept: Any, right: Any, cuts: list[int]) -> tuple[Any, float]:
    """One round of the forward-backward algorithm, and the log likelihood before it."""
    prior, learn, guess, slip = numbers
    learns, runs = learn[concept], cuts[1]
    if_known, if_not = (
        np.where(right, 1 - slip[concept], slip[concept]),
        np.where(right, guess[concept], 1 - guess[concept]),
    )
    unknown, chance = np.empty(len(right)), np.empty(len(right))  # after seeing the answer; of that answer
    ahead = 1 - prior[concept[:runs]]
    for start, end in pairwise(cuts):
        ahead = ahead[: end - start]
        joint = ahead * if_not[start:end]
        chance[start:end] = joint + (1 - ahead) * if_known[start:end]
        unknown[start:end] = joint / chance[start:end]
        ahead = unknown[start:end] * (1 - learns[start:end])

    # Nothing is forgotten, so whoever does not know it at the next step did not know it at this one.
    stays = unknown * (1 - learns)
    just_learnt = unknown * learns / (1 - stays)
    learnt, could_learn = np.zeros(len(right)), np.zeros(len(right))
    for start, middle, end in zip(cuts[-3::-1], cuts[-2::-1], cuts[::-1], strict=False):
        going = slice(start, start + end - middle)
        learnt[going] = (1 - unknown[middle:end]) * just_learnt[going]
        could_learn[going] = unknown[going] = unknown[middle:end] + learnt[going]

    def total(values: Any, rows: slice = slice(None)) -> Any:
        return np.bincount(concept[rows], values, len(prior))

    known = 1 - unknown
    hits = [total(known[:runs], slice(runs)), total(learnt), total(unknown * right), total(known * ~right)]
    tries = [total(None, slice(runs)), total(could_learn), total(unknown), total(known)]
    estimates = (np.array(hits) + SHRINK * np.array(FIRST_GUESS)[:, None]) / (np.array(tries) + SHRINK)
    return np.clip(estimates, 0.001, np.array(MOST)[:, None]), float(np.log(chance).sum())
