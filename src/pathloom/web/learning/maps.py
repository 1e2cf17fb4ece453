"""The course's graph as a picture. Show one with `{% include "learning/graph.html" %}` and link learning/map.css."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from uuid import UUID

from pathloom.engine.graph.layout import Layout, layered_layout
from pathloom.web.courses.api import read_version

CELL_WIDTH, CELL_HEIGHT = 128, 92  # pixels
BOX_WIDTH, BOX_HEIGHT = 118, 64
LINE_LENGTH = 16  # characters


@dataclass(frozen=True)
class Box:
    title: str
    state: str
    note: str  # printed under the title, after the state's sign
    url: str
    marked: bool = False
    complete_early: bool = False  # shown as complete, in place of its state


@dataclass(frozen=True)
class Placed:
    box: Box
    x: int
    y: int
    lines: list[str]


@dataclass(frozen=True)
class Graph:
    boxes: list[Placed]
    paths: list[str]
    width: int
    height: int
    box_width: int = BOX_WIDTH
    box_height: int = BOX_HEIGHT


def draw_graph(version_id: UUID, boxes: Mapping[str, Box]) -> Graph:
    """The concepts that have a box, and the prerequisites among them."""
    layout = _layout(version_id, tuple(boxes))
    placed = [
        Placed(
            boxes[key],
            round(x * CELL_WIDTH - BOX_WIDTH / 2),
            round(y * CELL_HEIGHT - BOX_HEIGHT / 2),
            _wrap(boxes[key].title),
        )
        for key, (x, y) in layout.nodes.items()
    ]
    paths = [_path(points) for _first, _then, points in layout.edges]
    return Graph(placed, paths, round(layout.width * CELL_WIDTH), round(layout.height * CELL_HEIGHT))


@lru_cache(maxsize=256)
def _layout(version_id: UUID, keys: tuple[str, ...]) -> Layout:
    return layered_layout(read_version(version_id), keys)


def _wrap(title: str) -> list[str]:
    wide = any(ord(character) >= 0x2E80 for character in title)  # Chinese characters take two places
    return textwrap.wrap(title, LINE_LENGTH // (1 + wide), max_lines=2, placeholder="…")


def _path(points: list[tuple[float, float]]) -> str:
    """Curves through the gaps between rows, and runs straight down through the rows themselves."""
    steps = []
    for (x1, y1), (x2, y2) in pairwise((x * CELL_WIDTH, y * CELL_HEIGHT) for x, y in points):
        top, bottom = y1 + BOX_HEIGHT / 2, y2 - BOX_HEIGHT / 2
        middle = (top + bottom) / 2
        steps.append(f"{x1:.0f} {top:.0f}C{x1:.0f} {middle:.0f} {x2:.0f} {middle:.0f} {x2:.0f} {bottom:.0f}")
    return "M" + "L".join(steps)
