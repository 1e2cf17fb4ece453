import numpy as np
import pytest

from pathloom.engine.recommend import auto, models, ranker
from pathloom.engine.recommend.data import Catalogue, Histories, Query
from pathloom.engine.recommend.recommender import Options

ITEMS = tuple(map(str, range(60)))
TOPICS = Catalogue(ITEMS, tuple((item, "about", f"topic {int(item) // 6}") for item in ITEMS))


def log_of(lists):
    return Histories.of_lists((str(number), items) for number, items in enumerate(lists))


def best(model, catalogue, history=(), interests=(), count=1):
    scores = model.scorer(catalogue)([Query(np.array(history, dtype=int), interests)])[0]
    scores[list(history)] = -np.inf
    return set(np.argsort(-scores)[:count])


def test_with_no_events_the_graph_serves():
    model = models.fit("auto", TOPICS, log_of([]))
    assert model.chosen == "graph"
    assert best(model, TOPICS, interests=("topic 1",), count=6) == set(range(6, 12))
    assert best(model, TOPICS, [0], count=5) == set(range(1, 6))


def test_a_learner_who_has_said_and_done_nothing_gets_what_is_popular():
    assert best(models.fit("auto", TOPICS, log_of([[7], [7, 30], [41]])), TOPICS) == {7}


def test_one_stray_event_does_not_displace_the_graph():
    model = models.fit("auto", TOPICS, log_of([[0, 33]]))
    assert model.held_out == {}
    assert best(model, TOPICS, [0], count=6) == {1, 2, 3, 4, 5, 33}


def test_noise_crowns_nobody():
    model = models.fit("auto", TOPICS, log_of(np.random.default_rng(0).integers(0, 60, (80, 5))), Options(epochs=2))
    assert model.chosen == "ease-markov"
    assert set(model.held_out) == {"ease-markov", "graph", "popular", "item-knn", "blend"}
    assert max(model.held_out.values()) < 0.15  # chance is 0.08; a model that had seen its cases would be far above


def test_the_blend_wins_where_the_next_item_depends_on_two(monkeypatch):
    monkeypatch.setattr(auto, "MOST_CASES", 600)
    catalogue, pairs = Catalogue(ITEMS[:18]), np.random.default_rng(0).integers(0, 6, (600, 2))
    said = []
    log = log_of([first, 6 + second, 12 + (first + second) % 6] for first, second in pairs)
    model = models.fit("auto", catalogue, log, Options(progress=said.append))
    assert model.chosen == "blend" and "blend" in said[-1]
    assert [best(model, catalogue, [first, 8]) for first in range(6)] == [{14}, {15}, {16}, {17}, {12}, {13}]


def test_a_winner_without_a_graph_of_its_own_still_heeds_interests():
    model = auto.WithGraph(models.fit("popular", TOPICS, log_of([[7], [7]])))
    assert best(model, TOPICS, [50], ("topic 0",), count=12) == {7, *range(6), 48, 49, 51, 52, 53}


def test_the_rankers_slopes_match_finite_differences():
    rng = np.random.default_rng(0)
    lists = ranker.Lists(rng.normal(size=(3, 4, 5)), rng.normal(size=(3, 5)))
    weights = {name: each.astype(float) for name, each in ranker.train(lists, 3, rng).weights.items()}

    def loss(weights):
        odds = np.array([ranker.Ranker(weights)(signals) for signals in lists.signals]) - lists.chance
        return np.mean(np.log(np.exp(odds).sum(axis=1)) - odds[:, 0])

    for name, slope in ranker.slopes(weights, lists).items():
        nudge = rng.normal(size=slope.shape) * 1e-7
        change = loss(weights | {name: weights[name] + nudge}) - loss(weights)
        assert change == pytest.approx((slope * nudge).sum(), rel=1e-3)
