"""Charts as inline SVG, in units that make their text large when they fill a slide. Colours are in debrief.css."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from pathloom.engine.venture.classroom import Entrant

LEFT, RIGHT, TOP, BOTTOM = 40, 24, 14, 50  # margins
GOLDEN = 0.6180339887  # its multiples spread evenly, and give a company the same place every time


@dataclass(frozen=True)
class Axis:
    ticks: Sequence[float]
    title: str = ""
    show: Callable[[float], str] = "{:g}".format

    def share(self, value: float) -> float:
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def round_ticks(values: Iterable[float], most: int = 4) -> list[float]:
    """Round numbers that enclose the values, in about `most` steps."""
    listed = list(values)
    low, high = min(listed), max(listed)
    rough = (high - low) / most or abs(high) / most or 1
    unit = 10 ** math.floor(math.log10(rough))
    step = next(size * unit for size in (1, 2, 5, 10) if size * unit >= rough)
    first = math.floor(low / step)
    return [round(n * step, 10) for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def short(amount: float) -> str:
    for size, letter in ((1e9, "bn"), (1e6, "m"), (1e3, "k")):
        if abs(amount) >= size:
            return f"{amount / size:.4g}{letter}"
    return f"{amount:.4g}"


class Plot:
    def __init__(self, x: Axis, y: Axis, width: int = 400, height: int = 340, left: int = LEFT) -> None:
        self.x, self.y, self.width, self.height, self.left = x, y, width, height, left
        self.parts: list[str] = []
        for tick in y.ticks:
            self.line([(x.ticks[0], tick), (x.ticks[-1], tick)], "grid")
            self._text(left - 8, self._down(tick) + 5, y.show(tick), "end")
        for tick in x.ticks:
            self._text(self._across(tick), height - BOTTOM + 21, x.show(tick), "middle")
        self._text((left + width - RIGHT) / 2, height - 6, x.title, "middle")

    def line(self, points: Iterable[tuple[float, float]], kind: str) -> None:
        path = " ".join(f"{self._across(x):.1f},{self._down(y):.1f}" for x, y in points)
        self.parts.append(f'<polyline class="hc-{kind}" points="{path}"/>')

    def company(self, x: float, y: float, entrant: Entrant, size: float) -> None:
        """A cross if bankrupt, a ring if unfinished, or a dot."""
        across, down, run = self._across(x), self._down(y), entrant.run
        title = format_html("<title>{}</title>", _("Company %(number)d: %(score).1f") % _facts(entrant))
        if run.bankrupt:
            arms = f"M{across - size:.1f} {down - size:.1f}l{2 * size} {2 * size}m0 {-2 * size}l{-2 * size} {2 * size}"
            self.parts.append(f'<path class="hc-cross" d="{arms}">{title}</path>')
        else:
            kind = "dot" if run.over else "ring"
            self.parts.append(
                f'<circle class="hc-{kind}" cx="{across:.1f}" cy="{down:.1f}" r="{size}">{title}</circle>'
            )

    def mark_turn(self, turn: float, label: str) -> None:
        self.line([(turn, self.y.ticks[0]), (turn, self.y.ticks[-1])], "mark")
        self._text(self._across(turn) + 6, TOP + 16, label, "start")

    def svg(self, label: str) -> SafeString:
        opening = '<svg class="host-chart" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>'
        return format_html(opening, self.width, self.height, label, mark_safe("".join(self.parts)))

    def _across(self, value: float) -> float:
        return self.left + self.x.share(value) * (self.width - self.left - RIGHT)

    def _down(self, value: float) -> float:
        return self.height - BOTTOM - self.y.share(value) * (self.height - TOP - BOTTOM)

    def _text(self, x: float, y: float, text: str, anchor: str) -> None:
        tag = '<text x="{}" y="{}" text-anchor="{}">{}</text>'
        self.parts.append(format_html(tag, f"{x:.1f}", f"{y:.1f}", anchor, text))


def dot_size(count: int) -> float:
    return 6 if count <= 40 else 4.5 if count <= 120 else 3.5


def spread(number: int) -> float:
    """From -0.5 to 0.5, to keep equal values apart."""
    return number * GOLDEN % 1 - 0.5


def turn_axis(turns: int) -> Axis:
    return Axis(range(turns + 1), _("Turn"), lambda turn: f"{turn:g}" if turns <= 12 or turn % 2 == 0 else "")


def _facts(entrant: Entrant) -> dict[str, float]:
    return {"number": entrant.number, "score": entrant.score}
