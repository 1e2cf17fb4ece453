"""Course text as HTML that is safe to put in a page, with no script, no style and nothing from another host."""

import html
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import tostring

import nh3
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pathloom.engine.graph.texts import image_name

MAX_LATEX_LENGTH = 4_000

_FORMULA = re.compile(rf"\$\$((?:\\.|[^\\$]|\$(?!\$)){{1,{MAX_LATEX_LENGTH}}})\$\$", re.DOTALL)
# Macros can grow without bound as they expand.
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|providecommand|[gex]?def|let|DeclareMath)(?![a-z])")
_THOUSANDS = re.compile(r"(?<=\d)</mn><mo>,</mo><mn>(?=\d{3}(?!\d))")

_HTML_TAGS = "a blockquote br code em h2 h3 h4 h5 h6 hr img li ol p pre s strong table tbody td th thead tr ul"
_MATH_TAGS = (
    "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace msqrt mstyle "
    "msub msubsup msup mtable mtd mtext mtr munder munderover"
)
_MATH_ATTRIBUTES = (
    "accent accentunder columnalign columnlines columnspacing depth display displaystyle fence form height largeop "
    "linethickness lspace mathvariant maxsize minsize movablelimits notation rowlines rowspacing rspace scriptlevel "
    "separator stretchy voffset width"
)
_CLEANER = nh3.Cleaner(
    tags={*_HTML_TAGS.split(), *_MATH_TAGS.split()},
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt", "title"},
        "ol": {"start"},
        "td": {"align"},
        "th": {"align"},
        **{tag: set(_MATH_ATTRIBUTES.split()) for tag in _MATH_TAGS.split()},
    },
    url_schemes={"http", "https", "mailto"},
)


def render_markdown(text: str, *, image_url: Callable[[str], str], inline: bool = False) -> str:
    """`image_url` turns a name under images/ into its address. `inline` gives no blocks, as for a label."""
    render = _MARKDOWN.renderInline if inline else _MARKDOWN.render
    return _CLEANER.clean(render(text.strip() if inline else text, {"image_url": image_url}))


@lru_cache(maxsize=1024)
def _mathml(latex: str, display: str) -> str:
    """A formula that cannot be typeset shows as its source."""
    source = f"<code>{html.escape(latex)}</code>"
    if _MACRO.search(latex):
        return source
    try:
        # A bare % would start a comment, and silently drop the rest of the formula.
        root = convert_to_element(re.sub(r"(?<!\\)%", r"\\%", latex), display=display)
        # The library's own serialiser leaves the < of \text{<b>} unescaped.
        for element in root.iter():
            element.text = html.unescape(element.text or "")
        return _THOUSANDS.sub(",", tostring(root, encoding="unicode", short_empty_elements=False))
    except Exception:  # the library's errors share no base class
        return source


def _inline_formula(state: StateInline, silent: bool) -> bool:
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        state.push("formula", "math", 0).content = found[1]
    state.pos = found.end()
    return True


def _block_formula(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A formula that has its lines to itself."""
    found = _FORMULA.match(state.src, state.bMarks[line] + state.tShift[line])
    if not found or state.is_code_block(line) or re.search(r"\n\s*\n", found[1]):
        return False
    last = line + found[1].count("\n")
    if last >= end_line or state.src[found.end() : state.eMarks[last]].strip():
        return False
    if not silent:
        latex = state.getLines(line, last + 1, state.blkIndent, False).strip()[2:-2]
        state.push("formula", "math", 0).content = latex
        state.line = last + 1
    return True


def _render_formula(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    return _mathml(tokens[at].content.strip(), "block" if tokens[at].block else "inline")


def _render_image(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    token = tokens[at]
    source = str(token.attrs["src"])
    name = image_name(source)
    if name is not None:
        token.attrs["src"] = env["image_url"](name)
        return renderer.image(tokens, at, options, env)
    label = html.escape(token.content or source)
    return f'<a href="{html.escape(source)}">{label}</a>' if re.match(r"https?://", source) else label


def _render_cell(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """A strict content security policy ignores `style`, but not `align`."""
    if style := tokens[at].attrs.pop("style", None):
        tokens[at].attrs["align"] = str(style).removeprefix("text-align:")
    return renderer.renderToken(tokens, at, options, env)


def _render_heading(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """The page has the only h1."""
    if tokens[at].tag == "h1":
        tokens[at].tag = "h2"
    return renderer.renderToken(tokens, at, options, env)


def _build_markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    markdown.inline.ruler.before("escape", "formula", _inline_formula)
    markdown.block.ruler.before("table", "formula", _block_formula, {"alt": ["paragraph", "blockquote", "list"]})
    markdown.add_render_rule("formula", _render_formula)
    markdown.add_render_rule("image", _render_image)
    for name in ("th_open", "td_open"):
        markdown.add_render_rule(name, _render_cell)
    for name in ("heading_open", "heading_close"):
        markdown.add_render_rule(name, _render_heading)
    return markdown


_MARKDOWN = _build_markdown()
