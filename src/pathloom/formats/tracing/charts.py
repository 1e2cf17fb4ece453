"""Line charts as inline SVG. A series differs from the others by its mark and dash, as well as by its colour."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 420, 300, 54, 14, 10, 44
STYLES = 10  # as in report.css; the one after them is for what was observed
_MARKS = (
    "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "M-3-3h6v6h-6z",
    "M0-4l4 7h-8z",
    "M0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
)
_MOST_MARKS = 20  # on one line


class Series(NamedTuple):
    name: str
    style: int
    points: Mapping[Any, float]  # by a number on the x axis


class Axis(NamedTuple):
    title: str
    ticks: Sequence[float]
    logarithmic: bool = False

    def share(self, value: float) -> float:
        low, high, at = map(math.log if self.logarithmic else float, (self.ticks[0], self.ticks[-1], value))
        return (at - low) / (high - low) if high > low else 0.5


def round_ticks(low: float, high: float, least_step: float = 0.005) -> list[float]:
    """About five round numbers that span the range."""
    rough = max((high - low) / 5, least_step)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough * 0.999)
    first = math.floor(low / step)
    return [round(each * step, 6) for each in range(first, max(math.ceil(high / step), first + 1) + 1)]


def line_chart(label: str, series: Sequence[Series], x: Axis, y: Axis, *, diagonal: bool = False) -> str:
    keys = (
        f'<li><svg viewBox="0 0 36 12" aria-hidden="true">{_line(each.style, ["0 6", "36 6"], ["18 6"])}</svg>'
        f"{escape(each.name)}</li>"
        for each in series
    )
    return (
        f'<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(label)}">'
        f'{_drawing(series, x, y, diagonal)}</svg>\n<ul class="keys">{"".join(keys)}</ul>'
    )


def chart_file(label: str, series: Sequence[Series], x: Axis, y: Axis, style: str) -> str:
    """A picture that stands alone, with its keys and its stylesheet inside it."""
    keys = (
        f'<g transform="translate({LEFT + place % 3 * 120} {HEIGHT + 8 + place // 3 * 18})">'
        f"{_line(each.style, ['0 6', '30 6'], ['15 6'])}"
        f'<text x="36" y="10" text-anchor="start">{escape(each.name)}</text></g>'
        for place, each in enumerate(series)
    )
    height = HEIGHT + 12 + 18 * math.ceil(len(series) / 3)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 {WIDTH + 10} {height}" role="img">'
        f"<title>{escape(label)}</title><style>{escape(style, quote=False)}"
        "svg { font-family: system-ui, sans-serif; background: Canvas; }</style>"
        f"{_drawing(series, x, y, False)}{''.join(keys)}</svg>\n"
    )


def _drawing(series: Sequence[Series], x: Axis, y: Axis, diagonal: bool) -> str:
    def place(across: float, up: float) -> str:
        return f"{left(across):.1f} {top(up):.1f}"

    def left(value: float) -> float:
        return LEFT + x.share(value) * (WIDTH - LEFT - RIGHT)

    def top(value: float) -> float:
        return HEIGHT - BOTTOM - y.share(value) * (HEIGHT - TOP - BOTTOM)

    parts = [
        f'<path class="grid" d="M{LEFT} {top(tick):.1f}H{WIDTH - RIGHT}"/>'
        f'<text x="{LEFT - 7}" y="{top(tick) + 4:.1f}" text-anchor="end">{tick:g}</text>'
        for tick in y.ticks
    ]
    parts += [f'<text x="{left(tick):.1f}" y="{HEIGHT - BOTTOM + 18}">{tick:,.7g}</text>' for tick in x.ticks]
    parts.append(f'<text x="{(LEFT + WIDTH - RIGHT) / 2}" y="{HEIGHT - 5}">{escape(x.title)}</text>')
    parts.append(f'<text transform="translate(12 {(TOP + HEIGHT - BOTTOM) / 2}) rotate(-90)">{escape(y.title)}</text>')
    if diagonal:
        parts.append(f'<path class="diagonal" d="M{place(0, 0)}L{place(1, 1)}"/>')
    for each in series:
        points = [place(*point) for point in sorted(each.points.items()) if not math.isnan(point[1])]
        if points:
            parts.append(_line(each.style, points, points[:: 1 if len(points) <= _MOST_MARKS else len(points) // 10]))
    return "".join(parts)


def _line(style: int, points: list[str], marked: list[str]) -> str:
    marks = "".join(f'<path d="{_MARKS[style % len(_MARKS)]}" transform="translate({at})"/>' for at in marked)
    return f'<g class="s{style} d{style % 3}"><path class="line" d="M{"L".join(points)}"/>{marks}</g>'
