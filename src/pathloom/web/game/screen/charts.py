"""Line charts by quarter. Text is placed by percentages and never scaled, so that it reads at any width."""

import math
from collections.abc import Mapping, Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from pathloom.web.game.screen.figures import Say, round_step

Series = Mapping[int, float]  # by quarter; 0 is the start
MOST_LABELS = 13


def draw_chart(label: str, lines: Mapping[str, Series], say: Say, band: Sequence[Series] = ()) -> SafeString:
    """`lines` are keyed by their class: "past", "ahead" or "other". `band` is a low and a high series."""
    every = [*lines.values(), *band]
    values = [value for series in every for value in series.values()]
    first, last = min(min(series) for series in every), max(max(series) for series in every)
    highest = max(*values, 4)
    lowest = max(min(*values, 0), -highest)  # how far below nothing the cash would fall says little
    step = round_step((highest - lowest) / 4)
    top, bottom = math.ceil(highest / step) * step, math.floor(2 * lowest / step) * step / 2

    def x(quarter: int) -> str:
        return f"{100 * (quarter - first) / max(last - first, 1):.1f}"

    def y(value: float) -> str:
        return f"{100 * (top - value) / (top - bottom):.1f}"

    def points(series: Series, order: int = 1) -> str:
        return " ".join(f"{x(quarter)},{y(value)}" for quarter, value in list(series.items())[::order])

    ticks = [place * step for place in range(math.ceil(bottom / step), round(top / step) + 1)]
    quarters = range(max(first, 1), last + 1, math.ceil((last - first) / MOST_LABELS) or 1)
    dots = [(kind, each) for kind, series in lines.items() for each in series.items() if each[1] >= bottom]
    return format_html(
        '<div class="g-chart"><svg role="img" aria-label="{}">'
        '<rect class="g-red" y="{}%" width="100%" height="{}%"/>{}{}'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}{}</svg>{}</svg></div>',
        label,
        y(0),
        f"{100 - float(y(0)):.1f}",
        format_html_join(
            "",
            '<line x2="100%" y1="{0}%" y2="{0}%"/><text class="g-y" x="-8" y="{0}%" dy="4">{1}</text>',
            ((y(tick), say(tick)) for tick in ticks),
        ),
        format_html_join("", '<text x="{}%" y="100%" dy="17">{}</text>', ((x(each), each) for each in quarters)),
        format_html('<polygon points="{} {}"/>', points(band[0]), points(band[1], -1)) if band else "",
        format_html_join("", '<polyline class="g-{}" points="{}"/>', ((k, points(s)) for k, s in lines.items())),
        format_html_join(
            "", '<circle class="g-{}" cx="{}%" cy="{}%" r="3"/>', ((k, x(q), y(value)) for k, (q, value) in dots)
        ),
    )
