"""An evaluation of recommenders as one HTML file that loads nothing and runs nothing, and its plot as an SVG file."""

from html import escape

from pathloom.formats.pages import html_list, html_page, html_table, style_sheets
from pathloom.formats.recommend.summary import Evaluation
from pathloom.formats.tracing.charts import STYLES, Axis, Series, chart_file, line_chart, round_ticks
from pathloom.formats.tracing.summary import Section

_SHEET = "tracing/report.css"


def report_html(evaluation: Evaluation) -> str:
    usage, warnings = evaluation.usage, evaluation.warnings()
    counts = (
        f"<div><dt>{name}</dt><dd>{usage.counts()[name.lower()]:,}</dd></div>"
        for name in ("Learners", "Items", "Events")
    )
    body = f"""<header>
<p class="brand">Pathloom</p>
<h1>How well each model recommends</h1>
<p>From {escape(usage.events.name)}. {escape(" ".join(evaluation.method()))}</p>
</header>
{f'<section class="warnings"><h2>Read this first</h2>{html_list(warnings)}</section>' if warnings else ""}
<dl class="figures">{"".join(counts)}</dl>
{"".join(map(section_html, evaluation.sections()))}
{section_html(evaluation.curve(), line_chart(*_curve(evaluation)))}
<section><h2>How the files were read</h2>{html_list(usage.reading)}</section>"""
    return html_page(f"Recommenders on {usage.events.name}", body, _SHEET)


def plot_html(evaluation: Evaluation) -> str:
    heading = f"<header><h1>{escape(evaluation.usage.heading())}</h1></header>"
    chart = section_html(evaluation.curve(), line_chart(*_curve(evaluation)))
    return html_page(evaluation.curve().title, heading + chart, _SHEET)


def plot_svg(evaluation: Evaluation) -> str:
    return chart_file(*_curve(evaluation), style_sheets(_SHEET))


def _curve(evaluation: Evaluation) -> tuple[str, list[Series], Axis, Axis]:
    series = [Series(each.model, at % STYLES, each.recall_by_size) for at, each in enumerate(evaluation.results)]
    across = Axis("Items in the catalogue (log scale)", list(series[0].points), logarithmic=True)
    up = Axis(f"Recall@{evaluation.length}", round_ticks(0, max(max(each.points.values()) for each in series)))
    return evaluation.curve().title, series, across, up


def section_html(section: Section, chart: str = "") -> str:
    lines = (f'<th scope="row">{escape(first)}</th>' + "".join(map(_cell, rest)) for first, *rest in section.rows)
    title, remarks = escape(section.title), "".join(f"<p>{escape(remark)}</p>" for remark in section.remarks)
    table = html_table(f"{title}, as numbers", map(escape, section.header), lines) if section.rows else ""
    return f"<section><h2>{title}</h2>{remarks}{chart}{table}</section>\n"


def _cell(text: str) -> str:
    """An interval goes under its figure, so that four metrics fit across the page."""
    figure, bracket, interval = escape(text).partition(" (")
    return f"<td>{figure}<br><small>({interval}</small></td>" if bracket else f"<td>{figure}</td>"
