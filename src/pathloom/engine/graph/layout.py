"""Places concepts in rows for a map of the course, prerequisites above.

Sugiyama's method gives the rows and the order within them. Its library spends a whole cell on each passing edge, so
the places along a row are worked out here: no wider than the fullest row, and each near its neighbours.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby
from statistics import fmean

from fast_sugiyama import from_edges

from pathloom.engine.course import Course
from pathloom.engine.graph.structure import prerequisite_arcs, teaching_order

LANE = 0.15  # cells that a passing edge takes up in a row
MAX_SEGMENTS = 5_000  # of edges from row to row; untangling more takes many seconds, so they are drawn straight
_SWEEPS = 8

Point = tuple[float, float]
_Arc = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    """Points are the centres of cells of size 1, inside the box from (0, 0) at the top left to (width, height)."""

    nodes: dict[str, Point]
    edges: list[tuple[str, str, list[Point]]]  # prerequisite, concept, and the line, with both its ends
    width: float
    height: float


@dataclass(frozen=True)
class _Piece:
    """A connected part of the map. Concepts are numbered from 0 in teaching order, and bends beyond them."""

    points: dict[int, Point]
    arcs: list[_Arc]
    width: float
    height: float


def layered_layout(course: Course, keys: Collection[str] | None = None) -> Layout:
    """The map of the concepts in `keys`, or of all. The same graph always gives the same map."""
    wanted = set(course.index if keys is None else keys)
    order = [key for key in teaching_order(course) if key in wanted]
    number = {key: position for position, key in enumerate(order)}
    prerequisites = prerequisite_arcs(course)
    arcs = [(number[first], number[key]) for key in order for first in prerequisites[key] if first in number]
    # A draft's cycle is drawn with one edge running up.
    pieces = _pieces(len(order), [(first, then) for first, then in arcs if first < then])

    points: dict[int, Point] = {}
    routes: dict[_Arc, list[Point]] = {}
    width = height = 0.0
    for piece, (left, top) in _shelve(pieces):
        moved = {node: (round(left + x, 3), top + y) for node, (x, y) in piece.points.items()}
        points |= {node: point for node, point in moved.items() if node < len(order)}
        routes |= {(path[0], path[-1]): [moved[node] for node in path] for path in _paths(piece.arcs, len(order))}
        width, height = max(width, left + piece.width), max(height, top + piece.height)
    edges = [(order[a], order[b], routes.get((a, b)) or [points[a], points[b]]) for a, b in arcs]
    return Layout({key: points[number[key]] for key in order}, edges, round(width, 3), height)


def _pieces(count: int, arcs: list[_Arc]) -> list[_Piece]:
    depths = _depths(count, arcs)
    if sum(depths[then] - depths[first] for first, then in arcs) > MAX_SEGMENTS:
        by_depth = groupby(sorted(range(count), key=depths.__getitem__), depths.__getitem__)
        return [_spread([list(row) for _depth, row in by_depth], arcs, count)]

    # The library wants its nodes numbered without gaps, and numbers the bends from there on.
    linked = sorted({node for arc in arcs for node in arc})
    inner = {node: position for position, node in enumerate(linked)}

    def outer(node: int | str) -> int:
        return linked[int(node)] if int(node) < len(linked) else count + int(node)

    pieces = [_Piece({node: (0.5, 0.5)}, [], 1, 1) for node in range(count) if node not in inner]
    drawings = from_edges([(inner[a], inner[b]) for a, b in arcs], dummy_vertices=True) if arcs else []
    for positions, _width, _height, segments in drawings:
        rows: dict[float, list[int]] = defaultdict(list)
        for node, (_x, y) in sorted(positions, key=lambda item: (-item[1][1], item[1][0])):
            rows[y].append(outer(node))
        pieces.append(_spread(list(rows.values()), sorted((outer(a), outer(b)) for a, b in segments or ()), count))
    return sorted(pieces, key=lambda piece: (-piece.height, min(piece.points)))


def _depths(count: int, arcs: list[_Arc]) -> list[int]:
    depth = [0] * count
    for first, then in sorted(arcs):
        depth[then] = max(depth[then], depth[first] + 1)
    return depth


def _spread(rows: list[list[int]], arcs: list[_Arc], count: int) -> _Piece:
    neighbours: dict[int, list[int]] = defaultdict(list)
    for first, then in arcs:
        neighbours[first].append(then)
        neighbours[then].append(first)
    sizes = [[1 if node < count else LANE for node in row] for row in rows]
    width = max(map(sum, sizes))
    x: dict[int, float] = defaultdict(lambda: width / 2)
    for sweep in range(_SWEEPS):
        for row, row_sizes in list(zip(rows, sizes, strict=True))[:: -1 if sweep % 2 else 1]:
            wishes = [fmean(x[other] for other in neighbours[node] or [node]) for node in row]
            x.update(zip(row, _nearest_places(wishes, row_sizes, width), strict=True))
    return _Piece({node: (x[node], y + 0.5) for y, row in enumerate(rows) for node in row}, arcs, width, len(rows))


def _nearest_places(wishes: list[float], sizes: list[float], width: float) -> list[float]:
    """The centres nearest to the wishes that keep the order and do not overlap: an isotonic regression."""
    packed = [end - size / 2 for end, size in zip(accumulate(sizes), sizes, strict=True)]
    blocks: list[tuple[float, int]] = []  # neighbours that move as one: their mean shift, and how many they are
    for wish, place in zip(wishes, packed, strict=True):
        shift, length = wish - place, 1
        while blocks and blocks[-1][0] > shift:
            other, other_length = blocks.pop()
            shift, length = (shift * length + other * other_length) / (length + other_length), length + other_length
        blocks.append((shift, length))
    room = width - sum(sizes)
    shifts = [min(max(shift, 0), room) for shift, length in blocks for _node in range(length)]
    return [place + shift for place, shift in zip(packed, shifts, strict=True)]


def _shelve(pieces: list[_Piece]) -> Iterator[tuple[_Piece, Point]]:
    """Sets the pieces side by side, wrapping so that the whole is roughly square."""
    area = sum(piece.width * piece.height for piece in pieces)
    limit = max([3, math.sqrt(area), *(piece.width for piece in pieces)])
    left = top = bottom = 0.0
    for piece in pieces:
        if left + piece.width > limit:
            left, top = 0, bottom
        yield piece, (left, top)
        left, bottom = left + piece.width, max(bottom, top + piece.height)


def _paths(segments: list[_Arc], count: int) -> Iterator[list[int]]:
    """Joins segments into paths from concept to concept."""
    after = dict(segments)
    for first, then in segments:
        if first < count:
            path = [first, then]
            while path[-1] >= count:
                path.append(after[path[-1]])
            yield path
