"""The one evaluator of recommenders: every item is ranked, seen ones are masked, and a tie counts against the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pathloom.engine.recommend import measures
from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.lists import best_items, most_used_first
from pathloom.engine.recommend.ranks import unseen_scores
from pathloom.engine.recommend.recommender import Options, Recommender, Scorer
from pathloom.engine.recommend.splits import Split
from pathloom.engine.tracing.intervals import Estimate, t_interval

METRICS = ("recall", "precision", "ndcg", "coverage")
NOT_BASELINES = ("auto", "kg-ncf")
SHORT_HISTORY = 4  # items, at most
CURVE_POINTS = 6

Fit = Callable[[str, Catalogue, Histories, Options], Recommender]


@dataclass(frozen=True, eq=False)
class Ranking:
    ranks: np.ndarray  # (cases,) from 1
    lists: np.ndarray  # (scored learners, length)


@dataclass(frozen=True, eq=False)
class Slice:
    name: str
    cases: np.ndarray  # a mask
    items: np.ndarray  # a mask of those whose coverage is measured
    lists: np.ndarray  # a mask of the scored learners whose lists count toward it


@dataclass(frozen=True, eq=False)
class Result:
    """One model's ranks and lists, from which every figure follows."""

    model: str
    split: Split
    length: int
    overall: Ranking
    among_withheld: Ranking | None

    def by_learner(self, part: Slice) -> dict[str, np.ndarray]:
        return measures.by_learner(self.split.learner[part.cases], self._ranking(part).ranks[part.cases], self.length)

    def estimates(self, part: Slice) -> dict[str, Estimate]:
        """By metric. A slice with no case has a coverage at most."""
        found = dict.fromkeys(METRICS, Estimate(np.nan))
        if part.cases.any():
            most_hits = min(np.bincount(self.split.learner[part.cases]).max(), self.length)
            for metric, values in self.by_learner(part).items():
                found[metric] = measures.bounded_mean(values, most_hits / self.length if metric == "precision" else 1)
        if part.items.any() and part.lists.any():
            found["coverage"] = measures.coverage(self._ranking(part).lists[part.lists], part.items)
        return found

    def gain(self, other: "Result", part: Slice, metric: str) -> Estimate:
        """Paired by learner."""
        return t_interval((self.by_learner(part)[metric] - other.by_learner(part)[metric]).tolist())

    @cached_property
    def recall_by_size(self) -> dict[int, float]:
        """From a catalogue of two lists' length up to the whole."""
        items = len(self.split.catalogue.items)
        steps = np.geomspace(min(2 * self.length, items), items, CURVE_POINTS)[:-1]
        sizes = sorted({min(int(float(f"{step:.2g}")), items) for step in steps} | {items})
        learner, ranks = self.split.learner, self.overall.ranks
        return {size: measures.recall_by_size(learner, ranks, items, self.length, size) for size in sizes}

    def _ranking(self, part: Slice) -> Ranking:
        return self.among_withheld if self.among_withheld and part.name == "withheld" else self.overall


def evaluate(names: Sequence[str], fit: Fit, split: Split, length: int, options: Options) -> list[Result]:
    results = []
    for name in names:
        options.progress(name)
        scorer = fit(name, *split.for_fitting, options).scorer(split.catalogue)
        results.append(rank(name, scorer, split, length))
    return results


def rank(model: str, scorer: Scorer, split: Split, length: int) -> Result:
    """Scores each learner once, however many cases she has."""
    preferred, owner = most_used_first(split.counts), np.searchsorted(split.scored, split.learner)
    contests = [preferred, preferred[split.withheld[preferred]]] if split.withheld.any() else [preferred]
    ranks = np.zeros((len(contests), len(owner)), int)
    lists: list[list[np.ndarray]] = [[] for _contest in contests]
    queries = [split.training.query(learner) for learner in split.scored]
    for part, scores in unseen_scores(scorer, queries, len(preferred)):
        if split.withheld.any():  # her query has lost these, but she has seen them all the same
            for row, learner in enumerate(split.scored[part]):
                scores[row, split.past.query(learner).history] = -np.inf
        first, end = np.searchsorted(owner, [part.start, part.stop])
        for start in range(first, end, len(scores)):
            cases = slice(start, min(start + len(scores), end))
            rows = owner[cases] - part.start
            rivals = scores[rows] >= scores[rows, split.target[cases], None]
            ranks[0, cases] = np.count_nonzero(rivals, axis=1)
            ranks[1:, cases] = np.count_nonzero(rivals[:, split.withheld], axis=1)
        for found, items in zip(lists, contests, strict=True):
            found.append(best_items(scores, length, items))
    overall, *among = (Ranking(own, np.concatenate(found)) for own, found in zip(ranks, lists, strict=True))
    return Result(model, split, length, overall, among[0] if among else None)


def rare_count(split: Split) -> int:
    """The most training events that a rare item has: the median of the items that have any."""
    return int(np.median(split.counts[split.counts > 0]))


def slices(split: Split) -> list[Slice]:
    """The first holds every case."""
    every_item, everybody = np.ones(len(split.counts), bool), np.ones(len(split.scored), bool)
    short = split.training.lengths <= SHORT_HISTORY

    def of_items(name: str, items: np.ndarray) -> Slice:
        return Slice(name, items[split.target], items, everybody)

    return [
        of_items("all", every_item),
        of_items("cold", split.counts == 0),
        of_items("rare", (split.counts > 0) & (split.counts <= rare_count(split))),
        Slice("short-history", short[split.learner], every_item, short[split.scored]),
        *([of_items("withheld", split.withheld)] if split.withheld.any() else []),
    ]


def best_baseline(results: Sequence[Result], part: Slice) -> Result | None:
    baselines = (each for each in results if each.model not in NOT_BASELINES)
    return max(baselines, key=lambda each: each.by_learner(part)["ndcg"].mean(), default=None)
