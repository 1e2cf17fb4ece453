"""Lists of unseen resources, scored against held-out pairs. Every resource that was fitted on competes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.measures import bounded_mean, coverage
from pathloom.engine.themes.tensor.decomposition import BLOCK
from pathloom.engine.themes.tensor.models import MODELS, Scorer, hosvd_oi, summed
from pathloom.engine.themes.tensor.penalty import NO_RESOURCE, NOTCHES, Subjects, broad_lists
from pathloom.engine.themes.tensor.records import LEARNER, RESOURCE, Records
from pathloom.engine.tracing.intervals import Estimate, t_interval

PENALISED = "hosvd-oi"


@dataclass(frozen=True)
class Point:
    """The figures at one length of list. Precision and recall are means over learners, and F1 is of those means."""

    length: int
    precision: Estimate
    recall: Estimate
    f1: Estimate
    coverage: Estimate
    dominance: float | None  # the share of a list that its largest subject takes; None without subjects


@dataclass(frozen=True, eq=False)
class Result:
    model: str
    breadth: float
    lists: np.ndarray  # (learners with something held out, length)
    hits: np.ndarray  # the same shape
    targets: np.ndarray  # how many resources each has held out
    subjects: Subjects

    def at(self, length: int) -> Point:
        lists, (precision, recall) = self.lists[:, :length], self._shares(length)
        covered = coverage(lists, np.ones(len(self.subjects.codes), bool))
        f1, dominance = bounded_mean(self._f1_parts(length)), self.subjects.dominance(lists)
        return Point(length, bounded_mean(precision), bounded_mean(recall), f1, covered, dominance)

    def lead_over(self, other: "Result", length: int) -> Estimate:
        """In F1, paired by learner."""
        return t_interval((self._f1_parts(length) - other._f1_parts(length)).tolist())

    def _shares(self, length: int) -> tuple[np.ndarray, np.ndarray]:
        hits = self.hits[:, :length].sum(axis=1)
        return hits / length, hits / self.targets

    def _f1_parts(self, length: int) -> np.ndarray:
        """Each learner's part by the delta method: their mean is F1, and they vary as it does."""
        precision, recall = self._shares(length)
        p, r = precision.mean(), recall.mean()
        return 2 * (r**2 * precision + p**2 * recall) / (p + r) ** 2 if p else precision


def score(
    name: str, scorer: Scorer, past: Records, held: Records, subjects: Subjects, length: int, breadth: float = 0.0
) -> Result:
    """Among equal scores the more used resource comes first."""
    learners, targets = np.unique(held.pairs[:, LEARNER], return_counts=True)
    seen, size = summed(past, LEARNER, RESOURCE), past.shape[RESOURCE]
    step, blocks = max(BLOCK // size, 1), []
    for rows in np.split(learners, range(step, len(learners), step)):
        scores = scorer(rows) + 1e-9 * past.uses / past.uses.max()
        scores[(seen[rows].toarray() > 0) | (past.uses == 0)] = -np.inf
        blocks.append(broad_lists(scores, past.uses, subjects, breadth, length))
    lists, wanted = np.concatenate(blocks), held.pairs[:, LEARNER] * size + held.pairs[:, RESOURCE]
    hits = np.isin(learners[:, None] * size + lists, wanted) & (lists != NO_RESOURCE)
    return Result(name, breadth, lists, hits, targets, subjects)


def evaluate(
    names: Sequence[str],
    past: Records,
    held: Records,
    subjects: Subjects,
    *,
    rank: int,
    breadth: float,
    length: int,
    seed: int,
    progress: Callable[[str], None] = lambda name: None,
) -> list[Result]:
    """Every model with no penalty, and `hosvd-oi` also at `breadth` and at each notch of the dial."""
    results = []
    for name in names:
        progress(name)
        if name == PENALISED:
            fitted, breadths = hosvd_oi(past, rank, seed), sorted({*NOTCHES, breadth})
            results += [score(name, fitted.at(each), past, held, subjects, length, each) for each in breadths]
        else:
            results.append(score(name, MODELS[name](past, rank, seed), past, held, subjects, length))
    return results
