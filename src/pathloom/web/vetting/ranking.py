"""The order of the queue."""

from collections import defaultdict

from pathloom.engine.extraction.ordering import Candidate, values_of
from pathloom.web.studio.api import CONTRIBUTED, Proposal, ProposalKind, Verdict
from pathloom.web.vetting.desk import Desk

# A link's confidence is marked down, so that the likely concepts come first and she is not switched back and forth.
_WORTH = {ProposalKind.RELATION: 0.4, ProposalKind.OUTSIDE: 0.4, ProposalKind.DOUBT: 0.3, ProposalKind.ALIGNMENT: 0.25}
_FIRST = 2  # above any concept's value: a merge saves her from accepting the same concept twice


def by_value(desk: Desk, offered: list[Proposal]) -> list[Proposal]:
    neighbours: dict[str, dict[str, float]] = defaultdict(dict)
    standards = defaultdict(list)
    concepts = []
    for each in desk.proposals.values():
        if each.kind == ProposalKind.CONCEPT:
            concepts.append(each)
        elif each.verdict != Verdict.REJECTED and each.kind == ProposalKind.RELATION:
            head, tail = desk.follow(each.head), desk.follow(each.tail)
            neighbours[head][tail] = neighbours[tail][head] = each.score
        elif each.verdict != Verdict.REJECTED and each.kind == ProposalKind.ALIGNMENT:
            standards[desk.follow(each.head)].append(each.tail)
    # A merged concept says neither that she wants more like it nor that she does not.
    concepts = [each for each in concepts if each.verdict != Verdict.MERGED]
    accepted = {each.key: False for each in concepts if each.verdict != Verdict.OPEN} | dict.fromkeys(
        desk.concepts, True
    )
    covered = {key for concept in desk.concepts.values() for key in concept.standards}
    values = {}
    if any(each.kind == ProposalKind.CONCEPT for each in offered):
        candidates = [Candidate(desk.finding(each), neighbours[each.key], standards[each.key]) for each in concepts]
        values = values_of(candidates, accepted, covered)

    def value(proposal: Proposal) -> float:
        if proposal.kind in CONTRIBUTED:  # a person waits for her answer
            return 2 * _FIRST
        if proposal.kind == ProposalKind.CONCEPT:
            return values[proposal.key]
        if proposal.kind == ProposalKind.MERGE:
            return _FIRST + proposal.score
        uncovered = proposal.kind == ProposalKind.ALIGNMENT and proposal.tail not in covered
        return proposal.score * _WORTH[ProposalKind(proposal.kind)] * (1.2 if uncovered else 1)

    return sorted(offered, key=value, reverse=True)
