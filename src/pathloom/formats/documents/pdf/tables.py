"""Tables, told by their rules or by their cells standing in line."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from pathloom.engine.extraction.material import Block
from pathloom.formats.documents.content import Span, table_of, typed_item
from pathloom.formats.documents.pdf.geometry import Box, Inset, Line, Word, around, bands, whole_lines
from pathloom.formats.documents.pdf.lines import GAP, make_lines

MAX_RULES = 3_000  # on a page; more are a drawing
SLACK = 3  # points by which rules may miss each other


def ruled_tables(words: list[Word], rules: Sequence[Box]) -> tuple[list[Inset], list[Word]]:
    """The tables, and the words outside them."""
    tables = []
    for frame, grid in clusters(rules if len(rules) <= MAX_RULES else [], SLACK):
        xs = _distinct([frame.left, frame.right, *(rule.left for rule in grid if rule.height > rule.width)])
        ys = _distinct([frame.top, frame.bottom, *(rule.top for rule in grid if rule.height < rule.width)])
        if len(xs) < 3 or len(ys) < 3:
            continue
        cells: dict[tuple[int, int], list[Word]] = defaultdict(list)
        uprights = [rule for rule in grid if rule.height > rule.width]
        last, column = frame, 0
        for word in words:
            if frame.holds(word.box):
                middle = (word.box.top + word.box.bottom) / 2
                # Text that runs on where a rule is missing is a merged cell's.
                runs_on = last.top < middle < last.bottom and -1 < word.box.left - last.right < word.style.size / 2
                if not runs_on or any(
                    last.left < r.left < word.box.left + 1 and r.top < middle < r.bottom for r in uprights
                ):
                    column = bisect(xs, word.box.left + 1)
                cells[bisect(ys, middle), column].append(word)
                last = word.box
        rows, columns = sorted({row for row, _column in cells}), sorted({column for _row, column in cells})
        if len(rows) > 1 and len(columns) > 1 and len(cells) > 0.4 * len(rows) * len(columns):
            table = table_of([[_cell(make_lines(cells[row, column])) for column in columns] for row in rows])
            tables.append(Inset(frame, table))
            words = [word for word in words if not frame.holds(word.box)]
    return tables, words


def tight_tables(words: list[Word]) -> tuple[list[Inset], list[Word]]:
    """A browser leaves no gutter between cells. Its table is a bold header over rows with a word at the same place."""
    rows: list[list[Word]] = []
    for word in words:
        if not rows or abs(word.box.bottom - rows[-1][-1].box.bottom) > word.style.size / 4:
            rows.append([])
        rows[-1].append(word)
    tables, rest, at = [], [], 0
    while at < len(rows):
        end, edges = _under_header(rows, at)
        if end < at + 3 or not any(_is_tight(row, edges) for row in rows[at + 1 : end]):
            rest += rows[at]
            at += 1
            continue
        cells = [
            [[word for word in row if bisect(edges, word.box.left + 1) == column] for column in range(len(edges) + 1)]
            for row in rows[at:end]
        ]
        frame = around(word.box for row in rows[at:end] for word in row)
        tables.append(Inset(frame, table_of([[_cell(make_lines(cell)) for cell in row] for row in cells])))
        at = end
    return tables, rest


def _under_header(rows: list[list[Word]], start: int) -> tuple[int, list[float]]:
    """Where the rows under a header end, and where each column after the first starts."""
    header, size = rows[start], rows[start][0].style.size
    gaps = [(one.box.right, other.box.left) for one, other in pairwise(header)]
    gaps = [(left, right) for left, right in gaps if right - left > GAP * size]
    if not gaps or not all(word.style.bold for word in header) or start + 2 >= len(rows):
        return start, []
    first = rows[start + 1]
    places = [[word.box.left for word in first[1:] if left < word.box.left < right + 1] for left, right in gaps]
    end = start + 1
    for above, row in pairwise(rows[start:]):
        shared = [[x for x in own if any(abs(word.box.left - x) < size / 10 for word in row[1:])] for own in places]
        if not all(shared) or abs(row[0].box.left - first[0].box.left) > 1:
            break
        if not 0 < row[0].box.bottom - above[0].box.bottom < 2.5 * size:
            break
        places, end = shared, end + 1
    return (end, [own[0] for own in places]) if end > start + 1 else (start, [])


def _is_tight(row: list[Word], edges: list[float]) -> bool:
    return any(
        other.box.left - one.box.right <= GAP * one.style.size
        for one, other in pairwise(row)
        if bisect(edges, one.box.left + 1) != bisect(edges, other.box.left + 1)
    )


def aligned_table(columns: Sequence[Sequence[Line]]) -> Block | None:
    """None if these columns are not a table's: lists side by side, or a diagram's labels."""
    place = {id(line): at for at, column in enumerate(columns) for line in column}
    lines = [line for column in columns for line in column]
    if sum(line.text[:1] in "•▪●–" and bool(typed_item(line.spans)) for line in lines) > len(lines) / 5:
        return None
    rows: list[list[list[Line]]] = []
    for band in bands(lines):
        filled = {place[id(line)] for line in band}
        # A cell that wraps leaves its neighbours empty, or goes on in lower case beside them.
        wraps = all(isinstance(line, Line) and line.text[:1].islower() for line in band) and _is_capitalised(rows)
        if not rows or (len(filled) > 1 and (0 in filled or len(filled) > 2) and not wraps):
            rows.append([[] for _column in columns])
        for line in band:
            assert isinstance(line, Line)
            rows[-1][place[id(line)]].append(line)
    filled_cells = sum(bool(cell) for row in rows for cell in row)
    if len(rows) < (3 if len(columns) == 2 else 2) or filled_cells < 0.6 * len(rows) * len(columns):
        return None
    return table_of([[_cell(cell) for cell in row] for row in rows])


def clusters(boxes: Sequence[Box], slack: float) -> list[tuple[Box, list[Box]]]:
    """Boxes that touch, or lie within the frame of those that do, with that frame."""
    found: list[tuple[Box, list[Box]]] = []
    for box in sorted(boxes, key=lambda box: box.top):
        near = [each for each in found[-50:] if each[0].touches(box, slack)]
        found[-50:] = [each for each in found[-50:] if not each[0].touches(box, slack)]
        members = near[0][1] if near else []
        members += [box, *(member for _frame, others in near[1:] for member in others)]
        found.append((around([box, *(frame for frame, _members in near)]), members))
    return found


def _is_capitalised(rows: list[list[list[Line]]]) -> bool:
    return len(rows) > 1 and any(cell[0].text[:1].isupper() for cell in rows[-1] if cell)


def _cell(lines: Sequence[Line]) -> list[Span]:
    return [span for line in whole_lines(lines) for span in (*line.spans, Span("" if line.text[-1:] == "-" else "\n"))]


def _distinct(places: list[float]) -> list[float]:
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > SLACK + 1:
            kept.append(place)
    return kept
