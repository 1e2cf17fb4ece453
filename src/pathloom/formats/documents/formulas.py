"""Formulas, from each way of writing them, as LaTeX."""

import re
import unicodedata
from typing import Any
from xml.etree.ElementTree import Element

from pathloom.formats.documents.content import WIDE

# Between single dollars, as Pandoc has it: no space inside either sign, and no digit after the second. A price starts
# with a digit, so a formula that does must not run on into words or end where another price would start.
FORMULA = re.compile(
    r"\$\$((?:[^$]|\$(?!\$)){1,4000}?)\$\$|\\\((.{1,1000}?)\\\)|\\\[(?=[^\]]{0,400}[\\=^_])(.{1,4000}?)\\\]"
    rf"|(?<![A-Z\\$])\$(?![\s$]|\d[\d,.]*(?:[ -]?[A-Za-z]{{3}}|[,.;]? [a-z]{{2}} |[{WIDE}]))"
    r"((?:\\.|[^$\\]){1,1000}?)(?<![\s(/])(?<!\d[–-])\$(?![\d$])",
    re.DOTALL,
)
_PLAIN = "0123456789+-−=()n"
_RAISED, _LOWERED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")
_MATHML = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{0}^{{{1}}}",
    "msub": "{0}_{{{1}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}",
    "munder": "{0}_{{{1}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
}
_OFFICE = {
    "f": r"\frac{{{num}}}{{{den}}}",
    "sSup": "{e}^{{{sup}}}",
    "sSub": "{e}_{{{sub}}}",
    "sSubSup": "{e}_{{{sub}}}^{{{sup}}}",
    "sPre": "{{}}_{{{sub}}}^{{{sup}}}{e}",
    "rad": r"\sqrt[{deg}]{{{e}}}",
    "limLow": "{e}_{{{lim}}}",
    "limUpp": "{e}^{{{lim}}}",
    "bar": r"\overline{{{e}}}",
    "func": r"{fName}\,{e}",
}
_ACCENTS = {"\u0304": "bar", "\u0305": "bar", "\u20d7": "vec", "\u0303": "tilde", "\u0307": "dot"}
# The letters and signs of the Symbol font, which older files hold by their place in it.
_SYMBOLS = dict(
    zip(
        b"abcdefghiklmnpqrstuwxyzDFGLPQSWY\xa3\xa5\xab\xac\xae\xb0\xb1\xb3\xb4\xb8\xb9\xbb\xde",
        "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩΨ≤∞↔←→°±≥×÷≠≈⇒",
        strict=True,
    )
)


def script(text: str, *, raised: bool) -> str:
    """A superscript or subscript, so that 10 to the 3rd does not read as 103."""
    return text.translate(_RAISED if raised else _LOWERED) if set(text.strip()) <= set(_PLAIN) else text


def symbol(font: str, code: str) -> str:
    """A sign that Office keeps as a hexadecimal place in a font of symbols."""
    place = int(code[-2:], 16) if re.fullmatch(r"[0-9a-fA-F]{2,4}", code) else 0
    if font.startswith("Wingdings"):
        return "→" if place in (0xE0, 0xE8) else ""  # what Office makes of a typed "-->"
    return _SYMBOLS.get(place, "")


def mathml_text(node: Any, depth: int = 0) -> str:
    if not depth:
        source = node.css_first("annotation[encoding='application/x-tex']")
        if latex := (source.text() if source else node.attributes.get("alttext")):
            return latex
    children = [child for child in node.iter() if child.is_element_node and not child.tag.startswith("annotation")]
    if not children or depth > 40:
        text = _escape(node.text().strip())
        return rf"\text{{{text}}}" if node.tag == "mtext" else text
    parts = [mathml_text(child, depth + 1) for child in children]
    if node.tag in _MATHML:
        return _MATHML[node.tag].format(*parts, "", "")
    return rf"\sqrt{{{''.join(parts)}}}" if node.tag == "msqrt" else "".join(parts)


def office_formula(element: Element) -> str:
    """An equation of Word or PowerPoint, between its dollar signs."""
    latex = _office(element).replace("_{}", "").replace("^{}", "").replace(r"\sqrt[]", r"\sqrt").strip()
    return f"$${latex}$$" if latex else ""


def _office(element: Element) -> str:
    tag = element.tag
    if tag == "t":
        return _escape(element.text or "")
    if tag.endswith("Pr") or tag == "del":
        return ""

    def setting(name: str, default: str) -> str:
        found = element.find(f"{tag}Pr/{name}")
        return default if found is None else found.get("val", default)

    children = [(child.tag, _office(child)) for child in element]
    parts = dict.fromkeys(("e", "num", "den", "sub", "sup", "deg", "lim", "fName"), "") | dict(children)
    members = [text for name, text in children if name in ("e", "mr")]
    if tag in _OFFICE:
        return _OFFICE[tag].format_map(parts)
    if tag == "nary":
        return f"{setting('chr', '∫')}_{{{parts['sub']}}}^{{{parts['sup']}}}{parts['e']}"
    if tag == "d":
        return _escape(setting("begChr", "(")) + setting("sepChr", "|").join(members) + _escape(setting("endChr", ")"))
    if tag == "acc":
        return rf"\{_ACCENTS.get(setting('chr', ''), 'hat')}{{{parts['e']}}}"
    if tag in ("m", "eqArr"):
        return r"\begin{matrix}" + r" \\ ".join(members) + r"\end{matrix}"
    return " & ".join(members) if tag == "mr" else "".join(text for _name, text in children)


def _escape(text: str) -> str:
    letters = re.sub(r"[\U0001d400-\U0001d7ff]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return re.sub(r"[{}%#$]", r"\\\g<0>", re.sub(r"[\u2061-\u2064]", " ", letters))
