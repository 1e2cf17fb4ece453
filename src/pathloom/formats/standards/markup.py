"""Publishers leave HTML in their statements."""

import html
import re

from pathloom.formats.tables.cells import clean_text

# Only real tags, since "a < b and c > d" is mathematics.
_TAG = re.compile(
    r"""</?(?:(i|b|u|em|strong|span|a|sub|sup)|p|br|div|ul|ol|li|img)(?:\s+[\w-]+=(?:"[^"<]*"|'[^'<]*'))*\s*/?>""",
    re.IGNORECASE,
)


def without_markup(text: str) -> str:
    text = re.sub(r"<sup>\d</sup>\s*$", "", text) if re.search(r"\.\s*<sup>", text) else text  # a footnote's mark
    text = _TAG.sub(lambda tag: "" if tag[1] else " ", text.replace("<sup>", "^"))
    return clean_text(re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text))
