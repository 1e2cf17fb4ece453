"""Finds the messages that the source marks for translation, without gettext's programs."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from django.utils.translation.template import templatize

from pathloom.translation import COURSE_WORDS

Key = tuple[str, str]  # the context, which is mostly empty, and the English

OCCUPATIONS = "content/careers/occupations.yaml"  # unlike a course, it is the same on every site
COURSE = "content/entrepreneurship/course.yaml"
ARGUMENTS = {
    "gettext": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural"),
    "npgettext": ("context", "text", "plural"),
}
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_TEMPLATE_CALL = re.compile(rf"\b(_|n?p?gettext)\(({_STRING}(?:, {_STRING})*)")


@dataclass
class Message:
    plural: str = ""
    files: list[str] = field(default_factory=list)


def find_messages(package: Path) -> dict[Key, Message]:
    """In the order of the source. The command line is left out: it speaks English."""
    found: dict[Key, Message] = {}
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        if path.suffix == ".py" and not name.startswith("cli/"):
            calls = _python_calls(path.read_text("utf-8"))
        elif "/templates/" in name and path.is_file():
            calls = _template_calls(path.read_text("utf-8"))
        elif name == OCCUPATIONS:
            calls = _occupations(path.read_text("utf-8"))
        elif name == COURSE:
            calls = _course_words(path.parent)
        else:
            continue
        for function, strings in calls:
            said = dict(zip(ARGUMENTS[function], strings, strict=False))
            if said.get("text"):
                message = found.setdefault((said.get("context", ""), said["text"]), Message())
                message.plural = said.get("plural", message.plural)
                if name not in message.files:
                    message.files.append(name)
    return found


def _python_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    if "gettext" not in source:
        return
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.alias | ast.Call)]
    imported = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    calls = sorted((node for node in nodes if isinstance(node, ast.Call)), key=lambda call: call.lineno)
    for call in calls:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        function = imported.get(name, name).removesuffix("_lazy").removesuffix("_noop")
        if function in ARGUMENTS:
            yield function, [each.value if isinstance(each, ast.Constant) else "" for each in call.args]


def _template_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    for name, strings in _TEMPLATE_CALL.findall(templatize(source)):
        yield "gettext" if name == "_" else name, ast.literal_eval(f"[{strings}]")


def _occupations(source: str) -> Iterator[tuple[str, list[str]]]:
    data = yaml.safe_load(source)
    yield "gettext", [data["credit"]]
    for each in data["occupations"]:
        asked = (text for question in each["questions"] for text in question.values())
        yield from (("gettext", [text]) for text in (each["direction"], each["description"], *asked))


def _course_words(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """What the course's format has no translations for. The rest is translated in the course's own files."""

    def read(path: Path) -> Any:
        return yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)

    course = read(folder / "course.yaml")
    parts = [course, *(concept for unit in course["units"] for concept in unit["concepts"])]
    parts += [*read(folder / "relations.yaml"), *read(folder / "standards.yaml")]
    words = [
        part.get(name, "") for part in parts for name in ("subject", "definition", "reason", "framework", "statement")
    ]
    words.append(course["title"]["en"])  # as the list of courses keeps it
    sample = read(folder.parent / "peas" / "course.yaml")  # its subjects stand beside the course's in a theme
    words += [concept.get("subject", "") for unit in sample["units"] for concept in unit["concepts"]]
    for path in sorted(folder.glob("resources/*.yaml")):
        words += [word for resource in read(path) for word in resource.get("keywords", ()) if word.isascii()]
    return (("pgettext", [COURSE_WORDS, text]) for text in words)
