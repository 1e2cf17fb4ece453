import subprocess
import sys
from dataclasses import replace
from functools import cache

import jax
import numpy as np
import pytest

from pathloom.engine.recommend import models, training
from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.networks import lessons
from pathloom.engine.recommend.networks.layers import STEPS, WIDTH, Lanes, Sizes
from pathloom.engine.recommend.networks.links import MOST_LINKS, entities_of, link, rows_by_id
from pathloom.engine.recommend.networks.neural import NETWORKS
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.tracing.networks.layers import Ops
from pathloom.formats.models import pack, unpack

# Four topics of eight items. A learner keeps to one topic and goes round it in order; nobody opens its eighth item.
ITEMS = tuple(f"item {n}" for n in range(32))
TRIPLES = (*((item, "explains", f"topic {n // 8}") for n, item in enumerate(ITEMS)), ("topic 0", "needs", "sums"))
CATALOGUE = Catalogue(ITEMS, TRIPLES)
HISTORIES = Histories.of_lists((str(n), [n % 4 * 8 + (n // 4 + step) % 7 for step in range(4)]) for n in range(112))
OPTIONS = Options(epochs=8)


def query(*history, interests=()):
    return Query(np.array(history, int), interests)


QUERIES = [query(), query(3), query(9, 10, 11, interests=("topic 1", "topic 2")), query(*range(32)), query(7, 16)]


@pytest.fixture(scope="module", autouse=True)
def _quick_compiling():
    jax.config.update("jax_disable_most_optimizations", True)
    yield
    jax.config.update("jax_disable_most_optimizations", False)


@cache
def fitted(name):
    return models.fit(name, CATALOGUE, HISTORIES, OPTIONS)


def best(scores, count):
    return set(np.argsort(-scores)[:count])


@pytest.mark.parametrize("name", ["kg-ncf", "sasrec", "stamp", "comirec", "bpnn"])
def test_a_sequence_model_learns_what_comes_next(name):
    scores = fitted(name).scorer(CATALOGUE)([query(first, first + 1) for first in (0, 9, 18, 27)])
    for own, first in zip(scores, (0, 9, 18, 27), strict=True):
        own[[first, first + 1]] = -np.inf
        assert own.argmax() == first + 2


def test_ncf_folds_a_learner_in_whatever_her_order():
    one, other = fitted("ncf").scorer(CATALOGUE)([query(8, 9, 10), query(10, 8, 9)])
    assert one == pytest.approx(other, abs=1e-4)
    assert best(one, 4) <= set(range(8, 15))


@pytest.mark.parametrize("name", NETWORKS)
def test_scores_are_equal_alone_in_a_batch_and_after_reloading(name):
    scorer = fitted(name).scorer(CATALOGUE)
    alone = np.concatenate([scorer([each]) for each in QUERIES])
    reloaded = models.from_parts(unpack(pack(models.to_parts(fitted(name))))).scorer(CATALOGUE)
    assert np.isfinite(alone).all()
    np.testing.assert_allclose(scorer(QUERIES * 15), np.tile(alone, (15, 1)), atol=1e-4)
    np.testing.assert_array_equal(reloaded(QUERIES), scorer(QUERIES))


@pytest.mark.parametrize("name", NETWORKS)
def test_an_item_keeps_its_score_in_a_changed_catalogue(name):
    changed = Catalogue(("new", *ITEMS[:0:-1]), TRIPLES[1:])
    before = fitted(name).scorer(CATALOGUE)([query(9, 10)])[0]
    after = fitted(name).scorer(changed)([query(changed.index["item 9"], 0, changed.index["item 10"])])[0]
    assert after[:0:-1] == pytest.approx(before[1:], abs=1e-4)
    assert np.isfinite(after[0])


@pytest.mark.parametrize("name", NETWORKS)
def test_a_step_of_training_sees_her_own_past_alone_as_serving_does(name):
    rng, network = np.random.default_rng(0), NETWORKS[name]
    weights, read = network.first_weights(rng, Sizes(5, 5, 1)), rng.normal(size=(1, 8, WIDTH))
    depth = np.array([[1, 2, 0, 1, 2, 3, 4, 5]])
    packed = network.learners(Ops(), weights, read, Lanes(depth, np.zeros((1, 8, 1), int)))
    alone = network.learners(Ops(), weights, read[:, 3:6], Lanes(depth[:, 3:6], np.zeros((1, 1, 1), int)))
    assert packed[0, 5] == pytest.approx(alone[0, 0])


def test_a_new_or_unused_item_is_scored_from_the_graph():
    new = tuple(f"new {topic}" for topic in range(4))
    grown = Catalogue(ITEMS + new, TRIPLES + tuple((item, "explains", f"topic {n}") for n, item in enumerate(new)))
    scorer = fitted("kg-ncf").scorer(grown)
    scores = scorer([query(8 * topic, 8 * topic + 1) for topic in range(4)])
    assert scores[:, 32:].argmax(axis=1).tolist() == scores[:, 7:32:8].argmax(axis=1).tolist() == [0, 1, 2, 3]
    assert best(scorer([query(34)])[0, :32], 4) <= set(range(16, 24))


@pytest.mark.parametrize("name", NETWORKS)
def test_items_that_nothing_tells_apart_tie_exactly(name):
    scorer = fitted(name).scorer(Catalogue(ITEMS + tuple(f"new {n}" for n in range(35))))
    for scores in (*scorer(QUERIES), *scorer(QUERIES[1:2])):
        assert len(set(scores[32:])) == len(set(scores[7:32:8])) == 1


def test_interests_lead_a_learner_with_no_history():
    scorer = fitted("kg-ncf").scorer(CATALOGUE)
    for topic in range(4):
        assert best(scorer([query(interests=(f"topic {topic}",))])[0], 7) <= set(range(8 * topic, 8 * topic + 8))
    np.testing.assert_array_equal(scorer([query(interests=("unheard of",))]), scorer([query()]))


def test_stated_interests_are_learnt_from_the_log():
    named = replace(HISTORIES, interests=tuple(("sums",) if n % 4 == 3 else () for n in range(112)))
    scorer = models.fit("kg-ncf", CATALOGUE, named, OPTIONS).scorer(CATALOGUE)
    assert best(scorer([query(interests=("sums",))])[0], 8) == set(range(24, 32))


def test_a_fit_is_repeatable_by_its_seed():
    first, again, other = (
        models.fit("kg-ncf", CATALOGUE, HISTORIES, Options(seed, epochs=1)).scorer(CATALOGUE)(QUERIES)
        for seed in (1, 1, 2)
    )
    np.testing.assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_training_stops_when_held_out_items_stop_rising(monkeypatch):
    monkeypatch.setattr(training, "PATIENCE", 1)
    rounds = []
    models.fit("kg-ncf", CATALOGUE, HISTORIES, Options(epochs=400, progress=rounds.append))
    assert 1 < len(rounds) < 10
    assert rounds[0] == "kg-ncf: round 1 of at most 100"


@pytest.mark.parametrize("lists", [[], [("a", [])], [("a", [2])], [("a", []), ("b", [0, 1])]])
def test_a_log_with_next_to_nothing_still_fits(lists):
    model = models.fit("kg-ncf", CATALOGUE, Histories.of_lists(lists), Options(epochs=1))
    assert np.isfinite(model.scorer(CATALOGUE)(QUERIES)).all()
    assert model.scorer(Catalogue(()))([query()]).shape == (1, 0)
    assert model.scorer(CATALOGUE)([]).shape == (0, 32)


def test_a_fit_that_diverges_says_so(monkeypatch):
    monkeypatch.setattr(training, "RATE", 1e30)
    with pytest.raises(ArithmeticError, match="not finite"):
        training.fit("kg-ncf", CATALOGUE, HISTORIES, Options(epochs=1))


def test_lanes_hold_whole_runs_of_a_history_and_no_unused_rival():
    items = link(CATALOGUE, rows_by_id(ITEMS), {})
    stint = next(
        lessons.choices(np.random.default_rng(0), NETWORKS["sasrec"], HISTORIES, items, {}, lanes=4, ordered=True)
    )
    read, target, going = stint.chosen[..., :STEPS], stint.chosen[..., 1:], stint.lanes.depth > 0
    assert (target == read // 8 * 8 + (read % 8 + 1) % 7)[going].all()
    assert stint.lanes.depth.max() == 3
    assert (stint.rivals.drawn % 8 != 7).all()


def test_a_head_never_holds_the_tail_that_it_is_asked_for():
    entities = rows_by_id(entities_of(CATALOGUE))
    items = link(CATALOGUE, rows_by_id(ITEMS), entities)
    stint = next(lessons.facts(np.random.default_rng(0), CATALOGUE, items, entities, np.ones(32, bool)))
    sums = stint.tails == entities["sums"]
    assert not stint.heads.shares[~sums].any()
    assert set(stint.heads.neighbours[sums].ravel()) == {entities["topic 0"]}
    assert not stint.heads.row[sums].any()


def test_many_concepts_do_not_crowd_out_an_author():
    catalogue = Catalogue(("book",), (*(("book", "about", f"c{n}") for n in range(100)), ("zoe", "wrote", "book")))
    entities = rows_by_id(entities_of(catalogue))
    items = link(catalogue, {}, entities)
    assert items.neighbours.shape == (1, MOST_LINKS)
    assert items.shares[items.neighbours == entities["zoe"]].tolist() == [1]


def test_serving_needs_no_jax():
    code = "import sys, pathloom.engine.recommend.networks.neural; sys.exit(bool({'jax', 'scipy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
