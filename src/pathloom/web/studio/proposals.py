"""Findings as stored proposals, and back."""

from typing import Any

from pydantic import TypeAdapter

from pathloom.engine.course import Relation
from pathloom.engine.extraction.findings import Alignment, Found, Merge
from pathloom.web.courses.api import Course
from pathloom.web.studio.models import Proposal, ProposalKind

Finding = Found | Relation | Merge | Alignment

_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    ProposalKind.CONCEPT: TypeAdapter(Found),
    ProposalKind.RELATION: TypeAdapter(Relation),
    ProposalKind.MERGE: TypeAdapter(Merge),
    ProposalKind.ALIGNMENT: TypeAdapter(Alignment),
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
    score = finding.score if isinstance(finding, Found) else finding.confidence
    data = _ADAPTERS[kind].dump_json(finding, exclude_defaults=True).decode()
    return Proposal(course=course, kind=kind, key=key, head=head, tail=tail, score=score, position=position, data=data)


def finding_of(proposal: Proposal) -> Any:
    return _ADAPTERS[proposal.kind].validate_json(proposal.data)
