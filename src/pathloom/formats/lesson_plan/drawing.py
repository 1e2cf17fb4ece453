"""A theme's map as boxes and curves, narrow enough for a phone. The page and the Word file both draw it."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

from pathloom.engine.atlas.atlas import Link
from pathloom.engine.course import Concept, Course, RelationKind, Text
from pathloom.engine.graph.layout import LANE, Layout, Point, layered_layout
from pathloom.engine.graph.structure import teaching_order
from pathloom.engine.themes.theme import Member, Theme
from pathloom.translation import course_words

WIDEST_ROW = 3.2  # cells: three boxes and one passing line
NARROWING = 80_000  # over the square of a map's concepts and links, the rounds spent on narrowing it
CELL_WIDTH, CELL_HEIGHT = 120, 100  # pixels
BOX_WIDTH, BOX_HEIGHT = 112, 66
NAME_LENGTH, SUBJECT_LENGTH = 14, 17  # Latin letters on a line
NAME_LINES = 3
TONES, CLEAREST = 12, 6  # the first six are the easiest to tell apart

Curve = tuple[Point, Point, Point, Point]  # a cubic Bézier's ends and handles, in order


@dataclass(frozen=True)
class Box:
    member: Member
    x: int  # of its top left corner, as is `y`
    y: int
    lines: list[str]  # its name
    subject: str  # shortened
    tone: int


@dataclass(frozen=True)
class Line:
    curves: list[Curve]  # from the link's head to its tail, joined by straight runs
    arrow: bool
    number: int  # a bridge's place in `bridges_of`, from 1; otherwise 0
    label: Point

    @property
    def path(self) -> str:
        return "M" + "L".join(
            "{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(*a, *b, *c, *d)
            for a, b, c, d in self.curves
        )


@dataclass(frozen=True)
class Drawing:
    boxes: list[Box]
    lines: list[Line]
    width: int
    height: int
    box_width: int = BOX_WIDTH
    box_height: int = BOX_HEIGHT


def links_of(theme: Theme) -> list[Link]:
    present = {member.id for member in theme.concepts}
    return [link for link in theme.links if {link.head, link.tail} <= present and link.head != link.tail]


def bridges_of(theme: Theme) -> list[Link]:
    subject = {member.id: member.subject for member in theme.concepts}
    return [link for link in links_of(theme) if subject[link.head] != subject[link.tail]]


def tones_of(subjects: Iterable[str]) -> dict[str, int]:
    """A subject keeps its colour from page to page, unless another beside it has taken that."""
    tones: dict[str, int] = {}
    for subject in sorted(set(subjects)):
        wish = crc32(subject.casefold().encode(errors="ignore"))
        choices = [*((wish + step) % CLEAREST for step in range(CLEAREST)), *range(CLEAREST, TONES)]
        tones[subject] = next((tone for tone in choices if tone not in tones.values()), wish % TONES)
    return tones


def draw_theme(theme: Theme, tones: dict[str, int] | None = None) -> Drawing:
    tones = tones or tones_of(member.subject for member in theme.concepts)
    links, bridges = links_of(theme), bridges_of(theme)
    layout = _narrow_layout(_top_down([member.id for member in theme.concepts], links), links)
    margin = (CELL_HEIGHT - BOX_HEIGHT) / 2 - 2

    def scale(point: Point) -> Point:
        return point[0] * CELL_WIDTH, point[1] * CELL_HEIGHT - margin

    boxes = []
    for member in theme.concepts:
        x, y = scale(layout.nodes[member.id])
        name, subject = _wrap(member.name, NAME_LENGTH, NAME_LINES), _cut(course_words(member.subject), SUBJECT_LENGTH)
        boxes.append(
            Box(member, round(x - BOX_WIDTH / 2), round(y - BOX_HEIGHT / 2), name, subject, tones[member.subject])
        )
    routes = {(first, then): [scale(point) for point in points] for first, then, points in layout.edges}
    lines: list[Line] = []
    for link in links:
        curves = _curves(routes.get((link.head, link.tail)) or routes[link.tail, link.head][::-1])
        number = bridges.index(link) + 1 if link in bridges else 0
        label = _free_place(curves, [line.label for line in lines if line.number])
        lines.append(Line(curves, link.kind is RelationKind.PREREQUISITE, number, label))
    return Drawing(boxes, lines, round(layout.width * CELL_WIDTH), round(layout.height * CELL_HEIGHT - 2 * margin))


def _as_course(keys: Sequence[str], arcs: Iterable[tuple[str, str]]) -> Course:
    above = defaultdict(list)
    for first, then in dict.fromkeys(arcs):
        above[then].append(first)
    return Course(Text(), concepts=tuple(Concept(key, Text(), "", prerequisites=tuple(above[key])) for key in keys))


def _top_down(keys: list[str], links: list[Link]) -> list[str]:
    """Outward from the first concept, but with each prerequisite before what needs it."""
    order = keys[:1]
    for key in order:  # which grows
        beside = {end for link in links if key in (link.head, link.tail) for end in (link.head, link.tail)}
        order += [each for each in keys if each in beside and each not in order]
    needs = [(link.head, link.tail) for link in links if link.kind is RelationKind.PREREQUISITE]
    return list(teaching_order(_as_course(list(dict.fromkeys(order + keys)), needs)))


def _narrow_layout(order: list[str], links: list[Link]) -> Layout:
    """While a row is too full, an unseen arc pushes its last concept under the neighbour nearest to it."""
    place = {key: number for number, key in enumerate(order)}
    arcs = [(min(ends, key=place.__getitem__), max(ends, key=place.__getitem__)) for ends in map(_ends, links)]
    layout = layered_layout(_as_course(order, arcs))
    for _round in range(NARROWING // max(len(order) + len(arcs), 1) ** 2):
        rows = defaultdict(list)
        for key, (_x, y) in layout.nodes.items():
            rows[y].append(key)
        passing = Counter(y for _first, _then, points in layout.edges for _x, y in points[1:-1])
        crowded = (rows[y] for y in sorted(rows) if len(rows[y]) + LANE * passing[y] > WIDEST_ROW)
        full = next((row for row in crowded if len(row) > 2), None)
        if not full:
            return layout
        *others, last = sorted(full, key=place.__getitem__)
        arc = min(others, key=lambda key: abs(layout.nodes[key][0] - layout.nodes[last][0])), last
        if arc in arcs:
            return layout
        arcs.append(arc)
        layout = layered_layout(_as_course(order, arcs))
    return layout


def _ends(link: Link) -> tuple[str, str]:
    return link.head, link.tail


def _curves(points: list[Point]) -> list[Curve]:
    """They bend in the gaps between rows, and leave a box on the side that they head for."""
    curves = []
    for number, ((x1, y1), (x2, y2)) in enumerate(pairwise(points), 1):
        half = BOX_HEIGHT / 2 if y2 > y1 else -BOX_HEIGHT / 2
        lean = max(min((x2 - x1) / 4, BOX_WIDTH / 3), -BOX_WIDTH / 3)
        start, end = x1 + lean * (number == 1), x2 - lean * (number == len(points) - 1)
        middle = (y1 + y2) / 2
        curves.append(((start, y1 + half), (start, middle), (end, middle), (end, y2 - half)))
    return curves


def _free_place(curves: list[Curve], taken: list[Point]) -> Point:
    """Where on a line its number covers no other."""
    places = [_along(curve, share) for share in (0.5, 0.35, 0.65, 0.25, 0.75) for curve in curves]
    free = (at for at in places if all(abs(at[0] - x) > 19 or abs(at[1] - y) > 19 for x, y in taken))
    return next(free, places[0])


def _along(curve: Curve, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3)
    x, y = (round(sum(w * point[axis] for w, point in zip(weights, curve, strict=True))) for axis in (0, 1))
    return x, y


def _length(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _cut(text: str, length: int) -> str:
    return text if _length(text) <= length else _start(text, length - 1).rstrip() + "…"


def _start(text: str, length: int) -> str:
    text = text[:length]
    while _length(text) > length:
        text = text[:-1]
    return text


def _wrap(text: str, length: int, most: int) -> list[str]:
    lines: list[str] = []
    rest = " ".join(text.split())
    while _length(rest) > length and len(lines) < most - 1:
        line = _start(rest, length)
        gap = max(rest.rfind(" ", 1, len(line) + 1), line.rfind("-") + 1)
        line = rest[:gap] if gap > 0 else line
        lines.append(line)
        rest = rest[len(line) :].lstrip()
    return [*lines, _cut(rest, length)]
