"""Markdown, read by way of HTML since it may hold any."""

import html
import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from pathloom.formats.documents.content import WIDE, Content, tidy
from pathloom.formats.documents.formulas import FORMULA
from pathloom.formats.documents.html import BLOCK_TAGS, read_html

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n((?:#.*\n)*[\w-]+ ?[:=].*\n(?:.*\n){0,200}?)(?:\1|\.\.\.)[ \t]*(?:\n|$)"
)
_TITLE = re.compile(r"^title ?[:=] *[\"']?(.*?)[\"']? *$", re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r"^( *(```|~~~).*?(?:^ *\2|\Z))", re.MULTILINE | re.DOTALL)
_DISPLAYED = re.compile(r"^ *\$\$(?:[^$\n]*\n){1,60}?[^$\n]*\$\$ *$", re.MULTILINE)
_DEFINITION = re.compile(r"^([^\s:#].{0,100})\n\n?: +(.+(?:\n +\S.*)*)", re.MULTILINE)
_BOLD_LEADS = re.compile(r"^(\*\*.+\n)(?=\*\*)", re.MULTILINE)  # entries with no blank line between them
_ANCHOR = re.compile(r"^(#.*?) \{[#.-][^{}\n]*\} *$", re.MULTILINE)
# CommonMark does not close bold between a bracket and a Chinese character, though authors expect it to.
_WIDE_BOLD = re.compile(rf"\*\*(?=\S)([^*\n]{{0,100}}[{WIDE}][^*\n]{{0,100}})(?<=\S)\*\*")
_INLINE_TAGS = "a abbr b br cite code del dfn em font i img kbd mark math s small span strong sub sup u".split()  # noqa: SIM905


def read_markdown(text: str) -> Content:
    front = _FRONT_MATTER.match(text)
    parts = _FENCE.split(text[front.end() :] if front else text)
    prepared = "".join(_prepare(part) if at % 3 == 0 else part for at, part in enumerate(parts) if at % 3 != 2)
    content = read_html(_parser().render(prepared), whole_page=False)
    if front and (title := _TITLE.search(front[2])):
        content.title = tidy(title[1])
    return content


def _prepare(text: str) -> str:
    """What other dialects have and CommonMark lacks."""
    text = _DISPLAYED.sub(lambda found: found[0].replace("\n", " "), text)  # or a line of it could start a list
    text = _WIDE_BOLD.sub("**\u2060\\1\u2060**", text)  # a word joiner, which is dropped again
    text = _BOLD_LEADS.sub("\\1\n", text)
    return _DEFINITION.sub(_definition, _ANCHOR.sub(r"\1", text))


def _definition(found: re.Match[str]) -> str:
    term, meaning = (_parser().renderInline(part) for part in found.groups())
    return f"\n<dl><dt>{term}</dt><dd>{meaning}</dd></dl>\n"


def _formula(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] in "$\\" and FORMULA.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        latex = html.escape(found[found.lastindex or 0])
        state.push("html_inline", "", 0).content = f'<math alttext="{latex}"></math>'
    state.pos = found.end()
    return True


def _not_a_tag(state: StateInline, silent: bool) -> bool:
    """The <T> of List<T> is text."""
    found = state.src[state.pos] == "<" and re.match(r"</?(\w+)[\s>]", state.src[state.pos : state.pos + 40])
    if not found or found[1] in BLOCK_TAGS or found[1] in _INLINE_TAGS or found[1].startswith("m"):
        return False
    if not silent:
        state.pending += "<"
    state.pos += 1
    return True


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # no link is kept
    parser.inline.ruler.before("escape", "formula", _formula)
    parser.inline.ruler.before("html_inline", "not_a_tag", _not_a_tag)
    return parser
