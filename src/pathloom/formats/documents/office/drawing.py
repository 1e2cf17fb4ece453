"""A slide as an SVG image: near enough to PowerPoint's for a student to know it again."""

import base64
from collections.abc import Sequence
from itertools import accumulate, islice
from xml.etree.ElementTree import Element

from pathloom.formats.documents.content import Span
from pathloom.formats.documents.office.colours import NONE, Palette
from pathloom.formats.documents.office.graphics import graphic_blocks
from pathloom.formats.documents.office.outlines import arrowhead, outline
from pathloom.formats.documents.office.package import NOTHING, Part, child, number
from pathloom.formats.documents.office.shapes import (
    EMU,
    Frame,
    Paragraph,
    Run,
    Shape,
    paragraphs_of,
    shapes_in,
    shapes_of,
)
from pathloom.formats.documents.office.typesetting import FONTS, TextBox
from pathloom.formats.documents.pictures import MAX_SIDE, figure_bytes

MAX_SHAPES = 1_500
MAX_BYTES = 3_000_000  # after which a slide's further shapes are left out
_PLAIN_TABLES = ("{2D5ABB26", "{5940675A")  # "No Style", without and with a grid


def draw_slide(slide: Part) -> bytes:
    size = child(slide.package.main.xml, "sldSz")
    page = Frame(0, 0, max(number(size, "cx", 9_144_000) / EMU, 1), max(number(size, "cy", 6_858_000) / EMU, 1))
    layout = slide.related("slideLayout")
    layers = [slide, layout, layout.related("slideMaster")]
    painter = _Painter(Palette(slide), MAX_SIDE / max(page.width, page.height))
    shown = 1 + next((at for at, part in enumerate(layers) if part.xml.get("showMasterSp") in ("0", "false")), 2)
    shapes = (
        shape for part in reversed(layers[:shown]) for shape in shapes_of(part) if part is slide or not shape.role
    )
    drawn = painter.background(layers, page)
    for shape in islice(shapes, MAX_SHAPES):
        if len(drawn) + len(more := painter.shape(shape)) < MAX_BYTES:
            drawn += more
    head = (
        f'width="{page.width * painter.pixels:.0f}" height="{page.height * painter.pixels:.0f}" font-family="{FONTS}"'
    )
    box = f'viewBox="0 0 {page.width:.1f} {page.height:.1f}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box} {head}>{drawn}</svg>'.encode()


def _place(frame: Frame) -> str:
    return f'x="{frame.x:.1f}" y="{frame.y:.1f}" width="{frame.width:.1f}" height="{frame.height:.1f}"'


