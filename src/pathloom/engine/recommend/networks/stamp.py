"""Short-term attention and memory priority (Liu et al. 2018): her general interest, times that of her last item."""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import WIDTH, Lanes, Network, Sizes, layer, mean_of, table, through
from pathloom.engine.tracing.networks.layers import Ops, Weights

ATTENTION = 16  # units; they are worked out for every pair of steps


class Stamp(Network):
    dropouts = 1

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        return {
            "item": table(rng, sizes.items),
            "attention": rng.normal(0, 0.1, ATTENTION),
            **layer(rng, "each", WIDTH, ATTENTION),
            **layer(rng, "context", 2 * WIDTH, ATTENTION),
            **layer(rng, "general"),
            **layer(rng, "current"),
        }

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        xp, read, reach = ops.xp, ops.drop(read), lanes.reach(lanes.asked)
        last = read[:, lanes.asked]
        context = through(weights, "context", xp.concatenate([last, mean_of(ops, read, reach)], axis=-1))
        # As in the paper, attention is not normalised.
        attention = ops.sigmoid(through(weights, "each", read)[:, None] + context[:, :, None]) @ weights["attention"]
        return xp.tanh(through(weights, "general", attention * reach @ read)) * xp.tanh(
            through(weights, "current", last)
        )
