"""What each starter was written from, and the starters whose source has changed since."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Any

from django.db import transaction

from pathloom.engine.course import Concept, Task, Text
from pathloom.engine.extraction.resemblance import share_in, words_in
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.files import files_of, lock_studio
from pathloom.web.studio.models import Written

LESSON = ""  # its key among a concept's origins
RESTS_ON = 0.5  # the share of its own concept's definition that a task holds, at the least
OPENING, LEAD = 8, 3  # words by which a quotation is known, and by which it is looked up

Starter = Concept | Task


class Origins:
    """`notes` holds the sentences of the speaker's notes that students may read, by file."""

    def __init__(self, draft: Content, notes: Mapping[str, Iterable[str]]) -> None:
        self._definitions = {each.key: each.definition for each in draft.concepts}
        self._openings: dict[tuple[str, ...], list[tuple[list[str], str, str]]] = defaultdict(list)
        sources = [("definitions", key, text) for key, text in self._definitions.items()]
        sources += [("notes", name, text) for name, texts in notes.items() for text in texts]
        for kind, name, text in sources:
            opening = words_in(text)[:OPENING]
            self._openings[tuple(opening[:LEAD])].append((opening, kind, name))

    def of(self, part: Starter) -> dict[str, Any]:
        """A starter may quote any concept's definition, as a wrong option or in a comparison."""
        text, quoted = _text_of(part), defaultdict(set)
        words = words_in(text)
        for at in range(len(words)):
            for opening, kind, name in self._openings.get(tuple(words[at : at + LEAD]), ()):
                if words[at : at + len(opening)] == opening:
                    quoted[kind].add(name)
        own = _owner_of(part)
        if isinstance(part, Concept) or share_in(self._definitions.get(own, ""), text) >= RESTS_ON:
            quoted["definitions"].add(own)
        definitions = {key: self._definitions.get(key, "") for key in quoted["definitions"]}
        return {"text": _digest(text), "definitions": definitions, "notes": sorted(quoted["notes"])}


@dataclass(frozen=True)
class Stale:
    part: Starter
    concepts: list[Concept]  # whose definitions have changed
    files: list[str]  # whose notes students may no longer read

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.part, Concept)

    @property
    def mark(self) -> str:
        return _digest(f"{self.part.key} {_text_of(self.part)}")


def stale_in(course: Course, draft: Content) -> list[Stale]:
    """One that she has rewritten counts only while it still holds the whole of an old definition."""
    private = set(files_of(course).filter(shares_notes=False).values_list("name", flat=True))
    rows = dict(Written.objects.filter(course=course).values_list("concept", "origins"))
    stale = []
    for concept in draft.concepts:
        for key, origin in sorted(rows.get(concept.key, {}).items()):
            changed = {
                other: old
                for other, old in origin["definitions"].items()
                if old and other in draft.index and draft.concept_by_key[other].definition != old
            }
            files = [name for name in origin["notes"] if name in private]
            part = concept if key == LESSON else draft.task_by_key.get(key)
            if part is None or not (changed or files) or not (text := _text_of(part)):
                continue
            if _digest(text) != origin["text"]:
                changed = {other: old for other, old in changed.items() if _holds(text, old, other, draft)}
            if changed or files:
                stale.append(Stale(part, [draft.concept_by_key[other] for other in sorted(changed)], files))
    return stale


@transaction.atomic
def settle_stale(course: Course, marks: Collection[str], *, keep: bool, now: datetime) -> int:
    """Those not kept leave the draft, for the next writing to make anew. Returns how many there were.

    A task then comes under a new key, so that answers to the old one are never read as answers to it.
    """
    if lock_studio(course).is_working:  # the job would save its own record over this one
        return 0
    chosen: list[Starter] = []

    def take_out(draft: Content) -> Content:
        chosen[:] = [each.part for each in stale_in(course, draft) if each.mark in marks]
        lessons = {each.key for each in chosen if isinstance(each, Concept)}
        tasks = {each.key for each in chosen if isinstance(each, Task)}
        concepts = (
            replace(each, lesson=Text(), draft_lesson=False) if each.key in lessons else each for each in draft.concepts
        )
        left = tuple(each for each in draft.tasks if each.key not in tasks)
        return draft if keep else replace(draft, concepts=tuple(concepts), tasks=left)

    change_draft(course, take_out, now=now)
    rows = {row.concept: row for row in Written.objects.filter(course=course)}
    holders = {key: row for row in rows.values() for key in row.origins}
    changed = {}
    for part in chosen:
        row, key = (rows[part.key], LESSON) if isinstance(part, Concept) else (holders[part.key], part.key)
        changed[row.pk] = row
        del row.origins[key]
        if not keep and key == LESSON:
            row.lesson = False
        elif not keep:
            row.tasks = [each for each in row.tasks if each != key]
            first = next((first for first, latest in row.successors.items() if latest == key), key)
            row.successors[first] = f"{first}-{_digest(f'{key} {now}')[:6]}"
    Written.objects.bulk_update(changed.values(), ["origins", "lesson", "tasks", "successors"], batch_size=200)
    return len(chosen)


def _holds(text: str, old: str, key: str, draft: Content) -> bool:
    """The new definition may begin with the old one."""
    plain, was, new = (" ".join(words_in(each)) for each in (text, old, draft.concept_by_key[key].definition))
    return was in (plain.replace(new, "") if was in new else plain)


def _owner_of(part: Starter) -> str:
    return part.key if isinstance(part, Concept) else next(iter(part.concepts), "")


def _text_of(part: Starter) -> str:
    if isinstance(part, Concept):
        return part.lesson.main
    options = (text for each in part.options for text in (each.text, each.match, each.feedback))
    feedback = (part.feedback, *(each.feedback for each in part.mistakes))
    return "\n".join(text.main for text in (part.prompt, *options, *feedback, *part.hints, part.solution))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
