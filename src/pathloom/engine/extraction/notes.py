"""A speaker's notes help to find concepts, but they are the teacher's own: students read none of their text.

`shared` names the files whose notes she lets them read.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from pathloom.engine.course import Concept, Passage, Relation
from pathloom.engine.extraction.findings import Draft
from pathloom.engine.extraction.material import BlockKind, Document
from pathloom.engine.extraction.resemblance import share_in

QUOTED = 0.5  # the share of a definition that its passage holds, at the least


def is_private(passage: Passage, shared: Container[str] = ()) -> bool:
    return passage.note and passage.source not in shared


def is_defined_in_notes(concept: Concept, shared: Container[str] = ()) -> bool:
    """Whether a note holds its definition, and nothing that students may read holds it as fully."""
    if not concept.definition or not any(is_private(each, shared) for each in concept.passages):
        return False
    shares = {True: 0.0, False: 0.0}
    for passage in concept.passages:
        private = is_private(passage, shared)
        shares[private] = max(shares[private], share_in(concept.definition, passage.text))
    return shares[True] >= QUOTED and shares[True] > shares[False]


def public_documents(documents: Iterable[Document], shared: Container[str] = ()) -> list[Document]:
    return [
        each
        if each.name in shared
        else replace(each, blocks=tuple(block for block in each.blocks if block.kind is not BlockKind.NOTE))
        for each in documents
    ]


def public_concept(concept: Concept, shared: Container[str] = (), *, reviewed: bool) -> Concept:
    """A definition that she has `reviewed` stays, wherever it came from."""
    definition = "" if not reviewed and is_defined_in_notes(concept, shared) else concept.definition
    return replace(concept, definition=definition, passages=_public(concept.passages, shared))


def public_relation(relation: Relation, shared: Container[str] = ()) -> Relation:
    evidence = _public(relation.evidence, shared)
    return relation if evidence == relation.evidence else replace(relation, evidence=evidence, qualifiers={})


def public_draft(draft: Draft) -> Draft:
    """For a course that nobody reviews."""
    concepts = (replace(each, concept=public_concept(each.concept, reviewed=False)) for each in draft.concepts)
    return replace(draft, concepts=tuple(concepts), relations=tuple(map(public_relation, draft.relations)))


def _public(passages: Iterable[Passage], shared: Container[str]) -> tuple[Passage, ...]:
    return tuple(each for each in passages if not is_private(each, shared))
