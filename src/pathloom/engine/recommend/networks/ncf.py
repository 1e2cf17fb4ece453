"""Neural collaborative filtering (NeuMF; He et al. 2017): a weighted product beside a perceptron.

The paper looks a learner up by her id. Here she is folded in from her items, in any order, so a new one needs no refit.
"""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import (
    HIDDEN,
    WIDTH,
    Items,
    Lanes,
    Network,
    Sizes,
    layer,
    look_up,
    mean_of,
    relu,
    table,
    through,
)
from pathloom.engine.tracing.networks.layers import Ops, Weights


class Ncf(Network):
    dropouts, reads_order = 1, False

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        tables = {"item": table(rng, sizes.items), "item in pair": table(rng, sizes.items, HIDDEN)}
        return tables | layer(rng, "folded") | matching_weights(rng)

    def items(self, ops: Ops, weights: Weights, items: Items) -> Any:
        return ops.xp.concatenate([look_up(weights[name], items.row) for name in ("item", "item in pair", "bias")], -1)

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        return through(weights, "folded", mean_of(ops, ops.drop(read), lanes.reach(lanes.asked)))

    def match(self, ops: Ops, weights: Weights, learners: Any, items: Any) -> Any:
        """A layer over a concatenation is a sum of two projections, and the item's comes with the item."""
        product = super().match(ops, weights, learners * weights["product"], items)
        hers, its = through(weights, "paired learner", learners), items[..., WIDTH:-1].mT
        hidden = relu(hers[..., None] + its[..., None, :, :])
        return product + (hidden * weights["verdict"][:, None]).sum(axis=-2)


def matching_weights(rng: np.random.Generator) -> Weights:
    return {"product": np.ones(WIDTH), "verdict": rng.normal(0, 0.3, HIDDEN)} | layer(
        rng, "paired learner", WIDTH, HIDDEN
    )
