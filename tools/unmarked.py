"""Finds English that would reach a page without passing through a catalogue."""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

_WORD = re.compile(r"[A-Za-z]{2,}")
_VERBATIM = re.compile(r"\w+\.json|[A-Z]+-\d+|O\*NET")  # names and codes
_SENTENCE = re.compile(r"(?:^|[.:] )[A-Z][a-z]*,? [a-z]{2,}\b")
_LABEL = re.compile(r"[A-Z][a-z]+")
_QUOTED = re.compile(r"""(?<!_\()(?<![\w"'])(["'])((?:(?!\1).)*)\1""")
_SCRIPT_TOKEN = re.compile(r"""//.*|/\*[\s\S]*?\*/|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\.)*)`""")
_CLASS_BLOCK = re.compile(r"{% block (width|frame|\w*class\w*) %}.*?{% endblock %}")
_SHOWN_ATTRIBUTES = {"alt", "aria-label", "aria-valuetext", "data-confirm", "data-done", "placeholder", "title"}
_SHOWN_ARGUMENTS = {"label", "help_text", "verbose_name", "empty_label"}
_SHOWN_CALLS = {"InputError", "NotEstimable", "ValidationError", "add_error", "success", "error_page", "form_page"}
NAMES = {
    "Pathloom",
    "CSV",
    "XLSX",
    "xAPI",
    "JSON",
    "DOCX",
    "PDF",
    "SVG",
    "PNG",
    "SPSS",
    "Excel",
    "Word",
    "AUC",
    "MRR",
    "GET",
    "POST",
}


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._verbatim: list[str] = []  # open elements that hold code, or name their own language

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        if tag in ("code", "kbd", "pre", "script", "style") or named.get("lang") == "en" or "translate" in named:
            self._verbatim.append(tag)
        self.texts += [value for name, value in attrs if name in _SHOWN_ATTRIBUTES and value]

    def handle_endtag(self, tag: str) -> None:
        if self._verbatim[-1:] == [tag]:
            self._verbatim.pop()

    def handle_data(self, data: str) -> None:
        if not self._verbatim:
            self.texts.append(data)


def in_template(source: str) -> list[str]:
    """Words outside the translating tags, and worded arguments that lack `_()`."""
    html, found, is_marked = [], [], False
    source = _CLASS_BLOCK.sub("", source)
    for token in Lexer(source).tokenize():
        command = token.contents.partition(" ")[0] if token.token_type == TokenType.BLOCK else ""
        if token.token_type == TokenType.TEXT:
            html.append("" if is_marked else token.contents)
        elif command in ("blocktranslate", "endblocktranslate", "comment", "endcomment"):
            is_marked = not command.startswith("end")
        elif token.token_type != TokenType.COMMENT and command != "translate":
            arguments = re.sub(r"""_\((["']).*?\1\)|date:(["']).*?\2""", "", token.contents)
            found += [text for _, text in _QUOTED.findall(arguments) if _LABEL.match(text)]
            html.append(" ")
    page = _Page()
    page.feed("".join(html))
    page.close()
    return [text.strip() for text in (*found, *page.texts) if set(_WORD.findall(_VERBATIM.sub("", text))) - NAMES]


def in_script(source: str) -> list[str]:
    """A script takes its words from its page, so it holds no sentence."""
    strings = (match[1] or match[2] or match[3] or "" for match in _SCRIPT_TOKEN.finditer(source))
    return [text for text in strings if _SENTENCE.search(text)]


def in_python(source: str) -> list[str]:
    """Unmarked words that are given to a form, a message or an error that users read."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            shown = [each.value for each in node.keywords if each.arg in _SHOWN_ARGUMENTS]
            shown += node.args if _name(node) in _SHOWN_CALLS else []
            found += [text for each in shown for text in _bare(each) if _LABEL.match(text) or _SENTENCE.search(text)]
    return [text for text in found if text not in NAMES]


def translated_too_soon(source: str) -> list[str]:
    """Messages looked up on import, or inside a cached function: every reader would get the first one's language."""
    tree = ast.parse(source)
    imports = [alias for node in tree.body if isinstance(node, ast.ImportFrom) for alias in node.names]
    eager = {each.asname or each.name for each in imports if each.name.endswith(("gettext", "comma_list"))}
    lazy = {each.asname or each.name for each in imports if each.name.endswith("gettext_lazy")}

    def search(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Lambda | ast.Raise) or (isinstance(node, ast.FunctionDef) and not _is_cached(node)):
            return
        if isinstance(node, ast.Call) and _name(node) in eager:
            yield ast.unparse(node)
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.Call) and _name(node.left) in lazy:
            yield ast.unparse(node)  # filling in a lazy message looks it up
        for child in ast.iter_child_nodes(node):
            yield from search(child)

    return list(search(tree))


def _is_cached(function: ast.FunctionDef) -> bool:
    return any(re.match(r"(functools\.)?(lru_)?cache\b", ast.unparse(each)) for each in function.decorator_list)


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _bare(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr | ast.BinOp | ast.IfExp):
        for child in ast.iter_child_nodes(node):
            yield from _bare(child)
