"""Putting what has been read into the draft. What is there already keeps all that she said of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from urllib.parse import unquote

from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from pathloom.engine.course import MAX_RESOURCES, Resource, Text
from pathloom.engine.extraction.keys import free_key, slug
from pathloom.engine.extraction.language import term_key
from pathloom.formats.library.listing import Listed, split_list
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.library.editions import Namesakes
from pathloom.web.library.models import Arrival, Filing, Status

RESOURCES = TypeAdapter(list[Resource])

_FILLED = ("concepts", "summary", "level", "minutes", "keywords", "credit")  # where a resource that is there has none


def shelve(course: Course, rows: Sequence[Arrival], *, now: datetime) -> None:
    notes = [row.notes for row in rows]
    filings: dict[str, Filing] = {}

    def change(draft: Content) -> Content:
        shelf = _Shelf(draft, Namesakes(course, rows))
        filings.clear()
        for row, earlier in zip(rows, notes, strict=True):
            row.notes = list(earlier)
            keys = shelf.take(row)
            if row.stored or row.source_id:
                filings.update({key: Filing(course=course, resource=key, file_name=row.name) for key in keys})
        return replace(draft, resources=tuple(shelf.resources.values()))

    def record() -> None:
        Arrival.objects.bulk_update(rows, ["status", "notes", "resource"], batch_size=100)
        course.arrivals.filter(pk__in=[row.pk for row in rows]).update(found="")
        Filing.objects.bulk_create(
            filings.values(), update_conflicts=True, unique_fields=["course", "resource"], update_fields=["file_name"]
        )

    change_draft(course, change, now=now, alongside=record)


class _Shelf:
    def __init__(self, draft: Content, namesakes: Namesakes) -> None:
        self.resources = dict(draft.resource_by_key)
        self._namesakes = namesakes
        self._touched: set[str] = set()
        # A text's key remembers what it was when it came, so it is still known after she has edited it.
        self._known = {each.key[-10:]: each.key for each in draft.resources if not (each.file or each.url)}
        self._known |= {_identity(each): each.key for each in reversed(draft.resources)}
        self._index = draft.index
        self._named: dict[str, set[str]] = defaultdict(set)
        for concept in draft.concepts:
            for name in concept.names:
                self._named[term_key(name)].add(concept.key)

    def take(self, row: Arrival) -> list[str]:
        """Sets the row's outcome. Returns the keys of its resources."""
        said = row.said
        found = RESOURCES.validate_json(row.found) if row.found else [Resource("", Text(_bare(said.url)), ())]
        concepts = self._concepts(said.concepts, row.notes)
        if row.into and row.into not in self.resources:
            return _leave_out(row, _("Somebody removed the resource meanwhile."))
        if row.into and row.found:
            old, new = self.resources[row.into], found[0]
            body = replace(old.body, main=new.body.main) if new.body else old.body
            start = {} if new.kind is old.kind else {"page": 0, "seconds": 0}
            self.resources[old.key] = replace(old, file=new.file or old.file, body=body, **start)  # type: ignore[arg-type]
            row.status, row.resource = Status.REPEAT if self.resources[old.key] == old else Status.CHANGED, old.key
            return [old.key]
        wanted = [_described(each, said, concepts, part) for part, each in enumerate(found, len(found) > 1)]
        editions = self._editions(row, wanted)
        fresh = 0 if row.into else sum(_identity(each) not in self._known for each in wanted) - len(editions)
        if fresh and len(self.resources) + fresh > MAX_RESOURCES:
            return _leave_out(row, _("A course can have at most %(limit)d resources.") % {"limit": MAX_RESOURCES})
        if fresh and row.found and not said.staff_only:
            wanted = self._guarded(row, wanted, editions)
        if said.staff_only and not (said.file or said.url):  # only held back, so what is there stays as it is
            wanted = [replace(each, staff_only=_identity(each) not in self._known) for each in wanted]
            row.notes = row.notes if fresh or editions else []
        outcomes = dict(
            self._renew(editions[at], each, row) if at in editions else self._put(each, row.into)
            for at, each in enumerate(wanted)
        )
        self._touched.update(outcomes)
        row.status = next(each for each in (Status.ADDED, Status.CHANGED, Status.REPEAT) if each in outcomes.values())
        row.resource = next(iter(outcomes))
        if len(outcomes) > 1:
            row.notes.append(_("It makes %(count)d resources.") % {"count": len(outcomes)})
        return list(outcomes)

    def _editions(self, row: Arrival, wanted: Sequence[Resource]) -> dict[int, str]:
        """By place in `wanted`, the key of the resource whose new edition it is."""
        editions: dict[int, str] = {}
        taken = self._touched | {self._known.get(_identity(each), "") for each in wanted}
        for at, new in enumerate(wanted if row.found and not row.by_section else ()):
            unknown = _identity(new) not in self._known
            if unknown and (key := self._namesakes.outdated_by(new, row.name, self.resources, taken)):
                editions[at] = key
                taken.add(key)
        return editions

    def _guarded(self, row: Arrival, wanted: list[Resource], editions: dict[int, str]) -> list[Resource]:
        """What is new under the name of a file for staff is for staff too."""
        hidden = next((each for each in self._namesakes.of(row.name, self.resources) if each.staff_only), None)
        if hidden is None:
            return wanted
        note = _("It is for staff only, like “%(title)s”, whose file has the same name.")
        row.notes.append(note % {"title": hidden.title})
        return [
            replace(each, staff_only=at not in editions and _identity(each) not in self._known)
            for at, each in enumerate(wanted)
        ]

    def _renew(self, key: str, new: Resource, row: Arrival) -> tuple[str, Status]:
        old = self.resources[key]
        self._put(new, key)
        if old.file:  # its sections go with it
            for each in [each for each in self.resources.values() if each.file == old.file]:
                self.resources[each.key] = replace(each, file=new.file, staff_only=each.staff_only or new.staff_only)
        else:
            self.resources[key] = replace(self.resources[key], body=replace(old.body, main=new.body.main))
        self._known[_identity(new)] = key
        if self._known.get(_identity(old)) == key:
            del self._known[_identity(old)]
        row.notes.append(_("Replaced “%(title)s”, since most of their text is the same.") % {"title": old.title})
        return key, Status.CHANGED

    def _put(self, new: Resource, into: str) -> tuple[str, Status]:
        identity = _identity(new)
        if old := self.resources.get(into or self._known.get(identity, "")):
            filled = {name: getattr(old, name) or getattr(new, name) for name in _FILLED}
            self.resources[old.key] = replace(old, **filled, staff_only=old.staff_only or new.staff_only)
            return old.key, Status.REPEAT if self.resources[old.key] == old else Status.CHANGED
        key = self._known[identity] = free_key(f"{slug(new.title.main)[:25]}-{identity}", self.resources)
        self.resources[key] = replace(new, key=key)
        return key, Status.ADDED

    def _concepts(self, typed: str, notes: list[str]) -> tuple[str, ...]:
        keys: list[str] = []
        for piece in filter(None, map(str.strip, re.split("[;；|]", typed))):
            for name in [piece] if term_key(piece) in self._named else split_list(piece):
                found = {name} if name in self._index else self._named.get(term_key(name), set())
                if len(found) == 1:
                    keys += found
                else:
                    doubt = (
                        _("Several concepts are named “%(name)s”.") if found else _("There is no concept “%(name)s”.")
                    )
                    notes.append(doubt % {"name": name[:100]})
        return tuple(dict.fromkeys(keys))


def _leave_out(row: Arrival, cause: str) -> list[str]:
    row.status, row.notes = Status.LEFT_OUT, [cause]
    return []


def _identity(resource: Resource) -> str:
    place = resource.file and f"{resource.file} {max(resource.page, 1)} {resource.seconds}"
    return sha256((place or resource.url.rstrip("/") or resource.body.main).encode()).hexdigest()[:10]


def _bare(url: str) -> str:
    """The title of a link that has none."""
    return "".join(filter(str.isprintable, unquote(re.sub(r"(?i)^https?://(www\.)?", "", url)))).rstrip("/")[:150]


def _described(resource: Resource, said: Listed, concepts: tuple[str, ...], part: int) -> Resource:
    return replace(
        resource,
        title=Text(f"{said.title} ({part})" if part else said.title) if said.title else resource.title,
        url=said.url,
        concepts=concepts or resource.concepts,
        summary=Text(said.summary),
        level=said.level,
        minutes=said.minutes or resource.minutes,
        keywords=said.keywords,
        credit=said.credit,
        staff_only=said.staff_only,
    )
