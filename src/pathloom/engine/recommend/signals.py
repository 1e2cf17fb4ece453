"""What the cheap models and the graph say of every item for one learner: the inputs of the blend."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend import ease_markov, item_knn
from pathloom.engine.recommend.content import likeness_in
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.recommend.rows import Rows, largest
from pathloom.engine.recommend.scoring import MEMORY, fitted_rows, placed, recency

KEPT = 100  # entries in a row of counts
MOST_PAIRS = 100_000
LENDERS = 20  # the likeliest items, whose neighbours in the graph borrow their scores

# The rows that `Reader.read` gives. Those from GRAPH on do not depend on the item's own events.
GUESS, POPULARITY, GRAPH, WIDTH = 0, 23, 29, 38
LIKENESS = GRAPH


@dataclass(frozen=True, eq=False)
class Signals:
    base: ease_markov.EaseMarkov
    knn: item_knn.ItemKnn
    after: Rows  # of the learners who used an item, the share who went straight on to each other one
    before: Rows  # the share who came straight from it
    soon: Rows  # the share who used it within a few steps
    source: Rows  # of the learners who used each other one, the share who came straight from this item
    beside: Rows  # steps in either direction
    pairs: np.ndarray  # sorted; first * items + second, for two items that often came in a row
    after_pair: Rows  # (pairs, items)
    habits: np.ndarray  # (4, items): where in a history each item tends to stand


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> Signals:
    from pathloom.engine.recommend import counting

    items = len(catalogue.items)
    steps = counting.successions(histories, items, [1])
    soon = counting.successions(histories, items, [0, 1, 0.8, 0.6, 0.4, 0.3])
    after, before, soon = (counting.pruned(counting.shares(each, 2), KEPT) for each in (steps, steps.T, soon))

    source = counting.pruned(counting.shares(steps.T, 2).T, KEPT // 2)
    beside = counting.pruned(counting.shares(steps + steps.T, 2), KEPT // 4)

    first = np.flatnonzero(histories.from_end >= 2)
    keys = histories.item[first].astype(np.int64) * items + histories.item[first + 1]
    pairs, pair, counts = np.unique(keys, return_inverse=True, return_counts=True)
    common = np.sort(np.argsort(-counts, kind="stable")[: min(MOST_PAIRS, (counts > 1).sum())])
    thirds = counting.tally(pair, histories.item[first + 2], (len(pairs), items))[common]
    after_pair = counting.pruned(counting.shares(thirds, 2), KEPT // 4)

    base, knn = ease_markov.fit(catalogue, histories, options), item_knn.fit(catalogue, histories, options)
    return Signals(base, knn, after, before, soon, source, beside, pairs[common], after_pair, _habits(histories, items))


def _habits(histories: Histories, items: int) -> np.ndarray:
    """Means over an item's events, less the mean of all. An item that mostly ends histories is a recent one."""
    lengths = histories.lengths[histories.learner]
    place = (histories.from_end + 0.5) / lengths
    traits = (histories.from_end == 0, place, histories.from_end == lengths - 1, np.log(lengths) / 4)
    counts = np.bincount(histories.item, minlength=items) + 5
    means = [np.bincount(histories.item, each - each.sum() / max(len(each), 1), items) / counts for each in traits]
    return 8 * np.array(means, dtype=np.float32)


