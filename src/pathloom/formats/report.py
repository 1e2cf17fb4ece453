"""A log's diagnosis as one HTML file that loads nothing and runs nothing."""

from datetime import UTC, datetime
from html import escape

import numpy as np

from pathloom.engine.diagnosis.mastery import State
from pathloom.engine.settings import Settings
from pathloom.formats.logs.mastery import LogMastery
from pathloom.formats.pages import html_list, html_page, html_table
from pathloom.formats.tables.cells import shorten
from pathloom.translation import comma_list

WEAKEST_SHOWN = 10
# A browser slows on larger tables.
MAP_LEARNERS = 300
MAP_CONCEPTS = 100
# Each state has a sign as well as a colour.
SIGNS = {State.WEAK: "▼", State.DEVELOPING: "●", State.STRONG: "▲", State.STARTING: "?", State.UNSEEN: "–"}


def report_html(result: LogMastery, name: str) -> str:
    """`name` is the log's file name."""
    log = result.log
    span = f", {_date(log.start)} to {_date(log.end)}" if log.timed else ""
    end = _date(log.end) if log.timed else "the end of the log"
    body = f"""<header>
<p class="brand">Pathloom</p>
<h1>Who is stuck on what</h1>
<p>From {escape(name)}{span}. Mastery is the estimated chance that a learner knows a concept, as of {end}.
It is not a grade.</p>
</header>
{_figures(result)}
{_weakest(result)}
{_heat_map(result)}
<section>
<h2>What was left out</h2>
{html_list(log.left_out) if log.left_out else "<p>Nothing: every row was used.</p>"}
</section>
{_reading(result)}"""
    return html_page(f"Mastery in {name}", body)


def _figures(result: LogMastery) -> str:
    figures = {
        "Learners": len(result.log.learners),
        "Concepts answered": len(result.weakest),
        "Answers": result.log.count,
        "Learners with a weak concept": np.count_nonzero(_weak_counts(result)),
    }
    cards = "".join(f"<div><dt>{label}</dt><dd>{count:,}</dd></div>" for label, count in figures.items())
    return f'<dl class="figures">{cards}</dl>'


def _weakest(result: LogMastery) -> str:
    rows = (
        f'<th scope="row">{escape(shorten(concept.title, 120))}</th>'
        f"<td>{f'{concept.weak:,} of {concept.judged:,}' if concept.judged else 'too few answers'}</td>"
        f'<td>{concept.mean:.0%}<span class="bar"><span style="width:{concept.mean:.0%}"></span></span></td>'
        f"<td>{concept.answered:,}</td>"
        for concept in result.weakest[:WEAKEST_SHOWN]
    )
    return f"""<section>
<h2>Weakest concepts</h2>
<p>Those with the most weak learners come first. Only a learner with {result.settings.min_answers} or more answers
on a concept can count as weak.</p>
{html_table("Weakest concepts", ["Concept", "Weak learners", "Mean mastery", "Learners who answered"], rows)}
</section>"""


def _heat_map(result: LogMastery) -> str:
    learners = np.argsort(-_weak_counts(result), kind="stable")[:MAP_LEARNERS].tolist()
    answered = np.count_nonzero(result.answers, axis=1)
    concepts = sorted(row for row in np.argsort(-answered, kind="stable")[:MAP_CONCEPTS].tolist() if answered[row])
    rows = []
    for learner in learners:
        cells = list(result.of_learner(learner))
        label = result.log.learners[learner]
        name = result.log.full_names.get(label, label)
        heading = f'<th scope="row">{escape(label if name == label else f"{name} ({label})")}</th>'
        rows.append(heading + "".join(_cell(*cells[concept]) for concept in concepts))
    titles = [result.titles[concept] for concept in concepts]
    header = [f'<span title="{escape(title)}">{escape(title)}</span>' for title in titles]
    kind = "map slanted" if len(titles) > 8 and max(map(len, titles)) > 6 else "map"
    legend = "".join(
        f'<li class="{state}">{SIGNS[state]} {meaning}</li>' for state, meaning in _meanings(result.settings).items()
    )
    cut = ""
    if len(learners) < len(result.log.learners) or len(concepts) < len(result.weakest):
        cut = (
            f" This shows {len(learners):,} of {len(result.log.learners):,} learners and the {len(concepts):,} most"
            f" answered of {len(result.weakest):,} concepts; <code>--out</code> writes them all."
        )
    return f"""<section>
<h2>Learners by concept</h2>
<p>Mastery in per cent. Learners with the most weak concepts come first.{cut}</p>
<ul class="legend">{legend}</ul>
{html_table("Mastery of each learner", ["Learner", *header], rows, kind)}
</section>"""


def _cell(mastery: float, answers: int, state: State) -> str:
    if state is State.UNSEEN:
        return f'<td class="{state}" aria-label="no answers">{SIGNS[state]}</td>'
    label = f"{mastery:.0%}, {state}, {answers} answer{'s' * (answers != 1)}"
    return f'<td class="{state}" title="{label}" aria-label="{label}">{SIGNS[state]} {mastery * 100:.0f}</td>'


def _meanings(settings: Settings) -> dict[State, str]:
    return {
        State.WEAK: f"Weak: under {settings.weak:.0%}",
        State.DEVELOPING: "Developing",
        State.STRONG: f"Strong: over {settings.high:.0%}",
        State.STARTING: f"Starting: under {settings.min_answers} answers",
        State.UNSEEN: "No answers",
    }


def _reading(result: LogMastery) -> str:
    log, settings = result.log, result.settings
    columns = comma_list(f"{role} “{column}”" for role, column in log.columns.items())
    model = (
        f"Before any answer, mastery is about {settings.prior:.0%}. A right answer has a chance of "
        f"{1 - settings.slip:.0%} with mastery and {settings.guess:.0%} without. These are not fitted to this log."
    )
    lines = [f"Layout: {log.layout}, {log.rows:,} rows.", f"Columns: {columns}.", *log.notes, model]
    return f"<section>\n<h2>How the file was read</h2>\n{html_list(lines)}\n</section>"


def _weak_counts(result: LogMastery) -> np.ndarray:
    return ((result.answers >= result.settings.min_answers) & (result.mastery < result.settings.weak)).sum(axis=0)


def _date(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds, UTC)
    return f"{moment.day} {moment:%B %Y}"
