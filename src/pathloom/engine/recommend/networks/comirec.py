"""Several interests by self-attention (ComiRec-SA; Cen et al. 2020). An item scores by its nearest interest."""

from typing import Any

import numpy as np

from pathloom.engine.recommend.networks.layers import STEPS, WIDTH, Lanes, Network, Sizes, attend, layer, table, through
from pathloom.engine.tracing.networks.layers import Ops, Weights

INTERESTS = 4


class ComiRec(Network):
    dropouts = 1

    def first_weights(self, rng: np.random.Generator, sizes: Sizes) -> Weights:
        tables = {"item": table(rng, sizes.items), "position": table(rng, STEPS - 1, INTERESTS)}
        return tables | layer(rng, "inner") | layer(rng, "heads", WIDTH, INTERESTS)

    def learners(self, ops: Ops, weights: Weights, read: Any, lanes: Lanes) -> Any:
        """(lanes, asked, interests, width). Position counts back from the latest item, and is added to the logits."""
        read = ops.drop(read)
        logits = through(weights, "heads", ops.xp.tanh(through(weights, "inner", read))).mT[:, None]
        logits = logits + WIDTH**0.5 * weights["position"][abs(lanes.age[lanes.asked])].mT
        shares = attend(ops, logits, lanes.reach(lanes.asked)[:, :, None])
        return (shares.reshape(len(read), -1, read.shape[1]) @ read).reshape(*shares.shape[:-1], WIDTH)

    def aim(self, ops: Ops, learners: Any, targets: Any) -> Any:
        nearest = (learners * targets[..., None, :WIDTH]).sum(axis=-1).argmax(axis=-1)
        return (learners * (nearest[..., None] == np.arange(INTERESTS))[..., None]).sum(axis=-2, keepdims=True)

    def match(self, ops: Ops, weights: Weights, learners: Any, items: Any) -> Any:
        each = [Network.match(self, ops, weights, learners[..., at, :], items) for at in range(learners.shape[-2])]
        return each[0] if len(each) == 1 else ops.xp.stack(each).max(axis=0)
