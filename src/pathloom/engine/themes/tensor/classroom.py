"""Fitting one class's records."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse

from pathloom.engine.themes.tensor.decomposition import decompose
from pathloom.engine.themes.tensor.records import Records
from pathloom.engine.themes.tensor.tastes import Tastes, unit


def learn(records: Records, subjects: Mapping[str, Sequence[str]], seed: int) -> Tastes:
    if not len(records):
        return Tastes.empty()
    ones, (learner, resource, tag), shape = np.ones(len(records)), records.cells.T, records.shape
    fitted = decompose(records.cells, ones, shape, [round(size**0.5) + 1 for size in shape], sweeps=5, seed=seed)
    who, what, how = fitted.factors
    by_learner = sparse.csr_array((ones, (tag, learner)), shape=(shape[2], shape[0]))
    by_resource = sparse.csr_array((ones, (tag, resource)), shape=(shape[2], shape[1]))
    counts = np.bincount(tag)[:, None]
    means = by_learner @ who / counts, by_resource @ what / counts
    rarity = np.log1p(len(records) / counts[:, 0])
    return Tastes(records.names, fitted.core, who, what, how, unit(by_learner.T @ how), *means, rarity, records.uses)
