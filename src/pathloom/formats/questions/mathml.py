"""Presentation MathML as LaTeX."""

import re

from selectolax.lexbor import LexborNode

_LAYOUTS = {
    "mfrac": r"\frac{%s}{%s}",
    "msup": "{%s}^{%s}",
    "msub": "{%s}_{%s}",
    "msubsup": "{%s}_{%s}^{%s}",
    "munderover": "{%s}_{%s}^{%s}",
}
_ACCENTS = {"¯": "overline", "‾": "overline", "―": "overline", "^": "hat", "→": "vec", "~": "tilde", "˙": "dot"}
_SIGNS = {ord(sign): "\\" + sign for sign in "{}%#&$_"} | {ord("\\"): r"\backslash "}
_INVISIBLE = re.compile("[\u2061-\u2064]")


def to_latex(node: LexborNode) -> str:
    children = [child for child in node.iter() if child.is_element_node]
    if node.tag in ("mi", "mn", "mo", "mtext", "ms"):
        text = _INVISIBLE.sub("", node.text().strip()).translate(_SIGNS)
        return rf"\text{{{text}}}" if node.tag in ("mtext", "ms") or (len(text) > 1 and text.isalpha()) else text
    if node.tag == "semantics":
        own = [child for child in children if (child.attributes.get("encoding") or "").lower().endswith("tex")]
        return own[0].text().strip() if own else "".join(map(to_latex, children[:1]))
    parts = [to_latex(child) for child in children]
    layout = _LAYOUTS.get(node.tag or "", "")
    if layout and layout.count("%s") == len(parts):
        return layout % tuple(parts)
    match node.tag, parts:
        case "msqrt", _:
            return rf"\sqrt{{{' '.join(parts)}}}"
        case "mroot", [base, index]:
            return rf"\sqrt[{index}]{{{base}}}"
        case "mover", [base, above]:
            return rf"\{_ACCENTS[above]}{{{base}}}" if above in _ACCENTS else rf"\overset{{{above}}}{{{base}}}"
        case "munder", [base, below]:
            return rf"\underset{{{below}}}{{{base}}}"
        case "mfenced", _:
            opening, closing = node.attributes.get("open", "(") or "", node.attributes.get("close", ")") or ""
            between = (node.attributes.get("separators", ",") or " ")[0]
            return opening.translate(_SIGNS) + between.join(parts) + closing.translate(_SIGNS)
        case "mtable", _:
            return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
        case "mtr", _:
            return " & ".join(parts)
    return " ".join(filter(None, parts))
