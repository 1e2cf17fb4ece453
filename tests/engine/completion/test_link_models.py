from dataclasses import replace

import numpy as np
import pytest

from pathloom.engine.completion import models, training
from pathloom.engine.completion.embedding import TRUE_WEIGHT, Batch, cells_among
from pathloom.engine.completion.evaluation import Evaluator, evaluate, hold_out
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.patterns import Patterns
from pathloom.engine.completion.queries import Queries, both_ways
from pathloom.engine.completion.training import Options
from pathloom.formats.models import pack, unpack


def chain(subject, units=5, size=5):
    """Each topic comes before every topic of the next unit."""
    return [
        (f"{subject}{unit}.{one}", "before", f"{subject}{unit + 1}.{other}")
        for unit in range(units - 1)
        for one in range(size)
        for other in range(size)
    ]


def random_graph(count=40):
    rows = np.random.default_rng(0).integers(0, [8, 3, 8], (count, 3))
    return Graph.of(tuple(map(str, row)) for row in rows)


@pytest.mark.parametrize("name", ["tucker", "transe"])
@pytest.mark.parametrize("candidates", [np.arange(8), np.array([0, 2, 3, 6])])
def test_gradients_equal_finite_differences_of_the_log_likelihood(name, candidates, monkeypatch):
    graph, rng, seen = random_graph(), np.random.default_rng(1), []
    model = models.fit(name, graph, options=Options(steps=1, dimension=4))
    model = replace(model, weights={key: rng.normal(0, 0.2, each.shape) for key, each in model.weights.items()})
    queries = Queries.of(both_ways(graph.triples), 8)
    relations, given = np.divmod(queries.keys, 8)
    true, counts = cells_among(candidates, *queries.answered(given, relations)), rng.integers(0, 3, len(candidates))
    batch, slopes = Batch(given, relations, candidates, true, counts), Batch.slopes
    monkeypatch.setattr(Batch, "slopes", lambda self, logits: seen.append(logits.copy()) or slopes(self, logits))

    def loss(key, change):
        moved = replace(model, weights=model.weights | {key: model.weights[key] + change})
        moved.gradients(batch, np.random.default_rng(2))  # the same dropout each time
        losses = counts * np.logaddexp(0, seen[-1])
        losses[true] = TRUE_WEIGHT * np.logaddexp(0, -seen[-1][true])
        return losses.sum()

    gradients = model.gradients(batch, np.random.default_rng(2))
    assert gradients.keys() == model.weights.keys()
    for key, gradient in gradients.items():
        change = rng.normal(0, 1e-6, gradient.shape)
        assert (gradient * change).sum() == pytest.approx((loss(key, change) - loss(key, -change)) / 2, rel=1e-5)


def test_tucker_scores_are_the_core_times_its_three_factors():
    graph = random_graph()
    model = models.fit("tucker", graph, options=Options(steps=3, dimension=4))
    model.weights["biases"][:] = model.weights["shifts"][:] = 0
    core, entities, factors = (model.weights[key] for key in ("core", "entities", "relations"))
    given, relations = np.array([5, 1, 5, 2]), np.array([2, 0, 1, 2])
    for side, scores in enumerate((model.score_tails, model.score_heads)):
        expected = np.einsum("kij,qk,qi,ej->qe", core, factors[relations, side], entities[given], entities)
        assert scores(given, relations) == pytest.approx(expected, abs=1e-6)


def test_patterns_hold_where_their_names_say_and_no_link_vouches_for_itself():
    graph = random_graph()
    links = {tuple(row) for row in graph.triples.tolist() if row[0] != row[2]}
    relations, given = np.divmod(np.arange(6 * 8), 8)
    found = Patterns(graph.triples, 8).cells(given, relations)
    loops, reverses, others = ({*zip(*cells, strict=True)} for cells in found)
    for row in range(len(given)):
        kind, backwards = divmod(relations[row], 2)
        for answer in range(8):
            head, tail = (answer, given[row]) if backwards else (given[row], answer)
            assert ((row, answer) in loops) == (head == tail)
            assert ((row, answer) in reverses) == ((tail, kind, head) in links)
            assert ((row, answer) in others) == any((head, each, tail) in links for each in {0, 1, 2} - {kind})


@pytest.mark.parametrize("name", ["tucker", "transe"])
@pytest.mark.parametrize("corruptions", [2048, 12])
def test_a_model_finds_held_out_links_with_all_corruptions_or_a_sample(name, corruptions, monkeypatch):
    monkeypatch.setattr(training, "CORRUPTIONS", corruptions)
    graph, held = hold_out(Graph.of(chain("a")), 10, np.random.default_rng(0))
    assert evaluate(models.fit(name, graph, options=Options()), graph, held).mrr > 0.9
    assert evaluate(models.fit("frequency", graph, options=Options()), graph, held).mrr < 0.3


def test_frequency_gives_each_entitys_share_of_the_relation():
    graph = Graph.of([("a", "r", "c"), ("b", "r", "c"), ("a", "r", "b"), ("c", "s", "a")])
    model, zero = models.fit("frequency", graph, options=Options()), np.array([0])
    assert model.score_tails(zero, zero)[0] == pytest.approx([0, 1 / 3, 2 / 3])
    assert model.score_heads(zero, zero)[0] == pytest.approx([2 / 3, 1 / 3, 0])


def test_with_no_validation_it_stops_early_and_then_learns_every_link():
    graph, steps = Graph.of(chain("a", size=8)), []
    model = models.fit("tucker", graph, options=Options(progress=steps.append))
    assert "validation MRR" in steps[0]
    assert model.steps < training.MOST_STEPS / 5
    assert np.array_equal(model.triples, graph.triples)


@pytest.mark.parametrize("name", ["tucker", "transe"])
def test_adding_a_subject_goes_on_from_the_earlier_model_by_name(name):
    earlier, held = hold_out(Graph.of(chain("m")), 10, np.random.default_rng(0))
    start = models.fit(name, earlier, options=Options(dimension=16))
    before = pack(models.to_parts(start))
    named = [(earlier.entities[head], "before", earlier.entities[tail]) for head, _kind, tail in held]
    graph = Graph.of({*chain("m"), *chain("a"), ("a0.0", "applies", "m0.0")} - {*named})  # the new names sort first

    kept = models.fit(name, graph, options=Options(steps=0), start=start)
    assert kept.score_tails([25], [1])[0, 25:] == pytest.approx(start.score_tails([0], [0])[0], abs=1e-4)
    warm, cold = (models.fit(name, graph, options=Options(steps=2), start=each) for each in (start, None))
    evaluator = Evaluator(graph, graph.number(named))
    assert np.median(evaluator.ranks(warm)) == 1 < np.median(evaluator.ranks(cold))
    assert pack(models.to_parts(start)) == before


@pytest.mark.parametrize("name", models.NAMES)
def test_a_stored_model_scores_alike_and_a_seed_repeats_a_fit(name):
    graph = random_graph()
    model, again = (models.fit(name, graph, options=Options(steps=5)) for _ in range(2))
    stored = models.from_parts(unpack(pack(models.to_parts(model))))
    given, relations = graph.triples[:, 0], graph.triples[:, 1]
    for other in (stored, again):
        assert np.array_equal(other.score_heads(given, relations), model.score_heads(given, relations))
    assert model.score_tails(given[:0], relations[:0]).shape == (0, 8)
