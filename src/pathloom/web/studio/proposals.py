"""Findings as stored proposals, and back."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from pathloom.engine.course import Concept, OutsideLink, Relation
from pathloom.engine.extraction.findings import Alignment, Found, Merge
from pathloom.engine.extraction.merging import other_names
from pathloom.web.courses.api import Course
from pathloom.web.studio.models import Proposal, ProposalKind


@dataclass(frozen=True)
class Doubt:
    """That one of the course's links is wrong."""

    link: Relation | OutsideLink  # as the course had it, so that it can be put back
    confidence: float


@dataclass(frozen=True)
class Contribution:
    """A partner's case or, with no title, her comment. All of it is plain text."""

    key: str
    concepts: tuple[str, ...]
    company: str
    title: str
    text: str
    credit: str
    page: str  # where an editor answers it
    on_hold: bool = False  # its company is suspended


Finding = Found | Relation | Merge | Alignment | OutsideLink | Doubt | Contribution

_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    ProposalKind.CONCEPT: TypeAdapter(Found),
    ProposalKind.RELATION: TypeAdapter(Relation),
    ProposalKind.MERGE: TypeAdapter(Merge),
    ProposalKind.ALIGNMENT: TypeAdapter(Alignment),
    ProposalKind.OUTSIDE: TypeAdapter(OutsideLink),
    ProposalKind.DOUBT: TypeAdapter(Doubt),
    ProposalKind.COMMENT: TypeAdapter(Contribution),
    ProposalKind.CASE: TypeAdapter(Contribution),
}


def proposal_for(course: Course, finding: Finding, *, position: int = 0) -> Proposal:
    """Not saved yet."""
    match finding:
        case Found(concept):
            kind, head, tail, key = ProposalKind.CONCEPT, concept.key, "", concept.key
        case Relation(head, _kind, tail):
            kind, key = ProposalKind.RELATION, " ".join(finding.triple)
        case Merge(head, tail):
            kind, key = ProposalKind.MERGE, " ".join(sorted([head, tail]))
        case Alignment(head, tail):
            kind, key = ProposalKind.ALIGNMENT, f"{head} {tail}"
        case OutsideLink(head):
            kind, tail, key = ProposalKind.OUTSIDE, finding.other, " ".join(finding.triple)
        case Doubt(link):
            doubted = proposal_for(course, link)
            kind, head, tail, key = ProposalKind.DOUBT, doubted.head, doubted.tail, doubted.key
        case Contribution(key, concepts):
            kind, head, tail = ProposalKind.CASE if finding.title else ProposalKind.COMMENT, concepts[0], ""
    score = finding.score if isinstance(finding, Found) else getattr(finding, "confidence", 0)
    data = _ADAPTERS[kind].dump_json(finding, exclude_defaults=True).decode()
    return Proposal(course=course, kind=kind, key=key, head=head, tail=tail, score=score, position=position, data=data)


def finding_of(proposal: Proposal) -> Any:
    """A concept has the title and the definition that she gave it."""
    finding = _ADAPTERS[proposal.kind].validate_json(proposal.data)
    if not proposal.edits:
        return finding
    concept = finding.concept
    title = replace(concept.title, main=proposal.edits.get("title", concept.title.main))
    aliases = other_names(title, [*concept.aliases, concept.title.main])
    definition = proposal.edits.get("definition", concept.definition)
    return replace(finding, concept=replace(concept, title=title, aliases=aliases, definition=definition))


def keep_edits(proposal: Proposal, concept: Concept) -> bool:
    """For a concept that leaves the draft. Returns whether there is anything new to save."""
    proposed = finding_of(proposal).concept
    pairs = {
        "title": (proposed.title.main, concept.title.main),
        "definition": (proposed.definition, concept.definition),
    }
    edits = {name: hers for name, (found, hers) in pairs.items() if hers != found}
    proposal.edits = proposal.edits | edits
    return bool(edits)
