"""A theme's map as a group of Word shapes, whose text stays text in any script and which a teacher can edit."""

from colorsys import hls_to_rgb
from xml.sax.saxutils import escape, quoteattr

from pathloom.formats.lesson_plan.drawing import Box, Drawing, Line

HUES = (130, 220, 42, 275, 182, 352, 80, 312, 20, 200, 248, 158)  # as in themes/map.css
INK, EDGE = "1B2130", "848CA0"
PIXEL = 9525  # in Word's units, at 96 to the inch
WIDEST, TALLEST = 640, 620  # pixels, so that it fits a page under the title
LARGEST_SCALE = 1.1
_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" '
    'xmlns:wpg="http://schemas.microsoft.com/office/word/2010/wordprocessingGroup"'
)


def colour(tone: int, lightness: float, saturation: float) -> str:
    return "".join(f"{round(255 * part):02X}" for part in hls_to_rgb(HUES[tone] / 360, lightness, saturation))


def map_xml(drawing: Drawing, description: str, first_id: int) -> str:
    """A `w:drawing`. Its shapes are numbered on from `first_id`, since no two in a document may share an id."""
    pen = _Pen(min(LARGEST_SCALE, WIDEST / drawing.width, TALLEST / drawing.height), first_id)
    shapes = [
        *map(pen.line, drawing.lines),
        *(pen.box(box, drawing) for box in drawing.boxes),
        *(pen.number(line) for line in drawing.lines if line.number),
    ]
    size = f'cx="{pen.units(drawing.width)}" cy="{pen.units(drawing.height)}"'
    return group_xml("".join(shapes), size, f"Map {first_id}", description, first_id)


def group_xml(shapes: str, size: str, name: str, description: str, first_id: int) -> str:
    return (
        f'<w:drawing {_NAMESPACES}><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>'
        f'<wp:docPr id="{first_id}" name="{name}" descr={quoteattr(description)}/><a:graphic>'
        '<a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingGroup">'
        f'<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/>'
        f'<a:chOff x="0" y="0"/><a:chExt {size}/></a:xfrm></wpg:grpSpPr>{shapes}</wpg:wgp>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing>"
    )


class _Pen:
    def __init__(self, scale: float, last_id: int) -> None:
        self.scale, self.last_id = scale, last_id

    def units(self, pixels: float) -> int:
        return round(pixels * self.scale * PIXEL)

    def box(self, box: Box, drawing: Drawing) -> str:
        look = _preset("roundRect") + _fill(colour(box.tone, 0.93, 0.7))
        look += f'<a:ln w="{self.units(1.5)}">{_fill(colour(box.tone, 0.5, 0.5))}</a:ln>'
        text = self._paragraph(box.subject, 10, colour(box.tone, 0.24, 0.75), bold=True)
        text += "".join(self._paragraph(line, 12, INK) for line in box.lines)
        return self._shape(box.x, box.y, drawing.box_width, drawing.box_height, look, text)

    def number(self, line: Line) -> str:
        text = self._paragraph(str(line.number), 10, "FFFFFF", bold=True)
        return self._shape(line.label[0] - 10, line.label[1] - 10, 20, 20, _preset("ellipse") + _fill(INK), text)

    def line(self, line: Line) -> str:
        xs, ys = zip(*(point for curve in line.curves for point in curve), strict=True)
        left, top, width, height = min(xs), min(ys), max(max(xs) - min(xs), 1), max(ys) - min(ys)
        path = ""
        for curve in line.curves:
            start, *rest = (f'<a:pt x="{self.units(x - left)}" y="{self.units(y - top)}"/>' for x, y in curve)
            move = "lnTo" if path else "moveTo"
            path += f"<a:{move}>{start}</a:{move}><a:cubicBezTo>{''.join(rest)}</a:cubicBezTo>"
        stroke = _fill(INK) + '<a:prstDash val="sysDash"/>' if line.number else _fill(EDGE)
        stroke += '<a:tailEnd type="triangle"/>' if line.arrow else ""
        look = (
            f'<a:custGeom><a:pathLst><a:path w="{self.units(width)}" h="{self.units(height)}" fill="none">{path}'
            f'</a:path></a:pathLst></a:custGeom><a:noFill/><a:ln w="{self.units(1.5)}">{stroke}</a:ln>'
        )
        return self._shape(left, top, width, height, look)

    def _shape(self, x: float, y: float, width: float, height: float, look: str, text: str = "") -> str:
        self.last_id += 1
        return (
            f'<wps:wsp><wps:cNvPr id="{self.last_id}" name="Shape {self.last_id}"/><wps:cNvSpPr/><wps:spPr><a:xfrm>'
            f'<a:off x="{self.units(x)}" y="{self.units(y)}"/>'
            f'<a:ext cx="{self.units(width)}" cy="{self.units(height)}"/></a:xfrm>{look}</wps:spPr>'
            + (text and f"<wps:txbx><w:txbxContent>{text}</w:txbxContent></wps:txbx>")
            + '<wps:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/></wps:wsp>'
        )

    def _paragraph(self, text: str, pixels: int, ink: str, *, bold: bool = False) -> str:
        half_points, twips = max(2, round(pixels * self.scale * 1.5)), round(pixels * self.scale * 17.5)
        return (
            f'<w:p><w:pPr><w:spacing w:before="0" w:after="0" w:line="{twips}" w:lineRule="exact"/>'
            f'<w:jc w:val="center"/></w:pPr><w:r><w:rPr>{"<w:b/>" * bold}<w:color w:val="{ink}"/>'
            f'<w:sz w:val="{half_points}"/></w:rPr><w:t>{escape(text)}</w:t></w:r></w:p>'
        )


def _preset(name: str) -> str:
    return f'<a:prstGeom prst="{name}"><a:avLst/></a:prstGeom>'


def _fill(value: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{value}"/></a:solidFill>'
