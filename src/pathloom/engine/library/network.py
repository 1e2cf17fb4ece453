"""A picture of the keywords' network in which no name covers another."""

from collections import Counter
from dataclasses import dataclass
from unicodedata import east_asian_width

import networkx as nx
import numpy as np

from pathloom.engine.library.keywords import Keywords

WIDTH, HEIGHT = 960, 600
DRAWN, LINKS_EACH, BRIDGES = 40, 3, 8
LONGEST = 26  # characters of a label
LETTER_WIDTH, ROW_HEIGHT = 7.4, 50  # px, of a label's letter and of a circle with its label


@dataclass(frozen=True)
class Node:
    name: str
    label: str
    x: int
    y: int
    radius: int
    bridge: bool  # among the highest in betweenness


@dataclass(frozen=True)
class Drawing:
    nodes: list[Node]
    links: list[tuple[int, int, int]]  # two places in `nodes`, and the resources that they share


def draw_network(keywords: Keywords) -> Drawing:
    """The chief bridges and the most used terms, each with its strongest links."""
    terms, linked = keywords.terms, sorted({term for link in keywords.links for term in link[:2]})
    bridges = [at for at in sorted(linked, key=lambda at: -terms[at].betweenness)[:BRIDGES] if terms[at].betweenness]
    chosen = list(dict.fromkeys([*bridges, *linked]))[:DRAWN]
    graph, degrees = nx.Graph(), Counter[int]()
    for first, second, count in keywords.links:
        if first in chosen and second in chosen and min(degrees[first], degrees[second]) < LINKS_EACH:
            graph.add_edge(first, second, count=count)
            degrees.update([first, second])
    if not graph:
        return Drawing([], [])
    shown = list(graph)
    labels = [name if len(name := terms[at].name) <= LONGEST else f"{name[: LONGEST - 1]}…" for at in shown]
    spots = nx.spring_layout(graph, k=0.45, iterations=200, seed=0)
    most = max(terms[at].uses for at in shown)
    nodes = [
        Node(terms[at].name, label, x, y, round(4 + 10 * (terms[at].uses / most) ** 0.5), at in bridges)
        for at, label, (x, y) in zip(shown, labels, _place(np.array([spots[at] for at in shown]), labels), strict=True)
    ]
    return Drawing(nodes, [(shown.index(a), shown.index(b), count) for a, b, count in graph.edges(data="count")])


def _place(spots: np.ndarray, labels: list[str]) -> list[tuple[int, int]]:
    """Spread evenly over the picture, and then each at the nearest point where its label is free."""
    ranks = (spots.argsort(axis=0).argsort(axis=0) + 0.5) / len(spots)
    xs, ys = (each.ravel() for each in np.meshgrid(np.arange(0, WIDTH, 8), np.arange(20, HEIGHT - 34, 6)))
    halves = [4 + LETTER_WIDTH * sum(1 + (east_asian_width(c) == "W") for c in label) / 2 for label in labels]
    placed: list[tuple[int, int]] = []
    for (x, y), half in zip(ranks * (WIDTH, HEIGHT), halves, strict=True):
        clashes = ((xs < half) | (xs > WIDTH - half)) * len(labels)
        for (other_x, other_y), other_half in zip(placed, halves, strict=False):
            clashes += (abs(xs - other_x) < half + other_half) & (abs(ys - other_y) < ROW_HEIGHT)
        best = np.argmin(np.hypot(xs - x, ys - y) + clashes * (WIDTH + HEIGHT))
        placed.append((int(xs[best]), int(ys[best])))
    return placed
