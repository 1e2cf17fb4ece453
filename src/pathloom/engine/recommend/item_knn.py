"""Items that the same learners used, by cosine (Deshpande and Karypis 2004), summed over her history."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.rows import Rows
from pathloom.engine.recommend.scoring import fitted_rows, latest, one_by_one, placed

NEIGHBOURS = 100
SHRINK = 10  # learners; a pair that few have shared counts for less


@dataclass(frozen=True, eq=False)
class ItemKnn(Recommender):
    items: list[str]
    cosines: Rows
    learners: np.ndarray  # (items,) the ranking for somebody with no history

    def scorer(self, catalogue: Catalogue) -> Scorer:
        rows = fitted_rows(self.items, catalogue)

        def score(query: Query) -> np.ndarray:
            history = rows[latest(query)]
            history = history[history >= 0]
            if not len(history):
                return placed(self.learners, rows).astype(float)
            return placed(self.cosines.total(history, np.ones(len(history))), rows)

        return one_by_one(score, catalogue)


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> ItemKnn:
    from pathloom.engine.recommend import counting

    items = len(catalogue.items)
    used = counting.usage(histories, items)
    users, norms = used.T.tocsr(), np.sqrt(used.sum(axis=0))
    strips = [counting.sparse.csr_array((0, items))]
    for rows in counting.strips(items):
        shared = (users[rows] @ used).tocoo()
        shared.data *= (rows[shared.row] != shared.col) / (norms[rows[shared.row]] * norms[shared.col] + SHRINK)
        strips.append(counting.to_scipy(counting.pruned(shared, NEIGHBOURS)))
    cosines = counting.pruned(counting.sparse.vstack(strips), NEIGHBOURS)
    return ItemKnn(list(catalogue.items), cosines, np.bincount(histories.item, minlength=items))
