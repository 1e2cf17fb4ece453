"""Exercise-aware knowledge tracing (Liu et al., 2019), in its Markov form, EKTM.

Each slot of knowledge has an LSTM state of its own. A task is the pooled vectors of its id and its words, where the
paper runs a bidirectional LSTM over pretrained word vectors.
"""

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
    lstm_step,
    lstm_weights,
)

SLOTS = 6


def first_weights(rng: np.random.Generator, sizes: Sizes) -> Weights:
    width = max(sizes.hidden // 4, 1)
    return {
        "words": rng.normal(0, 0.05, (sizes.words, width)),
        "concepts": rng.normal(0, 0.5, (sizes.concepts, width)),
        "keys": rng.normal(0, 0.5, (width, SLOTS)),
        "drive": 3 * dense(rng, 4 * width + 2, 4 * width),
        **lstm_weights(rng, width),
        "summary": dense(rng, 3 * width, 2 * width),
        "read": dense(rng, 2 * width, 1)[:, 0],
        "bias": np.zeros(1),
    }


def first_carry(weights: Weights, lanes: int) -> Carry:
    return lstm_carry(weights, lanes, SLOTS)


def forward(ops: Ops, weights: Weights, carry: Carry, batch: Batch) -> tuple[Carry, Any]:
    xp, said, right = ops.xp, (batch.words > 0)[..., None], batch.right[..., None]
    text = (weights["words"][batch.words] * said).sum(-2) / xp.sqrt(xp.maximum(said.sum(-2), 1))
    topic = (weights["concepts"][batch.concepts] * batch.shares[..., None]).sum(-2)
    impact = ops.softmax(topic @ weights["keys"])[..., None]
    task = xp.concatenate([text, topic], axis=-1)
    drive = xp.concatenate([task * right, task * (1 - right), right, 1 - right], axis=-1) @ weights["drive"]

    def step(state: tuple[Any, Any], inputs: tuple[Any, ...]) -> tuple[tuple[Any, Any], Any]:
        share, driven, going = inputs
        hidden, cell = (each * going[:, None, None] for each in state)
        return lstm_step(ops, weights, hidden, cell, share * driven[:, None]), (share * hidden).sum(1)

    (hidden, cell), known = ops.scan(step, (carry["hidden"], carry["cell"]), (impact, drive, batch.earlier > 0))
    summary = xp.maximum(xp.concatenate([known, task], axis=-1) @ weights["summary"], 0)
    return {"hidden": hidden, "cell": cell}, ops.drop(summary) @ weights["read"] + weights["bias"]
