"""A slide's shapes and their text, with what each inherits from its layout, its master and the deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pathloom.formats.documents.content import Span
from pathloom.formats.documents.formulas import office_formula, script, symbol
from pathloom.formats.documents.office.numbering import spell
from pathloom.formats.documents.office.package import NOTHING, Part, child, chosen, number

EMU = 12_700  # to a point
TITLES = ("title", "ctrTitle")
FURNITURE = ("dt", "ftr", "hdr", "sldNum", "sldImg")


class Frame(NamedTuple):
    """In points."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Shape:
    lineage: list[Element]  # the shape, then the placeholders that it inherits from
    part: Part
    frame: Frame
    transform: Element
    role: str  # a placeholder's type
    text_style: Element  # the master's or the deck's, for shapes of this role

    @property
    def element(self) -> Element:
        return self.lineage[0]


class Run(NamedTuple):
    span: Span
    properties: list[Element]  # the nearest first


class Paragraph(NamedTuple):
    runs: list[Run]
    depth: int  # from 0
    marker: str  # its bullet or number, as printed
    properties: list[Element]

    @property
    def spans(self) -> list[Span]:
        return [run.span for run in self.runs]

    @property
    def size(self) -> float:
        return max(map(size_of_run, self.runs), default=18)


def inherited(holders: Sequence[Element], attribute: str) -> Element:
    """The first that has the attribute."""
    return next((holder for holder in holders if attribute in holder.attrib), NOTHING)


def size_of_run(run: Run) -> float:
    return min(max(number(inherited(run.properties, "sz"), "sz", 1800) / 100, 1), 400)


def shapes_of(part: Part) -> Iterator[Shape]:
    """From the back to the front, with groups opened."""
    return shapes_in(child(part.xml, "cSld/spTree"), part, Frame(0, 0, 1 / EMU, 1 / EMU))


def shapes_in(group: Element, part: Part, placing: Frame) -> Iterator[Shape]:
    """`placing` takes the group's own lengths to the slide's: an offset, and a scale in each direction."""
    for element in chosen(group):
        if child(element, "*/cNvPr").get("hidden") in ("1", "true"):
            continue
        if element.tag == "grpSp":
            transform = child(element, "grpSpPr/xfrm")
            outer, inner = _frame(transform, placing), _frame(transform, Frame(0, 0, 1, 1), "chOff", "chExt")
            across = outer.width / inner.width if inner.width else placing.width
            down = outer.height / inner.height if inner.height else placing.height
            yield from shapes_in(
                element, part, Frame(outer.x - inner.x * across, outer.y - inner.y * down, across, down)
            )
        elif element.tag in ("sp", "pic", "cxnSp", "graphicFrame"):
            yield _shape(element, part, placing)


def paragraphs_of(body: Element, shape: Shape) -> list[Paragraph]:
    styles = [child(each, "txBody/lstStyle") for each in shape.lineage] + [shape.text_style]
    paragraphs, counts = [], [0] * 9
    for element in body.findall("p"):
        depth = min(max(number(child(element, "pPr"), "lvl"), 0), 8)
        properties = [child(element, "pPr"), *(child(style, f"lvl{depth + 1}pPr") for style in styles)]
        defaults = [child(each, "defRPr") for each in properties[1:]]
        runs = [run for each in chosen(element) if (run := _run(each, defaults))]
        bullets = (
            each for holder in properties for each in holder if each.tag in ("buNone", "buChar", "buAutoNum", "buBlip")
        )
        bullet, marker = next(bullets, NOTHING), ""
        if any(run.span.text.strip() for run in runs):
            counts[depth:] = [counts[depth] + 1 if bullet.tag == "buAutoNum" else 0] + [0] * (8 - depth)
            if bullet.tag == "buAutoNum":
                marker = spell(counts[depth] - 1 + number(bullet, "startAt", 1), bullet.get("type", "")) + "."
            elif bullet.tag in ("buChar", "buBlip"):
                marker = "–" if bullet.get("char") in ("–", "-") else "•"
        blank = Run(Span(""), [child(element, "endParaRPr"), *defaults])
        paragraphs.append(Paragraph(runs or [blank], depth, marker, properties))
    return paragraphs


def _run(element: Element, defaults: list[Element]) -> Run | None:
    properties = [child(element, "rPr"), *defaults]
    if element.tag in ("r", "fld"):
        font = child(properties[0], "sym").get("typeface", "")
        text = element.findtext("t") or ""
        text = "".join(symbol(font, f"{ord(each):x}") if "\uf000" < each < "\uf100" else each for each in text)
    elif element.tag in ("br", "m"):
        text = "\n" if element.tag == "br" else office_formula(element)
    else:
        return None
    if shift := number(properties[0], "baseline"):
        text = script(text, raised=shift > 0)
    bold, italic = (inherited(properties, key).get(key) in ("1", "true") for key in "bi")
    return Run(Span(text, bold, italic), properties)


def _shape(element: Element, part: Part, placing: Frame) -> Shape:
    lineage, placeholder = [element], element.find("*/nvPr/ph")
    role, style = "", child(part.package.main.xml, "defaultTextStyle")
    if placeholder is not None:
        layout = part.related("slideLayout")
        master = layout.related("slideMaster")
        role = placeholder.get("type", "")
        lineage += (_placeholders(layout, "idx", placeholder.get("idx", "0")) or _placeholders(layout, "type", role))[
            :1
        ]
        role = role or child(lineage[-1], "*/nvPr/ph").get("type", "body")
        general = "title" if role in TITLES else role if role in FURNITURE else "body"
        lineage += _placeholders(master, "type", general)[:1]
        style = child(master.xml, f"txStyles/{'other' if role in FURNITURE else general}Style")
    transforms = (each.find("xfrm" if each.tag == "graphicFrame" else "spPr/xfrm") for each in lineage)
    transform = next((each for each in transforms if each is not None), NOTHING)
    return Shape(lineage, part, _frame(transform, placing), transform, role, style)


def _placeholders(part: Part, attribute: str, value: str) -> list[Element]:
    shapes = ((each, each.find("*/nvPr/ph")) for each in child(part.xml, "cSld/spTree"))
    return [
        each for each, placeholder in shapes if placeholder is not None and placeholder.get(attribute, "0") == value
    ]


def _frame(transform: Element, placing: Frame, offset: str = "off", extent: str = "ext") -> Frame:
    corner, size = child(transform, offset), child(transform, extent)
    x, y = placing.x + number(corner, "x") * placing.width, placing.y + number(corner, "y") * placing.height
    return Frame(x, y, abs(number(size, "cx")) * placing.width, abs(number(size, "cy")) * placing.height)
