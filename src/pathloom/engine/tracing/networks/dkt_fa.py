"""DKT-FA: deep knowledge tracing with features, compressed by an autoencoder, and attention over past states."""

from typing import Any

import numpy as np

from pathloom.engine.tracing.networks.layers import (
    Batch,
    Carry,
    Ops,
    Sizes,
    Weights,
    dense,
    lstm_carry,
    lstm_weights,
    run_lstm,
)
from pathloom.engine.tracing.trails import TRAITS

CODE = 64
WINDOW = 50  # past states that attention reaches
ATTENTION = 16
SUPPORT = 4
JOINED = 2 * 2 + 2 * SUPPORT + len(TRAITS) + 1


def first_weights(rng: np.random.Generator, sizes: Sizes) -> Weights:
    """An addition that is switched off has no weights, or inputs that are always 0."""
    hidden, seen = sizes.hidden, sizes.hidden * (1 if "attention" in sizes.without else 2)
    code = 4 * hidden if "autoencoder" in sizes.without else CODE  # uncompressed, the features drive the gates
    weights = {
        "crossed": rng.normal(0, 0.1, (2 * sizes.concepts, SUPPORT, code)),
        "joined": dense(rng, JOINED, code),
        **({} if "autoencoder" in sizes.without else {"drive": dense(rng, CODE, 4 * hidden)}),
        **lstm_weights(rng, hidden),
        "read": np.zeros((sizes.concepts, seen)),
        "read_all": np.zeros(seen),
        "bias": np.zeros(sizes.concepts),
    }
    if "attention" not in sizes.without:
        weights |= {name: dense(rng, hidden, ATTENTION) for name in ("key", "query")}
        weights |= {"asked": rng.normal(0, 0.5, (sizes.concepts, ATTENTION)), "score": dense(rng, ATTENTION, 1)[:, 0]}
        weights |= {"age": np.zeros(WINDOW), "alike": np.array([2.0])}
    if "task" not in sizes.without:
        weights |= {"trust": np.array([1.0, 0]), "task_read": np.zeros((sizes.tasks, seen))}
        weights |= {"task_answers": np.zeros((2 * sizes.tasks, code)), "ease_read": np.zeros((2, seen))}
    return weights


def first_carry(weights: Weights, lanes: int) -> Carry:
    carry = lstm_carry(weights, lanes)
    if "key" in weights:
        carry |= {"past": np.zeros((lanes, WINDOW, len(weights["recur"]))), "about": np.zeros((lanes, WINDOW))}
    return carry


def forward(ops: Ops, weights: Weights, carry: Carry, batch: Batch) -> tuple[Carry, Any]:
    def of_concepts(table: Any) -> Any:
        return (table[batch.concepts] * batch.shares[..., None]).sum(-2)

    own = (batch.task > 0)[..., None]
    answers = weights["task_answers"][2 * batch.task + batch.right] * own if "trust" in weights else 0
    drive = _project(ops, weights, batch) + answers
    drive = ops.xp.tanh(drive) @ weights["drive"] if "drive" in weights else drive
    new_carry, seen, after = run_lstm(ops, weights, carry, drive, batch.earlier)
    if "key" in weights:
        memory, recalled = _attend(ops, weights, carry, seen, after, of_concepts(weights["asked"]), batch)
        new_carry, seen = new_carry | memory, ops.xp.concatenate([seen, recalled], axis=-1)
    read, bias = of_concepts(weights["read"]) + weights["read_all"], of_concepts(weights["bias"][:, None])[..., 0]
    if "trust" in weights:
        read = read + weights["task_read"][batch.task] * own + batch.ease @ weights["ease_read"]
        bias = bias + batch.ease @ weights["trust"]
    return new_carry, (ops.drop(seen) * read).sum(-1) + bias


def _project(ops: Ops, weights: Weights, batch: Batch) -> Any:
    """Concept and result, crossed with support, and joined with difficulty and traits. The crossing is nearly all
    zeros, so its product with the encoder is looked up."""
    cells = weights["crossed"][2 * batch.concepts + batch.right[..., None]]
    crossed = ops.xp.einsum("...ksc,...k,...s->...c", cells, batch.shares, batch.support)
    return crossed + _joined(ops, batch) @ weights["joined"]


def decoder_weights(rng: np.random.Generator, sizes: Sizes) -> Weights:
    return {"decoder": dense(rng, CODE, 2 * sizes.concepts * SUPPORT + JOINED)}


def reconstruction_error(ops: Ops, weights: Weights, batch: Batch) -> Any:
    """Of the autoencoder, for a batch of (rows, ...)."""
    xp, cells = ops.xp, 2 * batch.concepts + batch.right[..., None]
    chosen = ((cells[..., None] == xp.arange(len(weights["crossed"]))) * batch.shares[..., None]).sum(-2)
    crossed = (chosen[:, :, None] * batch.support[:, None, :]).reshape(len(chosen), -1)
    whole = xp.concatenate([crossed, _joined(ops, batch)], axis=-1)
    return ((xp.tanh(_project(ops, weights, batch)) @ weights["decoder"] - whole) ** 2).sum(-1).mean()


def _joined(ops: Ops, batch: Batch) -> Any:
    right, measures = batch.right[..., None], ops.xp.concatenate([batch.ease / 2, batch.support], axis=-1)
    return ops.xp.concatenate([measures * right, measures * (1 - right), batch.traits], axis=-1)


def _attend(
    ops: Ops, weights: Weights, carry: Carry, before: Any, after: Any, asked: Any, batch: Batch
) -> tuple[Carry, Any]:
    """Additive attention (Bahdanau et al., 2015), from each step to the states after her last WINDOW answers."""
    xp, steps, about = ops.xp, len(after), batch.concepts[..., 0].T
    states = xp.concatenate([carry["past"], after.swapaxes(0, 1)], axis=1)  # (lanes, WINDOW + steps, hidden)
    topics = xp.concatenate([carry["about"], about], axis=1)
    age = WINDOW + np.arange(steps)[:, None] - np.arange(WINDOW + steps)  # 1 for the answer just before
    allowed = (age >= 1) & (age <= xp.minimum(batch.earlier.T, WINDOW)[..., None])
    queries = (before @ weights["query"] + asked).swapaxes(0, 1)
    scores = xp.tanh(queries[:, :, None] + (states @ weights["key"])[:, None]) @ weights["score"]
    scores = scores + weights["age"][np.clip(age - 1, 0, WINDOW - 1)]
    scores = scores + weights["alike"] * (about[:, :, None] == topics[:, None])
    shares = ops.softmax(xp.where(allowed, scores, -1e9)) * allowed
    return {"past": states[:, steps:], "about": topics[:, steps:]}, (shares @ states).swapaxes(0, 1)
