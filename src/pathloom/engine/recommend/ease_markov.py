"""EASE over her recent items, plus a Markov chain from the latest few.

Each entity of the graph is one more row of EASE's Gram matrix, as if a learner had used all of its items. An item added
after the fit has no weights, so the fitted items most like it stand in for it, in a history and in the scores.
"""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.content import Likeness, likeness_in
from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.rows import Rows
from pathloom.engine.recommend.scoring import fitted_rows, latest, one_by_one, placed, recency

RIDGE, GRAPH_ROWS = 80.0, 25.0  # both in learners
EASE_DECAY, CHAIN_DECAY = 0.7, 0.3
BY_GAP, PRIOR, SUCCESSORS = (1.0, 0.3, 0.1), 5.0, 100
STAND_INS, BORROWED = 10, 0.5
INTERESTS, LIKENESS, POPULARITY = 0.3, 0.03, 0.001  # likeness is added only to items without events


@dataclass(frozen=True, eq=False)
class EaseMarkov(Recommender):
    items: list[str]
    learners: np.ndarray  # (items,) how many used each
    ease: Rows  # (from, to)
    chain: Rows

    def scorer(self, catalogue: Catalogue) -> Scorer:
        rows, likeness = fitted_rows(self.items, catalogue), likeness_in(catalogue)
        stand_ins = _stand_ins(rows, likeness, self.learners)
        new = np.flatnonzero(rows < 0)
        lender, share = stand_ins.entries(new, np.full(len(new), BORROWED))
        borrower = new.repeat(np.diff(stand_ins.starts)[new])
        used = np.log1p(placed(self.learners, rows))
        prior, unused = POPULARITY * used / used.max(initial=1), np.flatnonzero(used == 0)

        def score(query: Query) -> np.ndarray:
            history = latest(query)
            own = self.ease.total(*_entered(stand_ins, history, EASE_DECAY))
            own += self.chain.total(*_entered(stand_ins, history[-6:], CHAIN_DECAY))
            scores = placed(own, rows) + prior
            if len(new):
                scores += np.bincount(borrower, share * own[lender], minlength=len(rows))
            if len(unused):
                scores[unused] += LIKENESS * likeness.to_history(history)[unused]
            return scores + INTERESTS * likeness.to_interests(query.interests) if query.interests else scores

        return one_by_one(score, catalogue)


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> EaseMarkov:
    from pathloom.engine.recommend import counting, ease

    items = len(catalogue.items)
    graph = counting.to_scipy(likeness_in(catalogue).of_item).T * GRAPH_ROWS**0.5
    weights = ease.weights([counting.usage(histories, items), graph], RIDGE)
    chain = counting.pruned(counting.shares(counting.successions(histories, items, BY_GAP), PRIOR), SUCCESSORS)
    return EaseMarkov(list(catalogue.items), np.bincount(histories.item, minlength=items), weights, chain)


def _entered(stand_ins: Rows, history: np.ndarray, decay: float) -> tuple[np.ndarray, np.ndarray]:
    rows, weights = stand_ins.entries(history, recency(len(history), decay))
    return rows.astype(np.intp), weights


def _stand_ins(rows: np.ndarray, likeness: Likeness, learners: np.ndarray) -> Rows:
    """(catalogue, fitted items). A fitted item stands for itself."""
    known = np.flatnonzero(rows >= 0)
    known = known[np.lexsort((rows[known], -learners[rows[known]]))]  # of equally like ones, the most used
    entries = [(known, rows[known], np.ones(len(known)))]
    for item in np.flatnonzero((rows < 0) & (likeness.degree > 0)):
        like = likeness.to_items(np.array([item]), np.ones(1))[known].round(6)
        near = np.flatnonzero(like > 0)
        near = near[np.argsort(-like[near], kind="stable")[:STAND_INS]]
        entries.append((np.full(len(near), item), rows[known[near]], like[near] / max(like[near].sum(), 1)))
    own, fitted, share = map(np.concatenate, zip(*entries, strict=True))
    return Rows.of_entries(own, fitted, share, (len(rows), len(learners)))
