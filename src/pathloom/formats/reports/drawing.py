"""Charts as boxes, strokes and labels, in pixels. The page and the Word file both draw them."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pathloom.formats.reports.apa import percent, plain
from pathloom.formats.reports.document import Chart, Intervals, Lines, Paths, Shares

WIDTH, RIGHT = 600, 584
LETTER = 6.8  # a Latin letter's width, at most, in type of 12 pixels
ROW = 22
SERIES_TONES, SHARE_TONES = 6, 11
LONGEST_LABEL = 28
Anchor = Literal["start", "middle", "end"]
Outline = Literal["rect", "ellipse", "diamond", "triangle"]
MARKERS: tuple[Outline, ...] = ("ellipse", "rect", "diamond", "triangle")  # so that colour is not the only signal


@dataclass(frozen=True)
class Box:
    x: float  # of its top left corner, as is `y`
    y: float
    width: float
    height: float
    tone: str
    outline: Outline = "rect"


@dataclass(frozen=True)
class Stroke:
    start: tuple[float, float]
    end: tuple[float, float]
    tone: str = "ink"
    dashed: bool = False


@dataclass(frozen=True)
class Label:
    x: float
    y: float  # of its middle
    text: str
    anchor: Anchor = "middle"
    tone: str = "ink"


Shape = Box | Stroke | Label


@dataclass
class Drawing:
    shapes: list[Shape] = field(default_factory=list)
    height: float = 0

    def add(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)


def draw(chart: Chart) -> Drawing:
    match chart:
        case Shares():
            return _shares(chart)
        case Intervals():
            return _intervals(chart)
        case Lines():
            return _lines(chart)
        case Paths():
            return _paths(chart)


def text_width(text: str) -> float:
    return LETTER * sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in plain(text))


def _cut(text: str, letters: int = LONGEST_LABEL) -> str:
    text = " ".join(plain(text).split())
    if text_width(text) <= letters * LETTER:
        return text
    text = text[:letters]
    while text_width(text) > (letters - 1) * LETTER:
        text = text[:-1]
    return text.rstrip() + "…"


def _labels(x: float, y: float, text: str, anchor: Anchor, letters: int = LONGEST_LABEL) -> list[Label]:
    """On one line or two."""
    text = " ".join(plain(text).split())
    if (first := _cut(text, letters)) == text:
        return [Label(x, y, text, anchor)]
    end = gap if (gap := text.rfind(" ", 0, len(first))) > len(first) / 3 else len(first) - 1
    return [Label(x, y - 7, text[:end], anchor), Label(x, y + 7, _cut(text[end:], letters), anchor)]


def _ticks(values: Sequence[float]) -> list[float]:
    low, high = min(values, default=0), max(values, default=1)
    if math.isclose(low, high):
        low, high = low - max(1, abs(low) / 10), high + max(1, abs(low) / 10)
    power = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(power * each for each in (1, 2, 5, 10) if (high - low) / (power * each) <= 7)
    return [step * at for at in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def _tick(value: float) -> str:
    return f"{value:z.8g}".replace("-", "−")


def _marker(series: int, x: float, y: float) -> Box:
    outline = MARKERS[series % len(MARKERS)]
    size = 11 if outline in ("diamond", "triangle") else 8
    return Box(x - size / 2, y - size / 2, size, size, f"series{series % SERIES_TONES}", outline)


def _legend(drawing: Drawing, names: Sequence[str], left: float, tones: Sequence[str] = ()) -> float:
    """Gives the height that it takes."""
    x, y = left, 10.0
    for at, name in enumerate(map(_cut, names)):
        if x > left and x + 16 + text_width(name) > RIGHT:
            x, y = left, y + 18
        drawing.add(Box(x, y - 6, 12, 12, tones[at]) if tones else _marker(at, x + 6, y))
        drawing.add(Label(x + 16, y, name, "start"))
        x += 30 + text_width(name)
    return y + 16


def _margin(rows: Sequence[str]) -> float:
    return 16 + max((text_width(_cut(row)) for row in rows), default=0)


def _shares(chart: Shares) -> Drawing:
    drawing, left = Drawing(), _margin(chart.rows)
    shades = [round(at * (SHARE_TONES - 1) / max(len(chart.parts) - 1, 1)) for at in range(len(chart.parts))]
    y = _legend(drawing, chart.parts, left, [f"share{shade}" for shade in shades])
    for row, counts in zip(chart.rows, chart.counts, strict=True):
        drawing.add(Label(left - 8, y + 9, _cut(row), "end"))
        x = left
        for shade, count in zip(shades, counts, strict=True):
            if count:
                width = (RIGHT - left) * count / sum(counts)
                drawing.add(Box(x, y, max(width - 1, 0.5), 18, f"share{shade}"))
                if width > 32:
                    tone = "on-dark" if shade in (0, 1, SHARE_TONES - 2, SHARE_TONES - 1) else "on-light"
                    drawing.add(Label(x + width / 2, y + 9, percent(count / sum(counts)), tone=tone))
                x += width
        y += ROW
    drawing.height = y
    return drawing


def _intervals(chart: Intervals) -> Drawing:
    rows = list(dict.fromkeys(each.row for each in chart.estimates))
    series = list(dict.fromkeys(each.series for each in chart.estimates))
    drawing, left = Drawing(), _margin(rows)
    top = _legend(drawing, series, left) if any(series) else 4
    ends = [end for each in chart.estimates for end in (each.value, each.low, each.high)]
    ends += [*(chart.bounds or ()), chart.reference]
    ticks = _ticks([end for end in ends if end is not None and math.isfinite(end)])
    band = 18 + 13 * len(series)
    bottom = top + band * len(rows)

    def across(value: float) -> float:
        return left + (RIGHT - left) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        drawing.add(Stroke((across(tick), top), (across(tick), bottom), "grid"))
        drawing.add(Label(across(tick), bottom + 12, _tick(tick)))
    if chart.reference is not None:
        drawing.add(Stroke((across(chart.reference), top), (across(chart.reference), bottom), dashed=True))
    for at, row in enumerate(rows):
        drawing.add(*_labels(left - 8, top + band * (at + 0.5), row, "end"))
        drawing.add(Stroke((left, top + band * (at + 1)), (RIGHT, top + band * (at + 1)), "grid"))
    for each in chart.estimates:
        place = series.index(each.series)
        y = top + band * rows.index(each.row) + 15.5 + 13 * place
        if each.low is not None and each.high is not None and math.isfinite(each.high - each.low):
            drawing.add(Stroke((across(each.low), y), (across(each.high), y), f"series{place % SERIES_TONES}"))
        if math.isfinite(each.value):
            drawing.add(_marker(place, across(each.value), y))
    drawing.add(Label((left + RIGHT) / 2, bottom + 32, _cut(chart.axis, 56)))
    drawing.height = bottom + 44
    return drawing


def _lines(chart: Lines) -> Drawing:
    drawing, left = Drawing(), 48
    top = _legend(drawing, [series.name for series in chart.series], left) + 20
    bottom = top + 200
    ticks = _ticks([value for series in chart.series for value in series.values])
    step = (RIGHT - left) / max(len(chart.steps), 1)
    steps = [_cut(name, 14) for name in chart.steps]
    every = math.ceil((max(map(text_width, steps), default=0) + 6) / step)

    def point(at: int, value: float) -> tuple[float, float]:
        return left + step * (at + 0.5), bottom - (bottom - top) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        y = point(0, tick)[1]
        drawing.add(Stroke((left, y), (RIGHT, y), "grid"), Label(left - 8, y, _tick(tick), "end"))
    drawing.add(*(Label(point(at, 0)[0], bottom + 14, steps[at]) for at in range(0, len(steps), every)))
    for place, series in enumerate(chart.series):
        points = [point(at, value) for at, value in enumerate(series.values)]
        tone = f"series{place % SERIES_TONES}"
        drawing.add(*(Stroke(points[at - 1], points[at], tone, place % 2 == 1) for at in range(1, len(points))))
        drawing.add(*(_marker(place, *each) for each in points))
    drawing.add(Label(4, top - 16, _cut(chart.y_axis, 56), "start"))
    drawing.add(Label((left + RIGHT) / 2, bottom + 34, _cut(chart.x_axis, 56)))
    drawing.height = bottom + 46
    return drawing


def _paths(chart: Paths) -> Drawing:
    """The mediators stand one above another. Each path rises from its box and turns, so that none cross."""
    drawing, count = Drawing(), len(chart.routes)
    base = 24 + 56 * count

    def node(x: float, y: float, name: str) -> None:
        drawing.add(Box(x - 72, y - 18, 144, 36, "node"), *_labels(x, y, name, "middle", 20))

    def arrow(start: tuple[float, float], x: float, y: float) -> None:
        barbs = ((x - 8, y - 4), (x - 8, y + 4)) if start[1] == y else ((x - 4, y - 8), (x + 4, y - 8))
        drawing.add(*(Stroke(each, (x, y)) for each in (start, *barbs)))

    for at, route in enumerate(chart.routes):
        y, x = 24 + 56 * at, 4 + 144 * (at + 1) / (count + 1)
        node(WIDTH / 2, y, route.mediator)
        drawing.add(Stroke((x, base - 18), (x, y)), Stroke((372, y), (WIDTH - x, y)))
        arrow((x, y), 228, y)
        arrow((WIDTH - x, y), WIDTH - x, base - 18)
        drawing.add(Label(214, y - 11, route.into, "end"), Label(386, y - 11, route.out, "start"))
    node(76, base, chart.predictor)
    node(WIDTH - 76, base, chart.outcome)
    arrow((148, base), WIDTH - 148, base)
    drawing.add(Label(WIDTH / 2, base - 11, chart.direct))
    drawing.height = base + 24
    return drawing
