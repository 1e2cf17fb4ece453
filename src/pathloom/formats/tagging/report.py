"""An evaluation of the theme models as one HTML file that loads nothing and runs nothing."""

from collections.abc import Callable, Mapping
from html import escape

from pathloom.engine.themes.tensor.evaluation import Point
from pathloom.formats.pages import html_list, html_page
from pathloom.formats.recommend.report import section_html
from pathloom.formats.tagging.summary import Evaluation, label
from pathloom.formats.tracing.charts import Axis, Series, line_chart, round_ticks
from pathloom.formats.tracing.summary import Section

_MODELS = {
    "hosvd-oi": "A decomposition of who used what under which tag, refined in a few sweeps. The site uses it.",
    "td": "The same decomposition, unrefined.",
    "kmeans-idf": "Learners with like tags form clusters, and each is offered what her cluster uses most.",
    "cosclu": "Tags that occur on the same resources are merged before the decomposition.",
    "no-tags": "The decomposition with the tags left out, to show what they add.",
    "popular": "The most used resources, for everyone.",
}
_MEASURES = (
    "Precision is the share of a list that the learner did use, and recall the share of her held-out resources that "
    "the list found. F1 joins the two. Breadth is a penalty that trades F1 for more varied lists."
)


def report_html(evaluation: Evaluation) -> str:
    tagging, warnings = evaluation.trial.tagging, evaluation.warnings()
    counts = (f"<div><dt>{name.title()}</dt><dd>{count:,}</dd></div>" for name, count in evaluation.counts().items())
    body = f"""<header>
<p class="brand">Pathloom</p>
<h1>How well each model fits resources to learners</h1>
<p>From {escape(tagging.name)}. {escape(" ".join(evaluation.method()))}</p>
</header>
{f'<section class="warnings"><h2>Read this first</h2>{html_list(warnings)}</section>' if warnings else ""}
<section class="verdict"><h2>Which model won</h2><p>{escape(" ".join(evaluation.verdict()))}</p></section>
<dl class="figures">{"".join(counts)}</dl>
{section_html(evaluation.models())}
{_glossary(evaluation)}
<div class="charts">{_curves(evaluation)}{_dial(evaluation) if evaluation.dial else ""}</div>
<section><h2>How the files were read</h2>{html_list(tagging.reading)}</section>"""
    return html_page(f"Theme models on {tagging.name}", body, "tracing/report.css", "tagging/report.css")


def _glossary(evaluation: Evaluation) -> str:
    names = dict.fromkeys(each.model for each in evaluation.results)
    entries = "".join(f"<div><dt>{name}</dt><dd>{_MODELS[name]}</dd></div>" for name in names)
    return f'<section><h2>The models</h2><dl class="models">{entries}</dl><p>{_MEASURES}</p></section>'


def _curves(evaluation: Evaluation) -> str:
    def lines(place: Callable[[Point], tuple[float, float]]) -> dict[str, dict[float, float]]:
        return {label(each): dict(map(place, evaluation.curves[each].values())) for each in evaluation.compared}

    trade = evaluation.by_length(
        "Precision against recall",
        lambda point: f"{point.precision.mean:.3f} ({point.recall.mean:.3f})",
        "Each mark is one length of list. The table gives precision, with recall in brackets.",
    )
    covered = evaluation.by_length("Coverage against list length", lambda point: f"{point.coverage.mean:.3f}")
    return (
        _plotted(trade, lines(lambda point: (point.recall.mean, point.precision.mean)), "Recall", "Precision")
        + _plotted(evaluation.f1_by_length(), lines(lambda point: (point.length, point.f1.mean)), "List length", "F1")
        + _plotted(covered, lines(lambda point: (point.length, point.coverage.mean)), "List length", "Coverage")
    )


def _dial(evaluation: Evaluation) -> str:
    points = {each.breadth: evaluation.curves[each][evaluation.length] for each in evaluation.dial}
    lines = {f"Breadth {breadth:g}": {point.coverage.mean: point.f1.mean} for breadth, point in points.items()}
    series = [Series(name, style, own) for style, (name, own) in enumerate(lines.items())]
    path = {point.coverage.mean: point.f1.mean for point in points.values()}
    x = Axis("Coverage", round_ticks(min(path), max(path)))
    y = Axis(f"F1 in lists of {evaluation.length}", round_ticks(0, max(point.f1.mean for point in points.values())))
    chart = line_chart("F1 against coverage", [Series("The dial", 9, path), *series], x, y)
    return section_html(evaluation.notches(), chart)


def _plotted(section: Section, lines: Mapping[str, Mapping[float, float]], across: str, up: str) -> str:
    series = [Series(name, style, points) for style, (name, points) in enumerate(lines.items())]
    x = Axis(across, round_ticks(0, max(max(points) for points in lines.values())))
    y = Axis(up, round_ticks(0, max(max(points.values()) for points in lines.values())))
    return section_html(section, line_chart(section.title, series, x, y))
