"""Self-attentive sequential recommendation (Kang and McAuley 2018): causal attention with one head, in two blocks."""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import (
    STEPS,
    WIDTH,
    Lanes,
    Network,
    Sizes,
    attend,
    layer,
    relu,
    table,
    through,
)
from pathloom.engine.tracing.networks.layers import Ops, Weights

BLOCKS = 2


class SasRec(Network):
    dropouts = 1 + 2 * BLOCKS

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        weights = {"item": table(rng, sizes.items), "position": table(rng, STEPS)} | _norm_weights("last")
        for block in range(BLOCKS):
            weights |= layer(rng, f"attention {block}", WIDTH, 3 * WIDTH)
            weights |= layer(rng, f"inner {block}") | layer(rng, f"outer {block}")
            weights |= _norm_weights(f"attention {block}") | _norm_weights(f"inner {block}")
        return weights

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        x, reach = ops.drop(read * WIDTH**0.5 + weights["position"][lanes.depth]), lanes.reach(slice(None))
        for block in range(BLOCKS):
            steps = lanes.asked if block == BLOCKS - 1 else slice(None)
            projected = through(weights, f"attention {block}", _norm(weights, f"attention {block}", x))
            query, key, value = ops.xp.split(projected, 3, axis=-1)
            x = x[:, steps] + ops.drop(attend(ops, query[:, steps] @ key.mT / WIDTH**0.5, reach[:, steps]) @ value)
            inner = relu(through(weights, f"inner {block}", _norm(weights, f"inner {block}", x)))
            x = x + ops.drop(through(weights, f"outer {block}", inner))
        return _norm(weights, "last", x)


def _norm_weights(name: str) -> Weights:
    return {f"{name} scale": np.ones(WIDTH), f"{name} shift": np.zeros(WIDTH)}


def _norm(weights: Weights, name: str, x: Any) -> Any:
    x = x - x.mean(axis=-1, keepdims=True)
    return (
        x * ((x * x).mean(axis=-1, keepdims=True) + 1e-6) ** -0.5 * weights[f"{name} scale"] + weights[f"{name} shift"]
    )
