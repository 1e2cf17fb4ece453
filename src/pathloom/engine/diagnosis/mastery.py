"""Mastery: the network's posterior, held near what the learner's own answers show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain, repeat
from typing import Any, TypeVar

import numpy as np

from pathloom.engine.course import Course
from pathloom.engine.diagnosis.arrays import Array, Indices, batches, log_odds
from pathloom.engine.diagnosis.echoes import EchoFree, without_echoes
from pathloom.engine.diagnosis.filter import SECONDS_A_DAY, Beliefs, check_settings
from pathloom.engine.diagnosis.network import Inference, Network, compile_network
from pathloom.engine.diagnosis.tables import Tables, author_tables, levelled
from pathloom.engine.settings import Settings

HOLD = 1.5  # log-odds by which the rest of the graph may move a concept from its own filter
BATCH_CELLS = 2**18

Chances = TypeVar("Chances", float, Array)


class State(StrEnum):
    UNSEEN = "unseen"
    STARTING = "starting"
    WEAK = "weak"
    DEVELOPING = "developing"
    STRONG = "strong"


@dataclass(frozen=True, eq=False)
class Model:
    course: Course
    settings: Settings
    tables: Tables
    network: Network

    @cached_property
    def levelled_tables(self) -> Tables:
        """What a student is judged by. Fitted tables also say how far her class has come, which is no news of her."""
        return {concept.key: levelled(self.tables[concept.key]) for concept in self.course.concepts}

    @cached_property
    def inference(self) -> Inference:
        return self.network.with_tables(list(self.levelled_tables.values()))

    @cached_property
    def steady_inference(self) -> Inference | EchoFree:
        """What mastery rests on: a concept's posterior never falls as its own evidence rises."""
        return without_echoes(self.inference, self.network.parents)


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """Arrays of (concepts,) for one learner, or (concepts, learners)."""

    mastery: Array  # the posterior, held
    posterior: Array
    own: Array  # the filter, after decay
    answers: Indices


def build_model(
    course: Course, settings: Settings, tables: Tables | None = None, network: Network | None = None
) -> Model:
    check_settings(settings)
    return Model(course, settings, tables or author_tables(course, settings), network or compile_network(course))


def diagnose(model: Model, beliefs: Beliefs, now: float) -> Diagnosis:
    one = _diagnose_batch(model, [beliefs], now)
    return Diagnosis(one.mastery[:, 0], one.posterior[:, 0], one.own[:, 0], one.answers[:, 0])


def diagnose_many(model: Model, list_of_beliefs: Sequence[Beliefs], now: float) -> Diagnosis:
    shape = len(model.course.concepts), len(list_of_beliefs)
    result = Diagnosis(np.empty(shape), np.empty(shape), np.empty(shape), np.empty(shape, dtype=np.intp))
    for batch in learner_batches(model, list_of_beliefs):
        part = _diagnose_batch(model, list_of_beliefs[batch], now)
        result.mastery[:, batch] = part.mastery
        result.posterior[:, batch] = part.posterior
        result.own[:, batch] = part.own
        result.answers[:, batch] = part.answers
    return result


def learner_batches(model: Model, list_of_beliefs: Sequence[Beliefs]) -> list[slice]:
    return batches(len(list_of_beliefs), BATCH_CELLS // (1 + len(model.course.concepts)))


def read_beliefs(model: Model, list_of_beliefs: Sequence[Beliefs], now: float) -> tuple[Array, Indices]:
    """Each filter after decay and its number of answers, (concepts, learners). Other courses' concepts are ignored."""
    settings, size = model.settings, len(model.course.concepts)
    rows = np.fromiter(map(model.course.index.get, chain.from_iterable(list_of_beliefs), repeat(size)), np.intp)
    columns = np.arange(len(list_of_beliefs)).repeat([len(beliefs) for beliefs in list_of_beliefs])
    found = list(chain.from_iterable(map(dict.values, list_of_beliefs)))
    q = np.fromiter([belief.q for belief in found], float, len(found))
    age = np.maximum(now - np.fromiter([belief.time for belief in found], float, len(found)), 0)
    faded = settings.prior + (q - settings.prior) * np.exp2(age / (-settings.half_life_days * SECONDS_A_DAY))
    # The extra last row takes the concepts that the course no longer has.
    own = np.full((size + 1, len(list_of_beliefs)), settings.prior)
    own[rows, columns] = np.minimum(q, faded)
    answers = np.zeros(own.shape, dtype=np.intp)
    answers[rows, columns] = np.fromiter([belief.answers for belief in found], np.intp, len(found))
    return own[:size], answers[:size]


def evidence_of(own: Array, settings: Settings) -> Array:
    """The log likelihood ratio that would take the prior to the filter's state."""
    return log_odds(own) - np.log(settings.prior / (1 - settings.prior))


def state_of(mastery: float, answers: int, settings: Settings) -> State:
    if not answers:
        return State.UNSEEN
    if answers < settings.min_answers:
        return State.STARTING
    if mastery < settings.weak:
        return State.WEAK
    return State.STRONG if mastery > settings.high else State.DEVELOPING


def roll_up(course: Course, diagnosis: Diagnosis, keys: Iterable[str]) -> Any:
    """Mastery of these concepts, weighted by importance: a float for one learner, else an array. Of none, 0."""
    rows = [course.index[key] for key in keys]
    weights = np.array([course.concepts[row].importance for row in rows], dtype=float)
    if not weights.any():
        weights = np.ones(len(rows))
    mean = weights @ diagnosis.mastery[rows] / (weights.sum() or 1)
    return mean if mean.ndim else float(mean)


def chance_right(mastery: Chances, settings: Settings) -> Chances:
    return settings.guess + (1 - settings.guess - settings.slip) * mastery


def _diagnose_batch(model: Model, list_of_beliefs: Sequence[Beliefs], now: float) -> Diagnosis:
    own, answers = read_beliefs(model, list_of_beliefs, now)
    posterior = model.steady_inference.posterior(evidence_of(own, model.settings))
    # Unseen concepts are held too, or a first right answer could pull a presumed concept down.
    lowest, highest = (own / (own + (1 - own) * np.exp(shift)) for shift in (HOLD, -HOLD))
    return Diagnosis(np.minimum(np.maximum(posterior, lowest), highest), posterior, own, answers)
