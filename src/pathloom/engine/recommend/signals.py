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
GUESS, POPULARITY, GRAPH, LIKENESS, WIDTH = 0, 16, 22, 23, 31


@dataclass(frozen=True, eq=False)
class Signals:
    base: ease_markov.EaseMarkov
    knn: item_knn.ItemKnn
    after: Rows  # of the learners who used an item, the share who went straight on to each other one
    before: Rows  # the share who came straight from it
    soon: Rows  # the share who used it within a few steps
    pairs: np.ndarray  # sorted; first * items + second, for two items that often came in a row
    after_pair: Rows  # (pairs, items)
    habits: np.ndarray  # (4, items): where in a history each item tends to stand


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> Signals:
    from pathloom.engine.recommend import counting

    items = len(catalogue.items)
    steps = counting.successions(histories, items, [1])
    soon = counting.successions(histories, items, [0, 1, 0.8, 0.6, 0.4, 0.3])
    after, before, soon = (counting.pruned(counting.shares(each, 2), KEPT) for each in (steps, steps.T, soon))

    first = np.flatnonzero(histories.from_end >= 2)
    keys = histories.item[first].astype(np.int64) * items + histories.item[first + 1]
    pairs, pair, counts = np.unique(keys, return_inverse=True, return_counts=True)
    common = np.sort(np.argsort(-counts, kind="stable")[: min(MOST_PAIRS, (counts > 1).sum())])
    thirds = counting.tally(pair, histories.item[first + 2], (len(pairs), items))[common]
    after_pair = counting.pruned(counting.shares(thirds, 2), KEPT // 4)

    base, knn = ease_markov.fit(catalogue, histories, options), item_knn.fit(catalogue, histories, options)
    return Signals(base, knn, after, before, soon, pairs[common], after_pair, _habits(histories, items))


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

        everything, fame = np.arange(len(self.rows)), np.log1p(learners / max(signals.base.learners.mean(), 1e-9) * 10)
        company = self.likeness.to_others(everything, self.used * 1.0)
        self._fixed = np.zeros((WIDTH, len(self.rows)), dtype=np.float32)
        self._fixed[POPULARITY] = fame / 2
        self._fixed[17:21] = [placed(each, self.rows) for each in signals.habits]
        self._fixed[25] = np.log1p(self.likeness.degree) / 2
        self._fixed[26] = np.log1p(company) / 2
        self._fixed[27] = self.likeness.to_others(everything, fame) / (company + 1) / 2

    def read(self, history: np.ndarray) -> np.ndarray:
        """(WIDTH, items), each of a size near 1. At least one item of the history must be `used`."""
        recent = history[-MEMORY:]
        known = history[self.used[history]][-MEMORY:]
        by_events = self._by_events(self.rows[known])
        if not self._in_order:
            by_events = np.where(self.rows >= 0, by_events[:, self.rows], 0)
        by_events[GUESS, history] = 0
        lenders = np.flatnonzero(by_events[GUESS] > max(by_events[GUESS, largest(by_events[GUESS], LENDERS)].min(), 0))

        table = self._fixed.copy()
        table[:POPULARITY] = _compressed(by_events)
        table[21] = table[POPULARITY, known[-1]]
        table[GRAPH] = self.likeness.to_items(recent[-1:], np.ones(1))
        table[LIKENESS] = self.likeness.to_history(recent)
        table[24] = self.likeness.to_others(lenders, by_events[GUESS, lenders])
        table[GRAPH:25] = _compressed(table[GRAPH:25] * np.float32([[0.1], [0.1], [0.5]]))
        table[28:] = [[np.log(len(history)) / 2], [table[25, recent[-1]]], [table[26, recent[-1]]]]
        return table

    def _by_events(self, history: np.ndarray) -> np.ndarray:
        """(POPULARITY, fitted items)"""
        own, last, count = self.signals, history[-1], len(history)
        ease, chain, cosines = own.base.ease, own.base.chain, own.knn.cosines
        fading, even, few = recency(count, 0.7), np.full(count, count**-0.5), history[-8:]
        table = np.zeros((POPULARITY, ease.width), dtype=np.float32)
        table[1] = ease.total(history, fading)
        table[2] = ease.total(history, even)
        table[3] = ease.row(last)
        table[4] = own.after.row(last)
        table[5] = own.before.row(last)
        table[6] = own.soon.row(last)
        table[7] = cosines.row(last) / 4
        table[8] = cosines.total(history, even) / 4
        table[9] = own.after.total(history, even)
        table[10] = own.soon.total(few, fading[-8:])
        table[11] = own.before.total(few, fading[-8:])
        if count > 1:
            table[12] = chain.row(history[-2])
            key = int(history[-2]) * ease.width + int(last)
            pair = int(own.pairs.searchsorted(key))
            if pair < len(own.pairs) and own.pairs[pair] == key:
                table[13] = own.after_pair.row(pair)
        table[GUESS] = table[1] + chain.total(few, recency(len(few), 0.3))

        # What is left of her last item's successors once those she has seen are gone, and two steps on from it.
        table[14] = table[4] / (1.02 - table[4, history].sum())
        nearest = own.after.column[own.after.starts[last] : own.after.starts[last + 1]][:10].astype(np.intp)
        table[15] = own.after.total(nearest, table[4, nearest])
        return table


def _compressed(values: np.ndarray) -> np.ndarray:
    """Like a logarithm from a share of about 0.2% up, and keeps the sign."""
    return np.copysign(np.log(1 + 500 * np.abs(values)), values) / 2
