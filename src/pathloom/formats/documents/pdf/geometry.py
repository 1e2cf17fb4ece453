"""Things on a page. Lengths are in points, from the top left corner of the page as it is read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pathloom.engine.extraction.material import Block
from pathloom.formats.documents.content import Span


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        across, down = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= across <= self.right and self.top <= down <= self.bottom

    def touches(self, other: "Box", slack: float) -> bool:
        across = self.left - slack <= other.right and other.left - slack <= self.right
        return across and self.top - slack <= other.bottom and other.top - slack <= self.bottom


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool
    fixed: bool  # in width, as code is
    gothic: bool  # Chinese books stress a word by setting it in a sans-serif face


class Word(NamedTuple):
    text: str
    box: Box
    style: Style
    spaced: bool  # from the word before it


@dataclass(slots=True)
class Line:
    """Words side by side: a whole line, or the part of one that is in a column or a cell."""

    box: Box
    spans: list[Span]
    size: float
    fixed: bool
    first_word: float  # its width
    page: int = 0
    column: Box = field(default=Box(0, 0, 0, 0))

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Inset(NamedTuple):
    """A table or a figure."""

    box: Box
    block: Block


def usual_size(lines: Iterable[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def bands(items: Iterable[Line | Inset]) -> list[list[Line | Inset]]:
    """From the top down, the groups that no horizontal cut can part."""
    groups: list[list[Line | Inset]] = []
    reach = 0.0
    for item in sorted(items, key=lambda item: item.box.top):
        if not groups or item.box.top >= reach - min(3, item.box.height / 4):
            groups.append([])
            reach = item.box.bottom
        groups[-1].append(item)
        reach = max(reach, item.box.bottom)
    return groups


def whole_lines(parts: Sequence[Line]) -> list[Line]:
    """From the top down, with the parts that stand at one height joined."""
    rows: list[list[Line]] = []
    for part in sorted(parts, key=lambda part: part.box.top + part.box.bottom):
        last = rows[-1][0].box if rows else None
        shared = min(last.bottom, part.box.bottom) - max(last.top, part.box.top) if last else 0
        if last and shared > min(last.height, part.box.height) / 2:
            rows[-1].append(part)
        else:
            rows.append([part])
    return [_joined(sorted(row, key=lambda part: part.box.left)) if row[1:] else row[0] for row in rows]


def _joined(row: list[Line]) -> Line:
    spans = list(row[0].spans)
    for before, part in pairwise(row):
        spans += [Span("\n" if part.box.left - before.box.right > part.size / 6 else ""), *part.spans]
    main = max(row, key=lambda part: part.box.width).box
    box = around(part.box for part in row)._replace(top=main.top, bottom=main.bottom)
    return Line(box, spans, usual_size(row), all(part.fixed for part in row), row[0].first_word)