class _Painter:
    def __init__(self, palette: Palette, pixels: float) -> None:
        self.palette = palette
        self.pixels = pixels  # to a point

    def background(self, layers: Sequence[Part], page: Frame) -> str:
        part = next((part for part in layers if part.xml.find("cSld/bg") is not None), layers[0])
        given = child(part.xml, "cSld/bg/*")
        colour = self.palette.fill([given]) or self.palette.colour(given) or self.palette.named("bg1")
        white = f'<rect {_place(page)} fill="#fff"/><rect {_place(page)} fill="{colour}"/>'
        return white + self._picture(child(given, "blipFill"), part, page)

    def shape(self, shape: Shape) -> str:
        frame, element = shape.frame, shape.element
        if element.tag == "graphicFrame":
            return self._graphic(shape)
        own = frame._replace(x=0, y=0)
        across, down = (-1 if shape.transform.get(flip) in ("1", "true") else 1 for flip in ("flipH", "flipV"))
        middle = f"translate({frame.x + frame.width / 2:.1f} {frame.y + frame.height / 2:.1f})"
        turned = f"{middle} rotate({number(shape.transform, 'rot') / 60_000:.1f})"
        back = f"translate({-frame.width / 2:.1f} {-frame.height / 2:.1f})"
        body = self._outline(shape) + self._picture(child(element, ".//blipFill"), shape.part, own)
        drawn = f'<g transform="{turned} scale({across} {down}) {back}">{body}</g>' if body else ""
        settings = [child(each, "txBody/bodyPr") for each in shape.lineage]
        colour = self.palette.colour(child(element, "style/fontRef"))
        box = TextBox(paragraphs_of(child(element, "txBody"), shape), self.palette, colour, settings)
        if (area := element.find("txXfrm")) is not None and (wide := number(child(shape.transform, "ext"), "cx")):
            # SmartArt says where in a shape its text stands, and turns the text back upright.
            scale, corner, extent = frame.width / wide, child(area, "off"), child(area, "ext")
            x, y = ((number(corner, key) - number(child(shape.transform, "off"), key)) * scale for key in "xy")
            return drawn + box.draw(
                Frame(frame.x + x, frame.y + y, number(extent, "cx") * scale, number(extent, "cy") * scale)
            )
        text = box.draw(own)
        return drawn + (f'<g transform="{turned} {back}">{text}</g>' if text else "")

    def _outline(self, shape: Shape) -> str:
        properties, size = [child(each, "spPr") for each in shape.lineage], shape.frame[2:]
        lines = [child(each, "ln") for each in properties]
        fill = self.palette.fill(properties) or self._styled(shape, "fillRef")
        stroke = self.palette.fill(lines) or self._styled(shape, "lnRef")
        path, closed = outline(properties[0], *size)
        fill = fill if closed else NONE
        if fill == stroke == NONE:
            return ""
        weight = max(number(lines[0], "w", EMU) / EMU, 0.5)
        dashed = child(lines[0], "prstDash").get("val", "solid") != "solid"
        look = f'stroke="{stroke}" stroke-width="{weight:.1f}"' + f' stroke-dasharray="{3 * weight:.1f}"' * dashed
        drawn = f'<path d="{path}" fill="{fill}" {look}/>'
        for end in ("headEnd", "tailEnd"):
            if (
                child(lines[0], end).get("type", "none") != "none"
                and not closed
                and properties[0].find("custGeom") is None
            ):
                head = arrowhead(properties[0], *size, at_end=end == "tailEnd", size=6 + 2 * weight)
                drawn += f'<path d="{head}" fill="{stroke}"/>'
        return drawn

    def _styled(self, shape: Shape, reference: str) -> str:
        given = child(shape.element, f"style/{reference}")
        return (number(given, "idx") and self.palette.colour(given)) or NONE

    def _picture(self, fill: Element, part: Part, frame: Frame) -> str:
        if fill is NOTHING or min(frame.width, frame.height) < 1:
            return ""
        left, top, right, bottom = (number(child(fill, "srcRect"), side) / 100_000 for side in "ltrb")
        width, height = frame.width / max(1 - left - right, 0.01), frame.height / max(1 - top - bottom, 0.01)
        side = min(max(round(max(width, height) * self.pixels), 16), MAX_SIDE)
        data = figure_bytes(part.target(child(fill, "blip").get("r:embed")).data(), side)
        if not data:
            return f'<rect {_place(frame)} fill="#8882"/>'
        source = (
            f"data:image/{'webp' if data.startswith(b'RIFF') else 'svg+xml'};base64,{base64.b64encode(data).decode()}"
        )
        whole = Frame(-left * width, -top * height, width, height)
        return f'<svg {_place(frame)}><image {_place(whole)} preserveAspectRatio="none" href="{source}"/></svg>'

    def _graphic(self, shape: Shape) -> str:
        element, part, frame = shape.element, shape.part, shape.frame
        if (table := element.find("graphic/graphicData/tbl")) is not None:
            return self._table(table, shape)
        model = part.target(child(element, ".//relIds").get("r:dm")).xml
        drawing = part.target(child(model, ".//dataModelExt").get("relId"))
        if (tree := drawing.xml.find("spTree")) is not None:
            shapes = shapes_in(tree, drawing, Frame(frame.x, frame.y, 1 / EMU, 1 / EMU))
            return "".join(self.shape(each) for each in islice(shapes, MAX_SHAPES) if each.element.tag == "sp")
        # A chart, or SmartArt that was saved without its drawing, shows as what it says.
        blocks = graphic_blocks(element, part, 0)
        texts = [
            text for block in blocks for text in (block.text, *("  ·  ".join(filter(None, row)) for row in block.rows))
        ]
        if not any(texts):
            return self._picture(child(element, ".//blipFill"), part, frame)
        paragraphs = [Paragraph([Run(Span(text), [])], 0, "", []) for text in texts if text]
        return f'<rect {_place(frame)} fill="#8881" stroke="#888"/>' + TextBox(paragraphs, self.palette, None).draw(
            frame
        )

    def _table(self, table: Element, shape: Shape) -> str:
        palette, frame, settings = self.palette, shape.frame, child(table, "tblPr")
        edges = [0.0, *accumulate(number(column, "w") / EMU for column in table.findall("tblGrid/gridCol"))]
        themed = not settings.findtext("tableStyleId", _PLAIN_TABLES[0]).startswith(_PLAIN_TABLES)
        rows: list[list[tuple[Element, float, float, TextBox]]] = []
        heights = []
        for row in table.findall("tr")[:100]:
            header = themed and not rows and settings.get("firstRow") == "1"
            rows.append([])
            for at, cell in enumerate(row.findall("tc")[: len(edges) - 1]):
                if not cell.get("hMerge") and not cell.get("vMerge"):
                    width = edges[min(at + max(number(cell, "gridSpan"), 1), len(edges) - 1)] - edges[at]
                    paragraphs = paragraphs_of(child(cell, "txBody"), shape)
                    colour = palette.named("lt1" if header else "dk1") if themed else None
                    rows[-1].append(
                        (cell, edges[at], width, TextBox(paragraphs, palette, colour, [child(cell, "tcPr")]))
                    )
            needed = (box.height(width) for cell, _x, width, box in rows[-1] if not cell.get("rowSpan"))
            heights.append(max([number(row, "h") / EMU, *needed]))
        drawn, accent = "", palette.named("accent1")[:7]
        for at, cells in enumerate(rows):
            header = not at and settings.get("firstRow") == "1"
            for cell, x, width, box in cells:
                height = sum(heights[at : at + max(number(cell, "rowSpan"), 1)])
                area = Frame(frame.x + x, frame.y + sum(heights[:at]), width, height)
                if themed:
                    drawn += f'<rect {_place(area)} fill="{palette.named("lt1")}"/>'
                banded = accent + ("ff" if header else "44" if at % 2 else "22") if themed else NONE
                fill = palette.fill([child(cell, "tcPr")]) or banded
                drawn += f'<rect {_place(area)} fill="{fill}" stroke="{"#fff" if themed else "#888"}"/>' + box.draw(
                    area
                )
        return drawn
