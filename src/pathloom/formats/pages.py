"""What every report has in common: one HTML file that loads nothing and runs nothing."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files


def style_sheets(*sheets: str) -> str:
    """The common one, and these further stylesheets of this package."""
    return "".join(files("pathloom.formats").joinpath(sheet).read_text("utf-8") for sheet in ("report.css", *sheets))


def html_page(title: str, body_html: str, *sheets: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{style_sheets(*sheets)}</style>
</head>
<body>
<main>
{body_html}
</main>
</body>
</html>
"""


def html_table(label: str, header_html: Iterable[str], rows_html: Iterable[str], kind: str = "") -> str:
    header = "".join(f'<th scope="col">{cell}</th>' for cell in header_html)
    body = "\n".join(f"<tr>{row}</tr>" for row in rows_html)
    return (
        f'<div class="scroller" role="region" aria-label="{label}" tabindex="0"><table class="{kind}">\n'
        f"<thead><tr>{header}</tr></thead>\n<tbody>{body}</tbody></table></div>"
    )


def html_list(lines: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{escape(line)}</li>" for line in lines) + "</ul>"
