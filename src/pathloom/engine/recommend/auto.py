"""A contest on the learners' own latest events, and its winner.

`ease-markov` holds the title, since it shades from the graph into the events as they grow. A rival, the blend included,
takes it only by ranking held-out events better beyond noise.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pathloom.engine.contest import compare, winner
from pathloom.engine.recommend import blend, ease_markov, popular, signals
from pathloom.engine.recommend.content import BY_GRAPH, likeness_in
from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.ranks import Cases, ndcg, ranks_of
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.scoring import one_by_one
from pathloom.translation import gettext as _

INCUMBENT = "ease-markov"
FOLDS, DEEPEST = 5, 10  # a learner gives up at most this many events
LEAST_LEARNERS = 15  # with two events or more, for a contest
LEAST_CASES = 300  # for the blend to enter it
MOST_CASES, MOST_SCORES = 40_000, 150_000_000  # to learn from
JUDGED = 4_000  # learners
GRAPH_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Auto(Recommender):
    chosen: str
    model: Recommender
    popularity: popular.Popular
    held_out: dict[str, float]  # each entrant's NDCG@10; empty if there was too little for a contest

    def scorer(self, catalogue: Catalogue) -> Scorer:
        chosen, likeness = self.model.scorer(catalogue), likeness_in(catalogue)
        used = self.popularity.scorer(catalogue)([Query(np.zeros(0, dtype=int))])[0]
        tie_break = 1e-4 * used / used.max(initial=1)

        def score(query: Query) -> np.ndarray:
            return (chosen([query])[0] if len(query.history) else likeness.to_query(query)) + tie_break

        return one_by_one(score, catalogue)


@dataclass(frozen=True, eq=False)
class WithGraph(Recommender):
    """A model of events alone, made to answer to interests and new items too."""

    model: Recommender

    def scorer(self, catalogue: Catalogue) -> Scorer:
        own, likeness = self.model.scorer(catalogue), likeness_in(catalogue)

        def score(query: Query) -> np.ndarray:
            scores = own([query])[0]
            return scores / (scores.max() or 1) + GRAPH_SHARE * likeness.to_query(query)

        return one_by_one(score, catalogue)


@dataclass(frozen=True, eq=False)
class Fold:
    """Some learners' latest events, and the models that were fitted without them."""

    cases: Cases
    signals: signals.Signals
    lessons: blend.Lessons


def fit(catalogue: Catalogue, histories: Histories, options: Options) -> Auto:
    popularity = popular.fit(catalogue, histories, options)
    if not len(histories):
        return Auto("graph", BY_GRAPH, popularity, {})
    if (histories.lengths > 1).sum() < LEAST_LEARNERS:
        return Auto(INCUMBENT, ease_markov.fit(catalogue, histories, options), popularity, {})

    wanted = min(MOST_CASES, MOST_SCORES // len(catalogue.items))
    folds = list(_folds(catalogue, histories, wanted, options))
    options.progress(_("Comparing the models on held-out events"))
    losses = _losses(catalogue, folds, min(JUDGED, wanted // 3), options)
    chosen = winner(compare(losses[INCUMBENT], {name: losses[name] for name in losses if name != INCUMBENT}))
    chosen = chosen or INCUMBENT

    options.progress(_("the winner, %s, on all events") % chosen)
    whole = signals.fit(catalogue, histories, options)
    lessons = [fold.lessons for fold in folds]
    model = blend.Blend(whole, *blend.learn(lessons, options)) if chosen == "blend" else _entrants(whole)[chosen]
    return Auto(chosen, model, popularity, {name: float(1 - each.mean()) for name, each in losses.items()})


def _entrants(fitted: signals.Signals) -> dict[str, Recommender]:
    return {
        INCUMBENT: fitted.base,
        "graph": BY_GRAPH,
        "popular": WithGraph(popular.Popular(fitted.base.items, fitted.base.learners)),
        "item-knn": WithGraph(fitted.knn),
    }


def _folds(catalogue: Catalogue, histories: Histories, wanted: int, options: Options) -> Iterator[Fold]:
    """As few as give the cases wanted. Where learners are few, each gives up several events."""
    rng = np.random.default_rng(options.seed)
    learners = rng.permutation(np.flatnonzero(histories.lengths > 1))
    depth = int(np.clip(wanted // len(learners), 1, DEEPEST))
    late = histories.from_end < np.minimum(depth, histories.lengths - 1)[histories.learner]
    size = min(-(-len(learners) // FOLDS), -(-wanted // 2))
    groups = np.array_split(learners[:wanted], -(-min(len(learners), wanted) // size))
    for number, group in enumerate(groups, 1):
        options.progress(
            _("every entrant, without part %(number)d of %(all)d") % {"number": number, "all": len(groups)}
        )
        held = late & np.isin(histories.learner, group)
        events = np.flatnonzero(held)
        learner = histories.learner[events]
        queries = [
            Query(histories.item[histories.starts[own] : event], histories.query(own).interests)
            for own, event in zip(learner, events, strict=True)
        ]
        cases, fitted = (
            Cases(learner, queries, histories.item[events]),
            signals.fit(catalogue, histories.keeping(~held), options),
        )
        yield Fold(cases, fitted, blend.lessons_of(fitted, catalogue, cases, rng))


def _losses(catalogue: Catalogue, folds: list[Fold], wanted: int, options: Options) -> dict[str, np.ndarray]:
    """1 - NDCG@10 for each learner judged. The blend that is judged on a fold has learned from the others alone."""
    blending = sum(len(fold.cases.target) for fold in folds) >= LEAST_CASES
    losses = defaultdict(list)
    for fold in folds:
        learners = np.unique(fold.cases.learner)
        learners = np.random.default_rng(options.seed).permutation(learners)[:wanted]
        judged = np.flatnonzero(np.isin(fold.cases.learner, learners))
        cases = Cases(fold.cases.learner[judged], [fold.cases.queries[i] for i in judged], fold.cases.target[judged])
        _learners, learner, counts = np.unique(cases.learner, return_inverse=True, return_counts=True)
        entrants = _entrants(fold.signals)
        if blending:
            rankers = blend.learn([other.lessons for other in folds if other is not fold], options)
            entrants["blend"] = blend.Blend(fold.signals, *rankers)
        for name, model in entrants.items():
            gains = ndcg(ranks_of(model.scorer(catalogue), cases, len(catalogue.items)))
            losses[name].append(1 - np.bincount(learner, gains) / counts)
        wanted -= len(learners)
        if wanted <= 0:
            break
    return {name: np.concatenate(parts) for name, parts in losses.items()}
