"""The relations that a draft proposes."""

from collections.abc import Sequence

from pathloom.engine.course import Concept, Relation, RelationKind
from pathloom.engine.extraction.corpus import Corpus, NameFinder
from pathloom.engine.extraction.language import split_words
from pathloom.engine.extraction.material import Triple
from pathloom.engine.extraction.similarity import Encoder
from pathloom.translation import gettext as _


def find_relations(
    corpus: Corpus,
    concepts: Sequence[Concept],
    *,
    triples: Sequence[Triple] = (),
    known: Sequence[Relation] = (),
    encoder: Encoder | None = None,
) -> list[Relation]:
    """`concepts` stand in teaching order. Relations that are `known` are not proposed again."""
    finder = NameFinder({concept.key: concept.names for concept in concepts})
    place = {concept.key: at for at, concept in enumerate(concepts)}
    old = {each.triple for each in known}
    reason = _("Its definition uses the earlier concept.")
    found = [
        Relation(key, RelationKind.PREREQUISITE, concept.key, 0.7, reason, concept.passages[:1])
        for concept in concepts
        for key in dict.fromkeys(
            key for key, *_at, nested in finder.scan(split_words(concept.definition)) if not nested
        )
        if place[key] < place[concept.key]
    ]
    return [each for each in found if each.triple not in old]
