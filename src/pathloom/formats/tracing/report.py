"""An evaluation as one HTML file that loads nothing and runs nothing."""

import math
from collections.abc import Sequence
from html import escape

import numpy as np

from pathloom.engine.tracing.curves import LEAST_ANSWERS, Sweeps, by_opportunity, roc
from pathloom.engine.tracing.metrics import calibration
from pathloom.formats.pages import html_list, html_page, html_table
from pathloom.formats.tracing.charts import STYLES, Axis, Series, line_chart, round_ticks
from pathloom.formats.tracing.summary import Evaluation, Section, how_read, log_heading, log_summary

_FIFTHS = [step / 5 for step in range(6)]
_RATES = np.linspace(0, 1, 101).round(2)


def report_html(evaluation: Evaluation, sweeps: Sweeps) -> str:
    name, warnings = evaluation.logs[0].name, evaluation.warnings
    charts = _Charts(evaluation, sweeps)
    panels = charts.roc(), charts.calibration(), charts.opportunities(), charts.epochs(), charts.hidden(), charts.size()
    reading = (f"<h3>{escape(log_heading(log))}</h3>{html_list(how_read(log))}" for log in evaluation.logs)
    body = f"""<header>
<p class="brand">Pathloom</p>
<h1>How well each model predicts</h1>
<p>From {escape(name)}. {escape(" ".join(evaluation.method()))}</p>
</header>
{f'<section class="warnings"><h2>Read this first</h2>{html_list(warnings)}</section>' if warnings else ""}
{_figures(evaluation)}
{"".join(map(_section, evaluation.sections()))}
<div class="charts">{"".join(panels)}</div>
<section><h2>How the answers were read</h2>{"".join(reading)}</section>"""
    return html_page(f"Knowledge tracing on {name}", body, "tracing/report.css")


class _Charts:
    """All are of the first seed, so that each answer counts once."""

    def __init__(self, evaluation: Evaluation, sweeps: Sweeps) -> None:
        self._sweeps, self._scored = sweeps, evaluation.design.scored
        self._runs = {each.variant.name: each.runs[0] for each in evaluation.models}
        self._styles = {name: place for place, name in enumerate(self._runs | sweeps.by_hidden)}
        self._rows = ~np.isnan(evaluation.models[0].runs[0].chances)
        self._right = self._scored.right[self._rows]
        self._seed = f"Seed {evaluation.seeds[0]}"
        label = next(evaluation.design.splits(evaluation.seeds[0])).label
        self._split = f"{self._seed}, with “{label}” held out" if label else self._seed

    def roc(self) -> str:
        title = "ROC curve"
        if self._right.all() or not self._right.any():
            return _empty(title, "The scored answers are all right or all wrong, so there is no curve.")
        rates = {name: roc(self._right, run.chances[self._rows], _RATES) for name, run in self._runs.items()}
        series = [self._series(name, dict(zip(_RATES.tolist(), found, strict=True))) for name, found in rates.items()]
        axes = Axis("Wrong answers predicted right", _FIFTHS), Axis("Right answers predicted right", _FIFTHS)
        about = f"The further above the diagonal, the better a model tells right from wrong. {self._seed}."
        table = _twin(title, series, *axes, _RATES[::10].tolist())
        return _panel(title, about, line_chart(title, series, *axes, diagonal=True), table)

    def calibration(self) -> str:
        title, series, rows = "Calibration", [], []
        for name, run in self._runs.items():
            counts, said, seen = calibration(self._right, run.chances[self._rows])
            series.append(self._series(name, dict(zip(said.tolist(), seen.tolist(), strict=True))))
            rows += [[name, f"{x:.3f}", f"{y:.3f}", f"{n:,}"] for n, x, y in zip(counts, said, seen, strict=True)]
        axes = Axis("Predicted chance", _FIFTHS), Axis("Share right", _FIFTHS)
        about = (
            f"On the diagonal, a chance of 70% comes true 70% of the time. A bin may hold few answers. {self._seed}."
        )
        table = _table(f"{title}, as numbers", ["model", *(axis.title for axis in axes), "Answers"], rows)
        return _panel(title, about, line_chart(title, series, *axes, diagonal=True), table)

    def opportunities(self) -> str:
        title = "Learning curve by opportunity"
        observed = by_opportunity(self._scored, np.where(self._rows, self._scored.right, np.nan))
        if not observed:
            return _empty(title, f"A point takes {LEAST_ANSWERS} scored answers, and there are fewer.")
        series = [self._series(name, by_opportunity(self._scored, run.chances)) for name, run in self._runs.items()]
        about = "Observed and predicted success with practice. Later points hold only those who went on."
        x = Axis("Answer on the same concept", round_ticks(1, max(observed), 1))
        return _curves(
            title, f"{about} {self._seed}.", [Series("observed", STYLES, observed), *series], x, "Share right"
        )

    def epochs(self) -> str:
        title = "Learning curve by epoch"
        curves = {"dkt-fa" if name == "auto" else name: run.curve for name, run in self._runs.items() if run.curve}
        if not curves:
            return _empty(title, "None of these models trains in epochs. Add --model dkt-fa to see one that does.")
        series = []
        for place, (name, curve) in enumerate(curves.items()):
            series.append(Series(f"{name}, training", 2 * place, {each.number: each.loss for each in curve}))
            series.append(Series(f"{name}, validation", 2 * place + 1, {e.number: e.held_out_loss for e in curve}))
        about = "Validation learners are a part of the training log. The epoch with their best AUC is kept: "
        kept = (f"{max(curve, key=lambda each: each.held_out_auc).number} for {name}" for name, curve in curves.items())
        x = Axis("Epoch", round_ticks(1, max(map(len, curves.values())), 1))
        return _curves(title, f"{about}{', '.join(kept)}. {self._split}.", series, x, "Log loss")

    def hidden(self) -> str:
        title = "Effect of hidden size"
        if not self._sweeps.by_hidden:
            return _empty(title, "None of these models has a hidden size. Add --model dkt-fa to see one that does.")
        return self._sweep(
            title, "Hidden size", self._sweeps.by_hidden, "Compare the differences with the intervals above."
        )

    def size(self) -> str:
        about = "A line that still rises would gain from more learners."
        return self._sweep("Effect of training size", "Learners trained on", self._sweeps.by_learners, about)

    def _sweep(self, title: str, across: str, found: dict[str, dict[int, float]], about: str) -> str:
        x = Axis(across, sorted({size for points in found.values() for size in points}), logarithmic=True)
        series = [self._series(name, points) for name, points in found.items()]
        return _curves(title, f"One fit for each point. {about} {self._split}.", series, x, "AUC")

    def _series(self, name: str, points: dict[float, float] | dict[int, float]) -> Series:
        return Series(name, self._styles[name], points)


