"""The one training loop of the embedding models, and when it stops."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from pathloom.engine.completion.embedding import Batch, Embedding, cells_among
from pathloom.engine.completion.evaluation import Evaluator, hold_out
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.queries import Queries, are_among, both_ways

M = TypeVar("M", bound=Embedding)

BATCH = 512  # queries
CORRUPTIONS = 2048  # of a query in one step; a graph with no more entities tries them all
RATE = 0.02
DECAY = 1.5  # times the rate: the share of each weight that an epoch takes away
AVERAGED = 50  # about how many steps' weights the running average holds

MOST_STEPS = 5000
UNCHECKED_STEPS = 100  # where too few links can be held out to tell when to stop
PATIENCE = 4  # checks with no gain
GAIN = 0.001  # in MRR
FEWEST_HELD, MOST_HELD = 20, 2000


@dataclass(frozen=True)
class Options:
    seed: int = 42
    steps: int | None = None  # train for just so long, and hold nothing out; with `valid`, for at most so long
    dimension: int | None = None  # of an entity's vector; by default it follows the graph's size
    progress: Callable[[str], None] = lambda _step: None


def train(model: M, graph: Graph, options: Options, valid: np.ndarray | None) -> M:
    """Stops by `valid`, or else by a part of the graph, which the last steps then learn too."""
    rng = np.random.default_rng([options.seed, 1])
    if not len(graph.triples):
        return model
    if valid is not None and len(valid) >= FEWEST_HELD:
        return _until_no_better(model, graph, valid, options, rng)
    if options.steps is not None:
        return _for_steps(model, graph, options.steps, rng)
    # A link that the model has learnt in an earlier fit cannot tell how well it predicts.
    unseen = ~are_among(graph.triples, model.triples, len(graph.entities))
    rest, held = hold_out(graph, min(int(unseen.sum()) // 10, MOST_HELD), rng, among=np.flatnonzero(unseen))
    if len(held) < FEWEST_HELD:
        return _for_steps(model, graph, max(UNCHECKED_STEPS, _steps_between_checks(graph)), rng)
    model = _until_no_better(model, rest, held, options, rng)
    options.progress(f"{model.name}, with the held-out links too")
    whole = _for_steps(model, graph, max(model.steps // 2, _steps_between_checks(graph)), rng)
    return replace(whole, steps=model.steps + whole.steps)


def _steps_between_checks(graph: Graph) -> int:
    return min(max(len(graph.triples) // 250, 25), 250)


def _for_steps(model: M, graph: Graph, steps: int, rng: np.random.Generator) -> M:
    return next(_descend(model, graph, steps, steps, rng), model)


def _until_no_better(model: M, graph: Graph, valid: np.ndarray, options: Options, rng: np.random.Generator) -> M:
    evaluator = Evaluator(graph, valid[rng.permutation(len(valid))[:MOST_HELD]], valid)
    best, best_mrr, waited = model, 0.0, 0
    steps = MOST_STEPS if options.steps is None else options.steps
    for latest in _descend(model, graph, steps, _steps_between_checks(graph), rng):
        mrr = float((1 / evaluator.ranks(latest)).mean())
        options.progress(f"{model.name}, step {latest.steps}, validation MRR {mrr:.3f}")
        waited = 0 if mrr > best_mrr + GAIN else waited + 1
        if mrr > best_mrr:
            best, best_mrr = latest, mrr
        if waited == PATIENCE:
            break
    return best


def _descend(model: M, graph: Graph, steps: int, every: int, rng: np.random.Generator) -> Iterator[M]:
    """AdamW. Yields a running average of the weights, which does the work of a falling rate with no end fixed."""
    queries = Queries.of(both_ways(graph.triples), len(graph.entities))
    kept = 1 - RATE * DECAY / max(len(queries) / BATCH, 2)
    live = replace(model, weights={name: each.copy() for name, each in model.weights.items()}, triples=graph.triples)
    means, squares, averages = ({name: np.zeros_like(each) for name, each in live.weights.items()} for _ in range(3))
    for step, batch in zip(range(1, steps + 1), _batches(queries, rng), strict=False):
        rate = RATE * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        newest = max(1 / AVERAGED, 5 / (step + 4))
        for name, slope in live.gradients(batch, rng).items():
            weights, mean, square, average = live.weights[name], means[name], squares[name], averages[name]
            slope += 1e-12  # or the moments of an unused weight would decay into slow subnormal numbers
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weights *= kept
            weights -= rate * mean / (np.sqrt(square) + 1e-6)
            average += newest * (weights - average)
        if step % every == 0 or step == steps:
            yield replace(live, weights={name: each.copy() for name, each in averages.items()}, steps=step)


def _batches(queries: Queries, rng: np.random.Generator) -> Iterator[Batch]:
    size = queries.size
    while True:
        for chosen in np.array_split(rng.permutation(len(queries)), -(-len(queries) // BATCH)):
            relations, given = np.divmod(queries.keys[np.sort(chosen)], size)
            rows, answers = queries.answered(given, relations)
            if size <= CORRUPTIONS:
                yield Batch(given, relations, np.arange(size), (rows, answers))
                continue
            sample = rng.choice(size, CORRUPTIONS, replace=False)
            candidates = np.union1d(sample, rng.permutation(answers)[:CORRUPTIONS])
            # The answers are there for their own queries. As corruptions they would count against popular entities.
            stands_for = np.isin(candidates, sample) * np.float32(size / CORRUPTIONS)
            yield Batch(given, relations, candidates, cells_among(candidates, rows, answers), stands_for)
