"""A report as HTML, with no script and no inline style. `report.css` beside this file styles it."""

import re
from html import escape
from importlib.resources import files

from pathloom.formats.pages import html_page
from pathloom.formats.reports.apa import plain, runs
from pathloom.formats.reports.document import Block, Bullets, Figure, Heading, Paragraph, Report, Table
from pathloom.formats.reports.drawing import WIDTH, Box, Label, Shape, Stroke, draw
from pathloom.formats.reports.twins import twin_of
from pathloom.translation import gettext as _

CONTENTS_FROM = 4  # sections


def report_fragment(report: Report) -> str:
    """Without the title, and with headings from `h2`. It is safe to put in a page as it is."""
    links = [
        f'<li><a href="#part-{place}">{_text(block.text)}</a></li>'
        for place, block in report.numbered()
        if isinstance(block, Heading) and block.level == 1
    ]
    contents = f'<nav aria-label="{escape(_("Contents"))}"><ul>{"".join(links)}</ul></nav>'
    blocks = "\n".join(_block(block, place) for place, block in report.numbered())
    return f'<div class="apa">{contents if len(links) >= CONTENTS_FROM else ""}\n{blocks}</div>'


def report_page(report: Report) -> str:
    """One file that loads nothing."""
    header = f'<header><p class="brand">Pathloom</p><h1>{_text(report.title)}</h1><p>{_text(report.subtitle)}</p>'
    body = f"{header}</header>\n<section>{report_fragment(report)}</section>"
    return html_page(plain(report.title), body, "reports/report.css")


def report_css() -> str:
    """What a fragment needs, given the site's colour tokens."""
    return files(__package__).joinpath("report.css").read_text("utf-8")


def _text(text: str) -> str:
    return "".join(f"<i>{escape(part)}</i>" if italic else escape(part) for part, italic in runs(text))


def _unbroken(html: str) -> str:
    """A line may break after a dash, which would split a range of answers."""
    return re.sub(r"(?<=\d)–(?=\d)", "–&NoBreak;", html)


def _block(block: Block, place: int) -> str:
    match block:
        case Heading():
            return f'<h{block.level + 1} id="part-{place}">{_text(block.text)}</h{block.level + 1}>'
        case Paragraph():
            return ('<p class="apa-warning">' if block.warning else "<p>") + f"{_text(block.text)}</p>"
        case Bullets():
            return "<ul>" + "".join(f"<li>{_unbroken(_text(item))}</li>" for item in block.items) + "</ul>"
        case Table():
            name = _("Table %(number)d") % {"number": place}
            return f"<figure>{_caption(name, block.title)}{_table(block, name)}{_note(block.note)}</figure>"
        case Figure():
            name = _("Figure %(number)d") % {"number": place}
            twin = _("The numbers of Figure %(number)d") % {"number": place}
            return (
                f"<figure>{_caption(name, block.title)}{_scroller(name, _svg(block))}{_note(block.note)}"
                f"<details><summary>{escape(twin)}</summary>{_table(twin_of(block), twin)}</details></figure>"
            )


def _caption(name: str, title: str) -> str:
    return f"<figcaption><b>{escape(name)}</b> <i>{escape(plain(title))}</i></figcaption>"


def _note(note: str) -> str:
    return note and f'<p class="apa-note"><i>{escape(_("Note."))}</i> {_text(note)}</p>'


def _scroller(name: str, content_html: str) -> str:
    return f'<div class="apa-scroller" role="region" aria-label="{escape(name)}" tabindex="0">{content_html}</div>'


def _table(table: Table, name: str) -> str:
    def cell(tag: str, at: int, text: str, scope: str = "") -> str:
        tag, scope = (tag, scope) if text else ("td", "")
        attributes = (scope and f' scope="{scope}"') + (' class="apa-words"' if at < table.stubs else "")
        return f"<{tag}{attributes}>{_text(text)}</{tag}>"

    bodies = [""]
    for first, *rest in table.rows:
        if not rest and len(table.header) > 1:
            bodies.append(f'<tr><th scope="rowgroup" colspan="{len(table.header)}">{_text(first)}</th></tr>\n')
        else:
            cells = "".join(cell("td", at, text) for at, text in enumerate(rest, 1))
            bodies[-1] += f"<tr>{cell('th', 0, first, 'row')}{cells}</tr>\n"
    header = "".join(cell("th", at, text, "col") for at, text in enumerate(table.header))
    body = "".join(f"<tbody>{rows}</tbody>" for rows in bodies if rows)
    return _scroller(name, f"<table><thead><tr>{header}</tr></thead>\n{body}</table>")


def _svg(figure: Figure) -> str:
    drawing = draw(figure.chart)
    shapes = "".join(map(_shape, drawing.shapes))
    label = escape(plain(figure.title))
    return f'<svg viewBox="0 0 {WIDTH} {drawing.height:.0f}" role="img" aria-label="{label}">{shapes}</svg>'


def _shape(shape: Shape) -> str:
    tone = f'class="apa-{shape.tone}"'
    match shape:
        case Label(x, y, text, anchor):
            return f'<text {tone} x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{escape(plain(text))}</text>'
        case Stroke((x1, y1), (x2, y2)):
            dashes = ' stroke-dasharray="5 4"' * shape.dashed
            return f'<line {tone} x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"{dashes}/>'
        case Box(x, y, width, height):
            if shape.outline in ("rect", "ellipse"):
                size = f'width="{width:.1f}" height="{height:.1f}" rx="{width / 2 * (shape.outline == "ellipse"):.0f}"'
                return f'<rect {tone} x="{x:.1f}" y="{y:.1f}" {size}/>'
            corners = (
                [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)] if shape.outline == "diamond" else [(0.5, 0), (1, 1), (0, 1)]
            )
            points = " ".join(f"{x + width * across:.1f},{y + height * down:.1f}" for across, down in corners)
            return f'<polygon {tone} points="{points}"/>'
