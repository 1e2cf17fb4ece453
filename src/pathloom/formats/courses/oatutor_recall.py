"""What a step repeats of its problem's earlier steps: as little as is safe, since it is read on a phone."""

import re
from textwrap import indent

from pathloom.translation import gettext as _

_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")
# With no number, formula, figure, condition or aside, a question defines nothing. It may name what it asks for.
_BARE_QUESTION = re.compile(r"(What|Which|How) (?!.*\b(if|given|where|when)\b)[A-Za-z' -]+(,? P\([A-Z' |\\]+\))?\?")
SHORTEST_REPEAT = 30  # characters; a shorter sentence may be a row of data


def earlier_parts(steps: list[list[str]]) -> str:
    """Markdown with an item for each step, given as its paragraphs. The last keeps its question, for a "Why?"."""
    said: set[str] = set()
    items = []
    for place, paragraphs in enumerate(steps, 1):
        kept = [_news(paragraph, said, questions=place == len(steps)) for paragraph in paragraphs]
        said.update(sentence for paragraph in paragraphs for sentence in _SENTENCE_END.split(paragraph))
        if any(kept):
            items.append("- " + indent("\n\n".join(filter(None, kept)), "  ").lstrip())
    if not items:
        return ""
    heading = _("From earlier parts of this problem. You may need what they define, but need not answer them:")
    return "\n".join(f"> {line}".rstrip() for line in "\n".join([heading, "", *items]).splitlines())


def _news(paragraph: str, said: set[str], *, questions: bool) -> str:
    sentences = _SENTENCE_END.split(paragraph)
    if any(sentence.count("$$") % 2 for sentence in sentences):  # a formula holds a full stop
        return paragraph
    new = (each for each in sentences if each not in said or len(each) < SHORTEST_REPEAT or each[-1] not in ".?")
    return " ".join(each for each in new if questions or not _BARE_QUESTION.fullmatch(each))
