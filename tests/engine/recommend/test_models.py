"""What every recommender promises."""

import subprocess
import sys
from dataclasses import replace
from functools import cache

import jax
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.recommend import blend, models, popular, signals
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.ranks import leave_last_out
from pathloom.engine.recommend.recommender import Options
from pathloom.errors import InputError
from pathloom.formats.models import pack, unpack

ITEMS = tuple(f"item {number}" for number in range(32))  # four topics of six, and eight that nobody uses
ABOUT = tuple((item, "about", f"topic {row // 6 % 4}") for row, item in enumerate(ITEMS))
CATALOGUE = Catalogue(ITEMS, (*ABOUT, ("topic 0", "needs", "sums")))  # test_networks' sizes, so JAX compiles once
LOG = Histories.of_lists((str(n), [n % 4 * 6 + (n // 4 + step) % 6 for step in range(3 + n % 3)]) for n in range(24))
QUERIES = [
    Query(np.array(history, dtype=np.int32), interests)
    for history, interests in [([3, 4], ()), ([], ()), ([], ("topic 2",)), ([24], ("none",)), ([20, 1, 9, 8], ())]
]
EVERY = (*models.NAMES, "blend", "graph")
WITH_GRAPH = ("auto", "kg-ncf", "ease-markov", "blend", "graph")


@pytest.fixture(scope="module", autouse=True)
def _quick_compiling():
    jax.config.update("jax_disable_most_optimizations", True)
    yield
    jax.config.update("jax_disable_most_optimizations", False)


def fit(name, log):
    rest = leave_last_out(log)[0]
    options = Options(epochs=1)
    if name == "blend":  # which too small a log never crowns
        own = signals.fit(CATALOGUE, rest, options)
        lessons = blend.lessons_of(own, CATALOGUE, leave_last_out(rest, least=2)[1], np.random.default_rng(0))
        return blend.Blend(own, *blend.learn([lessons] * 100, options))
    return BY_GRAPH if name == "graph" else models.fit(name, CATALOGUE, rest, options)


@cache
def fitted(name):
    return fit(name, LOG)


@pytest.mark.parametrize("name", EVERY)
def test_changing_held_out_events_leaves_a_fitted_model_the_same(name):
    changed = replace(LOG, item=np.where(LOG.from_end == 0, 24, LOG.item).astype(np.int32))
    assert pack(models.to_parts(fit(name, changed))) == pack(models.to_parts(fitted(name)))


@pytest.mark.parametrize("name", EVERY)
def test_scores_are_equal_alone_in_a_batch_and_after_reloading(name):
    scorer = fitted(name).scorer(CATALOGUE)
    together = scorer(QUERIES)
    assert together.shape == (5, 32) and np.isfinite(together).all()
    assert np.concatenate([scorer([query]) for query in QUERIES]) == pytest.approx(together, abs=1e-5)
    reloaded = models.from_parts(unpack(pack(models.to_parts(fitted(name)))))
    assert np.array_equal(reloaded.scorer(CATALOGUE)(QUERIES), together)


@pytest.mark.parametrize("name", EVERY)
def test_scores_follow_items_to_their_new_places(name):
    order = np.random.default_rng(1).permutation(32)
    shuffled = Catalogue(tuple(ITEMS[row] for row in order), CATALOGUE.triples[::-1])
    queries = [replace(query, history=np.argsort(order)[query.history]) for query in QUERIES]
    before = fitted(name).scorer(CATALOGUE)(QUERIES)
    assert fitted(name).scorer(shuffled)(queries) == pytest.approx(before[:, order], abs=1e-4)


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("items", [(*ITEMS[5:], "new"), ("new", "newer"), ()], ids=["changed", "all new", "empty"])
def test_a_catalogue_may_lose_and_gain_items(name, items):
    catalogue = Catalogue(items, (*CATALOGUE.triples[5:], ("new", "about", "a new topic")))
    queries = [Query(np.arange(len(items))[part]) for part in (slice(0), slice(1), slice(-1, None), slice(None))]
    scores = fitted(name).scorer(catalogue)(queries)
    assert scores.shape == (4, len(items)) and np.isfinite(scores).all()


@pytest.mark.parametrize("name", [name for name in EVERY if name != "popular"])
def test_a_new_learner_is_scored_by_her_own_history(name):
    first, second = fitted(name).scorer(CATALOGUE)([Query(np.array([5, 2])), Query(np.array([11, 8]))])
    assert not np.allclose(first, second)
    if name in ("auto", "item-knn", "ease-markov", "blend", "graph"):  # a single epoch teaches a network too little
        assert first[3] > first[9] and second[9] > second[3]


@pytest.mark.parametrize("name", WITH_GRAPH)
def test_new_items_are_told_apart_by_the_graph_without_a_refit(name):
    grown = Catalogue((*ITEMS, "a", "b"), (*CATALOGUE.triples, ("a", "about", "topic 1"), ("b", "about", "topic 2")))
    scores = fitted(name).scorer(grown)([Query(np.array(history)) for history in ([6, 7], [12, 13], [32], [33])])
    assert scores[0, 32] != scores[0, 33]
    if name != "kg-ncf":
        assert scores[0, 32] > scores[0, 33] and scores[1, 33] > scores[1, 32]
        assert scores[2, 8] > scores[2, 14] and scores[3, 14] > scores[3, 8]


@pytest.mark.parametrize("name", ["auto", "ease-markov", "blend", "graph"])
@pytest.mark.parametrize("history", [[], [0]])
def test_an_interest_lifts_its_items(name, history):
    queries = [Query(np.array(history, dtype=int), (topic,)) for topic in ("topic 1", "topic 2")]
    first, second = fitted(name).scorer(CATALOGUE)(queries)
    assert first[6:12].min() > first[12:18].max() and second[12:18].min() > second[6:12].max()


@settings(max_examples=12)
@given(
    st.lists(st.lists(st.integers(0, 5), max_size=6), max_size=18),
    st.lists(st.tuples(st.sampled_from("012345xy"), st.just("to"), st.sampled_from("012345xy")), max_size=8),
)
def test_any_small_log_and_graph_give_finite_scores(lists, triples):
    catalogue = Catalogue(tuple("012345"), tuple(triples))
    histories = Histories.of_lists((str(number), items) for number, items in enumerate(lists))
    queries = [Query(np.zeros(0, int), ("x",)), *map(histories.query, range(len(lists)))]
    for name in ("auto", "popular", "item-knn", "ease-markov"):
        scores = models.fit(name, catalogue, histories).scorer(catalogue)(queries)
        assert scores.shape == (len(queries), 6) and np.isfinite(scores).all()


def test_scoring_imports_nothing_heavy(tmp_path):
    (tmp_path / "model").write_bytes(pack({name: models.to_parts(fitted(name)) for name in EVERY}))
    script = """
import sys, numpy
from pathloom.engine.recommend import data, models
from pathloom.formats.models import unpack
for parts in unpack(open(sys.argv[1], "rb").read()).values():
    models.from_parts(parts).scorer(data.Catalogue(("item 1", "new")))([data.Query(numpy.array([0]))])
print(*{"scipy", "jax", "lightgbm", "django"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "model"], text=True).strip() == ""


def test_an_unknown_name_gets_the_choices():
    with pytest.raises(InputError, match=r"no model “als”.*ease-markov"):
        models.fit("als", CATALOGUE, LOG)


def test_a_file_of_an_unknown_kind_asks_for_an_upgrade():
    with pytest.raises(InputError, match="newer version"):
        models.from_parts(models.to_parts(BY_GRAPH) | {"@kind": "Oracle"})


def test_a_fit_that_is_not_finite_is_refused(monkeypatch):
    monkeypatch.setattr(popular, "fit", lambda *given: popular.Popular(["a"], np.array([np.nan])))
    with pytest.raises(ArithmeticError, match="popular"):
        models.fit("popular", CATALOGUE, LOG)


def test_kg_ncf_scores_an_item_that_nobody_used_as_one_added_after_the_fit():
    catalogue = Catalogue((*ITEMS, "new"), (*CATALOGUE.triples, ("new", "about", "topic 1")))
    scores = fitted("kg-ncf").scorer(catalogue)(QUERIES)
    assert scores[:, -1] == pytest.approx(scores[:, ITEMS.index("item 30")])
