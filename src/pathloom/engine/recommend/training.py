"""The one training loop of the networks. Only this module needs JAX."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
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
from pathloom.engine.recommend.recommender import Options
from pathloom.engine.tracing.networks.layers import Ops, Weights
from pathloom.translation import gettext as _

RATE, GRAPH_RATE, DECAY, DROPOUT = 0.006, 0.002, 0.1, 0.3
MEMORY = 0.75  # of the running mean of the weights, from one stint to the next
EPOCHS, PATIENCE = 60, 4  # patience is in rounds
LEAST_STINTS, MOST_STINTS = 4, 32  # in a round, which is otherwise an epoch
HELD_OUT, LEAST_HELD_OUT = 2000, 20  # cases

_OPS = Ops(jnp)
_ADAM = optax.scale_by_adam(b2=0.99, eps=1e-6)


class _State(NamedTuple):
    weights: Weights
    mean: Weights  # what is judged and served: it is steadier than the latest weights
    moments: tuple[Any, ...]  # Adam's, for each task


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
    weights = _first_weights(rng, network, sizes, counts)
    if not len(histories):
        return Neural(name, weights, ids, entity_ids)

    lanes = 32 if len(histories) > 100_000 else 16 if len(histories) > 2000 else 4
    epoch = len(histories) / (STINT * lanes * STEPS)  # in stints
    most = max(epoch, 1) * (options.epochs or EPOCHS)
    most = ceil(min(most, network.budget / (STINT * lanes * STEPS)))
    round_ = min(max(round(epoch), LEAST_STINTS), MOST_STINTS, most)
    ordered &= network.reads_order
    draw = partial(lessons.choices, rng, network, items=items, entities=entities, lanes=lanes, ordered=ordered)
    graph = [(_graph_loss, GRAPH_RATE, lessons.facts(rng, catalogue, items, entities, counts > 0))] if entities else []

    def served(state: _State) -> Neural:
        arrays = {each: np.array(values) for each, values in state.mean.items()}
        if not all(np.isfinite(values).all() for values in arrays.values()):
            raise ArithmeticError("The network's weights are not finite.")
        return Neural(name, arrays, ids, entity_ids)

    zeros = {each: np.zeros_like(values) for each, values in weights.items()}
    state = best = _State(weights, weights, (optax.ScaleByAdamState(np.int32(0), zeros, zeros),) * (1 + len(graph)))
    rest, cases = _hold_out(rng, histories)
    tasks = [(_ranking_loss, RATE, draw(rest)), *graph]
    top, waited = -np.inf, 0
    for done in range(round_, most + 1, round_):
        state = _train(name, state, tasks, round_)
        merit = done if cases is None else _merit(served(state).linked_scorer(items), cases, len(ids))
        best, top, waited = (state, merit, 0) if merit > top else (best, top, waited + 1)
        options.progress(
            _("%(model)s: step %(step)d of at most %(most)d")
            % {"model": name, "step": done * STINT, "most": most * STINT}
        )
        if waited == PATIENCE:
            break
    if cases is not None:
        best = _train(name, best, [(_ranking_loss, RATE, draw(histories)), *graph], min(round_, LEAST_STINTS))
    return served(best)


def _first_weights(rng: np.random.Generator, network: Network, sizes: Sizes, counts: np.ndarray) -> Weights:
    """An item's bias starts at its popularity. One that nobody used has no embedding, and training gives it none."""
    weights = network.first_weights(rng, sizes)
    weights["item"][1:][counts == 0] = 0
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


def _merit(scorer: Any, cases: Cases, items: int) -> float:
    """NDCG with no cut-off, which moves more smoothly than one with."""
    return float(np.mean(1 / np.log2(1 + ranks_of(scorer, cases, items))))


def _train(
    name: str, state: _State, tasks: list[tuple[Callable[..., Any], float, Iterator[Any]]], stints: int
) -> _State:
    weights, mean, moments = state.weights, state.mean, list(state.moments)
    for _stint in range(stints):
        for task, (loss, rate, source) in enumerate(tasks):
            weights, moments[task] = _learn(name, loss, weights, moments[task], rate, next(source))
        mean = {each: MEMORY * mean[each] + (1 - MEMORY) * np.asarray(weights[each]) for each in mean}
    return _State(weights, mean, tuple(moments))


@partial(jax.jit, static_argnums=(0, 1))
def _learn(name: str, loss: Callable[..., Any], weights: Weights, moments: Any, rate: float, stint: Any) -> Any:
    def step(carry: tuple[Weights, Any], batch: Any) -> tuple[tuple[Weights, Any], None]:
        weights, moments = carry
        moves, moments = _ADAM.update(jax.grad(loss)(weights, NETWORKS[name], batch), moments)
        decay = {each: DECAY * (each != "bias" and each != "recency" and weights[each].ndim > 1) for each in weights}
        return (
            {each: weights[each] - rate * (moves[each] + decay[each] * weights[each]) for each in weights},
            moments,
        ), None

    return jax.lax.scan(step, (weights, moments), stint)[0]


def _ranking_loss(weights: Weights, network: Network, batch: Choices) -> Any:
    dice = iter(batch.dice)
    ops = _OPS._replace(drop=lambda x: x * (next(dice) >= round(256 * DROPOUT)) / (1 - DROPOUT))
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
