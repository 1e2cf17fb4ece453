"""The draft's standards: taking them from files, and a teacher's corrections."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from pydantic import TypeAdapter

from pathloom.engine.course import Cognition, Concept, Standard
from pathloom.engine.extraction.findings import Alignment
from pathloom.engine.extraction.frameworks import add_standards
from pathloom.web.authoring.api import Kind, change_part
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.models import Proposal, ProposalKind, SourceFile, Verdict
from pathloom.web.studio.proposals import proposal_for

_STANDARDS = TypeAdapter(list[Standard])


def take_standards(file: SourceFile, standards: Sequence[Standard], *, now: datetime) -> None:
    """Put a file's standards in the draft, in place of those that it gave before."""
    if not (standards or file.standards):
        SourceFile.objects.filter(pk=file.pk).update(links="")
        return
    others = SourceFile.objects.filter(course=file.course_id).exclude(pk=file.pk)
    shared = {key for keys in others.values_list("standards", flat=True) for key in keys}
    tables = others.exclude(links="").values_list("links", flat=True)
    links = [link for table in tables for link in _STANDARDS.validate_json(table)]
    given = {(each.code, each.statement) for each in standards}

    def own(held: Sequence[Standard]) -> list[str]:
        return [each.key for each in held if (each.code, each.statement) in given]

    def take(draft: Content) -> Content:
        held = add_standards(draft.standards, [*standards, *links])
        return _without(replace(draft, standards=held), set(file.standards) - shared - set(own(held)))

    keys = own(change_draft(file.course, take, now=now).standards)
    table = [each for each in standards if not each.statement]
    stored = _STANDARDS.dump_json(table, exclude_defaults=True).decode() if table else ""
    SourceFile.objects.filter(pk=file.pk).update(standards=keys, links=stored)


def withdraw_standards(file: SourceFile, *, now: datetime) -> None:
    """Take out those that no other file gave."""
    take_standards(file, (), now=now)


def set_level(course: Course, key: str, level: Cognition, *, now: datetime) -> None:
    def correct(draft: Content) -> Content:
        standards = (replace(each, level=level) if each.key == key else each for each in draft.standards)
        return replace(draft, standards=tuple(standards))

    change_draft(course, correct, now=now)


@transaction.atomic
def link_standard(course: Course, key: str, concept: str, *, linked: bool, now: datetime) -> None:
    """It counts as her verdict on that alignment, so that drafting does not propose it again."""

    def link(part: Concept) -> Concept:
        keys = dict.fromkeys([*part.standards, key]) if linked else [each for each in part.standards if each != key]
        return replace(part, standards=tuple(keys))

    change_part(course, Kind.CONCEPT, concept, link, now=now)
    row = proposal_for(course, Alignment(concept, key, 1, ""))
    row.verdict = Verdict.ACCEPTED if linked else Verdict.REJECTED
    unique = ["course", "kind", "key"]
    Proposal.objects.bulk_create([row], update_conflicts=True, unique_fields=unique, update_fields=["verdict"])


@transaction.atomic
def remove_framework(course: Course, name: str, *, now: datetime) -> None:
    def remove(draft: Content) -> Content:
        return _without(draft, {each.key for each in draft.standards if each.framework == name})

    held = change_draft(course, remove, now=now).standard_by_key
    alignments = course.proposals.filter(kind=ProposalKind.ALIGNMENT, verdict=Verdict.OPEN)
    gone = [pk for pk, key in alignments.values_list("pk", "tail") if key not in held]
    for start in range(0, len(gone), 500):
        alignments.filter(pk__in=gone[start : start + 500]).delete()


def _without(draft: Content, gone: Collection[str]) -> Content:
    standards = (
        replace(each, parent="") if each.parent in gone else each for each in draft.standards if each.key not in gone
    )
    concepts = (
        replace(each, standards=tuple(key for key in each.standards if key not in gone)) for each in draft.concepts
    )
    return replace(draft, standards=tuple(standards), concepts=tuple(concepts))
