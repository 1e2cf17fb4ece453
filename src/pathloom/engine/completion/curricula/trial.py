"""The contest between link predictors, by cross-validation.

Each fold's links are ranked with cues, models and weights that were made from the other folds. So its TuckER starts
afresh: an earlier one has seen those links.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pathloom.engine import contest
from pathloom.engine.completion.curricula.blends import (
    CUES,
    ENTRANTS,
    SET_WEIGHTS,
    STANDARDS_ENTRANTS,
    Choices,
    weights_of,
)
from pathloom.engine.completion.curricula.completion import DAY_ONE, Standing
from pathloom.engine.completion.curricula.entities import RELATIONS, Entities, Family, both_ways
from pathloom.engine.completion.curricula.knowledge import Batch, Knowledge, batches
from pathloom.engine.completion.curricula.wording import Wording

FOLDS = 4
FEWEST_LINKS = 20  # of a family, for a contest
MOST_RIVALS = 800  # in a larger graph, a link is ranked against a sample
MOST_TAUGHT = 250  # links of a fold that weights are fitted to
CLOSE_RIVALS = RANDOM_RIVALS = 24  # that each of those is set against


@dataclass(frozen=True, eq=False)
class Verdict:
    table: tuple[Standing, ...]
    winner: str
    links: np.ndarray  # the rows of `Entities.triples` that were held out
    # For each of those, out of fold and by the winner:
    beaten: np.ndarray  # the share of rivals that scored higher: of all, or of the hidden end's subject if that is less
    cues: np.ndarray  # (links, cues)
    choices: Sequence[Choices] = ()  # of every fold

    @cached_property
    def weights(self) -> np.ndarray:
        return self.weights_of(self.winner)

    def weights_of(self, entrant: str) -> np.ndarray:
        return weights_of(entrant, self.choices)


class _Question(NamedTuple):
    batch: Batch
    cues: np.ndarray  # (links, offered, cues)
    own: np.ndarray  # (links, cues)
    rivals: np.ndarray  # (links, offered): those that are not right too
    alike: np.ndarray  # (links, offered): those of the answer's subject


def hold_contests(entities: Entities, wording: Wording, *, seed: int) -> dict[Family, Verdict]:
    rng, triples = np.random.default_rng(seed), entities.triples
    families = [each for each in Family if len(_pairs(triples[each.holds(triples)])[0]) >= FEWEST_LINKS]
    fold_of = np.full(len(triples), -1)
    for family in families:
        fold_of[family.holds(triples)] = _folds(triples[family.holds(triples)], family, rng)
    folds = [
        Knowledge(entities, wording, triples[fold_of != fold], seed=seed, baselines=True)
        for fold in range(FOLDS if families else 0)
    ]
    nothing = Verdict((), DAY_ONE, np.zeros(0, int), np.zeros(0), np.zeros((0, len(CUES))))
    return {each: _judge(each, folds, fold_of, rng) if each in families else nothing for each in Family}


def _pairs(triples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return np.unique(np.sort(triples[:, ::2]), axis=0, return_inverse=True)


def _folds(triples: np.ndarray, family: Family, rng: np.random.Generator) -> np.ndarray:
    """Links between the same two share a fold, or one would give away the other.

    A standard often has no cross-link yet, so about half of them lose all of theirs at once.
    """
    pairs, pair = _pairs(triples)
    folds = (rng.permutation(len(pairs)) % FOLDS)[pair]
    if family is Family.STANDARDS:
        _heads, first, head = np.unique(triples[:, 0], return_index=True, return_inverse=True)
        if len(first) >= FEWEST_LINKS:
            chosen = np.where(rng.permutation(len(first))[head] % 2, folds[first][head], folds)
            return chosen[np.unique(pair, return_index=True)[1]][pair]
    return folds


def _judge(family: Family, folds: Sequence[Knowledge], fold_of: np.ndarray, rng: np.random.Generator) -> Verdict:
    entities, entrants = folds[0].entities, STANDARDS_ENTRANTS if family is Family.STANDARDS else ENTRANTS
    links = np.flatnonzero(family.holds(entities.triples))
    triples, places = entities.triples[links], [np.flatnonzero(fold_of[links] == fold) for fold in range(FOLDS)]
    taught = [
        [_choices(each, rng) for each in _ask(known, family, triples[rng.permutation(own)[:MOST_TAUGHT]], rng)]
        for known, own in zip(folds, places, strict=True)
    ]
    sides = len(_sides(family))
    ranks, beaten = np.zeros((2, len(links), sides, len(entrants)))
    cues = np.zeros((len(links), len(CUES)))
    for fold, (known, own) in enumerate(zip(folds, places, strict=True)):
        others = [each for other in range(FOLDS) if other != fold for each in taught[other]]
        weights = np.array([weights_of(entrant, others) for entrant in entrants], np.float32).T
        for question in _ask(known, family, triples[own], rng):
            at = own[question.batch.rows], int(question.batch.for_heads)
            lead = (question.cues - question.own[:, None]) @ weights
            above = (1 + np.sign(lead)) / 2 * question.rivals[:, :, None]  # ties share their mean rank
            ranks[at] = 1 + above.sum(axis=1)
            fellows = (question.alike & question.rivals).sum(axis=1)[:, None]
            beaten[at] = np.minimum(
                (above * question.alike[:, :, None]).sum(axis=1) / (1 + fellows),
                above.sum(axis=1) / (1 + question.rivals.sum(axis=1)[:, None]),
            )
            cues[at[0]] += question.own / sides
    table, winner = _standings(entrants, triples[:, ::2][:, :sides].ravel(), ranks.reshape(-1, len(entrants)))
    choices = [each for own in taught for each in own]
    return Verdict(table, winner, links, beaten[:, :, entrants.index(winner)].mean(axis=1), cues, choices)


def _sides(family: Family) -> tuple[bool, ...]:
    """Whether the head is hidden. A cross-link is only ever looked up from its head."""
    return (False, True) if family is Family.CONCEPTS else (False,)


def _ask(known: Knowledge, family: Family, held: np.ndarray, rng: np.random.Generator) -> Iterator[_Question]:
    entities = known.entities
    shape, everyone = (len(entities), len(RELATIONS), len(entities)), entities.of(family)
    for for_heads in _sides(family):
        true = np.ravel_multi_index(tuple(both_ways(entities.triples)[:, :: -1 if for_heads else 1].T), shape)
        for batch in batches(held, for_heads=for_heads):
            offered = np.union1d(batch.answers, rng.permutation(everyone)[:MOST_RIVALS])
            cues = known.cues(batch.asked, offered, batch.relation, for_heads=for_heads)
            right = np.isin(np.ravel_multi_index((batch.asked[:, None], batch.relation, offered), shape), true)
            own = cues[np.arange(len(cues)), np.searchsorted(offered, batch.answers)]
            alike = entities.subject[batch.answers, None] == entities.subject[offered]
            yield _Question(batch, cues, own, ~right & (offered != batch.asked[:, None]), alike)


def _choices(question: _Question, rng: np.random.Generator) -> Choices:
    """The rivals that the set weights like best, and a sample that stands for the rest."""
    size = 1 + CLOSE_RIVALS + RANDOM_RIVALS
    cues = np.zeros((len(question.cues), size, len(CUES)), np.float32)
    counts = np.full(cues.shape[:2], -np.inf, np.float32)
    for row, order in enumerate(np.argsort(-question.cues @ SET_WEIGHTS.astype(np.float32))):
        close, rest = np.split(order[question.rivals[row, order]], [CLOSE_RIVALS])
        drawn = rng.permutation(rest)[:RANDOM_RIVALS]
        end = 1 + len(close) + len(drawn)
        cues[row, 0], cues[row, 1:end] = question.own[row], question.cues[row, np.concatenate([close, drawn])]
        counts[row, :end] = 0
        counts[row, 1 + len(close) : end] = np.log(max(1, len(rest) / RANDOM_RIVALS))
    return Choices(cues, counts)


def _standings(entrants: Sequence[str], asked: np.ndarray, ranks: np.ndarray) -> tuple[tuple[Standing, ...], str]:
    """Paired by entity, since the links of one are not independent."""
    _entities, entity, counts = np.unique(asked, return_inverse=True, return_counts=True)
    mrr, hits = (
        {name: np.bincount(entity, column) / counts for name, column in zip(entrants, values.T, strict=True)}
        for values in (1 / ranks, ranks <= 10)
    )
    leads = contest.compare(1 - mrr[DAY_ONE], {name: 1 - mrr[name] for name in entrants if name != DAY_ONE})
    table = []
    for name in entrants:
        lead = leads.get(name, contest.Lead(0, 0, False))
        table.append(Standing(name, float(mrr[name].mean()), float(hits[name].mean()), lead.gain, min(lead.margin, 1)))
    return tuple(table), contest.winner(leads) or DAY_ONE
