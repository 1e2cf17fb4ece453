"""A feed-forward network: hidden layers of 128 and 64 ReLU units, a linear path beside them, and a softmax over items.

Its input is her history as three weighted means of the items' embeddings, which the output layer shares.
"""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import WIDTH, Lanes, Network, Sizes, attend, layer, relu, table, through
from pathloom.engine.tracing.networks.layers import Ops, Weights

UNITS = (128, 64)
FADING = (3, 0.5, 0.03)  # log-weight lost with each step of age: her latest item, her last few, and all


class Bpnn(Network):
    dropouts = 2

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        inputs = len(FADING) * WIDTH
        return {
            "item": table(rng, sizes.items),
            **layer(rng, "first", inputs, UNITS[0]),
            **layer(rng, "second", *UNITS),
            **layer(rng, "output", UNITS[1]),
            **layer(rng, "linear", inputs),
        }

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        read, reach, age = ops.drop(read), lanes.reach(lanes.asked), lanes.age[lanes.asked].astype(read.dtype)
        inputs = ops.xp.concatenate([attend(ops, -fading * age, reach) @ read for fading in FADING], axis=-1)
        hidden = relu(through(weights, "second", relu(through(weights, "first", inputs))))
        return through(weights, "output", ops.drop(hidden)) + through(weights, "linear", inputs)
