"""A report's parts. Tables and figures are numbered when they are shown.

Every text is plain, so users' words need no escaping. Italics come only from `apa.say`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1  # or 2
    kind: Literal["heading"] = "heading"


@dataclass(frozen=True)
class Paragraph:
    text: str
    warning: bool = False  # set apart, as for what could not be estimated
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True)
class Bullets:
    items: tuple[str, ...]
    kind: Literal["bullets"] = "bullets"


@dataclass(frozen=True)
class Table:
    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # a row of one cell heads the rows under it
    note: str = ""  # shown after "Note."
    stubs: int = 1  # how many of the first columns hold words
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class Shares:
    """A stacked bar for each row."""

    rows: tuple[str, ...]
    parts: tuple[str, ...]  # from the lowest to the highest
    counts: tuple[tuple[int, ...], ...]  # (rows, parts)
    kind: Literal["shares"] = "shares"


@dataclass(frozen=True)
class Estimate:
    row: str
    series: str  # "" where there is only one
    value: float
    low: float | None = None
    high: float | None = None
    n: int | None = None


@dataclass(frozen=True)
class Intervals:
    """Points with their 95% intervals, such as means by group."""

    axis: str
    estimates: tuple[Estimate, ...]
    bounds: tuple[float, float] | None = None  # that the axis covers at least
    reference: float | None = None  # a dashed line, as at a midpoint or at no effect
    kind: Literal["intervals"] = "intervals"


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[float, ...]  # one for each step


@dataclass(frozen=True)
class Lines:
    x_axis: str
    y_axis: str
    steps: tuple[str, ...]
    series: tuple[Series, ...]
    kind: Literal["lines"] = "lines"


@dataclass(frozen=True)
class Route:
    mediator: str
    into: str  # the coefficient, as it is printed
    out: str


@dataclass(frozen=True)
class Paths:
    predictor: str
    outcome: str
    routes: tuple[Route, ...]
    direct: str
    kind: Literal["paths"] = "paths"


Chart = Shares | Intervals | Lines | Paths


@dataclass(frozen=True)
class Figure:
    """It is always shown with a table of its numbers, which `twins.twin_of` makes."""

    title: str
    chart: Chart
    note: str = ""
    kind: Literal["figure"] = "figure"


Block = Heading | Paragraph | Bullets | Table | Figure


@dataclass(frozen=True)
class Report:
    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""

    def numbered(self) -> Iterator[tuple[int, Block]]:
        """Each block with its place among those of its kind, from 1."""
        counts: dict[str, int] = {}
        for block in self.blocks:
            counts[block.kind] = counts.get(block.kind, 0) + 1
            yield counts[block.kind], block
