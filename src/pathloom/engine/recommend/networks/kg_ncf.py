"""Neural collaborative filtering and a graph embedding, joined by cross-connection units (MKR; Wang et al. 2019).

MKR looks up a learner and an item's entity by their ids. Here the learner is made of her recent items and her
interests, and the entity of the item's neighbours, so that new ones need no refit.
"""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import (
    HIDDEN,
    STEPS,
    WIDTH,
    Items,
    Lanes,
    Sizes,
    attend,
    layer,
    look_up,
    relu,
    table,
    through,
)
from pathloom.engine.recommend.networks.ncf import Ncf, matching_weights
from pathloom.engine.tracing.networks.layers import Ops, Weights

FADING = (3, 0.5, 0.03)  # log-weight lost with each step of age, at the start of training, for each view of a history


class KgNcf(Ncf):
    dropouts, reads_order, reads_graph = 2, True, True

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        return {
            "item": table(rng, sizes.items),
            "entity": table(rng, sizes.entities),
            "relation": table(rng, sizes.relations),
            "recency": -np.outer(FADING, np.arange(STEPS)),
            "views": np.ones((len(FADING) + 1, WIDTH)),
            **_cross_weights(rng, "to item"),
            **_cross_weights(rng, "to entity"),
            **layer(rng, "learner", (len(FADING) + 1) * WIDTH),
            **layer(rng, "taste"),
            **layer(rng, "paired item", WIDTH, HIDDEN + 1),
            **layer(rng, "fact", 2 * WIDTH),
            **layer(rng, "tail"),
            **matching_weights(rng),
        }

    def items(self, ops: Ops, weights: Weights, items: Items) -> Any:
        crossed = _cross(weights, "to item", items)
        paired = through(weights, "paired item", crossed)
        bias = paired[..., HIDDEN:] + look_up(weights["bias"], items.row)
        return ops.xp.concatenate([crossed, paired[..., :HIDDEN], bias], axis=-1)

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        xp, read, reach = ops.xp, ops.drop(read), lanes.reach(lanes.asked)
        views = [attend(ops, by_age[abs(lanes.age[lanes.asked])], reach) @ read for by_age in weights["recency"]]
        named = (lanes.interests > 0).astype(read.dtype).sum(axis=-1, keepdims=True)
        views.append(look_up(weights["entity"], lanes.interests).sum(axis=-2) / xp.sqrt(xp.maximum(named, 1)))
        hidden = ops.drop(relu(through(weights, "learner", xp.concatenate(views, axis=-1))))
        return through(weights, "taste", hidden) + sum(view * weights["views"][at] for at, view in enumerate(views))


def tails(ops: Ops, weights: Weights, heads: Items, relations: Any) -> Any:
    """Semantic matching: what each triple's tail should look like. The triple's score is its product with the tail."""
    both = ops.xp.concatenate([_cross(weights, "to entity", heads), weights["relation"][relations]], axis=-1)
    return through(weights, "tail", relu(through(weights, "fact", both)))


def _cross(weights: Weights, side: str, items: Items) -> Any:
    """One side of the unit: v eᵀ w + e vᵀ w' + b, for item v and entity e, without forming the matrix.

    Each of the two gates also has a constant. Without it, an item with no id or no neighbours would come out as b.
    """
    item = look_up(weights["item"], items.row)
    entity = (weights["entity"][items.neighbours] * items.shares[..., None]).sum(axis=-2)
    own, other = through(weights, f"{side} by entity", entity), through(weights, f"{side} by item", item)
    return item * (1 + own) + entity * (1 + other) + weights[side]


def _cross_weights(rng: np.random.Generator, side: str) -> Weights:
    return {side: np.zeros(WIDTH)} | layer(rng, f"{side} by entity", WIDTH, 1) | layer(rng, f"{side} by item", WIDTH, 1)
