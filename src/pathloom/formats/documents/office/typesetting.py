"""A shape's text as lines of SVG. The reader's fonts are unknown, so widths are those of a common sans-serif face."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element

from pathloom.formats.documents.content import WIDE, tidy
from pathloom.formats.documents.office.colours import Palette
from pathloom.formats.documents.office.package import child, number
from pathloom.formats.documents.office.shapes import EMU, Frame, Paragraph, Run, inherited, size_of_run

FONTS = "Arial,Helvetica,'PingFang SC','Microsoft YaHei','Noto Sans CJK SC',sans-serif"
NARROWING = 0.92  # Office's usual fonts are narrower than Arial

_PIECE = re.compile(rf"\n|[{WIDE}][，。、；：！？）”]?|[^\s{WIDE}]{{1,30}} *| +")
_NARROW, _BROAD = frozenset(" !',.:;I[]fijlt|()-r"), frozenset("mwMW%@")


@dataclass
class _Line:
    paragraph: Paragraph
    indent: float
    before: float  # the space above it
    marker: str
    pieces: list[tuple[str, Run]] = field(default_factory=list)
    width: float = 0


@dataclass(frozen=True)
class TextBox:
    paragraphs: Sequence[Paragraph]
    palette: Palette
    colour: str | None  # the shape's own for its text
    settings: Sequence[Element] = ()  # of its body, the nearest first

    def height(self, width: float) -> float:
        return self._height(self._lines(width - self._inset("lIns") - self._inset("rIns"), NARROWING), NARROWING) + 7.2

    def draw(self, frame: Frame) -> str:
        left, top = frame.x + self._inset("lIns"), frame.y + self._inset("tIns")
        width = frame.width - self._inset("lIns") - self._inset("rIns")
        room = frame.height - self._inset("tIns") - self._inset("bIns")
        fit = child(self.settings[0], "normAutofit") if self.settings else Element("")
        full = NARROWING * min(max(number(fit, "fontScale", 100_000) / 100_000, 0.2), 1)
        wraps = inherited(self.settings, "wrap").get("wrap") != "none"
        for scale in (full * share for share in (1, 0.92, 0.84, 0.76, 0.68, 0.6)):
            lines = self._lines(width if wraps else 10_000, scale)
            if len(lines) < 2 or self._height(lines, scale) <= room + 6:
                break
        anchor = inherited(self.settings, "anchor").get("anchor", "t")
        y = top + (room - self._height(lines, scale)) * {"ctr": 0.5, "b": 1}.get(anchor, 0)
        drawn = []
        for line in lines:
            y += line.before + self._step(line, scale)
            drawn.append(self._line(line, left, width, y - 0.25 * self._size(line, scale), scale))
        return "".join(drawn)

    def _inset(self, side: str) -> float:
        return number(inherited(self.settings, side), side, 91_440 if side[0] in "lr" else 45_720) / EMU

    def _lines(self, width: float, scale: float) -> list[_Line]:
        lines: list[_Line] = []
        for paragraph in self.paragraphs:
            size = paragraph.size * scale
            indent = number(inherited(paragraph.properties, "marL"), "marL") / EMU
            indent = max(indent, size * (0.3 + 0.45 * len(paragraph.marker))) if paragraph.marker else indent
            before = _spacing(paragraph, "spcBef", size, 0) if lines else 0
            lines.append(_Line(paragraph, indent, before, paragraph.marker))
            for run in paragraph.runs:
                for piece in _PIECE.findall(run.span.text.replace("\t", "    ").replace("\xa0", " ")[:5_000]):
                    em = size_of_run(run) * scale * (1.06 if run.span.bold else 1)
                    if piece == "\n" or (
                        lines[-1].pieces and lines[-1].width + _ems(piece.rstrip()) * em > width - indent
                    ):
                        lines.append(_Line(paragraph, indent, 0, ""))
                    if piece != "\n":
                        lines[-1].pieces.append((piece, run))
                        lines[-1].width += _ems(piece) * em
        while lines and not lines[-1].pieces:
            lines.pop()
        return lines

    def _size(self, line: _Line, scale: float) -> float:
        return scale * max((size_of_run(run) for _piece, run in line.pieces), default=line.paragraph.size)

    def _step(self, line: _Line, scale: float) -> float:
        size = self._size(line, scale)
        return _spacing(line.paragraph, "lnSpc", 1.25 * size, 1.25 * size)

    def _height(self, lines: Sequence[_Line], scale: float) -> float:
        return sum(line.before + self._step(line, scale) for line in lines)

    def _line(self, line: _Line, left: float, width: float, y: float, scale: float) -> str:
        if not line.pieces:
            return ""
        share, anchor = {"ctr": (0.5, "middle"), "r": (1, "end")}.get(
            inherited(line.paragraph.properties, "algn").get("algn", ""), (0, "start")
        )
        x, spans = left + line.indent + (width - line.indent) * share, ""
        for _identity, same in groupby(line.pieces, key=lambda piece: id(piece[1])):
            pieces, runs = zip(*same, strict=True)
            text = "".join(pieces)
            text = " " * text.startswith(" ") + tidy(text.replace("$$", "")) + " " * text.endswith(" ")
            spans += f"<tspan {self._look(runs[0], scale)}>{escape(text)}</tspan>"
        drawn = f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{spans}</text>'
        if line.marker:
            x -= line.width * share + 0.35 * self._size(line, scale)
            look = self._look(line.pieces[0][1], scale)
            drawn = f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="end" {look}>{line.marker}</text>{drawn}'
        return drawn

    def _look(self, run: Run, scale: float) -> str:
        fill = self.palette.fill
        colour = fill(run.properties[:2]) or self.colour or fill(run.properties) or self.palette.named("tx1")
        look = f'font-size="{size_of_run(run) * scale:.1f}" fill="{colour}"'
        return look + ' font-weight="bold"' * run.span.bold + ' font-style="italic"' * run.span.italic


def _ems(text: str) -> float:
    return sum(
        1
        if each > "\u2e7f"
        else 0.29
        if each in _NARROW
        else 0.85
        if each in _BROAD
        else 0.69
        if each.isupper()
        else 0.55
        for each in text
    )


def _spacing(paragraph: Paragraph, name: str, whole: float, default: float) -> float:
    given = next((each for holder in paragraph.properties for each in holder.findall(f"{name}/*")), None)
    if given is None:
        return default
    return number(given, "val") / 100 if given.tag == "spcPts" else whole * number(given, "val", 100_000) / 100_000
