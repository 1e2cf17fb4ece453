"""Dynamic key-value memory networks (Zhang, Shi, King and Yeung, 2017)."""

from typing import Any

import numpy as np

from pathloom.engine.tracing.networks.layers import Batch, Carry, Ops, Sizes, Weights, dense

SLOTS = 20


def first_weights(rng: np.random.Generator, sizes: Sizes) -> Weights:
    width = max(sizes.hidden // 2, 1)
    results = np.tile(rng.normal(0, 0.5, (2, width)), (sizes.units, 1))
    return {
        "asked": rng.normal(0, 0.5, (sizes.units, width)),
        "answers": rng.normal(0, 0.4, (2 * sizes.units, width)) + 2 * results,
        "keys": rng.normal(0, 0.3, (width, SLOTS)),
        "values": rng.normal(0, 0.1, (SLOTS, width)),
        **{name: dense(rng, width, width) for name in ("erase", "add")},
        "summary": dense(rng, 2 * width, width) * 2,
        "read": dense(rng, width, 1)[:, 0],
        "bias": np.zeros(sizes.units),
    }


def first_carry(weights: Weights, lanes: int) -> Carry:
    return {"values": np.zeros((lanes, *weights["values"].shape))}


def forward(ops: Ops, weights: Weights, carry: Carry, batch: Batch) -> tuple[Carry, Any]:
    xp, asked, answers = ops.xp, weights["asked"][batch.unit], weights["answers"][2 * batch.unit + batch.right]
    shares = ops.softmax(asked @ weights["keys"])[..., None]
    erase, add = ops.sigmoid(answers @ weights["erase"]), xp.tanh(answers @ weights["add"])

    def step(values: Any, inputs: tuple[Any, ...]) -> tuple[Any, Any]:
        share, erased, added, going = inputs
        values = xp.where(going[:, None, None], values, weights["values"])
        return values * (1 - share * erased[:, None]) + share * added[:, None], (share * values).sum(1)

    values, read = ops.scan(step, carry["values"], (shares, erase, add, batch.earlier > 0))
    summary = xp.tanh(xp.concatenate([read, asked], axis=-1) @ weights["summary"])
    return {"values": values}, ops.drop(summary) @ weights["read"] + weights["bias"][batch.unit]
