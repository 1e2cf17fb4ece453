"""What PDFium finds on a page: words, pictures and drawn lines."""

import ctypes
import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from pathloom.formats.documents.content import WIDE
from pathloom.formats.documents.kinds import damaged, locked
from pathloom.formats.documents.pdf.geometry import Box, Style, Word

MAX_OBJECTS = 20_000  # looked at on a page; a map or a plot may have millions
MAX_LETTERS = 50_000  # on a page
THIN = 3  # points, below which a shape is a rule

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads, even on different files
_TOKEN = re.compile(r"[A-Za-z]+|\S")
_WIDE = re.compile(f"[{WIDE}]")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?:ital)?$|cmbx|sfbx|cmb\d|[-.]bd?i?$|(?-i:T[BZ]I?$)", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|cmti|sfti|cmsl|[-.]b?it?$|boldit|kai", re.IGNORECASE)
_FIXED = re.compile(r"mono(?!type)|courier|consol|cmtt|sftt|menlo|nimbusmon|sourcecode", re.IGNORECASE)
_GOTHIC = re.compile(r"hei(?!sei)|sanscjk|hansans|sanssc|黑", re.IGNORECASE)
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18


@dataclass
class Marks:
    width: float
    height: float
    words: list[Word] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    shapes: list[Box] = field(default_factory=list)  # every drawn thing, rules included
    garbled: bool = False  # its fonts do not say which letters they draw


@contextmanager
def open_pdf(path: Path, name: str) -> Iterator[pdfium.PdfDocument]:
    with _ONE_AT_A_TIME:
        try:
            with closing(pdfium.PdfDocument(path)) as pdf:
                yield pdf
        except pdfium.PdfiumError as error:
            secured = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise (locked if secured else damaged)(name) from None


