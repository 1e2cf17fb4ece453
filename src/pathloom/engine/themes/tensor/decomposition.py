"""Tucker decomposition of a sparse three-way tensor: higher-order SVD, then orthogonal iteration.

De Lathauwer, De Moor and Vandewalle, "On the best rank-1 and rank-(R1, ..., RN) approximation of higher-order
tensors", 2000. For each mode in turn their iteration takes the leading left singular vectors of Y = X (B ⊗ C), where X
is the unfolded tensor and B and C are the other factors. Here B ⊗ C is never formed, and Y's rows are made a block at
a time. A Y that fits in one block is decomposed exactly. A larger one is never whole: its vectors follow by one step of
subspace iteration, which has the same fixed points.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

BLOCK = 500_000  # numbers in any one intermediate
_POWER_STEPS = 6
_FEW_ROWS = 200  # up to which a matrix's singular vectors are exact
_NEGLIGIBLE = 1e-11  # of the largest squared singular value


@dataclass(frozen=True, eq=False)
class Tucker:
    core: np.ndarray
    factors: tuple[np.ndarray, ...]  # (size, rank) for each mode, with orthonormal columns
    errors: tuple[float, ...]  # |X - fit| / |X| after the higher-order SVD, and after each sweep


def decompose(
    cells: np.ndarray,
    values: np.ndarray,
    shape: Sequence[int],
    ranks: Sequence[int],
    *,
    sweeps: int,
    tolerance: float = 1e-4,
    seed: int = 0,
) -> Tucker:
    """`cells` (n, 3) are distinct. It stops early once a sweep lowers the error by less than `tolerance`."""
    rng, total = np.random.default_rng(seed), float(values @ values)
    factors = [leading_vectors(_unfolded(cells, values, shape, mode), ranks[mode], rng) for mode in range(3)]
    modes = [_Fibres(cells, values, shape, mode) for mode in range(3)]
    flat = sum(factors[0][rows].T @ block for rows, block in modes[0].projected(factors))
    core = np.reshape(flat, [factor.shape[1] for factor in factors])

    def error() -> float:
        return math.sqrt(max(1 - float((core**2).sum()) / total, 0))

    errors = [error()]
    for _sweep in range(sweeps):
        for mode, fibres in enumerate(modes):
            improve = _solve if fibres.size * core.size // core.shape[mode] <= BLOCK else _refine
            factors[mode], turned = improve(fibres, factors, np.moveaxis(core, mode, 0))
            core = np.moveaxis(turned, 0, mode)
        errors.append(error())
        if errors[-2] - errors[-1] < tolerance:
            break
    return Tucker(np.ascontiguousarray(core), tuple(factors), tuple(errors))


def leading_vectors(matrix: sparse.csr_array, count: int, rng: np.random.Generator) -> np.ndarray:
    """At most `count` left singular vectors, by randomised subspace iteration (Halko, Martinsson and Tropp, 2011)."""

    def times_gram(basis: np.ndarray) -> np.ndarray:
        width = max(BLOCK // matrix.shape[1], 1)
        return np.hstack([matrix @ (matrix.T @ basis[:, at : at + width]) for at in range(0, basis.shape[1], width)])

    if (size := matrix.shape[0]) <= _FEW_ROWS:
        basis = np.eye(size)
    else:
        basis = rng.standard_normal((size, min(count + 16, size)))
        for _step in range(_POWER_STEPS):
            basis = np.linalg.qr(times_gram(basis))[0]
    squares, turn = np.linalg.eigh(basis.T @ times_gram(basis))
    return basis @ turn[:, squares > _NEGLIGIBLE * squares[-1]][:, ::-1][:, :count]


def _unfolded(cells: np.ndarray, values: np.ndarray, shape: Sequence[int], mode: int) -> sparse.csr_array:
    """Without its empty columns, which are nearly all."""
    second, third = (other for other in range(3) if other != mode)
    used, column = np.unique(cells[:, second] * shape[third] + cells[:, third], return_inverse=True)
    return sparse.csr_array((values, (cells[:, mode], column)), shape=(shape[mode], len(used)))


class _Fibres:
    """The tensor's fibres that hold anything, grouped by their row in one mode."""

    def __init__(self, cells: np.ndarray, values: np.ndarray, shape: Sequence[int], mode: int) -> None:
        self.size = shape[mode]
        self._second, self._third = second, third = [other for other in range(3) if other != mode]
        used, fibre = np.unique(cells[:, mode] * shape[second] + cells[:, second], return_inverse=True)
        self._fibres = sparse.csr_array((values, (fibre, cells[:, third])), shape=(len(used), shape[third]))
        row, self._across = np.divmod(used, shape[second])
        self._counts = np.bincount(row, minlength=self.size)
        self._starts = np.cumsum(self._counts) - self._counts

    def projected(self, factors: Sequence[np.ndarray]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Rows of Y, with their numbers. Rows with as many fibres as each other make one batched product."""
        second, third = factors[self._second], np.ascontiguousarray(factors[self._third])
        wide, deep = second.shape[1], third.shape[1]
        most_fibres = max(BLOCK // max(wide, deep), 1)
        for count in np.unique(self._counts[self._counts > 0]).tolist():
            alike = np.flatnonzero(self._counts == count)
            step = max(min(BLOCK // (wide * deep), most_fibres // count), 1)
            for rows in np.split(alike, range(step, len(alike), step)):
                block = np.zeros((len(rows), wide, deep))
                for first in range(0, count, most_fibres):
                    own = self._starts[rows, None] + np.arange(first, min(first + most_fibres, count))
                    along = (self._fibres[own.ravel()] @ third).reshape(*own.shape, deep)
                    block += second[self._across[own]].transpose(0, 2, 1) @ along
                yield rows, block.reshape(len(rows), -1)


def _solve(fibres: _Fibres, factors: Sequence[np.ndarray], core: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Y's leading vectors A, and their core Aᵀ Y. The mode comes first in `core`."""
    whole = np.zeros((fibres.size, core[0].size))
    for rows, block in fibres.projected(factors):
        whole[rows] = block
    vectors, singular, _turn = np.linalg.svd(whole, full_matrices=False)
    factor = vectors[:, singular**2 > _NEGLIGIBLE * singular[0] ** 2][:, : len(core)]
    return factor, (factor.T @ whole).reshape(-1, *core.shape[1:])


def _refine(fibres: _Fibres, factors: Sequence[np.ndarray], core: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The factor A that spans Y Yᵀ A, and its core, from one pass over Y."""
    flat = core.reshape(len(core), -1)
    pulled, projected = np.zeros((fibres.size, len(flat))), np.zeros_like(flat)
    for rows, block in fibres.projected(factors):
        pulled[rows] = block @ flat.T
        projected += pulled[rows].T @ block
    factor, squares, turn = np.linalg.svd(pulled, full_matrices=False)
    kept = squares > _NEGLIGIBLE * squares[0]
    return factor[:, kept], (turn[kept] @ projected / squares[kept, None]).reshape(-1, *core.shape[1:])