def _curves(title: str, about: str, series: list[Series], x: Axis, up: str) -> str:
    values = [value for each in series for value in each.points.values() if not math.isnan(value)]
    if not values:
        return _empty(title, "The scored answers are all right or all wrong, so there is no curve.")
    y = Axis(up, round_ticks(min(values), max(values)))
    table = _twin(title, series, x, y, sorted({at for each in series for at in each.points}))
    return _panel(title, about, line_chart(title, series, x, y), table)


def _twin(title: str, series: list[Series], x: Axis, y: Axis, places: Sequence[float]) -> str:
    def cell(value: float) -> str:
        return "none" if math.isnan(value) else f"{value:.3f}"

    rows = [[f"{at:,.7g}", *(cell(each.points.get(at, math.nan)) for each in series)] for at in places]
    header = [x.title, *(each.name for each in series)]
    return f"<p>{y.title}:</p>{_table(f'{title}, as numbers', header, rows)}"


def _panel(title: str, about: str, chart: str, table: str) -> str:
    return (
        f"<section><h2>{title}</h2><p>{escape(about)}</p>\n{chart}\n"
        f"<details><summary>{title} as a table</summary>{table}</details></section>\n"
    )


def _empty(title: str, reason: str) -> str:
    return f"<section><h2>{title}</h2><p>{reason}</p></section>\n"


def _figures(evaluation: Evaluation) -> str:
    counts, best = log_summary(evaluation.logs[0]), evaluation.best
    figures = {name.capitalize(): f"{counts[name]:,}" for name in ("learners", "answers", "concepts")}
    if not math.isnan(top := best.estimate("auc").mean):
        doubt = ", likely inflated by copies" if evaluation.copies else ""
        figures[f"AUC of {best.variant.name}{doubt}"] = f"{top:.3f}"
    cards = "".join(f"<div><dt>{label}</dt><dd>{figure}</dd></div>" for label, figure in figures.items())
    return f'<dl class="figures">{cards}</dl>'


def _section(section: Section) -> str:
    remarks = "".join(f"<p>{escape(remark)}</p>" for remark in section.remarks)
    table = _table(f"{section.title}, as numbers", section.header, section.rows)
    return f"<section><h2>{section.title}</h2>{table}{remarks}</section>\n"


def _table(label: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (
        f'<th scope="row">{escape(first)}</th>' + "".join(f"<td>{escape(cell)}</td>" for cell in rest)
        for first, *rest in rows
    )
    return html_table(label, map(escape, header), lines)
