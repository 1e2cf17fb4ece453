"""YAML as a tree that knows its lines and guesses no types: `no`, `007`, `1.10` and dates stay text.

The tree is built from the parser's events, so that nesting and aliases are bounded before they cost anything.
"""

import difflib
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

import yaml

from pathloom.errors import InputError
from pathloom.formats.courses.files import decode, error_at
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MAX_DEPTH = 20
MAX_GROWTH = 20  # how many times its own length a file may become through aliases

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "": False}


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    file: str
    line: int
    field: str = ""  # the name that it stands under
    quoted: bool = False

    def error(self, cause: str) -> InputError:
        return error_at(self.file, self.line, cause)

    def expected(self, what: str) -> InputError:
        cause = _("“%(field)s” must be %(what)s.") if self.field else _("This must be %(what)s.")
        if isinstance(self.value, str) and self.value:
            cause += " " + _("It is “%(value)s”.")
        return self.error(cause % {"field": self.field, "what": what, "value": str(self.value)[:60]})

    def string(self) -> str:
        if not isinstance(self.value, str):
            raise self.expected(_("text. Put it in quotes if it has a colon or starts with a bracket"))
        return self.value

    def number(self, *, percent: bool = False) -> float:
        digits = self.value.strip().replace("−", "-") if isinstance(self.value, str) else ""
        digits = digits.removesuffix("%").strip() if percent else digits
        if not _NUMBER.fullmatch(digits) or not math.isfinite(float(digits)):
            raise self.expected(_("a number, written like 1200 or 0.5"))
        return float(Decimal(digits).scaleb(-2) if percent else digits)

    def flag(self) -> bool:
        if not isinstance(self.value, str) or self.value.lower() not in _FLAGS:
            raise self.expected(_("true or false"))
        return _FLAGS[self.value.lower()]

    def items(self) -> "list[Node]":
        """A list. Nothing stands for an empty one, and a lone item needs no brackets."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def mapping(self) -> "dict[str, Node]":
        if self.value and not isinstance(self.value, dict):
            raise self.expected(_("a set of fields, each written as name: value"))
        return self.value if isinstance(self.value, dict) else {}

    def fields(self, required: str, optional: str = "") -> "dict[str, Node]":
        """The fields named in the two lists of words. One that is absent comes back empty."""
        names = [*required.split(), *optional.split()]
        found: dict[str, Node] = {}
        for written, node in self.mapping().items():
            name = written.lower().replace("-", "_")
            if name not in names:
                raise node.error(_unknown_field(written, node, names))
            if name in found:
                raise node.error(_("“%(field)s” is given twice.") % {"field": name})
            found[name] = node
        for name in required.split():
            if name not in found:
                raise self.error(_("“%(field)s” is missing.") % {"field": name})
        return {name: found.get(name) or Node("", self.file, self.line, name) for name in names}

    @property
    def blank(self) -> bool:
        return self.value == "" and not self.quoted


def _unknown_field(name: str, node: Node, names: list[str]) -> str:
    if close := difflib.get_close_matches(name.lower(), names, n=1):
        advice = _("Did you mean “%(field)s”?") % {"field": close[0]}
    elif node.blank:
        advice = _("If it is part of a text that has a comma, put the text in quotes.")
    else:
        advice = _("The fields here are: %(fields)s.") % {"fields": comma_list(names)}
    return _("There is no field “%(field)s”.") % {"field": name[:60]} + " " + advice


def read_yaml(file: str, data: bytes) -> Node:
    text = decode(file, data)
    try:
        return _Builder(file, text).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        raise _syntax_error(file, text.split("\n"), mark.line if mark else 0, str(error.problem)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(int(error.character))), 0)) + 1
        raise error_at(file, line, _("There is an invisible control character. Remove it.")) from None


def _syntax_error(file: str, lines: list[str], at: int, detail: str) -> InputError:
    """Names the usual causes that cannot be seen. The parser may notice one only on the next line."""
    for index, line in list(enumerate(lines))[max(at - 1, 0) : at + 1]:
        if re.match(r" *\t *\S", line):
            return error_at(file, index + 1, _("Indent with spaces, not tabs."))
        if re.match(r"[ -]*(\w+:)?[\u00a0\u3000]|[ -]*[a-z_]+：", line):
            cause = _(
                "Retype the indent and the colon with a plain space and a plain colon, not wide or no-break ones."
            )
            return error_at(file, index + 1, cause)
    cause = _("This is not valid YAML (%(detail)s). Check the indentation.") % {"detail": detail}
    return error_at(file, at + 1, f"{cause} {_quote_advice()}")


def _quote_advice() -> str:
    return _("Put a text in single quotes if it has a colon or starts with a sign such as {, [, *, & or !.")


class _Builder:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # as YAML counts them
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.budget = MAX_GROWTH * len(text) + 10_000  # characters still allowed, counting an alias at its full size
        self.anchors: dict[str, tuple[Node, int]] = {}

    def document(self) -> Node:
        documents = [
            self.node(next(self.events), "", 0) for event in self.events if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if not document.blank]
        if len(documents) > 1:
            raise documents[1].error(_("A second document starts here. Remove the line of three dashes."))
        return documents[0] if documents else Node("", self.file, 1)

    def node(self, event: yaml.Event, field: str, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        node = Node("", self.file, event.start_mark.line + 1, field)
        if depth > MAX_DEPTH:
            raise node.error(_("This is nested too deeply."))
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise node.error(_quote_advice())
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), node)

        budget = self.budget
        self.budget -= 1
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.quoted = event.value, bool(event.style)
            self.budget -= len(event.value)
            if event.value and not event.style:
                self.check_unquoted(event, node)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self.children(field, depth))
        else:
            node.value = self.mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = node, budget - self.budget
        return node

    def check_unquoted(self, event: yaml.ScalarEvent, node: Node) -> None:
        """Refuses valid YAML that silently means something else: `our #1 risk` and `[1,200, 1,500]`."""
        assert event.end_mark
        line, end = self.lines[event.end_mark.line], event.end_mark.column
        if re.match(r" #\d", line[end : end + 3]):
            raise node.error(_("YAML would drop everything from the # on. Put the text in quotes."))
        around = line[max(end - 5, 0) : end + 2]
        thousands = re.fullmatch(r"\d{3}", event.value) and re.match(r"\d,\d{3}", around)
        if thousands and (event.value.startswith("0") or around.endswith(", ")):
            raise node.error(_("YAML would split a number at its comma. Write numbers without commas, as in 1200."))

    def alias(self, anchor: str, place: Node) -> Node:
        if anchor not in self.anchors:
            raise place.error(_quote_advice())
        node, size = self.anchors[anchor]
        self.budget -= size
        if self.budget < 0:
            raise place.error(_("Aliases repeat too much of this file."))
        return node

    def children(self, field: str, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, field, depth + 1)

    def mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for key in self.children("", depth):
            if not isinstance(key.value, str):
                raise key.error(_quote_advice())
            if key.value in fields:
                message = _("“%(field)s” is given twice. Is a dash missing before a new item?")
                raise key.error(message % {"field": key.value})
            fields[key.value] = self.node(next(self.events), key.value, depth + 1)
        if "<<" in fields:
            for merged in fields.pop("<<").items():
                fields = merged.mapping() | fields
        return fields
