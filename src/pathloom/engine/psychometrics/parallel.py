"""Horn's (1965) parallel analysis: the scree beside that of as many unrelated items and responses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.psychometrics.correlations import ZERO, correlate


@dataclass(frozen=True, eq=False)
class Parallel:
    n: int
    draws: int
    eigenvalues: np.ndarray  # descending
    random_mean: np.ndarray
    random_95: np.ndarray  # the 95th percentile

    @property
    def count(self) -> int:
        """Of the leading components that beat chance. It may be 0."""
        return int(np.cumprod(self.eigenvalues > self.random_95 + ZERO).sum())


def parallel_analysis(answers: np.ndarray, items: Sequence[str], *, seed: int = 0, draws: int = 500) -> Parallel:
    correlations = correlate(answers, items)
    rng = np.random.default_rng(seed)
    random = np.array([_random_eigenvalues(correlations.n, len(items), rng) for _ in range(draws)])
    return Parallel(
        n=correlations.n,
        draws=draws,
        eigenvalues=np.maximum(np.linalg.eigvalsh(correlations.matrix)[::-1], 0),
        random_mean=random.mean(axis=0),
        random_95=np.quantile(random, 0.95, axis=0),
    )


def _random_eigenvalues(n: int, size: int, rng: np.random.Generator) -> np.ndarray:
    """Of the correlations of n normal responses, drawn by Bartlett's decomposition so that the cost is free of n."""
    rank = min(size, n - 1)
    root = np.tril(rng.standard_normal((size, rank)), -1)
    root[range(rank), range(rank)] = np.sqrt(rng.chisquare(n - 1 - np.arange(rank)))
    root /= np.linalg.norm(root, axis=1, keepdims=True)
    return np.maximum(np.linalg.eigvalsh(root @ root.T)[::-1], 0)
