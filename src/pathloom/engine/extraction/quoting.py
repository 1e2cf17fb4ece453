"""Plain text from a teacher's files as Markdown that reads the same."""

import re
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import quote

from pathloom.engine.tasks.plain_text import escape_markdown

FORMULA = re.compile(r"\$\$(?=\s*[^\s$])(?:\\.|[^\\$]){1,4000}\$\$", re.DOTALL)

_HELD = "\0"  # stands for a formula while the text around it is escaped


def as_markdown(text: str) -> str:
    """Keeps $$formulas$$, line breaks and paragraphs. Nothing else in the text becomes markup."""
    text = text.replace(_HELD, "")
    formulas = (" ".join(formula.split()) for formula in FORMULA.findall(text))
    lines = (re.sub(r"\||^=", r"\\\g<0>", escape_markdown(line)) for line in FORMULA.sub(_HELD, text).splitlines())
    paragraphs = re.split(r"\n{2,}", "\n".join(lines).strip())
    escaped = "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in paragraphs)
    return re.sub(_HELD, lambda _held: next(formulas), escaped)


@lru_cache(maxsize=4096)
def as_line(text: str) -> str:
    """For a heading, a list's item or an option."""
    return as_markdown(" ".join(text.split()))


def as_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header."""
    width = max(map(len, rows))
    cells = [[re.sub(r"(?<!\\)\|", r"\\|", as_line(cell)) for cell in row] + [""] * (width - len(row)) for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [cells[0], ["---"] * width, *cells[1:]])


def as_image(name: str, description: str) -> str:
    """`name` is the image's name under images/."""
    return f"![{as_line(description.replace('$$', ''))}](images/{quote(name)})"
