"""Where a model ranks the item that a learner really took next, among all that she had not seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Histories, Query
from pathloom.engine.recommend.recommender import Scorer

SCORES_AT_ONCE = 4_000_000


@dataclass(frozen=True, eq=False)
class Cases:
    learner: np.ndarray  # (cases,)
    queries: list[Query]
    target: np.ndarray  # (cases,)


def leave_last_out(histories: Histories, *, least: int = 3) -> tuple[Histories, Cases]:
    """Each learner with at least `least` events gives up her last."""
    held = (histories.from_end == 0) & (histories.lengths[histories.learner] >= least)
    rest, learners = histories.keeping(~held), histories.learner[held]
    return rest, Cases(learners, [rest.query(learner) for learner in learners], histories.item[held])


def unseen_scores(scorer: Scorer, queries: Sequence[Query], items: int) -> Iterator[tuple[slice, np.ndarray]]:
    """In batches, with what each learner has seen at minus infinity."""
    step = max(1, min(1024, SCORES_AT_ONCE // max(items, 1)))
    for start in range(0, len(queries), step):
        batch = queries[start : start + step]
        scores = np.array(scorer(batch))
        if not np.isfinite(scores).all():
            raise ArithmeticError("The model's scores are not finite.")
        rows = np.repeat(np.arange(len(batch)), [len(query.history) for query in batch])
        scores[rows, np.concatenate([query.history for query in batch]).astype(int)] = -np.inf
        yield slice(start, start + len(batch)), scores


def ranks_of(scorer: Scorer, cases: Cases, items: int, among: np.ndarray | None = None) -> np.ndarray:
    """From 1. The target stands behind every item that ties with it. `among` masks the items that compete."""
    ranks = np.zeros(len(cases.target), dtype=int)
    for part, scores in unseen_scores(scorer, cases.queries, items):
        own = scores[np.arange(len(scores)), cases.target[part]]
        ranks[part] = ((scores if among is None else scores[:, among]) >= own[:, None]).sum(axis=1)
    return ranks


def ndcg(ranks: np.ndarray, length: int = 10) -> np.ndarray:
    """For each case, which has one right item."""
    return (ranks <= length) / np.log2(ranks + 1)
