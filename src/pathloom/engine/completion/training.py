"""The one training loop of the embedding models: corrupted triples, a sigmoid, and the log-likelihood."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeVar

import numpy as np

from pathloom.engine.completion.evaluation import Evaluator, hold_out
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.queries import Queries

Weights = dict[str, np.ndarray]
M = TypeVar("M", bound="Embedding")

BATCH = 512
CORRUPTIONS = 2500
MOST_STEPS = 4000
CHECK = 50
PATIENCE = 4
FEWEST_HELD, MOST_HELD = 20, 2000
UNCHECKED_STEPS = 150
RATE, DECAY, POSITIVE, AVERAGE = 0.01, 0.1, 4.0, 0.98


@dataclass(frozen=True)
class Options:
    seed: int = 42
    steps: int | None = None  # train for just so long, and hold nothing out; with `valid`, for at most so long
    dimension: int | None = None  # of an entity's vector; by default it follows the graph's size
    progress: Callable[[str], None] = lambda _step: None


@dataclass(frozen=True, eq=False)
class Batch:
    """Queries in order of relation. Relation r + (number of relations) is r read backwards, which asks for heads."""

    given: np.ndarray
    relations: np.ndarray
    candidates: np.ndarray  # entities, ascending
    true: tuple[np.ndarray, np.ndarray]  # the cells of (queries, candidates) that are triples; the rest are corrupted

    def slopes(self, logits: np.ndarray) -> np.ndarray:
        """The loss's gradient by the logits, which it overwrites."""
        logits *= 0.5
        chances = np.tanh(logits, out=logits)
        chances += 1
        chances *= 0.5
        chances[self.true] = POSITIVE * (chances[self.true] - 1)
        return chances


@dataclass(frozen=True, eq=False)
class Embedding:
    """A model whose weights named `entities` and `relations` have a row for each."""

    entities: tuple[str, ...]
    relations: tuple[str, ...]
    weights: Weights
    steps: int = 0  # of training, in its latest fit

    name: ClassVar[str]

    def logits(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def gradients(self, batch: Batch, rng: np.random.Generator) -> Weights:
        raise NotImplementedError

    def score_tails(self, heads: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.logits(np.asarray(heads), np.asarray(relations))

    def score_heads(self, tails: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.logits(np.asarray(tails), np.asarray(relations) + len(self.relations))

    def going_on_from(self, start: Self) -> Self:
        """With the weights of `start`, but for the entities and relations that it lacks."""
        weights = {name: values.copy() for name, values in start.weights.items()}
        for name, own, earlier in (
            ("entities", self.entities, start.entities),
            ("relations", self.relations, start.relations),
        ):
            rows = {each: row for row, each in enumerate(earlier)}
            kept = [row for row, each in enumerate(own) if each in rows]
            weights[name] = self.weights[name].copy()
            weights[name][kept] = start.weights[name][[rows[own[row]] for row in kept]]
        return replace(self, weights=weights)


def train(model: M, graph: Graph, options: Options, valid: np.ndarray | None) -> M:
    rng = np.random.default_rng([options.seed, 1])
    if not len(graph.triples):
        return model
    if valid is not None and len(valid):
        return _until_no_better(model, graph, valid, options, rng)
    if options.steps is not None:
        return _for_steps(model, graph, options.steps, rng)
    rest, held = hold_out(graph, min(len(graph.triples) // 10, MOST_HELD), rng)
    if len(held) < FEWEST_HELD:
        return _for_steps(model, graph, UNCHECKED_STEPS, rng)
    model = _until_no_better(model, rest, held, options, rng)
    whole = _for_steps(model, graph, max(model.steps // 3, CHECK), rng)
    return replace(whole, steps=model.steps + whole.steps)


def _for_steps(model: M, graph: Graph, steps: int, rng: np.random.Generator) -> M:
    *_, last = model, *_descend(model, graph, steps, steps, rng)
    return last


def _until_no_better(model: M, graph: Graph, valid: np.ndarray, options: Options, rng: np.random.Generator) -> M:
    evaluator = Evaluator(graph, valid[rng.permutation(len(valid))[:MOST_HELD]], valid)
    best, best_mrr = model, 0.0
    for latest in _descend(model, graph, options.steps or MOST_STEPS, CHECK, rng):
        mrr = float((1 / evaluator.ranks(latest)).mean())
        options.progress(f"{model.name}, step {latest.steps}, validation MRR {mrr:.3f}")
        if mrr > best_mrr:
            best, best_mrr = latest, mrr
        elif latest.steps - best.steps >= PATIENCE * CHECK:
            break
    return best


def _descend(model: M, graph: Graph, steps: int, every: int, rng: np.random.Generator) -> Iterator[M]:
    """AdamW. Yields a running average of the weights, which does the work of a falling rate with no end fixed."""
    weights = {name: values.copy() for name, values in model.weights.items()}
    mean, square, average = ({name: np.zeros_like(values) for name, values in weights.items()} for _ in range(3))
    live = replace(model, weights=weights)
    for step, batch in zip(range(1, steps + 1), _batches(graph, rng), strict=False):
        rate = RATE * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for name, slope in live.gradients(batch, rng).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope * slope - square[name])
            weights[name] *= 1 - RATE * DECAY
            weights[name] -= rate * mean[name] / (np.sqrt(square[name]) + 1e-6)
            average[name] += max(1 - AVERAGE, 1 / (1 + (step - 1) / 5)) * (weights[name] - average[name])
        if step % every == 0 or step == steps:
            yield replace(model, weights={name: values.copy() for name, values in average.items()}, steps=step)


def _batches(graph: Graph, rng: np.random.Generator) -> Iterator[Batch]:
    size = len(graph.entities)
    backwards = graph.triples[:, ::-1] + [0, len(graph.relations), 0]
    queries = Queries.of(np.concatenate([graph.triples, backwards]), size)
    while True:
        for rows in np.array_split(rng.permutation(len(queries)), -(-len(queries) // BATCH)):
            relations, given = np.divmod(queries.keys[np.sort(rows)], size)
            yield Batch(given, relations, np.arange(size), queries.answered(given, relations))
