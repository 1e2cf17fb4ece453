"""Definitions that she accepted as a file gave them, and that its new edition gives otherwise."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from pydantic import TypeAdapter

from pathloom.engine.course import Concept, Passage
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.language import term_key
from pathloom.web.authoring.api import put_part
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.models import Proposal, ProposalKind, Verdict
from pathloom.web.studio.proposals import finding_of, proposal_for


@dataclass(frozen=True)
class Correction:
    key: str
    old: str
    new: str
    passage: Passage

    @property
    def mark(self) -> str:
        """So that her choice never falls on a text that she has not seen."""
        return sha256(repr(self).encode()).hexdigest()[:16]


_CORRECTION = TypeAdapter(Correction)


class Wording:
    """What each file says now."""

    def __init__(self, corpus: Corpus) -> None:
        texts: dict[str, list[str]] = defaultdict(list)
        for chapter in corpus.chapters:
            texts[chapter.document.name] += [each.text for each in chapter.sentences]
            texts[chapter.document.name] += [f"{each.term} {each.summary}" for each in chapter.document.glossary]
        self._said = {name: _plain(" ".join(own)) for name, own in texts.items()}

    def has_lost(self, passage: Passage) -> bool:
        """Its file is here, and no longer holds it."""
        return passage.source in self._said and _plain(passage.text) not in self._said[passage.source]


def note_corrections(course: Course, draft: Content, corpus: Corpus, terms: Sequence[Term]) -> None:
    defining = defaultdict(list)
    for term in terms:
        if term.definition and term.passages:
            for name in (term.name, *term.aliases):
                defining[term.passages[0].source, term_key(name)].append(term)
    wording = Wording(corpus)
    for row in _accepted(course):
        concept, stored = draft.concept_by_key.get(row.key), ""
        if concept and concept.passages and _is_unedited(concept, row):
            old = concept.passages[0]
            now = [term for name in concept.names for term in defining[old.source, term_key(name)]]
            agrees = any(_plain(term.definition) == _plain(concept.definition) for term in now)
            if now and not agrees and wording.has_lost(old):
                correction = Correction(concept.key, concept.definition, now[0].definition, now[0].passages[0])
                stored = _CORRECTION.dump_json(correction).decode()
        if stored != row.correction:
            _accepted(course).filter(pk=row.pk, data=row.data, edits=row.edits).update(correction=stored)


def corrections_in(course: Course, draft: Content) -> list[Correction]:
    stored = _accepted(course).exclude(correction="").order_by("position").values_list("correction", flat=True)
    found = map(_CORRECTION.validate_json, stored)
    return [each for each in found if each.key in draft.index and draft.concept_by_key[each.key].definition == each.old]


@transaction.atomic
def settle_correction(course: Course, mark: str, *, take: bool, now: datetime) -> bool:
    """A definition that she keeps is her own from then on. Returns whether the correction still stood."""
    chosen: list[Correction] = []

    def correct(draft: Content) -> Content:
        chosen[:] = [each for each in corrections_in(course, draft) if each.mark == mark]
        for each in chosen if take else ():
            draft = put_part(draft, _corrected(draft.concept_by_key[each.key], each))
        return draft

    change_draft(course, correct, now=now)
    for correction in chosen:
        row = _accepted(course).get(key=correction.key)
        if take:
            found = finding_of(row)
            row.data = proposal_for(course, replace(found, concept=_corrected(found.concept, correction))).data
        else:
            row.edits["definition"] = correction.old
        row.correction = ""
        row.save(update_fields=["data", "edits", "correction"])
    return bool(chosen)


def _corrected(concept: Concept, correction: Correction) -> Concept:
    """Its other passages from that file may be of the old edition too."""
    others = (each for each in concept.passages if each.source != correction.passage.source)
    return replace(concept, definition=correction.new, passages=(correction.passage, *others))


def _is_unedited(concept: Concept, row: Proposal) -> bool:
    return "definition" not in row.edits and "" != concept.definition == finding_of(row).concept.definition


def _accepted(course: Course) -> QuerySet[Proposal]:
    return course.proposals.filter(kind=ProposalKind.CONCEPT, verdict=Verdict.ACCEPTED)


def _plain(text: str) -> str:
    """Signs stay, since a correction may be no more than a minus."""
    return "".join(text.casefold().split()).replace(":", "").replace("：", "").rstrip(".。")
