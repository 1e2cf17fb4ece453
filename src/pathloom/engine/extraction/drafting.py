"""The whole draft: terms, fused into concepts, with their relations and their standards."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from pathloom.engine.course import MAX_CONCEPTS, Concept, Relation, Standard
from pathloom.engine.extraction.alignment import align
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Draft
from pathloom.engine.extraction.fusion import fuse
from pathloom.engine.extraction.keys import unit_of
from pathloom.engine.extraction.language import term_key
from pathloom.engine.extraction.material import Document, Entry, Knowledge
from pathloom.engine.extraction.meanings import meanings_of
from pathloom.engine.extraction.relations.finding import find_relations
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.terms.finding import find_terms
from pathloom.translation import gettext as _

MAX_OWN_LIST = 1_000  # a longer list of entries is a reference work, and not an outline of her course
UNMENTIONED = 0.3  # the score of an entry that her material never names


def draft_graph(
    corpus: Corpus,
    *,
    knowledge: Knowledge = Knowledge(),  # noqa: B008 (frozen)
    standards: Sequence[Standard] = (),
    known: Sequence[Concept] = (),
    rejected: Container[str] = (),
    relations: Sequence[Relation] = (),
    per_file: int | None = None,
    encoder: Encoder | None = None,
    progress: Callable[[str, float], None] = lambda step, share: None,
) -> Draft:
    """`known` are the concepts that the teacher has seen, and `relations` those that her course has.

    Those under the `rejected` keys get no relation or standard, so that no chain of prerequisites runs through one.
    """
    entries, material = _entries(knowledge), len(corpus.chapters)
    corpus = corpus.extended(_unmentioned(corpus, entries))
    terms = find_terms(
        corpus,
        entries=entries,
        standards=standards,
        per_file=per_file,
        encoder=encoder,
        progress=lambda share: progress(_("Finding concepts"), 0.6 * share),
    )
    terms = [replace(term, score=UNMENTIONED) if 0 < material <= term.chapter else term for term in terms]
    progress(_("Joining the names of each concept"), 0.65)
    found, merges = fuse(corpus, terms, entries=entries, known=known, encoder=encoder)
    concepts = [each.concept for each in found if each.concept.key not in rejected]
    progress(_("Finding relations"), 0.75)
    links = find_relations(corpus, concepts, triples=knowledge.triples, known=relations, encoder=encoder)
    progress(_("Matching standards"), 0.9)
    alignments = align(concepts, standards, encoder=encoder) if standards else []
    units = tuple(map(unit_of, corpus.chapters))
    return Draft(units, tuple(found), tuple(links), tuple(merges), tuple(alignments), tuple(terms))


def _entries(knowledge: Knowledge) -> list[Entry]:
    """With those terms of the triples that have no entry."""
    named = {term_key(name) for entry in knowledge.entries for name in _names(entry)}
    ends = {term_key(name): Entry(name, source=t.source) for t in knowledge.triples for name in (t.head, t.tail)}
    return [*knowledge.entries, *(entry for key, entry in ends.items() if key and key not in named)]


def _unmentioned(corpus: Corpus, entries: Sequence[Entry]) -> list[Document]:
    """For each file of entries, those that the material never names, as a glossary."""
    by_file: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_file[entry.source].append(entry)
    limit = MAX_OWN_LIST if corpus.chapters else MAX_CONCEPTS
    own = {name: listed for name, listed in by_file.items() if len(listed) <= limit}
    meanings = {(name, key): each for name, listed in own.items() for key, each in meanings_of(listed).items()}
    names: dict[str, list[str]] = defaultdict(list)
    for (_name, key), senses in meanings.items():
        names[key] += [name for entry in senses for name in _names(entry)]
    mentions = corpus.find(names) if own else {}
    # A mention is of one meaning at most, so a name that has several keeps them all.
    left = {
        name: tuple(e for e in listed if not mentions[term_key(e.term)] or len(meanings[name, term_key(e.term)]) > 1)
        for name, listed in own.items()
    }
    return [Document(name, PurePosixPath(name).stem, (), glossary) for name, glossary in left.items() if glossary]


def _names(entry: Entry) -> list[str]:
    return [entry.term, *entry.aliases, *entry.translations.values()]
