"""The model that does best on the learners' own latest events."""

from pathloom.engine.recommend import ease_markov
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.recommender import Options, Recommender


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> Recommender:
    return ease_markov.fit(catalogue, histories, options) if len(histories) else BY_GRAPH