def reading_turn(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> int:
    """The clockwise turn, in degrees, that sets most of the page's text upright."""
    count, matrix = text.count_chars(), raw.FS_MATRIX()
    turns: Counter[int] = Counter()
    for at in range(0, count, 1 + count // 40):
        if not raw.FPDFText_IsGenerated(text.raw, at) and raw.FPDFText_GetMatrix(text.raw, at, matrix):
            turns[round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) % 4 * 90] += 1
    return max(turns, key=turns.__getitem__, default=page.get_rotation())


def read_marks(page: pdfium.PdfPage) -> Marks:
    with closing(page.get_textpage()) as text:
        left, bottom, right, top = page.get_bbox()
        turn = reading_turn(page, text)
        frame = {
            0: pdfium.PdfMatrix(1, 0, 0, -1, -left, top),
            90: pdfium.PdfMatrix(0, 1, 1, 0, -bottom, -left),
            180: pdfium.PdfMatrix(-1, 0, 0, 1, right, -bottom),
            270: pdfium.PdfMatrix(0, -1, -1, 0, top, right),
        }[turn]
        marks = Marks(*frame.on_rect(left, bottom, right, top)[2:])
        _read_words(text, frame, turn, marks)
    for thing, outer in islice(_objects(page.raw, frame, 0), MAX_OBJECTS):
        _read_drawing(thing, outer, marks)
    return marks


def _read_words(text: pdfium.PdfTextPage, frame: pdfium.PdfMatrix, turn: int, marks: Marks) -> None:
    handle = text.raw
    codes = [raw.FPDFText_GetUnicode(handle, at) for at in range(min(text.count_chars(), MAX_LETTERS))]
    # PDFium gives 2 for a hyphen at the end of a line.
    letters = "".join("-" if code in (2, 0xFFFE) else chr(min(code, 0x10FFFF)) for code in codes)
    unknown = len(re.findall(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]", letters))
    marks.garbled = unknown > 20 and unknown > len(letters) / 4
    styles: dict[bytes, Style | None] = {}
    x, y, edges = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    for token in () if marks.garbled else _TOKEN.finditer(letters):
        first, last = token.start(), token.end() - 1
        thing = raw.FPDFText_GetTextObject(handle, first)
        if (address := bytes(thing)) not in styles:
            styles[address] = _style(handle, first, thing, turn) if thing else None
        if (style := styles[address]) is None:
            continue
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, edges)
        left, base = frame.on_point(x.value, y.value)
        right = max(frame.on_point(edges.left, edges.top)[0], frame.on_point(edges.right, edges.bottom)[0], left)
        if right >= 0 and left <= marks.width and 0 <= base <= marks.height:
            box = Box(left, base - 0.8 * style.size, right, base + 0.2 * style.size)
            spaced = letters[first - 1 : first] == " "
            # PDFium makes up a space for the small gap that is set between Chinese and Latin letters.
            if spaced and _WIDE.search(letters, max(first - 2, 0), first + 1):
                spaced = not raw.FPDFText_IsGenerated(handle, first - 1)
            marks.words.append(Word(token[0], box, style, spaced))


def _style(handle: Any, at: int, thing: Any, turn: int) -> Style | None:
    """None for text at an angle: a watermark, or a note up the margin."""
    matrix, flags, name = raw.FS_MATRIX(), ctypes.c_int(), ctypes.create_string_buffer(200)
    raw.FPDFText_GetMatrix(handle, at, matrix)
    scale = math.hypot(matrix.a, matrix.b)
    if not scale or abs((math.degrees(math.atan2(matrix.b, matrix.a)) - turn + 180) % 360 - 180) > 8:
        return None
    upright = abs(matrix.a * matrix.d - matrix.b * matrix.c) / scale
    size = abs(raw.FPDFText_GetFontSize(handle, at)) * upright
    if size < 2:  # a bitmap font carries its scale in itself
        edges = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(handle, at, edges)
        size = max(abs(edges.top - edges.bottom), 2)
    raw.FPDFText_GetFontInfo(handle, at, name, len(name), flags)
    font = name.value.decode("gb18030", "replace").rpartition("+")[2]
    # A font that has no bold or italic is outlined or slanted instead.
    outlined = raw.FPDFTextObj_GetTextRenderMode(thing) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    slanted = abs(matrix.a * matrix.c + matrix.b * matrix.d) > 0.1 * scale * upright
    bold = outlined or bool(flags.value & _BOLD_FLAG or _BOLD.search(font))
    italic = slanted or bool(flags.value & _ITALIC_FLAG or _ITALIC.search(font))
    return Style(round(size * 2) / 2, bold, italic, bool(_FIXED.search(font)), bool(_GOTHIC.search(font)))


def _objects(parent: Any, outer: pdfium.PdfMatrix, depth: int) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    """Each picture and path, with the matrix that takes its bounds to the page."""
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    for at in range(count(parent)):
        thing = get(parent, at)
        kind = raw.FPDFPageObj_GetType(thing)
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < 10:
            yield from _objects(thing, _matrix(thing).multiply(outer), depth + 1)
        elif kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH):
            yield thing, outer


def _matrix(thing: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _read_drawing(thing: Any, outer: pdfium.PdfMatrix, marks: Marks) -> None:
    edges = [ctypes.c_float() for _edge in range(4)]
    if not raw.FPDFPageObj_GetBounds(thing, *edges):
        return
    left, top, right, bottom = outer.on_rect(*(edge.value for edge in edges))
    box = Box(max(left, 0), max(top, 0), min(right, marks.width), min(bottom, marks.height))
    if not (box.width >= 0 and box.height >= 0):
        return
    if raw.FPDFPageObj_GetType(thing) == raw.FPDF_PAGEOBJ_IMAGE:
        marks.pictures.append(box)
        return
    marks.shapes.append(box)
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(thing, filled, stroked)
    if min(box.width, box.height) < THIN:
        marks.rules += [box] if max(box.width, box.height) > 2 * THIN else []
    elif stroked.value:
        marks.rules += _straight_parts(thing, _matrix(thing).multiply(outer))


def _straight_parts(path: Any, matrix: pdfium.PdfMatrix) -> Iterator[Box]:
    x, y, last = ctypes.c_float(), ctypes.c_float(), (0.0, 0.0)
    for at in range(min(raw.FPDFPath_CountSegments(path), 400)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            (left, right), (top, bottom) = sorted((last[0], point[0])), sorted((last[1], point[1]))
            if min(right - left, bottom - top) < 1 and max(right - left, bottom - top) > 2 * THIN:
                yield Box(left, top, right, bottom)
        last = point
