from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import rankdata

from pathloom.engine.completion import listing, queries
from pathloom.engine.completion.evaluation import Evaluator, Metrics, hold_out
from pathloom.engine.completion.graph import Graph

SIZE = 9


@pytest.fixture(autouse=True)
def small_slices(monkeypatch):
    monkeypatch.setattr(queries, "CELLS", 4 * SIZE)


def predictor(table):
    return SimpleNamespace(score_tails=lambda h, r: table[h, r], score_heads=lambda t, r: table[:, r, t].T)


def graph_of(triples):
    return Graph(tuple("abcdefghi"), ("r", "s"), triples)


def some_triples(rng):
    return rng.permutation(np.argwhere(rng.random((SIZE, 2, SIZE)) < 0.3))


@pytest.mark.parametrize("seed", range(4))
def test_ranks_are_filtered_in_both_directions_with_ties_at_their_mean(seed):
    rng = np.random.default_rng(seed)
    table, triples = rng.integers(0, 3, (SIZE, 2, SIZE)), some_triples(rng)
    true, expected = set(map(tuple, triples.tolist())), []
    for head, kind, tail in triples[:10].tolist():
        sides = [(head, kind, each) for each in range(SIZE)], [(each, kind, tail) for each in range(SIZE)]
        lists = [[(head, kind, tail), *(set(side) - true)] for side in sides]
        expected.append([rankdata([-table[link] for link in links])[0] for links in lists])
    evaluator = Evaluator(graph_of(triples[20:]), triples[:10], triples[10:20])
    assert evaluator.ranks(predictor(table)).tolist() == expected


def test_metrics_of_known_ranks():
    assert Metrics.of(np.array([1, 2, 4, 20])) == Metrics(pytest.approx(0.45), 0.25, 0.5, 0.75)


def test_a_score_that_is_no_number_never_ranks_first():
    triples = np.array([[0, 0, 1], [1, 0, 2]])
    with pytest.raises(FloatingPointError):
        Evaluator(graph_of(triples[:1]), triples[1:]).ranks(predictor(np.full((SIZE, 2, SIZE), np.nan)))


def test_holding_out_leaves_every_entity_and_relation_a_link():
    graph = Graph.of([*((a, "r", b) for a, b in product("abc", "def")), ("x", "r", "x"), ("a", "s", "b")])
    rest, held = hold_out(graph, 100, np.random.default_rng(0))
    assert len(held) >= 4
    assert sorted([*rest.triples.tolist(), *held.tolist()]) == sorted(graph.triples.tolist())
    assert (len(np.unique(rest.triples[:, ::2])), len(np.unique(rest.triples[:, 1]))) == (7, 2)


@pytest.mark.parametrize(("length", "large"), [(2, False), (2, True), (20, False)])
def test_the_list_holds_each_querys_best_new_links_once(length, large, monkeypatch):
    if large:
        monkeypatch.setattr(listing, "MOST_LINKS", 0)
    rng = np.random.default_rng(0)
    table = rng.random((SIZE, 2, SIZE), np.float32)
    triples = np.array([[3, 0, 3], *(row for row in some_triples(rng)[:20] if row[0] != row[2])])
    true = set(map(tuple, triples.tolist()))
    allowed = {(h, r, t) for h, r, t in np.ndindex(table.shape) if h != t or r == 0} - true
    expected = set()
    for side, entity, kind in product((0, 2), range(SIZE), range(2)):
        if not large or any(link[side] == entity and link[1] == kind for link in true):
            own = [link for link in allowed if link[side] == entity and link[1] == kind]
            expected.update(sorted(own, key=lambda link: -table[link])[:length])
    expected = sorted(expected, key=lambda link: -table[link])
    found = listing.new_links(predictor(table), graph_of(triples[5:]), triples[:5], length=length)
    assert list(map(tuple, found.triples.tolist())) == expected
    assert found.scores.tolist() == [table[link] for link in expected]
