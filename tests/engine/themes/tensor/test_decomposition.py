import tracemalloc

import numpy as np
import pytest
from scipy import sparse

from pathloom.engine.themes.tensor import decomposition
from pathloom.engine.themes.tensor.decomposition import decompose, leading_vectors


def of_dense(dense, ranks, **options):
    return decompose(np.argwhere(dense), dense[dense != 0], dense.shape, ranks, **options)


def rebuilt(core, factors):
    return np.einsum("abc,ia,jb,kc->ijk", core, *factors, optimize=True)


def dense_error(dense, ranks, sweeps):
    """The textbook's algorithm, with Kronecker products and full SVDs."""
    unfolded = [np.moveaxis(dense, mode, 0).reshape(dense.shape[mode], -1) for mode in range(3)]
    factors = [np.linalg.svd(matrix)[0][:, :rank] for matrix, rank in zip(unfolded, ranks, strict=True)]
    for mode in [0, 1, 2] * sweeps:
        others = np.kron(*(factors[other] for other in range(3) if other != mode))
        factors[mode] = np.linalg.svd(unfolded[mode] @ others)[0][:, : ranks[mode]]
    core = np.einsum("ijk,ia,jb,kc->abc", dense, *factors, optimize=True)
    return np.linalg.norm(dense - rebuilt(core, factors)) / np.linalg.norm(dense)


@pytest.fixture(scope="module")
def dense():
    rng = np.random.default_rng(0)
    tensor = rebuilt(rng.random((3, 3, 3)) ** 4, [rng.random((size, 3)) ** 4 for size in (12, 15, 9)])
    tensor[3] = 0  # a learner with no records
    return tensor * (rng.random(tensor.shape) < 0.4)


@pytest.mark.parametrize(("sweeps", "block"), [(0, 20), (1, 10_000), (40, 10_000), (40, 20)])
def test_the_error_is_that_of_the_dense_algorithm_whole_or_in_blocks(dense, monkeypatch, sweeps, block):
    monkeypatch.setattr(decomposition, "BLOCK", block)
    fitted = of_dense(dense, (3, 4, 2), sweeps=sweeps, tolerance=1e-10)
    error = np.linalg.norm(dense - rebuilt(fitted.core, fitted.factors)) / np.linalg.norm(dense)
    assert error == pytest.approx(dense_error(dense, (3, 4, 2), sweeps), abs=1e-7)
    assert fitted.errors[-1] == pytest.approx(error)


def test_each_sweep_lowers_the_error_and_keeps_the_factors_orthonormal(dense):
    fitted = of_dense(dense, (3, 4, 2), sweeps=3, tolerance=0)
    assert (np.diff(fitted.errors) < 0).all()
    for factor in fitted.factors:
        assert factor.T @ factor == pytest.approx(np.eye(factor.shape[1]))


def test_the_leading_vectors_of_a_tall_matrix_span_those_of_a_full_svd():
    rng = np.random.default_rng(0)
    matrix = rng.standard_normal((300, 40)) * 0.8 ** np.arange(40)
    found, exact = leading_vectors(sparse.csr_array(matrix), 3, rng), np.linalg.svd(matrix, full_matrices=False)[0]
    assert abs(found.T @ exact[:, :3]) == pytest.approx(np.eye(3), abs=1e-6)


def test_a_rank_above_the_tensors_own_gives_it_back():
    ones = np.ones((4, 3, 1))
    fitted = of_dense(ones, (9, 9, 9), sweeps=2)
    assert fitted.core.shape == (1, 1, 1)
    assert rebuilt(fitted.core, fitted.factors) == pytest.approx(ones)


def test_memory_stays_far_below_one_projected_unfolding(monkeypatch):
    monkeypatch.setattr(decomposition, "BLOCK", 20_000)
    cells = np.unique(np.random.default_rng(0).integers(0, (2000, 60, 60), (3000, 3)), axis=0)
    tracemalloc.start()
    decompose(cells, np.ones(len(cells)), (2000, 60, 60), (4, 32, 32), sweeps=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2000 * 32 * 32 * 8 / 4
