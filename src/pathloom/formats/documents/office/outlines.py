"""The outline of a shape, as an SVG path in the shape's own frame."""

import math
from xml.etree.ElementTree import Element

from pathloom.formats.documents.office.package import child, number

# Corners as shares of the width and the height, with the usual proportions of each shape.
_ARROW = [(0, 0.25), (0.6, 0.25), (0.6, 0), (1, 0.5), (0.6, 1), (0.6, 0.75), (0, 0.75)]
_DIAMOND = [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
_POLYGONS: dict[str, list[tuple[float, float]]] = {
    "rect": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
    "rtTriangle": [(0, 0), (1, 1), (0, 1)],
    "diamond": _DIAMOND,
    "flowChartDecision": _DIAMOND,
    "parallelogram": [(0.2, 0), (1, 0), (0.8, 1), (0, 1)],
    "trapezoid": [(0.2, 0), (0.8, 0), (1, 1), (0, 1)],
    "pentagon": [(0.5, 0), (1, 0.38), (0.81, 1), (0.19, 1), (0, 0.38)],
    "hexagon": [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)],
    "homePlate": [(0, 0), (0.82, 0), (1, 0.5), (0.82, 1), (0, 1)],
    "chevron": [(0, 0), (0.82, 0), (1, 0.5), (0.82, 1), (0, 1), (0.18, 0.5)],
    "rightArrow": _ARROW,
    "leftArrow": [(1 - x, y) for x, y in _ARROW],
    "downArrow": [(y, x) for x, y in _ARROW],
    "upArrow": [(y, 1 - x) for x, y in _ARROW],
}
_STROKES: dict[str, list[tuple[float, float]]] = {
    "bentConnector2": [(0, 0), (1, 0), (1, 1)],
    "bentConnector3": [(0, 0), (0.5, 0), (0.5, 1), (1, 1)],
    "leftBrace": [(1, 0), (0.5, 0.04), (0.5, 0.46), (0, 0.5), (0.5, 0.54), (0.5, 0.96), (1, 1)],
    "rightBrace": [(0, 0), (0.5, 0.04), (0.5, 0.46), (1, 0.5), (0.5, 0.54), (0.5, 0.96), (0, 1)],
    "leftBracket": [(1, 0), (0, 0), (0, 1), (1, 1)],
    "rightBracket": [(0, 0), (1, 0), (1, 1), (0, 1)],
}
_COMMANDS = {"moveTo": "M", "lnTo": "L", "cubicBezTo": "C", "quadBezTo": "Q", "close": "Z"}


def outline(properties: Element, width: float, height: float) -> tuple[str, bool]:
    """The path, and whether it can be filled. A shape that is not known here is drawn as a rounded box."""
    if paths := properties.findall("custGeom/pathLst/path"):
        return "".join(_custom(path, width, height) for path in paths), paths[0].get("fill") != "none"
    preset = child(properties, "prstGeom").get("prst", "rect")
    preset = "rect" if preset == "flowChartProcess" else preset
    is_line = preset in ("line", "arc") or ("Connector" in preset and not preset.startswith("flowChart"))
    corners = _POLYGONS.get(preset) or _STROKES.get(preset) or ([(0, 0), (1, 1)] if is_line else [])
    if corners:
        path = "M" + "L".join(f"{x * width:.1f} {y * height:.1f}" for x, y in corners)
        return path + "Z" * (preset in _POLYGONS), preset in _POLYGONS
    is_round = preset in ("ellipse", "flowChartConnector", "donut", "cloud", "wedgeEllipseCallout")
    across, down = (width / 2, height / 2) if is_round else (min(width, height) / 7,) * 2
    arc = f"A{across:.1f} {down:.1f} 0 0 1"
    top = f"M{across:.1f} 0H{width - across:.1f}{arc} {width:.1f} {down:.1f}V{height - down:.1f}"
    bottom = f"{arc} {width - across:.1f} {height:.1f}H{across:.1f}{arc} 0 {height - down:.1f}V{down:.1f}"
    return f"{top}{bottom}{arc} {across:.1f} 0Z", True


def arrowhead(properties: Element, width: float, height: float, *, at_end: bool, size: float) -> str:
    """Of a connector, which runs from one corner of its frame to the opposite one."""
    corners = _STROKES.get(child(properties, "prstGeom").get("prst", ""), [(0, 0), (1, 1)])
    (from_x, from_y), (x, y) = corners[-2:] if at_end else corners[1::-1]
    angle = math.atan2((y - from_y) * height, (x - from_x) * width)
    barbs = (
        f"L{x * width - size * math.cos(angle + turn):.1f} {y * height - size * math.sin(angle + turn):.1f}"
        for turn in (-0.45, 0.45)
    )
    return f"M{x * width:.1f} {y * height:.1f}{''.join(barbs)}Z"


def _custom(path: Element, width: float, height: float) -> str:
    across, down = width / (number(path, "w") or 1), height / (number(path, "h") or 1)
    return "".join(
        _COMMANDS[step.tag] + " ".join(f"{number(at, 'x') * across:.1f} {number(at, 'y') * down:.1f}" for at in step)
        for step in path[:2_000]
        if step.tag in _COMMANDS
    )
