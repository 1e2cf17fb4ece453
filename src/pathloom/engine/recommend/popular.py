"""The same list for everybody: what most learners have used."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.scoring import fitted_rows, placed


@dataclass(frozen=True, eq=False)
class Popular(Recommender):
    items: list[str]
    learners: np.ndarray  # (items,)

    def scorer(self, catalogue: Catalogue) -> Scorer:
        scores = placed(self.learners, fitted_rows(self.items, catalogue)).astype(float)
        return lambda queries: np.tile(scores, (len(queries), 1))


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> Popular:
    return Popular(list(catalogue.items), np.bincount(histories.item, minlength=len(catalogue.items)))
