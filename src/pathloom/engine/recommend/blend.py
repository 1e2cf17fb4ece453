"""The cheap models' signals, weighed by a ranker that has learned from held-out events how far to trust each.

An item without events has no such signals. A second ranker, which sees only what the graph says, scores it instead.
Both give the logarithm of a chance, so their scores stand in one list.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Query
from pathloom.engine.recommend.ranker import Lists, Ranker, train
from pathloom.engine.recommend.ranks import Cases
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.scoring import one_by_one
from pathloom.engine.recommend.signals import GRAPH, GUESS, LIKENESS, POPULARITY, WIDTH, Reader, Signals

DRAWN, DRAWN_BY_GRAPH = 47, 23  # rivals of the item that came next
EPOCHS = 8
UNTRIED = 0.3  # an item that nobody has used gets this share of the chance that the graph gives it
INTERESTS = 3.0  # log-odds for an item that matches her interests exactly

Lessons = tuple[Lists, Lists]  # for the ranker, and for the graph's


@dataclass(frozen=True, eq=False)
class Blend(Recommender):
    signals: Signals
    ranker: Ranker
    graph_ranker: Ranker

    def scorer(self, catalogue: Catalogue) -> Scorer:
        reader = Reader(self.signals, catalogue)

        def score(query: Query) -> np.ndarray:
            history = np.asarray(query.history, dtype=np.intp)
            if not reader.used[history].any():
                return reader.likeness.to_query(query)
            table = reader.read(history)
            scores = self.ranker(table)
            if not reader.used.all():
                by_graph = _log_chances(self.graph_ranker(table[GRAPH:]), history) + np.log(UNTRIED)
                scores = np.where(reader.used, _log_chances(scores, history), by_graph)
            return scores + INTERESTS * reader.likeness.to_interests(query.interests) if query.interests else scores

        return one_by_one(score, catalogue)


def lessons_of(signals: Signals, catalogue: Catalogue, cases: Cases, rng: np.random.Generator) -> Lessons:
    """The signals must have been fitted without these cases' targets, but with each history's first item."""
    reader = Reader(signals, catalogue)
    whole, by_graph = _blank(len(cases.target), WIDTH, DRAWN), _blank(len(cases.target), WIDTH - GRAPH, DRAWN_BY_GRAPH)
    for row, query in enumerate(cases.queries):
        history = query.history.astype(np.intp)
        table = reader.read(history)
        like, guess = np.expm1(table[LIKENESS]), np.expm1(1.5 * table[GUESS].clip(0))
        for lists, first, appeals in ((whole, 0, (guess, guess, table[POPULARITY])), (by_graph, GRAPH, (like,))):
            items, lists.chance[row] = _draw(appeals, history, cases.target[row], lists.chance.shape[1] - 1, rng)
            lists.signals[row] = table[first:, items]
    return whole, by_graph


def learn(lessons: Sequence[Lessons], options: Options) -> tuple[Ranker, Ranker]:
    rng, epochs = np.random.default_rng(options.seed), min(options.epochs or EPOCHS, EPOCHS)
    whole, by_graph = zip(*lessons, strict=True)
    return train(_joined(whole), epochs, rng), train(_joined(by_graph), -(-epochs // 2), rng)


def _draw(
    appeals: Sequence[np.ndarray], seen: np.ndarray, target: int, count: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The target and its rivals, with their log chances. Each appeal draws as many as an even chance does."""
    chance = np.full(len(appeals[0]), 1 / len(appeals[0]))
    for appeal in appeals:
        chance += appeal / (appeal.sum() + 1e-9)
    chance[seen] = 0
    running = chance.cumsum()
    items = np.append(target, running.searchsorted(rng.random(count) * running[-1], side="right"))
    return items, np.log(chance[items])


def _blank(cases: int, width: int, drawn: int) -> Lists:
    return Lists(np.empty((cases, width, drawn + 1), np.float32), np.empty((cases, drawn + 1), np.float32))


def _joined(parts: Sequence[Lists]) -> Lists:
    return Lists(np.concatenate([each.signals for each in parts]), np.concatenate([each.chance for each in parts]))


def _log_chances(scores: np.ndarray, seen: np.ndarray) -> np.ndarray:
    scores = scores.astype(float) - scores.max()
    odds = np.exp(scores)
    odds[seen] = 0
    return scores - np.log(odds.sum() + 1e-300)
