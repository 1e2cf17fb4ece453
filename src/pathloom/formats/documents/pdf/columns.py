"""The order in which a page is read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from pathloom.formats.documents.pdf.geometry import Box, Inset, Line, around, bands, usual_size, whole_lines
from pathloom.formats.documents.pdf.lines import GAP, Page
from pathloom.formats.documents.pdf.tables import aligned_table

PROSE_WIDTH = 11  # of the font's size: the narrowest column of running text
MAX_DEPTH = 4

Item = Line | Inset
Stretch = tuple[float, float]


def arrange(page: Page) -> list[Item]:
    """Whole lines that know their column, with tables and figures among them."""
    items = list(_region([*page.lines, *page.insets], usual_size(page.lines), 0))
    for item in items:
        if isinstance(item, Line):
            item.page = page.number
    return [
        item if isinstance(item, Line) else Inset(item.box, replace(item.block, page=page.number)) for item in items
    ]


def _region(items: Sequence[Item], size: float, depth: int) -> Iterator[Item]:
    rows = bands(items)
    plain: list[Item] = []
    at = 0
    while at < len(rows):
        end, taken = _parted(rows, at, size, strict=False) if depth < MAX_DEPTH else (at, [])
        columns = _columns(rows[at:end], taken)
        table = None
        if not any(_is_prose(one, other, size) for one, other in pairwise(columns)):
            end, taken = _parted(rows, at, size, strict=True) if columns else (at, [])
            while end > at + 1 and all(item.box.left <= taken[0][1] for item in rows[end - 1]):
                end -= 1  # a short line below a table
            columns = _columns(rows[at:end], taken)
            lines = [[item for item in column if isinstance(item, Line)] for column in columns]
            table = aligned_table(lines) if lines and lines == columns else None
            if not table and len(whole_lines(list(chain(*lines)))) < 2:
                columns = []
        else:
            columns = _prose_columns(columns)
        if not columns:
            plain += rows[at]
            at += 1
            continue
        # One column may start higher than the others.
        frames = [around(item.box for item in column) for column in columns]
        while not table and plain and (home := _fitting(plain[-1].box, frames, size)) is not None:
            columns[home].append(plain.pop())
        yield from _column(plain, items)
        if table:
            yield Inset(around(item.box for item in chain(*columns)), table)
        else:
            for column in columns:
                yield from _region(column, size, depth + 1)
        plain, at = [], end
    yield from _column(plain, items)


def _parted(rows: Sequence[Sequence[Item]], start: int, size: float, *, strict: bool) -> tuple[int, list[Stretch]]:
    """How far down a gutter runs from this row, and the stretches that the gutters part. `strict` keeps them all."""
    taken: list[Stretch] = []
    for at in range(start, len(rows)):
        merged: list[Stretch] = []
        for left, right in sorted([*taken, *((item.box.left, item.box.right) for item in rows[at])]):
            if merged and left - merged[-1][1] < GAP * size:
                merged[-1] = (merged[-1][0], max(merged[-1][1], right))
            else:
                merged.append((left, right))
        far = at > start and rows[at][0].box.top - max(item.box.bottom for item in rows[at - 1]) > 2.5 * size
        if len(merged) < 2 or (strict and (far or len(merged) < len(taken))):
            return at, taken
        taken = merged
    return len(rows), taken


def _columns(rows: Sequence[Sequence[Item]], taken: Sequence[Stretch]) -> list[list[Item]]:
    columns = [[item for item in chain(*rows) if left <= item.box.left <= right] for left, right in taken]
    return [column for column in columns if column]


def _fitting(box: Box, frames: Sequence[Box], size: float) -> int | None:
    return next(
        (at for at, each in enumerate(frames) if each.left - size < box.left and box.right < each.right + size), None
    )


def _width(column: Sequence[Item]) -> float:
    return around(item.box for item in column).width


def _is_prose(one: Sequence[Item], other: Sequence[Item], size: float) -> bool:
    narrow, wide = sorted([one, other], key=_width)
    if _width(wide) > 2 * max(PROSE_WIDTH * size, _width(narrow)):
        return _has_margin_notes(wide, narrow, size)
    if _width(narrow) < PROSE_WIDTH * size:
        return False
    lines, width = whole_lines([item for item in one if isinstance(item, Line)]), _width(one)
    full = sum(line.box.width > 0.8 * width for line in lines)
    return len(lines) < sum(isinstance(item, Inset) for item in one) * 4 or full >= max(3, len(lines) / 4)


def _has_margin_notes(wide: Sequence[Item], narrow: Sequence[Item], size: float) -> bool:
    """In a table, most paragraphs of the wide column start level with a line of the narrow one."""
    lines, width = whole_lines([item for item in wide if isinstance(item, Line)]), _width(wide)
    starts = lines[:1] + [
        line
        for before, line in pairwise(lines)
        if before.box.width < 0.85 * width or line.box.top - before.box.bottom > size / 2
    ]
    level = sum(any(abs(item.box.top - line.box.top) < size / 3 for item in narrow) for line in starts)
    return len(lines) > max(3, 1.5 * len(starts)) and (level < 2 or level < 0.7 * len(starts))


def _prose_columns(columns: list[list[Item]]) -> list[list[Item]]:
    """A strip of bullets or numbers belongs to the column after it. Notes in the margin come last."""
    joined: list[list[Item]] = [[]]
    for column in columns:
        joined[-1] += column
        if not all(isinstance(item, Line) and len(item.text) < 6 and not item.text[-1].isalnum() for item in column):
            joined.append([])
    kept = [column for column in joined if column]
    widest = max(map(_width, kept))
    return sorted(kept, key=lambda column: _width(column) < widest / 2)


def _column(items: Sequence[Item], region: Sequence[Item]) -> list[Item]:
    if not items:
        return []
    lines = whole_lines([item for item in items if isinstance(item, Line)])
    rights = sorted(item.box.right for item in region if isinstance(item, Line))
    # One line that overruns the margin does not move it.
    right = rights[-1 - len(rights) // 15] if rights else 0
    for line in lines:
        line.column = Box(min(item.box.left for item in region), 0, right, 0)
    return sorted([*lines, *(item for item in items if isinstance(item, Inset))], key=lambda item: item.box.top)
