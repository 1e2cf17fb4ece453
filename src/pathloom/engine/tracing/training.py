"""The one training loop of the networks. Only this module needs JAX."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from pathloom.engine.tracing.difficulty import fold_tables
from pathloom.engine.tracing.encoding import OWN_WEIGHTS, ease_of, encode, sizes_of, take, vocabulary_of, windows
from pathloom.engine.tracing.metrics import auc, log_losses
from pathloom.engine.tracing.networks import dkt_fa
from pathloom.engine.tracing.networks.layers import Batch, Carry, Ops, Sizes, Weights
from pathloom.engine.tracing.neural import LANES, NETWORKS, Neural
from pathloom.engine.tracing.tracer import Epoch, Fitted, Options, held_out_learners, sigmoid
from pathloom.engine.tracing.trails import Trails

RATE, L2, DROPOUT = 0.001, 1e-5, 0.2
PATIENCE, LEAST_GAIN = 5, 0.001
LEAST_STEPS = 30  # in an epoch; a small log is gone through several times, or it would stop before it had begun
PRETRAINING_STEPS, PRETRAINING_ROWS = 200, 128

_ADAM = optax.chain(optax.clip_by_global_norm(1), optax.add_decayed_weights(L2), optax.adam(RATE))
_QUICK_ADAM = optax.adam(10 * RATE)
_OPS = Ops(jnp, jax.lax.scan)


def fit(name: str, trails: Trails, options: Options) -> Fitted:
    """The weights are those of the epoch with the best AUC on held-out learners."""
    rng, without = np.random.default_rng(options.seed), options.without if name == "dkt-fa" else frozenset()
    held = held_out_learners(trails, options.seed)
    vocabulary = vocabulary_of(trails.of_learners(~held), without, 1 if name == "ekt" else OWN_WEIGHTS)
    ease, table = np.zeros((len(trails), 2)), {"overall": 0.5, "levels": [0, 0, 0], "concepts": {}, "tasks": {}}
    if name == "dkt-fa":
        for chosen, table in fold_tables(trails, options.seed):
            ease[chosen[trails.learner]] = ease_of(table, trails.items, trails.item[chosen[trails.learner]])
    batch, sizes, checked = encode(vocabulary, trails, ease), sizes_of(vocabulary, options.hidden), held[trails.learner]
    weights = _single(NETWORKS[name].first_weights(rng, sizes))
    if name == "dkt-fa" and "autoencoder" not in without:
        weights |= _pretrain(weights, batch, np.flatnonzero(~checked), sizes, rng)
    if "bias" in weights and "trust" not in weights:
        weights["bias"] = _first_bias(name, weights["bias"], take(batch, ~checked))

    state, key, first = (
        _ADAM.init(weights),
        jax.random.key(options.seed),
        _single(NETWORKS[name].first_carry(weights, LANES)),
    )
    curve: list[Epoch] = []
    best, chances, top, mark, waited = weights, None, -np.inf, -np.inf, 0
    while len(curve) < options.epochs and waited < PATIENCE:
        losses: list[Any] = []
        while len(losses) < LEAST_STEPS:
            carry = first
            for rows in windows(trails.starts, rng.permutation(np.flatnonzero(~held)).tolist(), LANES):
                weights, state, carry, key, loss = _learn(
                    name, weights, state, carry, key, take(batch, rows), rows >= 0
                )
                losses.append(loss)
        carry, odds = first, np.empty(len(trails) + 1)
        for rows in windows(trails.starts, np.flatnonzero(held).tolist(), LANES):
            carry, odds[rows] = _forward(name, weights, carry, take(batch, rows))
        found, right, (total, count) = sigmoid(odds[:-1][checked]), trails.right[checked], np.sum(losses, axis=0)
        curve.append(
            Epoch(len(curve) + 1, float(total / count), float(log_losses(right, found).mean()), auc(right, found))
        )
        options.on_epoch(curve[-1])
        merit = -curve[-1].held_out_loss if np.isnan(curve[-1].held_out_auc) else curve[-1].held_out_auc
        if chances is None or merit > top:
            best, chances, top = weights, found, merit
        mark, waited = (merit, 0) if merit >= mark + LEAST_GAIN else (mark, waited + 1)
    tracer = Neural(name, {each: np.asarray(values) for each, values in best.items()}, vocabulary, table)
    return Fitted(tracer, chances, curve)


@partial(jax.jit, static_argnums=0)
def _forward(name: str, weights: Weights, carry: Carry, batch: Batch) -> tuple[Carry, Any]:
    return NETWORKS[name].forward(_OPS, weights, carry, batch)


@partial(jax.jit, static_argnums=0)
def _learn(name: str, weights: Weights, state: Any, carry: Carry, key: Any, batch: Batch, real: Any) -> tuple[Any, ...]:
    """One window. The state is carried into the next, and the gradient stops at its edge."""
    key, dice = jax.random.split(key)
    ops = _OPS._replace(drop=lambda x: x * jax.random.bernoulli(dice, 1 - DROPOUT, x.shape) / (1 - DROPOUT))

    def loss(tried: Weights) -> tuple[Any, Carry]:
        after, odds = NETWORKS[name].forward(ops, tried, carry, batch)
        return (optax.sigmoid_binary_cross_entropy(odds, batch.right) * real).mean(), after

    (value, carry), gradient = jax.value_and_grad(loss, has_aux=True)(weights)
    updates, state = _ADAM.update(gradient, state, weights)
    return optax.apply_updates(weights, updates), state, carry, key, jnp.array([value, real.mean()])


def _pretrain(weights: Weights, batch: Batch, rows: Any, sizes: Sizes, rng: np.random.Generator) -> Weights:
    """The encoder, after training as half of an autoencoder. The decoder is dropped."""
    encoder = {name: weights[name] for name in ("crossed", "joined")}
    samples = take(batch, rng.choice(rows, (PRETRAINING_STEPS, PRETRAINING_ROWS)))
    trained = _compress(encoder | _single(dkt_fa.decoder_weights(rng, sizes)), samples)
    return {name: trained[name] for name in encoder}


@jax.jit
def _compress(weights: Weights, samples: Batch) -> Weights:
    def step(carry: tuple[Weights, Any], sample: Batch) -> tuple[tuple[Weights, Any], None]:
        gradient = jax.grad(lambda tried: dkt_fa.reconstruction_error(_OPS, tried, sample))(carry[0])
        updates, state = _QUICK_ADAM.update(gradient, carry[1])
        return (optax.apply_updates(carry[0], updates), state), None

    return jax.lax.scan(step, (weights, _QUICK_ADAM.init(weights)), samples)[0][0]


def _first_bias(name: str, bias: Any, batch: Batch) -> Any:
    """Each output's log-odds in training, which Adam at this rate would take thousands of steps to reach."""
    output = {"dkt-fa": batch.concepts[:, 0], "ekt": np.zeros_like(batch.unit)}.get(name, batch.unit)
    usual = (batch.right.sum() + 1) / (len(output) + 2)
    rate = (np.bincount(output, batch.right, len(bias)) + 5 * usual) / (np.bincount(output, None, len(bias)) + 5)
    return np.log(rate / (1 - rate)).astype(np.float32)


def _single(arrays: Weights) -> Weights:
    return {name: np.asarray(values, np.float32) for name, values in arrays.items()}
