"""Suggested concepts for the resources that have none. Only what she confirms goes into the draft."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from hashlib import sha256

from django.utils.translation import gettext_lazy as _

from pathloom.engine.course import Concept
from pathloom.engine.extraction.resource_tags import Ground, Tagger
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.library.derived import texts_of
from pathloom.web.library.models import Filing

_REASONS = {
    Ground.TITLE: _("its title says “%(name)s”"),
    Ground.FILE: _("its file's name says “%(name)s”"),
    Ground.KEYWORDS: _("its keywords say “%(name)s”"),
    Ground.TEXT: _("its text says “%(name)s”"),
    Ground.WORDS: _("it shares words with the lesson"),
}


@dataclass(frozen=True)
class Suggestion:
    concept: Concept
    ground: Ground
    name: str

    @property
    def is_weak(self) -> bool:
        """Nothing of the resource names the concept."""
        return self.ground is Ground.WORDS

    @property
    def reason(self) -> str:
        return _REASONS[self.ground] % {"name": self.name}


def suggest_tags(course: Course, draft: Content) -> None:
    """Again for each resource whose words have changed, or for all if the concepts have."""
    untagged = [each for each in draft.resources if not each.concepts]
    if not untagged:
        return
    filings, texts = {each.resource: each for each in course.filings.all()}, texts_of(course, draft)
    concepts = _digest([(each.key, each.names) for each in draft.concepts])
    tagger, changed = cache(lambda: Tagger(draft.concepts)), []
    for resource in untagged:
        filing = filings.get(resource.key, Filing())
        text = "\n".join([resource.summary.main, resource.body.main, texts.get(resource.key, "")])
        words = (resource.title.main, filing.file_name.rpartition(".")[0], resource.keywords, text)
        if filing.basis != (basis := _digest((concepts, words))):
            found = [[tag.concept, tag.ground, tag.name] for tag in tagger().suggest(*words)]
            changed.append(Filing(course=course, resource=resource.key, basis=basis, suggested=found))
    fields = {"unique_fields": ["course", "resource"], "update_fields": ["basis", "suggested"]}
    Filing.objects.bulk_create(changed, batch_size=200, update_conflicts=True, **fields)  # type: ignore[arg-type]


def suggestions_of(course: Course, draft: Content) -> dict[str, list[Suggestion]]:
    """By resource, those that wait for her, best first."""
    known, untagged = draft.concept_by_key, {each.key for each in draft.resources if not each.concepts}
    waiting = {
        key: [
            Suggestion(known[own], Ground(ground), name)
            for own, ground, name in found
            if own in known and own not in no
        ]
        for key, found, no in course.filings.values_list("resource", "suggested", "rejected")
        if key in untagged
    }
    return {key: found for key, found in waiting.items() if found}


def add_tags(course: Course, tags: Mapping[str, Sequence[str]], *, now: datetime) -> None:
    """Concepts by resource. A resource keeps those that it has."""

    def change(draft: Content) -> Content:
        def concepts(had: Iterable[str], key: str) -> tuple[str, ...]:
            return tuple(dict.fromkeys([*had, *(each for each in tags.get(key, ()) if each in draft.index)]))

        resources = (replace(each, concepts=concepts(each.concepts, each.key)) for each in draft.resources)
        return replace(draft, resources=tuple(resources))

    change_draft(course, change, now=now)


def reject_tags(course: Course, keys: Collection[str]) -> None:
    """What is suggested for these resources is never suggested for them again."""
    filings = [each for each in course.filings.all() if each.resource in keys]
    for filing in filings:
        filing.rejected = sorted({*filing.rejected, *(concept for concept, *_why in filing.suggested)})
    Filing.objects.bulk_update(filings, ["rejected"], batch_size=200)


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]
