import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from pathloom.engine.recommend import counting, ease, item_knn, models
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.data import Catalogue, Histories, Query


def log_of(*lists):
    return Histories.of_lists((str(number), items) for number, items in enumerate(lists))


def scores_of(model, catalogue, history=(), interests=()):
    return model.scorer(catalogue)([Query(np.array(history, dtype=int), interests)])[0]


def dense(rows):
    return counting.to_scipy(rows).toarray()


@settings(max_examples=15)
@given(arrays(float, (4, 6), elements=st.integers(0, 4)), st.lists(st.integers(0, 3), max_size=5), st.integers(1, 7))
def test_pruned_rows_keep_the_largest_and_add_up_as_dense_ones_do(matrix, chosen, kept):
    rows, weights = counting.pruned(matrix, kept), np.arange(len(chosen)) - 1.5
    table = np.array([rows.row(row) for row in range(4)])
    assert np.array_equal(np.sort(table)[:, -kept:], np.sort(matrix)[:, -kept:])
    assert ((table == matrix) | (table == 0)).all() and (table > 0).sum(axis=1).max() <= kept
    assert rows.total(np.array(chosen, dtype=int), weights) == pytest.approx(weights @ table[chosen])


def test_popular_counts_learners():
    catalogue = Catalogue(tuple("abc"))
    assert list(scores_of(models.fit("popular", catalogue, log_of([0, 1], [1], [1, 1])), catalogue)) == [1, 3, 0]


def test_item_knn_is_a_shrunk_cosine():
    catalogue = Catalogue(tuple("abcd"))
    model = models.fit("item-knn", catalogue, log_of([0, 1], [0, 1], [0, 2], [0]))
    expected = [0, 2 / (8**0.5 + item_knn.SHRINK), 1 / (2 + item_knn.SHRINK), 0]
    assert scores_of(model, catalogue, [0]) == pytest.approx(expected)
    assert list(scores_of(model, catalogue)) == [4, 2, 1, 0]


def test_ease_regresses_each_item_on_the_others():
    used = (np.random.default_rng(0).random((40, 6)) < 0.4) * 1.0
    found = dense(ease.weights([sparse.csr_array(used[:30]), sparse.csr_array(used[30:])], 3))
    for item in range(6):
        others = np.delete(used, item, axis=1)
        expected = np.linalg.solve(others.T @ others + 3 * np.eye(5), others.T @ used[:, item])
        assert found[:, item] == pytest.approx(np.insert(expected, item, 0), abs=1e-3)


def test_ease_in_blocks_finds_the_whole_matrixs_weights(monkeypatch):
    rng = np.random.default_rng(0)
    groups = sparse.block_diag([(rng.random((30, 10)) < 0.5) * 1.0 for _ in range(12)], format="csr")
    used = [sparse.csr_array(groups[:, rng.permutation(120)])]
    whole = dense(ease.weights(used, 3))
    for name, value in {"WHOLE": 0, "CORE": 20, "BLOCK": 70}.items():
        monkeypatch.setattr(ease, name, value)
    assert dense(ease.weights(used, 3)) == pytest.approx(whole, abs=1e-4)


def test_ease_markov_follows_the_order_and_the_latest_item():
    catalogue = Catalogue(tuple("abcde"))
    model = models.fit("ease-markov", catalogue, log_of(*[[0, 1, 2], [3, 4]] * 10))
    assert scores_of(model, catalogue, [1])[2] > scores_of(model, catalogue, [1])[0]
    assert scores_of(model, catalogue, [0, 3])[4] > scores_of(model, catalogue, [0, 3])[1]
    assert scores_of(model, catalogue, [3, 0])[1] > scores_of(model, catalogue, [3, 0])[4]


def test_a_new_item_borrows_the_place_of_one_like_it():
    triples = (("b", "about", "x"), ("c", "about", "y"), ("like b", "about", "x"), ("like c", "about", "y"))
    model = models.fit("ease-markov", Catalogue(tuple("abc"), triples[:2]), log_of(*[[0, 1]] * 10, [2]))
    _a, b, c, like_b, like_c = scores_of(model, Catalogue((*"abc", "like b", "like c"), triples), [0])
    assert b > like_b > max(c, like_c)


@pytest.mark.parametrize("name", ["item-knn", "ease-markov"])
def test_a_large_catalogue_takes_less_memory_than_a_byte_for_each_pair(name, monkeypatch):
    for constant, value in {"CORE": 100, "BLOCK": 150}.items():
        monkeypatch.setattr(ease, constant, value)
    catalogue = Catalogue(tuple(map(str, range(8000))))
    histories = log_of(*np.random.default_rng(0).integers(0, 8000, (500, 4)))
    tracemalloc.start()
    scores_of(models.fit(name, catalogue, histories), catalogue, [1, 2])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8000**2


def test_the_graph_prefers_a_rare_shared_concept_to_a_common_one():
    triples = (*((item, "about", "common") for item in "acde"), *((item, "about", "rare") for item in "ab"))
    _a, b, c, _d, _e, f = scores_of(BY_GRAPH, Catalogue(tuple("abcdef"), triples), [0])
    assert b > c > f == 0


def test_the_graph_reaches_a_prerequisite_and_a_linked_item():
    about = (("a", "about", "pricing"), ("b", "about", "margins"), ("c", "about", "hiring"))
    catalogue = Catalogue(tuple("abcde"), (*about, ("margins", "before", "pricing"), ("d", "continues", "e")))
    a, b, c, *_rest = scores_of(BY_GRAPH, catalogue, interests=("pricing",))
    assert a > b > c == 0
    assert list(scores_of(BY_GRAPH, catalogue, [3]) > 0) == [False, False, False, True, True]
