"""Keeps the interface's catalogues in step with the source.

    python -m tools.catalogues update     add new messages and drop those that are gone
    python -m tools.catalogues missing    list what is untranslated or wrongly translated

A message stands in one catalogue only, so it has one translation.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import polib

from tools.messages import Key, Message, find_messages

PACKAGE = Path(__file__).parents[1] / "src" / "pathloom"
FOLDER = PACKAGE / "locale" / "zh_Hans"
COMMON = "common"
HEADER = {"Language": "zh_Hans", "Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=1; plural=0;"}
_PERCENT = r"%(?:\(\w+\))?[-+#0]*\d*(?:\.\d+)?[sdrfgi]"
_PLACEHOLDER = re.compile(rf"%%|({_PERCENT}|\{{\w*(?::[^{{}}]*)?\}})")
_TAG = re.compile(r"</?[a-z][^<>]*>")
_WORDED_ATTRIBUTE = re.compile(r'\b(title|aria-label|alt)="[^"<>]*"')

Catalogues = dict[str, list[polib.POEntry]]


def read_catalogues(folder: Path = FOLDER) -> Catalogues:
    return {path.stem: list(polib.pofile(path, encoding="utf-8")) for path in sorted(folder.glob("*.po"))}


def write_catalogue(path: Path, entries: list[polib.POEntry]) -> None:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header, catalogue.metadata = "Simplified Chinese, model-translated.", HEADER
    catalogue.extend(entries)
    path.write_text(str(catalogue), "utf-8", newline="\n")


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def translation_of(entry: polib.POEntry) -> str:
    return entry.msgstr_plural.get(0, "") or entry.msgstr


def set_translation(entry: polib.POEntry, text: str) -> None:
    entry.msgstr, entry.msgstr_plural = ("", {0: text}) if entry.msgid_plural else (text, {})


def part_of(file: str) -> str:
    """The catalogue of a source file: its app's, or that of its package in the engine, or its layer's."""
    match file.split("/"):
        case ["web", app, _, *_]:
            return app
        case ["engine", package, _, *_]:
            return f"engine-{package}"
        case ["engine" | "formats" as layer, *_]:
            return layer
        case ["content", "entrepreneurship", *_]:
            return "built-in-course"
        case ["content", *_]:
            return "occupations"
    return COMMON


def update(package: Path = PACKAGE, folder: Path = FOLDER) -> None:
    """A message that several parts use starts in `common`. It stays where it is for as long as that part uses it."""
    old = {key_of(entry): (part, entry) for part, entries in read_catalogues(folder).items() for entry in entries}
    new: Catalogues = defaultdict(list)
    for key, message in find_messages(package).items():
        parts = {part_of(file) for file in message.files}
        home, before = old.get(key, ("", polib.POEntry()))
        if home not in {*parts, COMMON}:
            home = parts.pop() if len(parts) == 1 else COMMON
        new[home].append(_entry(key, message, before))
    for path in folder.glob("*.po"):
        if path.stem not in new:
            path.unlink()
    for part, entries in new.items():
        write_catalogue(folder / f"{part}.po", entries)


def _entry(key: Key, message: Message, before: polib.POEntry) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=key[0] or None, msgid=key[1], msgid_plural=message.plural)
    entry.tcomment, entry.flags = before.tcomment, before.flags
    entry.occurrences = [(file, "") for file in message.files[:3]]  # no line numbers, which any edit would change
    set_translation(entry, translation_of(before))
    return entry


def fault_in(entry: polib.POEntry, text: str) -> str:
    """Why this translation would break its page or lose a figure, if it would."""
    english = entry.msgid_plural or entry.msgid
    wanted, given = (set(_PLACEHOLDER.findall(each)) - {""} for each in (english, text))
    if wanted != given:
        return f"placeholders differ: {' '.join(sorted(wanted ^ given))}"
    if _unnamed(english) != _unnamed(text):
        return "placeholders without names must keep their number and order"
    is_format = "%%" in english or any(each.startswith("%") for each in wanted)
    if is_format and "%" in _PLACEHOLDER.sub("", text):
        return "a percent sign must be written %%"
    if _tags(english) != _tags(text):
        return "HTML tags differ"
    # A template does not escape a message, which may stand in an attribute.
    if marks := {mark for mark in "<>\"'" if mark in text and mark not in english}:
        return f"use Chinese punctuation for {' '.join(sorted(marks))}"
    return ""


def _unnamed(text: str) -> list[str]:
    return [each for each in _PLACEHOLDER.findall(text) if each.startswith("%") and "(" not in each]


def _tags(text: str) -> Counter[str]:
    return Counter(_WORDED_ATTRIBUTE.sub(r"\1", tag) for tag in _TAG.findall(text))


def faults(catalogues: Catalogues) -> Iterator[str]:
    for part, entries in catalogues.items():
        for entry in entries:
            if entry.translated() and (fault := fault_in(entry, translation_of(entry))):
                yield f"{part}: {entry.msgid!r}: {fault}"


def untranslated(catalogues: Catalogues) -> list[str]:
    return [f"{part}: {each.msgid!r}" for part, all_ in catalogues.items() for each in all_ if not each.translated()]


def stale(catalogues: Catalogues, package: Path = PACKAGE) -> list[str]:
    """What `update` would add or drop."""
    wanted = Counter((*key, message.plural) for key, message in find_messages(package).items())
    held = Counter((*key_of(entry), entry.msgid_plural) for entries in catalogues.values() for entry in entries)
    return [f"new: {key[1]!r}" for key in wanted - held] + [f"gone: {key[1]!r}" for key in held - wanted]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["update", "missing"])
    if parser.parse_args().command == "update":
        update()
        print(f"{len(untranslated(read_catalogues()))} messages are untranslated.")
        return 0
    catalogues = read_catalogues()
    lines = [*untranslated(catalogues), *faults(catalogues)]
    print("\n".join(lines) or "Every message is translated.")
    return int(bool(lines))


if __name__ == "__main__":
    sys.exit(main())
