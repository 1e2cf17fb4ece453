"""Lines into paragraphs, across columns and pages, with broken words made whole."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from pathloom.formats.documents.content import CAPTION, Span, typed_item
from pathloom.formats.documents.pdf.geometry import Inset, Line

Paragraph = list[Line]

CLOSED = re.compile(r"[.!?:。！？：][\"”’)）\]⁰¹²³⁴-⁹]*$")
_CONTENTS = re.compile(r"(?:[.·…] ?){5}\s*[\divx]+$")  # a line of a table of contents
_BROKEN = re.compile(r"([^\W\d_]{1,40})[-‐]$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def make_paragraphs(items: Sequence[Line | Inset], *, slides: bool) -> list[Paragraph | Inset]:
    leading = _leadings([item for item in items if isinstance(item, Line)])
    made: list[Paragraph | Inset] = []
    last: Paragraph = []
    for item in items:
        if isinstance(item, Inset):
            made.append(item)
        elif _CONTENTS.search(item.text[-40:]):
            continue
        elif last and _is_below(last[-1], item) and _continues(last, item, leading[item.size]):
            last.append(item)
        elif not slides and (interrupted := _interrupted(made, item)):
            last = interrupted
            last.append(item)
        else:
            last = [item]
            made.append(last)
    return made


class Joiner:
    """Whether a hyphen at the end of a line is the word's own is learnt from the rest of the document."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._words: Counter[str] = Counter()
        breaks, head = [], None
        for line in lines:
            words = _WORD.findall(line.text.lower())
            if head and words:
                breaks.append((head[1].lower(), words.pop(0)))
            head = _BROKEN.search(line.text[-41:])
            self._words.update(words[:-1] if head else words)
        whole = sum(one + other in self._words for one, other in breaks)
        self._hyphenates = whole + 1 >= sum(f"{one}-{other}" in self._words for one, other in breaks) / 2

    def spans(self, paragraph: Paragraph) -> list[Span]:
        spans = list(paragraph[0].spans)
        for before, line in pairwise(paragraph):
            head, tail = _BROKEN.search(before.text[-41:]), _WORD.match(line.text)
            if head and tail and self._is_one_word(head[1], tail[0]):
                spans[-1] = spans[-1]._replace(text=spans[-1].text[:-1])
            elif not re.search(r"\S[-‐–—/\xad]$", before.text[-2:]) and not line.text.startswith("—"):
                spans.append(Span("\n"))
            spans += line.spans
        return spans

    def _is_one_word(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not head.isupper():
            return False
        head, tail = head.lower(), tail.lower()
        whole, hyphened = self._words[head + tail], self._words[f"{head}-{tail}"]
        if whole or hyphened:
            return whole > hyphened
        both_words = min(len(head), len(tail)) > 3 and head in self._words and tail in self._words
        return self._hyphenates and not both_words and head not in ("self", "non", "well")


def _leadings(lines: Sequence[Line]) -> dict[float, float]:
    """For each size of font, the usual step between two lines of one sentence."""
    steps: dict[float, Counter[int]] = defaultdict(Counter)
    for before, line in pairwise(lines):
        step = line.box.bottom - before.box.bottom
        runs_on = not CLOSED.search(before.text) and not _is_short(before, line) and not typed_item(line.spans)
        if before.size == line.size and 0.9 * line.size < step < 2.6 * line.size and runs_on:
            steps[line.size][round(step)] += 1
    usual = {size: float(count.most_common(1)[0][0]) for size, count in steps.items()}
    return {line.size: usual.get(line.size, 1.3 * line.size) for line in lines}


def _is_below(before: Line, line: Line) -> bool:
    return before.page == line.page and line.box.bottom > before.box.bottom and line.box.left < before.box.right


def _is_short(before: Line, line: Line) -> bool:
    """Whether the next line's first word would have fitted on this one."""
    return before.box.right + line.first_word + 1.5 * before.size < before.column.right


def _is_bold(line: Line) -> bool:
    return all(span.bold for span in line.spans if any(map(str.isalpha, span.text)))


def _continues(paragraph: Paragraph, line: Line, leading: float) -> bool:
    before, size = paragraph[-1], line.size
    step, indent = line.box.bottom - before.box.bottom, line.box.left - before.box.left
    if before.fixed and line.fixed and not _is_short(before, line) and line.text[:1].islower():
        return step < 2 * size
    if abs(before.size - size) > 0.1 * size or step > max(1.18 * leading, leading + 1.5):
        return False
    closed, short = bool(CLOSED.search(before.text)), _is_short(before, line)
    in_item = typed_item(paragraph[0].spans) is not None
    if line.text[0] in "(（" and not (short or in_item) and abs(indent) < size / 4:  # a number within a sentence
        return True
    if (item := typed_item(line.spans)) and (closed or short or in_item or not (item[0] or line.text[0] in "-–+*")):
        return in_item and bool(item[0]) and indent > -0.5 * size and len(paragraph) > 1 and not closed and not short
    if not closed and line.text[:1].islower() and not (short and line.spans[0].bold and not before.spans[-1].bold):
        return (
            not short or before.box.width > 0.4 * before.column.width or in_item or _is_bold(before) == _is_bold(line)
        )
    centred = abs(indent + line.box.right - before.box.right) < size and abs(indent) > size / 2
    if _is_bold(before) and _is_bold(line) and centred and not closed:
        return True
    if short or (_is_bold(before) and len(paragraph) == 1 and not line.spans[0].bold):
        return False
    if closed and (
        CAPTION.match(line.text) or (line.spans[0].bold and paragraph[0].spans[0].bold and not _is_bold(line))
    ):
        return False
    # A first line may be set in or out; the later ones stand under each other.
    return abs(indent) < 0.7 * size or centred or (len(paragraph) == 1 and (in_item or indent < 0 or not closed))


def _interrupted(made: Sequence[Paragraph | Inset], line: Line) -> Paragraph | None:
    """The paragraph that the end of a column cut off, perhaps with footnotes or a figure in between."""
    for earlier in reversed(made[-12:]):
        if isinstance(earlier, Inset) or earlier[-1].size < 0.93 * line.size or CAPTION.match(earlier[0].text):
            continue
        before = earlier[-1]
        if before.column.width < line.column.width / 2.5:  # a note in the margin
            continue
        if line.column.width < before.column.width / 2.5:
            return None
        moved = line.page == before.page + 1 or (line.page == before.page and line.box.top < before.box.top)
        alike = before.size <= 1.07 * line.size and _is_bold(before) == _is_bold(line) and before.fixed == line.fixed
        if not moved or not alike or CLOSED.search(before.text) or typed_item(line.spans) or CAPTION.match(line.text):
            return None
        full = not _is_short(before, line) and before.box.width > 10 * line.size
        return earlier if full or (line.text[:1].islower() and not line.spans[0].bold) else None
    return None
