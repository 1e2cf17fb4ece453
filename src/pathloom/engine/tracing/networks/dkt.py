"""Deep knowledge tracing (Piech et al., 2015): an LSTM over exercises and results, with an output for each exercise."""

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

first_carry = lstm_carry


def first_weights(rng: np.random.Generator, sizes: Sizes) -> Weights:
    return {
        **lstm_weights(rng, sizes.hidden),
        "answers": rng.normal(0, 0.3, (2 * sizes.units, sizes.hidden))
        + np.tile(rng.normal(0, 0.5, (2, sizes.hidden)), (sizes.units, 1)),
        "drive": dense(rng, sizes.hidden, 4 * sizes.hidden),
        "read": np.zeros((sizes.units, sizes.hidden)),
        "read_all": np.zeros(sizes.hidden),
        "bias": np.zeros(sizes.units),
    }


def forward(ops: Ops, weights: Weights, carry: Carry, batch: Batch) -> tuple[Carry, Any]:
    drive = weights["answers"][2 * batch.unit + batch.right] @ weights["drive"]
    carry, before, _after = run_lstm(ops, weights, carry, drive, batch.earlier)
    read = weights["read"][batch.unit] + weights["read_all"]
    return carry, (ops.drop(before) * read).sum(-1) + weights["bias"][batch.unit]
