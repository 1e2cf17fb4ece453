"""A chart as a group of Word shapes, whose text stays text in any script and needs no font on the server."""

from xml.sax.saxutils import escape

from pathloom.formats.lesson_plan.shapes import PIXEL, group_xml
from pathloom.formats.reports.apa import plain
from pathloom.formats.reports.drawing import WIDTH, Box, Drawing, Label, Shape, Stroke, text_width

TALLEST = 760  # pixels, so that it fits a page under its title
# As in report.css.
_SERIES = "5468DC D2601A 14916F B554B0 7B8498 A88300"
_SHARES = "8C3D10 AD5519 E39A5C EEB988 F6D8B9 DFE3EB CBD3F6 AEBAF1 909FEA 4F61CF 2F3D9E"
COLOURS = {
    **{"ink": "1B2130", "grid": "DFE3EB", "node": "EAEDFC", "on-dark": "FFFFFF", "on-light": "1B2130"},
    **{f"series{at}": colour for at, colour in enumerate(_SERIES.split())},
    **{f"share{at}": colour for at, colour in enumerate(_SHARES.split())},
}


def chart_xml(drawing: Drawing, description: str, first_id: int) -> str:
    """A `w:drawing`. It takes one id, and one more for each shape and for the backdrop."""
    scale = min(1, TALLEST / drawing.height)
    # Without a backdrop, LibreOffice stretches the shapes to fill the group.
    backdrop = Box(0, 0, WIDTH, drawing.height, "on-dark")
    shapes = (_shape(shape, scale, first_id + at) for at, shape in enumerate([backdrop, *drawing.shapes], 1))
    size = f'cx="{round(WIDTH * scale * PIXEL)}" cy="{round(drawing.height * scale * PIXEL)}"'
    return group_xml("".join(shapes), size, f"Figure {first_id}", description, first_id)


def _shape(shape: Shape, scale: float, number: int) -> str:
    fill = f'<a:solidFill><a:srgbClr val="{COLOURS[shape.tone]}"/></a:solidFill>'
    flip = words = ""
    outline: str
    match shape:
        case Box(x, y, width, height):
            outline, look = shape.outline, fill + (f"<a:ln>{_INK}</a:ln>" if shape.tone == "node" else _NO_LINE)
        case Stroke((x1, y1), (x2, y2)):
            x, y, width, height = min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)
            flip = ' flipV="1"' * ((x2 - x1) * (y2 - y1) < 0)
            dashes = '<a:prstDash val="dash"/>' * shape.dashed
            outline, look = "line", f'<a:ln w="{round(1.2 * scale * PIXEL)}">{fill}{dashes}</a:ln>'
        case Label():
            x, width = _span(shape)
            y, height, outline, look = shape.y - 9, 18, "rect", "<a:noFill/>" + _NO_LINE
            words = _words(shape, scale)
    left, top, across, down = (round(each * scale * PIXEL) for each in (x, y, width, height))
    return (
        f'<wps:wsp><wps:cNvPr id="{number}" name="Shape {number}"/><wps:cNvSpPr/><wps:spPr><a:xfrm{flip}>'
        f'<a:off x="{left}" y="{top}"/><a:ext cx="{across}" cy="{down}"/></a:xfrm>'
        f'<a:prstGeom prst="{outline}"><a:avLst/></a:prstGeom>{look}</wps:spPr>{words}'
        '<wps:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/></wps:wsp>'
    )


_INK = f'<a:solidFill><a:srgbClr val="{COLOURS["ink"]}"/></a:solidFill>'
_NO_LINE = "<a:ln><a:noFill/></a:ln>"


def _span(label: Label) -> tuple[float, float]:
    """The left edge and the width of a box with room to spare, inside the drawing."""
    before = {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    room = {"start": WIDTH - label.x, "middle": 2 * min(label.x, WIDTH - label.x), "end": label.x}[label.anchor]
    width = min(1.4 * text_width(label.text) + 8, room)
    return label.x - before * width, width


def _words(label: Label, scale: float) -> str:
    side = {"start": "left", "middle": "center", "end": "right"}[label.anchor]
    return (
        f'<wps:txbx><w:txbxContent><w:p><w:pPr><w:spacing w:before="0" w:after="0" w:line="{round(220 * scale)}" '
        f'w:lineRule="exact"/><w:jc w:val="{side}"/></w:pPr><w:r><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>'
        f'<w:color w:val="{COLOURS[label.tone]}"/><w:sz w:val="{max(2, round(17 * scale))}"/></w:rPr>'
        f"<w:t>{escape(plain(label.text))}</w:t></w:r></w:p></w:txbxContent></wps:txbx>"
    )
