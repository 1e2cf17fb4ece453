"""The one training loop of the networks. Only this module needs JAX."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, prod
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.networks import kg_ncf, lessons
from pathloom.engine.recommend.networks.layers import NEVER, STEPS, WIDTH, Network, Sizes
from pathloom.engine.recommend.networks.lessons import STINT, Choices, Facts, Rivals
from pathloom.engine.recommend.networks.links import entities_of, link, rows_by_id
from pathloom.engine.recommend.networks.neural import NETWORKS, Neural
from pathloom.engine.recommend.ranks import Cases, ranks_of
from pathloom.engine.recommend.recommender import Options, Scorer
from pathloom.engine.tracing.networks.layers import Ops, Weights
from pathloom.translation import gettext as _

RATE, GRAPH_RATE, DECAY = 0.006, 0.002, 0.1  # the rates fall evenly over the most rounds
MEMORY = 0.75  # of the running mean of the weights, from one stint to the next
BUDGET = 6_000_000  # the most events that a fit learns from, repeats included
EPOCHS, PATIENCE = 60, 4  # patience is in rounds
LEAST_STINTS, MOST_STINTS = 4, 32  # in a round, which is otherwise an epoch
HELD_OUT, LEAST_HELD_OUT = 2000, 20  # cases
UNDECAYED = ("bias", "recency")

Layout = tuple[tuple[str, tuple[int, ...]], ...]  # each weight's name and shape

_OPS = Ops(jnp)
_ADAM = optax.scale_by_adam(b2=0.99, eps=1e-6)


class _Task(NamedTuple):
    loss: Callable[..., Any]
    rate: float
    stints: Iterator[Any]


class _State(NamedTuple):
    """The weights lie in one vector, so that Adam compiles once and not once for each."""

    weights: Any
    mean: Any  # what is judged and served: it is steadier than the latest weights
    moments: tuple[Any, ...]  # Adam's, for each task
    pace: float = 1  # the share of the rates that was last used


def fit(name: str, catalogue: Catalogue, histories: Histories, options: Options, *, ordered: bool = True) -> Neural:
    """Trains in rounds until some learners' last items stop rising in rank, then briefly on those items too.

    `ordered` is false where the order of a history means nothing.
    """
    network, rng = NETWORKS[name], np.random.default_rng(options.seed)
    ids, entity_ids = list(catalogue.items), entities_of(catalogue) if network.reads_graph else []
    entities = rows_by_id(entity_ids)
    items = link(catalogue, rows_by_id(ids), entities)
    counts = np.bincount(histories.item, minlength=len(ids))
    sizes = Sizes(len(ids), len(entities), len({relation for _head, relation, _tail in catalogue.triples}))
    first = _first_weights(rng, network, sizes, counts)
    if not len(histories):
        return Neural(name, first, ids, entity_ids)

    layout = tuple((each, values.shape) for each, values in first.items())
    lanes, round_, rounds = _schedule(len(histories), options.epochs or EPOCHS)
    ordered &= network.reads_order
    draw = partial(lessons.choices, rng, network, items=items, entities=entities, lanes=lanes, ordered=ordered)
    facts = lessons.facts(rng, catalogue, items, entities, counts > 0)
    graph = [_Task(_graph_loss, GRAPH_RATE, facts)] if entities else []

    def served(state: _State) -> Neural:
        if not np.isfinite(state.mean).all():
            raise ArithmeticError(_("Fitting “%s” gave numbers that are not finite.") % name)
        return Neural(name, _unpack(np, layout, state.mean), ids, entity_ids)

    vector = np.concatenate([values.ravel() for values in first.values()])
    state = best = _State(vector, vector, (_ADAM.init(vector),) * (1 + len(graph)))
    rest, cases = _hold_out(rng, histories)
    tasks = [_Task(_ranking_loss, RATE, draw(rest)), *graph]
    top, waited = -np.inf, 0
    for done in range(1, rounds + 1):
        state = _train(network, layout, state, tasks, round_, pace=1 - (done - 1) / rounds)
        merit = done if cases is None else _merit(served(state).linked_scorer(items), cases, len(ids))
        best, top, waited = (state, merit, 0) if merit > top else (best, top, waited + 1)
        options.progress(_("%(model)s: round %(n)d of at most %(most)d") % {"model": name, "n": done, "most": rounds})
        if waited == PATIENCE:
            break
    if cases is not None:
        tasks = [_Task(_ranking_loss, RATE, draw(histories)), *graph]
        best = _train(network, layout, best, tasks, min(round_, LEAST_STINTS), pace=best.pace / 2)
    return served(best)


def _schedule(events: int, epochs: int) -> tuple[int, int, int]:
    """The lanes of a step, the stints of a round, and the most rounds. A small log's epoch is one whole stint."""
    lanes = 32 if events > 100_000 else 16 if events > 2000 else 4
    stint = STINT * lanes * STEPS
    most = ceil(min(max(events, stint) * epochs, BUDGET) / stint)
    round_ = min(max(round(events / stint), LEAST_STINTS), MOST_STINTS, most)
    return lanes, round_, round(most / round_)


