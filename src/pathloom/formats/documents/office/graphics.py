"""The text of SmartArt and of charts, which Word and PowerPoint keep in parts of their own."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import Span, table_of, tidy
from pathloom.formats.documents.office.package import Part, child, number

MAX_CHART_ROWS, MAX_CHART_SERIES = 30, 10


def graphic_blocks(frame: Element, part: Part, page: int) -> list[Block]:
    if (diagram := frame.find(".//relIds")) is not None:
        return _diagram(part.target(diagram.get("r:dm")).xml, page)
    if (chart := frame.find(".//chart")) is not None:
        return [_chart(part.target(chart.get("r:id")).xml, page)]
    return []


def _text(element: Element) -> str:
    return tidy("\n".join("".join(run.text or "" for run in each.iter("t")) for each in element.iter("p")))


def _diagram(model: Element, page: int) -> list[Block]:
    """As the outline that its author typed."""
    points = {point.get("modelId"): point for point in model.findall("ptLst/pt")}
    below = defaultdict(list)
    for link in sorted(model.findall("cxnLst/cxn"), key=lambda link: -number(link, "srcOrd")):
        if link.get("type", "parOf") == "parOf":
            below[link.get("srcId")].append(link.get("destId"))
    blocks, waiting = [], [(key, 0) for key, point in points.items() if point.get("type") == "doc"]
    while waiting:
        key, depth = waiting.pop()
        if key in points and depth and (text := _text(points[key])):
            blocks.append(Block(BlockKind.ITEM, text, min(depth, 9), page))
        waiting += [(other, depth + 1) for other in below.pop(key, [])]
    return blocks


def _chart(space: Element, page: int) -> Block:
    """As the table of its data."""

    def values(series: Element, path: str) -> dict[int, str]:
        return {number(point, "idx"): point.findtext("v") or "" for point in child(series, path).iter("pt")}

    def rounded(value: str) -> str:
        try:
            return f"{float(value):.10g}"
        except ValueError:
            return value

    series = list(space.iter("ser"))[:MAX_CHART_SERIES]
    names = list(values(series[0], "cat").items())[:MAX_CHART_ROWS] if series else []
    columns = [values(each, "val") for each in series]
    rows = [["", *(each.findtext("tx//v") or "" for each in series)]] if names else []
    rows += [[name, *(rounded(column.get(at, "")) for column in columns)] for at, name in names]
    return table_of(
        [[[Span(cell)] for cell in row] for row in rows], text=_text(child(space, "chart/title")), page=page
    )


def description(properties: Element) -> str:
    """A picture's alternative text, unless it is a file's name or was made up by Office."""
    text = tidy(properties.get("descr") or properties.get("title") or "")
    return "" if re.search(r"\.\w{3,4}$|^https?:|automatically generated|AI-generated|自动生成|AI 生成", text) else text
