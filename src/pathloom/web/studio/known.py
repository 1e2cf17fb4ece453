"""The concepts that drafting is told of, so that it finds them again under their old keys and proposes none twice."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from pathloom.engine.course import Concept
from pathloom.engine.extraction.language import term_key
from pathloom.web.courses.api import Content
from pathloom.web.studio.models import Proposal, ProposalKind, Verdict
from pathloom.web.studio.proposals import finding_of


@dataclass(frozen=True)
class Known:
    concepts: list[Concept]
    survivors: dict[str, str]  # the key of the concept that each merged one is now part of
    lent: dict[str, set[str]]  # the names that a concept has only for as long as others are merged into it
    rejected: set[str]  # with those that she accepted and then removed


def known_concepts(draft: Content, proposals: Sequence[Proposal], *, current: Container[str]) -> Known:
    """`current` names the sources that are as they were. An open proposal from any other is left to be found anew."""
    rows = {row.key: row for row in proposals if row.kind == ProposalKind.CONCEPT}
    proposed: dict[str, Concept] = {key: finding_of(row).concept for key, row in rows.items()}
    named = {term_key(name): concept.key for concept in draft.concepts for name in concept.names}
    into = {}
    for key, row in rows.items():
        namesake = named.get(term_key(proposed[key].title.main), "")
        if key in draft.index:
            continue
        if row.verdict == Verdict.MERGED:
            into[key] = row.merged_into
        elif namesake and (row.verdict == Verdict.ACCEPTED or (row.verdict == Verdict.OPEN and namesake not in rows)):
            into[key] = namesake  # she merged it in the graph, or has written it herself
    ends = {key: survivor_of(key, into) for key in into}
    survivors = {key: end for key, end in ends.items() if end not in into and (end in rows or end in draft.index)}
    holders = set(survivors.values())

    def is_stale(key: str) -> bool:
        from_elsewhere = any(passage.source not in current for passage in proposed[key].passages)
        return rows[key].verdict == Verdict.OPEN and key not in holders and from_elsewhere

    concepts = dict(draft.concept_by_key)
    concepts |= {
        key: each for key, each in proposed.items() if not (key in concepts or key in survivors or is_stale(key))
    }
    lent: dict[str, set[str]] = defaultdict(set)
    for key, each in proposed.items():
        if holder := concepts.get(survivors.get(key, key)):
            names = [name for name in each.names if name not in holder.names]
            concepts[holder.key] = replace(holder, aliases=(*holder.aliases, *names))
            lent[holder.key].update(names)
    rejected = {key for key in concepts if key not in draft.index and rows[key].verdict != Verdict.OPEN}
    return Known(list(concepts.values()), survivors, lent, rejected)


def survivor_of(key: str, into: dict[str, str]) -> str:
    """The end of a chain of merges."""
    seen = set()
    while key in into and key not in seen:
        seen.add(key)
        key = into[key]
    return key
