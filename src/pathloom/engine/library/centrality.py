"""Betweenness centrality (Brandes 2001), exact, from all sources at once."""

import numpy as np


def betweenness(linked: np.ndarray) -> np.ndarray:
    """For each node, the share of the shortest paths between two others that pass through it, averaged over all pairs.

    `linked` is (nodes, nodes), symmetric and true where there is an edge. It is dense, so keep to some hundreds.
    """
    size, edges = len(linked), linked.astype(float)
    paths = np.eye(size)  # (sources, nodes): how many shortest paths lead there
    levels = [np.eye(size, dtype=bool)]
    while (onward := ((paths * levels[-1]) @ edges) * (paths == 0)).any():
        paths += onward
        levels.append(onward > 0)
    dependency = np.zeros((size, size))
    for depth in range(len(levels) - 1, 1, -1):
        passed_back = np.divide(1 + dependency, paths, out=np.zeros_like(paths), where=levels[depth])
        dependency += (passed_back @ edges) * paths * levels[depth - 1]
    return dependency.sum(axis=0) / max((size - 1) * (size - 2), 1)
