"""The table that holds a figure's numbers."""

from pathloom.formats.reports.apa import DASH, interval, number, percent, say
from pathloom.formats.reports.document import Figure, Intervals, Lines, Paths, Shares, Table
from pathloom.translation import gettext as _
from pathloom.translation import pgettext

Rows = list[tuple[str, ...]]


def twin_of(figure: Figure) -> Table:
    stubs = 1
    match chart := figure.chart:
        case Shares():
            header, *rows = _shares(chart)
        case Intervals():
            header, *rows = _intervals(chart)
            stubs += any(each.series for each in chart.estimates)
        case Lines():
            header, *rows = _lines(chart)
        case Paths():
            header, *rows = _paths(chart)
    return Table(figure.title, header, tuple(rows), stubs=stubs)


def _shares(chart: Shares) -> Rows:
    return [(_("Item"), *chart.parts, say("*n*"))] + [
        (row, *(percent(count / max(sum(counts), 1)) for count in counts), f"{sum(counts):,}")
        for row, counts in zip(chart.rows, chart.counts, strict=True)
    ]


def _intervals(chart: Intervals) -> Rows:
    rows: Rows = [(_("Measure"), pgettext("of people compared", "Group"), say("*n*"), chart.axis, _("95% CI"))]
    rows += [
        (each.row, each.series, f"{each.n:,}" if each.n else DASH, number(each.value), interval(each.low, each.high))
        for each in chart.estimates
    ]
    used = [at for at in range(5) if at == 0 or any(row[at] not in ("", DASH) for row in rows[1:])]
    return [tuple(row[at] for at in used) for row in rows]


def _lines(chart: Lines) -> Rows:
    return [(chart.x_axis, *(series.name for series in chart.series))] + [
        (step, *(number(series.values[at]) for series in chart.series)) for at, step in enumerate(chart.steps)
    ]


def _paths(chart: Paths) -> Rows:
    rows: Rows = [(_("Path"), _("Coefficient"))]
    for route in chart.routes:
        rows.append((f"{chart.predictor} → {route.mediator}", route.into))
        rows.append((f"{route.mediator} → {chart.outcome}", route.out))
    return [*rows, (f"{chart.predictor} → {chart.outcome}", chart.direct)]
