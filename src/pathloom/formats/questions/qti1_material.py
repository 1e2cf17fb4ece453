"""What a QTI 1.2 item shows, as HTML."""

import html
from xml.etree.ElementTree import Element

from pathloom.formats.questions.markup import as_html, blank_mark, loose_html

RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")


def html_of(element: Element, blanks: list[Element] | None = None) -> str:
    """The materials under an element. Those of a response are left out, and `blanks` get a mark in their place."""
    text = element.text or ""
    match element.tag:
        case "mattext" | "mat_formattedtext" if len(element):  # tags that were not escaped
            return as_html("".join(element.itertext()))
        case "mattext" if "html" in element.get("texttype", ""):
            return text
        case "mat_formattedtext":
            return as_html(text) if element.get("type") == "PLAIN_TEXT" else loose_html(text)
        case "mattext" | "matemtext":
            spaced = " " * text[:1].isspace() + as_html(text) + " " * text[-1:].isspace()
            return f"<em>{spaced}</em>" if element.tag == "matemtext" else spaced
        case "matbreak":
            return "<br>"
        case "matimage" | "matapplication" if element.get("uri") or text.strip():
            source = element.get("uri") or f"data:{element.get('imagtype', 'image/jpeg')};base64,{text.strip()}"
            return f'<img src="{html.escape(source)}">'
        case "mataudio" | "matvideo":
            return "<audio></audio>"
        case "altmaterial":
            return ""
    parts = []
    for child in element:
        if blanks and child in blanks:
            parts.append(_blank(child, blanks.index(child)))
        elif child.tag not in RESPONSES and child.get("class") != "RIGHT_MATCH_BLOCK":
            parts.append(html_of(child, blanks))
    return f"<div>{''.join(parts)}</div>" if element.tag in ("flow", "flow_mat") else "".join(parts)


def _blank(response: Element, position: int) -> str:
    """The specification lets the text around a blank stand inside the response."""
    parts = [*response.findall("material"), *response.findall("render_fib/*")]
    text = "".join(blank_mark(position) if part.tag == "response_label" else html_of(part) for part in parts)
    if blank_mark(position) in text:
        return text
    return f"<div>{text} {blank_mark(position)}</div>" if text else blank_mark(position)


def own_html(response: Element) -> str:
    return "".join(map(html_of, response.findall("material")))