class Reader:
    """The signals for one catalogue."""

    def __init__(self, signals: Signals, catalogue: Catalogue) -> None:
        self.signals, self.likeness = signals, likeness_in(catalogue)
        self.rows = fitted_rows(signals.base.items, catalogue)
        learners = placed(signals.base.learners, self.rows)
        self.used = learners > 0
        self._in_order = np.array_equal(self.rows, np.arange(len(signals.base.items)))

        everything, fame = np.arange(len(self.rows)), np.log1p(10 * learners / signals.base.learners.mean())
        company = self.likeness.to_others(everything, self.used * 1.0)
        fame_around = self.likeness.to_others(everything, fame) / (company + 1)
        self._in_use = np.array([fame / 2, *(placed(each, self.rows) for each in signals.habits)], np.float32)
        self._in_graph = np.array([np.log1p(self.likeness.degree), np.log1p(company), fame_around], np.float32) / 2

    def read(self, history: np.ndarray) -> np.ndarray:
        """(WIDTH, items), each of a size near 1. At least one item of the history must be `used`."""
        known = history[self.used[history]][-MEMORY:]
        by_events = self._by_events(self.rows[known])
        if not self._in_order:
            by_events = np.where(self.rows >= 0, by_events[:, self.rows], 0)
        guess = by_events[GUESS]
        guess[history] = 0
        lenders = np.flatnonzero(guess > max(guess[largest(guess, LENDERS + 1)].min(), 0))
        by_graph = [
            self.likeness.to_history(history) / 10,
            self.likeness.to_history(history[-1:]) / 10,
            self.likeness.to_others(lenders, guess[lenders]) / 2,
        ]

        def of_learner(*values: float) -> np.ndarray:
            return np.broadcast_to(np.array(values, np.float32)[:, None], (len(values), len(guess)))

        return np.concatenate(
            [
                _compressed(by_events),
                self._in_use,
                of_learner(self._in_use[0, known[-1]]),
                _compressed(np.array(by_graph, np.float32)),
                self._in_graph,
                of_learner(np.log(len(history)) / 2, *self._in_graph[:2, history[-1]]),
            ]
        )

    def _by_events(self, history: np.ndarray) -> np.ndarray:
        """(POPULARITY, fitted items)"""
        own, last, few = self.signals, history[-1], history[-8:]
        ease, chain, cosines = own.base.ease, own.base.chain, own.knn.cosines
        fading, even = recency(len(history), ease_markov.EASE_DECAY), np.full(len(history), len(history) ** -0.5)
        lately, following = ease.total(history, fading), own.after.row(last)
        guess = lately + chain.total(few, recency(len(few), ease_markov.CHAIN_DECAY))
        previous = history[-2:][0]  # the last again, if there is no other
        rows = [
            guess,
            lately,
            ease.total(history, even),
            ease.row(last),
            cosines.total(history, even) / 4,
            cosines.row(last) / 4,
            following,
            following / (1.02 - following[history].sum()),  # among those that she has not seen
            _step(own.after, following),
            _step(own.beside, own.beside.row(last)),
            _step(own.beside, _step(own.beside, own.beside.total(few, fading[-8:]))),
            own.source.row(last),
            own.after.total(history, even),
            own.before.row(last),
            own.before.total(few, fading[-8:]),
            own.soon.row(last),
            own.soon.total(few, fading[-8:]),
            chain.row(previous) * (previous != last),
            self._after_pair(history),
        ]
        # Whether she has been going forwards or backwards through a series, and how clear the way on is.
        course = (own.after.row(previous)[last], following[previous], following.max(), guess.max())
        return np.array([*rows, *(np.full(ease.width, each) for each in course)], np.float32)

    def _after_pair(self, history: np.ndarray) -> np.ndarray:
        pairs, after = self.signals.pairs, self.signals.after_pair
        key = int(history[-2]) * after.width + int(history[-1]) if len(history) > 1 else -1
        pair = int(pairs.searchsorted(key))
        return after.row(pair) if pair < len(pairs) and pairs[pair] == key else np.zeros(after.width)


def _step(steps: Rows, chances: np.ndarray) -> np.ndarray:
    """One more step of a random walk, from the likeliest places alone."""
    places = np.flatnonzero(chances > 0)
    places = places[np.argsort(-chances[places], kind="stable")[:LENDERS]]
    return steps.total(places, chances[places])


def _compressed(values: np.ndarray) -> np.ndarray:
    """Like a logarithm from a share of about 0.2% up, and keeps the sign."""
    return np.arcsinh(300 * values) / 2
