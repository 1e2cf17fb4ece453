"""LightGBM's trees as arrays that NumPy walks. All trees' nodes lie in the same arrays. A leaf is its own child."""

from collections.abc import Mapping
from typing import Any

import numpy as np


def flatten_trees(booster: Any) -> dict[str, np.ndarray]:
    """`roots` has a node for each tree. `children` is (nodes, 2): at or below the threshold, and above."""
    nodes: list[tuple[int, float, int, int, float]] = []

    def add(node: dict[str, Any]) -> int:
        if "leaf_value" in node:
            nodes.append((0, 0, len(nodes), len(nodes), node["leaf_value"]))
        else:
            below, above = add(node["left_child"]), add(node["right_child"])
            nodes.append((node["split_feature"], node["threshold"], below, above, 0))
        return len(nodes) - 1

    roots = [add(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    feature, threshold, below, above, value = map(np.array, zip(*nodes, strict=True))
    return {
        "roots": np.array(roots),
        "feature": feature,
        "threshold": threshold.astype(float),
        "children": np.stack([below, above], 1),
        "value": value.astype(float),
    }


def sum_leaves(trees: Mapping[str, np.ndarray], rows: np.ndarray, *, depth: int) -> np.ndarray:
    """For rows (n, features) and roots (..., trees), gives (n, ...)."""
    roots = trees["roots"]
    offsets = np.arange(len(rows)).reshape(-1, *[1] * roots.ndim) * rows.shape[1]
    nodes = np.tile(roots, offsets.shape)
    for _ in range(depth):
        above = rows.take(offsets + trees["feature"].take(nodes)) > trees["threshold"].take(nodes)
        nodes = trees["children"].take(2 * nodes + above)
    return trees["value"].take(nodes).sum(-1)
