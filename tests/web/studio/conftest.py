from itertools import pairwise

import pytest

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction import drafting
from pathloom.engine.extraction.findings import Alignment, Draft, Term
from pathloom.engine.extraction.fusion import fuse
from pathloom.engine.extraction.keys import unit_of
from tests.web.studio.building import Desk


def draft_bold_terms(corpus, *, known, standards, **_others):
    """Each bold term is a concept, and a prerequisite of the next, whatever the ranker's weights come to be."""
    terms = [
        Term(name, 0.9, each.chapter, each.number, each.text.partition(" is ")[2].rstrip("."), (), (passage,))
        for each in corpus.sentences
        for name in corpus.block_of(each).strong
        if each.text.partition(" is ")[0].endswith(name) and (passage := corpus.passage(each))
    ]
    found, _merges = fuse(corpus, terms, known=known)
    concepts = [each.concept for each in found if each.score]
    return Draft(
        tuple(map(unit_of, corpus.chapters)),
        tuple(found),
        tuple(Relation(first.key, RelationKind.PREREQUISITE, then.key, 0.7) for first, then in pairwise(concepts)),
        (),
        tuple(
            Alignment(concept.key, standard.key, 0.8, "It names it.")
            for concept in concepts
            for standard in standards
            if concept.title.main.lower() in standard.statement
        ),
        tuple(terms),
    )


@pytest.fixture
def desk(db, monkeypatch, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    monkeypatch.setattr(drafting, "draft_graph", draft_bold_terms)
    return Desk()


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen once, just after a function of the job has done its work."""

    def arrange(module, name, happen):
        original = getattr(module, name)

        def interrupted(*arguments, **options):
            monkeypatch.setattr(module, name, original)
            result = original(*arguments, **options)
            happen()
            return result

        monkeypatch.setattr(module, name, interrupted)

    return arrange
