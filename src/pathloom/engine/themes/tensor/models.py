"""`hosvd-oi` and its baselines. Each gives a function from learners' numbers to their scores for every resource."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from pathloom.engine.themes.tensor.decomposition import Tucker, decompose, leading_vectors
from pathloom.engine.themes.tensor.penalty import subdued
from pathloom.engine.themes.tensor.records import LEARNER, RESOURCE, TAG, Records

Scorer = Callable[[np.ndarray], np.ndarray]

SWEEPS = 5
MOST_RANK = 48  # by default
# A record's weight falls by these powers of four counts: her tags on it, her resources, its learners, the tag's uses.
BY_PAIR, BY_LEARNER, BY_RESOURCE, BY_TAG = 0.5, 0.15, 0.35, 0.15


@dataclass(frozen=True, eq=False)
class Fitted:
    tucker: Tucker
    leanings: np.ndarray  # (learners, rank) her slice of the tensor in the resource factor, summed over tags
    resources: np.ndarray  # (resources, rank) that factor, with each resource's weighting undone

    def __call__(self, learners: np.ndarray) -> np.ndarray:
        return self.leanings[learners] @ self.resources.T

    def at(self, breadth: float) -> "Fitted":
        return replace(self, resources=subdued(self.resources, breadth, self.resources))


def default_rank(records: Records) -> int:
    """At full rank the fit would only repeat the records, and predict nothing."""
    return min(max(round(len(records.pairs) ** 0.5 / 3.5), 3), MOST_RANK)


def weights(records: Records) -> np.ndarray:
    """Unweighted, the factors describe the few who tag most."""
    learner, resource, tag = records.cells.T
    return (
        np.bincount(records.pair_of)[records.pair_of] ** -BY_PAIR
        * np.bincount(records.pairs[:, LEARNER])[learner] ** -BY_LEARNER
        * records.uses[resource] ** -BY_RESOURCE
        * np.bincount(tag)[tag] ** -BY_TAG
    )


def summed(records: Records, rows: int, columns: int, values: np.ndarray | None = None) -> sparse.csr_array:
    """The tensor summed over its remaining mode."""
    places = records.cells[:, rows], records.cells[:, columns]
    shape = records.shape[rows], records.shape[columns]
    return sparse.csr_array((np.ones(len(records)) if values is None else values, places), shape=shape)


def hosvd_oi(records: Records, rank: int, seed: int, sweeps: int = SWEEPS) -> Fitted:
    values = weights(records)
    tucker = decompose(records.cells, values, records.shape, [rank] * 3, sweeps=sweeps, seed=seed)
    factor = tucker.factors[RESOURCE]
    leanings = summed(records, LEARNER, RESOURCE, values) @ factor
    return Fitted(tucker, leanings, factor * (1.0 + records.uses[:, None]) ** BY_RESOURCE)


def td(records: Records, rank: int, seed: int) -> Scorer:
    """Tucker's own method: the truncated higher-order SVD, unrefined."""
    return hosvd_oi(records, rank, seed, sweeps=0)


def kmeans_idf(records: Records, rank: int, seed: int) -> Scorer:
    """Learners are clustered by their IDF-weighted tags, and each is offered what her cluster uses most."""
    counts = summed(records, LEARNER, TAG)
    rarity = np.log((1 + counts.shape[0]) / (1 + (counts > 0).sum(axis=0))) + 1
    cluster = _clusters(_unit_rows(counts.log1p() @ sparse.diags_array(rarity)), max(rank // 2, 3), seed)
    learner, resource = records.pairs.T
    shape = cluster.max() + 1, records.shape[RESOURCE]
    used = sparse.csr_array((np.ones(len(learner)), (cluster[learner], resource)), shape=shape)
    return lambda learners: used[cluster[learners]].toarray()


def cosclu(records: Records, rank: int, seed: int) -> Scorer:
    """Tags that occur on the same resources are merged before the decomposition.

    Spectral clustering as in Ng, Jordan and Weiss, 2001. The affinity is Q Qᵀ, the cosines between tags' resources, so
    its normalised eigenvectors are singular vectors of Q with scaled rows, and it is never formed.
    """
    profiles = _unit_rows(summed(records, TAG, RESOURCE))
    degree = np.maximum(profiles @ profiles.sum(axis=0), 1)
    count = min(2 * rank, max(records.shape[TAG] // 2, 1))
    vectors = leading_vectors(sparse.diags_array(degree**-0.5) @ profiles, count, np.random.default_rng(seed))
    cluster = _clusters(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9), count, seed)
    cells = np.column_stack([records.cells[:, :TAG], cluster[records.cells[:, TAG]]])
    return hosvd_oi(
        Records((*records.names[:TAG], tuple(map(str, range(count)))), np.unique(cells, axis=0)), rank, seed
    )


def no_tags(records: Records, rank: int, seed: int) -> Scorer:
    """`hosvd-oi` with one tag in place of all, which shows what the tags add."""
    cells = np.column_stack([records.pairs, np.zeros(len(records.pairs), records.pairs.dtype)])
    return hosvd_oi(Records((*records.names[:TAG], ("",)), cells), rank, seed)


def popular(records: Records, rank: int, seed: int) -> Scorer:
    return lambda learners: np.tile(records.uses.astype(float), (len(learners), 1))


MODELS: dict[str, Callable[[Records, int, int], Scorer]] = {
    "hosvd-oi": hosvd_oi,
    "td": td,
    "kmeans-idf": kmeans_idf,
    "cosclu": cosclu,
    "no-tags": no_tags,
    "popular": popular,
}


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(1 / np.maximum(np.sqrt(matrix.power(2).sum(axis=1)), 1e-9)) @ matrix


def _clusters(points: np.ndarray | sparse.csr_array, count: int, seed: int) -> np.ndarray:
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    if isinstance(points, sparse.csr_array):  # scikit-learn takes only 32-bit indices
        points = sparse.csr_array(
            (points.data, points.indices.astype("i4"), points.indptr.astype("i4")), shape=points.shape
        )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # fewer distinct points than clusters
        return KMeans(min(count, points.shape[0]), n_init=3, random_state=seed).fit_predict(points)
