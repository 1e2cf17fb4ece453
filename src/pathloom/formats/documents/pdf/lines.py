"""Words into lines, and the lines that only repeat from page to page."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from pathloom.formats.documents.content import WIDE, Span
from pathloom.formats.documents.formulas import script
from pathloom.formats.documents.pdf.geometry import Box, Inset, Line, Word, around

GAP = 0.9  # of the font's size: a wider space may be the one between columns
MARGIN = 0.13  # of a page's height, where running heads and page numbers stand

_WIDE = re.compile(f"[{WIDE}]")
_MARKER = re.compile(r"[^\w\s$]|o|\(?\w{1,3}[.)、）]|\d{1,2}(?:\.\d{1,2})+\.?")
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page |第 ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of) ?\d+| ?页.{0,9})?[-–— ]*", re.I)


@dataclass
class Page:
    number: int
    width: float
    height: float
    lines: list[Line]
    insets: list[Inset]
    pictured: bool = False  # pictures cover most of it
    garbled: bool = False

    def in_margin(self, line: Line) -> bool:
        return line.box.bottom < MARGIN * self.height or line.box.top > (1 - MARGIN) * self.height


def make_lines(words: Sequence[Word], shapes: Sequence[Box] = ()) -> list[Line]:
    """Among `shapes` may be bullets that are drawn rather than typed."""
    runs: list[list[Word]] = []
    for word in words:
        if runs and _follows(runs[-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    # Where a gothic face is the usual one, it stresses nothing.
    chinese = [word.style.gothic for word in words if _WIDE.match(word.text)]
    lines = [_line(run, gothic_is_bold=sum(chinese) < len(chinese) / 2) for run in runs]
    dots = [box for box in shapes if 1.5 < box.width < 12 and abs(box.width - box.height) < 1][:200]
    for line in lines if dots else ():
        before = line.box._replace(left=line.box.left - 1.8 * line.size, right=line.box.left)
        if dot := next((dot for dot in dots if dot.width < line.size / 2 and before.holds(dot)), None):
            line.spans.insert(0, Span("• "))
            line.box = line.box._replace(left=dot.left)
    return lines


def _follows(run: list[Word], word: Word) -> bool:
    last, size = run[-1].box, max(run[-1].style.size, word.style.size)
    gap = word.box.left - last.right
    if abs(word.box.bottom - last.bottom) > 0.65 * size or word.box.left < last.left - size:
        return False
    if gap <= GAP * size:
        return True
    marker = len(run) < 9 and _MARKER.fullmatch("".join(each.text for each in run))
    return bool(marker) and gap < 3 * size and (not word.text.isdigit() or not run[-1].text.isalnum())


def _line(run: list[Word], *, gothic_is_bold: bool) -> Line:
    sizes: Counter[float] = Counter()
    for word in run:
        sizes[word.style.size] += len(word.text) if word.text.isalnum() else 0
    size = max(sizes, key=lambda size: (sizes[size] * size**2, size))
    main = next(word.box for word in run if word.style.size == size)
    pieces, first_end = [], None
    for before, word in zip([None, *run], run, strict=False):
        text, style, shift = word.text, word.style, word.box.bottom - main.bottom
        if style.size < 0.85 * size and not -0.25 * size < shift < 0.03 * size and not text.isalpha():
            text = script(text, raised=shift < 0)
        if before and (_is_spaced(before, word, size) or (_WIDE.match(text) and text.isalpha())):
            first_end = first_end or before.box.right
            text = f" {text}" if _is_spaced(before, word, size) else text
        pieces.append((text, style.bold or (style.gothic and gothic_is_bold), style.italic))
    spans = [Span("".join(each[0] for each in same), *key) for key, same in groupby(pieces, key=lambda each: each[1:])]
    # A letter beyond the basic plane comes as two halves.
    spans = [
        each._replace(text=each.text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")) for each in spans
    ]
    if len(run) > 1 and run[0].text == "o" and run[0].style.fixed and not run[1].style.fixed:  # Word's second bullet
        spans[0] = spans[0]._replace(text="•" + spans[0].text[1:])
    box = around(word.box for word in run)._replace(top=main.top, bottom=main.bottom)
    return Line(box, spans, size, all(word.style.fixed for word in run), (first_end or box.right) - box.left)


def _is_spaced(before: Word, word: Word, size: float) -> bool:
    gap = word.box.left - before.box.right
    wide = bool(_WIDE.match(before.text)) + bool(_WIDE.match(word.text))
    # Typesetters stretch Chinese, and part it a little from Latin letters, without any space being meant.
    if wide:
        return gap > (0.45 if wide == 2 else 0.4 if not word.spaced else 0.1) * size
    return word.spaced or gap > 0.25 * size


def drop_running_heads(pages: Sequence[Page], body: float) -> None:
    """A height in the margin is a running head's if what stands there mostly repeats, or counts the pages."""
    slots: dict[int, list[tuple[Page, Line]]] = defaultdict(list)
    for page in pages:
        for line in page.lines:
            if page.in_margin(line) and line.size <= 1.15 * body and not _is_in_text(line, page, body):
                slots[round(line.box.bottom / 3)].append((page, line))
    # On an upright page, where it is no slide's title, that which repeats letter for letter may have any size.
    marginal = [line for page in pages if page.height > page.width for line in page.lines if page.in_margin(line)]
    same = Counter((line.text, round(line.box.top)) for line in marginal)
    dropped = {id(line) for line in marginal if same[line.text, round(line.box.top)] > max(2, len(pages) / 3)}
    for slot in slots.values():
        signs = [_signs(line.text, page.number) for page, line in slot]
        seen = Counter(
            sign for _page, sign in {(page.number, s) for (page, _), own in zip(slot, signs, strict=True) for s in own}
        )
        repeating = {page.number for (page, _), own in zip(slot, signs, strict=True) if any(seen[s] > 1 for s in own)}
        if len(repeating) > 0.6 * len({page.number for page, _line in slot}) and len(repeating) >= len(pages) / 5:
            dropped |= {id(line) for page, line in slot if page.number in repeating or line.size < body}
        for page, line in slot:
            if _PAGE_NUMBER.fullmatch(line.text) and _is_outermost(line, page):
                dropped.add(id(line))
    for page in pages:
        page.lines = [line for line in page.lines if id(line) not in dropped]


def _is_in_text(line: Line, page: Page, body: float) -> bool:
    """Whether it has the text's size, and another such line just above or below it."""
    alike = (other for other in page.lines if other.size == line.size == body)
    return any(body / 2 < abs(other.box.bottom - line.box.bottom) < 1.6 * body for other in alike)


def _signs(text: str, page: int) -> list[str | int]:
    """What would be the same on another page: its words, and how far a number at either end is from the page's."""
    return [re.sub(r"\d+", "#", text), *(int(number) - page for number in re.findall(r"^\d{1,4}\b|\b\d{1,4}$", text))]


def _is_outermost(line: Line, page: Page) -> bool:
    above = any(other.box.bottom < line.box.top for other in page.lines)
    below = any(other.box.top > line.box.bottom for other in page.lines)
    return not (above and below)
