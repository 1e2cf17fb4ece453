"""A course's standards: their keys, adding a file's to them, and following their cross-links."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256

from pathloom.engine.course import CrossLink, Standard
from pathloom.engine.extraction.keys import slug
from pathloom.engine.extraction.levels import level_of

_PUBLISHER = re.compile(r"^(?:ccss\.(?:math\.(?:content|practice)\.|ela-literacy\.)?|ngss[.:])")


def standard_key(framework: str, code: str, distinction: str = "") -> str:
    """At most 90 characters. `distinction` tells apart statements that share a code or have none."""
    digest = sha256(f"{framework}\n{code}\n{distinction}".encode()).hexdigest()[:8]
    return "-".join([slug(framework), *([slug(code)] if code else []), digest])


def code_key(code: str) -> str:
    """The same for `CCSS.Math.Content.HSS-ID.A.1` and `HSS.ID.A.1`, and for `4.NF.B.3c` and `4.NF.B.3.c`."""
    code = unicodedata.normalize("NFKC", code).casefold().strip()
    if "://" in code:
        return code.partition("://")[2].removeprefix("www.").rstrip("/")
    return ".".join(re.findall(r"\d+|[^\W\d_]+", _PUBLISHER.sub("", code)))


def add_standards(existing: Sequence[Standard], new: Iterable[Standard]) -> tuple[Standard, ...]:
    """A course's standards after adding those read from files. Adding the same again changes nothing.

    A statement that the course has (by key, by its publisher's identifier, or by code and wording) keeps its key, so
    its alignments hold, and keeps a level that the teacher corrected. Nothing is removed.

    A table of cross-links is read as standards with a code and links but no statement. These never enter the result:
    their links go to the statements with that code, here or in `existing`. `unplaced_links` names those that found
    none. For a table that arrived before its statements, pass it again with them.
    """
    new = list(new)
    merged = {each.key: each for each in existing}
    known = {mark: each.key for each in existing for mark in _marks(each)}
    keys: dict[str, str] = {}
    for each in new:
        if each.statement:
            same = (known[mark] for mark in _marks(each) if mark in known)
            keys[each.key] = each.key if each.key in merged else next(same, each.key)
    for each in new:
        if each.statement:
            key = keys[each.key]
            placed = replace(each, key=key, parent=keys.get(each.parent, each.parent))
            merged[key] = _updated(merged[key], placed) if key in merged else placed
    finder = StandardFinder(merged.values())
    for each in new:
        for source in [] if each.statement else finder.find(each.code):
            merged[source.key] = replace(merged[source.key], links=_joined(merged[source.key].links, each.links))
    return tuple(merged.values())


def unplaced_links(standards: Sequence[Standard], new: Iterable[Standard]) -> list[str]:
    """The codes in a table of cross-links that none of `standards` has."""
    finder = StandardFinder(standards)
    return [each.code for each in new if not each.statement and not finder.find(each.code)]


class StandardFinder:
    """Finds the statements that a cross-link's target names."""

    def __init__(self, standards: Iterable[Standard]) -> None:
        self._named: dict[str, list[Standard]] = defaultdict(list)
        for each in standards:
            for name in {code_key(name) for name in (each.code, each.identifier, each.uri)} - {""}:
                self._named[name].append(each)

    def find(self, target: str) -> list[Standard]:
        return self._named.get(code_key(target), [])


def _marks(standard: Standard) -> list[tuple[str, ...]]:
    # A toy identifier such as "1" is unique in its own file alone.
    marks: list[tuple[str, ...]] = [(code_key(standard.identifier),)] if len(standard.identifier) >= 32 else []
    wording = "".join(filter(str.isalnum, standard.statement.casefold()))
    return [*marks, (code_key(standard.code), wording, *standard.grades)] if standard.code else marks


def _updated(old: Standard, new: Standard) -> Standard:
    keeps_level = old.statement == new.statement or old.level != level_of(old.statement)
    return replace(
        new,
        framework=old.framework,
        level=old.level if keeps_level else new.level,
        links=_joined(old.links, new.links),
        subject=new.subject or old.subject,
        grades=new.grades or old.grades,
        parent=new.parent if new.framework == old.framework else old.parent,
        notes=new.notes or old.notes,
        identifier=new.identifier or old.identifier,
        uri=new.uri or old.uri,
    )


def _joined(old: tuple[CrossLink, ...], new: tuple[CrossLink, ...]) -> tuple[CrossLink, ...]:
    return tuple(dict.fromkeys([*old, *new]))
