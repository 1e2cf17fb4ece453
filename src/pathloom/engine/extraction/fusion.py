"""Terms made into concepts."""

from collections.abc import Sequence

from pathloom.engine.course import Concept, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Found, Merge, Term
from pathloom.engine.extraction.keys import free_key, unit_of
from pathloom.engine.extraction.language import term_key
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.merging import merge_concept
from pathloom.engine.extraction.similarity import Encoder


def fuse(
    corpus: Corpus,
    terms: Sequence[Term],
    *,
    entries: Sequence[Entry] = (),
    known: Sequence[Concept] = (),
    encoder: Encoder | None = None,
) -> tuple[list[Found], list[Merge]]:
    old = {term_key(name): concept for concept in known for name in concept.names}
    taken = {concept.key for concept in known}
    found: dict[str, Found] = {}
    for term in sorted(terms, key=lambda term: (term.chapter, term.sentence or 0)):
        title, unit = Text(term.name[:1].upper() + term.name[1:]), unit_of(corpus.chapters[term.chapter]).key
        key = free_key(term.name, taken)
        new = Concept(key, title, unit, definition=term.definition, aliases=term.aliases, passages=term.passages)
        concept = old[term_key(term.name)] = merge_concept(old.get(term_key(term.name), new), new)
        taken.add(concept.key)
        found[concept.key] = Found(concept, term.score, term.cues)
    return [*found.values(), *(Found(concept, 0) for concept in known if concept.key not in found)], []