def _first_weights(rng: np.random.Generator, network: Network, sizes: Sizes, counts: np.ndarray) -> Weights:
    """An item's bias starts at its popularity. One that nobody used has no embedding, and training gives it none."""
    weights = network.first_weights(rng, sizes)
    for name in weights.keys() & {"item", "item in pair"}:
        weights[name][1:][counts == 0] = 0
    weights["bias"] = np.log((np.append(0, counts) + 0.5) / (counts.sum() / max(len(counts), 1) + 0.5))[:, None]
    return {name: np.asarray(values, np.float32) for name, values in weights.items()}


def _hold_out(rng: np.random.Generator, histories: Histories) -> tuple[Histories, Cases | None]:
    """The last events of at most half of the learners who have two, if that is enough to judge by."""
    able = rng.permutation(np.flatnonzero(histories.lengths >= 2))
    learners = able[: min(len(able) // 2, HELD_OUT)]
    if len(learners) < LEAST_HELD_OUT:
        return histories, None
    held = histories.starts[learners + 1] - 1
    rest = histories.keeping(~np.isin(np.arange(len(histories)), held))
    return rest, Cases(learners, [rest.query(learner) for learner in learners], histories.item[held])


def _merit(scorer: Scorer, cases: Cases, items: int) -> float:
    """NDCG with no cut-off, which moves more smoothly than one with."""
    return float(np.mean(1 / np.log2(1 + ranks_of(scorer, cases, items))))


def _train(network: Network, layout: Layout, state: _State, tasks: list[_Task], stints: int, pace: float) -> _State:
    weights, mean, moments = state.weights, state.mean, list(state.moments)
    for _stint in range(stints):
        for at, task in enumerate(tasks):
            weights, moments[at] = _learn(
                network, layout, task.loss, weights, moments[at], task.rate * pace, next(task.stints)
            )
        mean = MEMORY * mean + (1 - MEMORY) * np.asarray(weights)
    return _State(weights, mean, tuple(moments), pace)


def _unpack(xp: Any, layout: Layout, vector: Any) -> Weights:
    parts = xp.split(vector, np.cumsum([prod(shape) for _name, shape in layout])[:-1])
    return {name: part.reshape(shape) for (name, shape), part in zip(layout, parts, strict=True)}


@partial(jax.jit, static_argnums=(0, 1, 2))
def _learn(
    network: Network, layout: Layout, loss: Callable[..., Any], weights: Any, moments: Any, rate: float, stint: Any
) -> tuple[Any, Any]:
    decays = [float(len(shape) > 1 and name not in UNDECAYED) * DECAY for name, shape in layout]
    decay = jnp.concatenate([jnp.full(prod(shape), each) for (_name, shape), each in zip(layout, decays, strict=True)])

    def step(carry: tuple[Any, Any], batch: Any) -> tuple[tuple[Any, Any], None]:
        weights, moments = carry
        gradient = jax.grad(lambda tried: loss(_unpack(jnp, layout, tried), network, batch))(weights)
        moves, moments = _ADAM.update(gradient, moments)
        return (weights - rate * (moves + decay * weights), moments), None

    return jax.lax.scan(step, (weights, moments), stint)[0]


def _ranking_loss(weights: Weights, network: Network, batch: Choices) -> Any:
    dice = iter(batch.dice)
    ops = _OPS._replace(drop=lambda x: x * (next(dice) >= 256 * batch.dropout) / (1 - batch.dropout))
    chosen, rivals = jnp.split(network.items(ops, weights, batch.items), [batch.chosen.size])
    chosen = chosen.reshape(*batch.chosen.shape, -1)
    read, targets = chosen[:, :-1, :WIDTH] * (batch.lanes.depth > 0)[..., None], chosen[:, 1:]
    learners = network.aim(ops, network.learners(ops, weights, read, batch.lanes), targets)
    learners = learners.reshape(-1, *learners.shape[2:])
    right = network.match(ops, weights, learners[:, None], targets.reshape(len(learners), 1, -1))
    wrong = network.match(ops, weights, learners, rivals)
    # What she has seen is never offered, so it is no rival.
    same = batch.chosen[..., None] == batch.rivals.drawn
    seen = batch.lanes.reach(slice(None)).astype(float) @ same[:, :-1].astype(float) > 0
    losses = _sampled_softmax(right[:, 0, 0], wrong, batch.rivals, (seen | same[:, 1:]).reshape(wrong.shape))
    return (losses * batch.weight.ravel()).mean()


def _graph_loss(weights: Weights, _network: Network, batch: Facts) -> Any:
    foreseen, entity = kg_ncf.tails(_OPS, weights, batch.heads, batch.relations), weights["entity"]
    right, wrong = (foreseen * entity[batch.tails]).sum(axis=-1), foreseen @ entity[batch.rivals.drawn].T
    return _sampled_softmax(right, wrong, batch.rivals, batch.tails[:, None] == batch.rivals.drawn).mean()


def _sampled_softmax(right: Any, wrong: Any, rivals: Rivals, excused: Any) -> Any:
    """Cross-entropy, with the sum over all wrong answers estimated from the sample (the log-Q correction)."""
    others = jax.nn.logsumexp(jnp.where(excused, NEVER, wrong - rivals.log_expected), axis=-1)
    return jax.nn.softplus(others - right)
