"""Entries and triples from SKOS and other RDF. Properties go by their local names, whatever their vocabulary."""

import re
from collections import defaultdict
from urllib.parse import unquote

from rdflib import OWL, RDF, RDFS, SKOS, Graph, Literal, URIRef
from rdflib.term import Node

from pathloom.engine.extraction.language import CHINESE, ENGLISH
from pathloom.engine.extraction.material import Entry, Knowledge, Triple
from pathloom.formats.knowledge.records import MAX_TERM, language_code
from pathloom.formats.structured import as_text

_LABELS = ("prefLabel", "label", "name", "title")
_ALIASES = ("altLabel", "alternateName", "hiddenLabel", "hasExactSynonym", "alternative")
_SUMMARIES = ("definition", "IAO_0000115", "abstract", "description", "comment", "scopeNote")
_BOOKKEEPING = frozenset(
    """type inScheme topConceptOf hasTopConcept member memberList isDefinedBy created modified creator contributor
    changeNote editorialNote historyNote versionInfo deprecated exactMatch closeMatch broadMatch narrowMatch
    relatedMatch disjointWith seeAlso source license rights subject attribute conformsTo""".split()  # noqa: SIM905
)
_NOT_TERMS = (
    *(SKOS.ConceptScheme, SKOS.Collection, SKOS.OrderedCollection, RDF.Statement, RDF.Property, RDFS.Datatype),
    *(OWL.Ontology, OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty, OWL.Axiom, OWL.Restriction),
    URIRef("http://purl.org/ASN/schema/core/Statement"),
    URIRef("http://www.w3.org/2008/05/skos-xl#Label"),
)
_VOCABULARIES = (str(RDF), str(RDFS), str(OWL), str(SKOS))
_REIFIED = ((RDF.subject, RDF.predicate, RDF.object), (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget))

Said = dict[str, list[tuple[str, str]]]  # by property: each text's language and the text


def from_graph(graph: Graph, name: str) -> Knowledge:
    """A graph has no order, so entries and triples are sorted."""
    said: dict[Node, Said] = defaultdict(lambda: defaultdict(list))
    for subject, predicate, value in graph:
        if _local(predicate) in _LABELS + _ALIASES + _SUMMARIES and not isinstance(value, Literal):
            value = _inner_text(graph, value) or value
        if isinstance(value, Literal) and as_text(value):
            said[subject][_local(predicate)].append((language_code(value.language or ""), as_text(value)))
    skipped = {subject for kind in _NOT_TERMS for subject in graph.subjects(RDF.type, kind)}
    skipped |= {*graph.predicates(), *graph.subjects(RDF.value), *graph.subjects(OWL.deprecated, Literal(True))}
    preferred = _preferred_languages(graph)
    entries = {
        node: entry
        for node, own in said.items()
        if node not in skipped and (entry := _entry(own, preferred, _named_values(graph, node, "attribute"), name))
    }

    def term_of(node: Node) -> str:
        if node in entries:
            return entries[node].term
        unnamed = node in skipped or not isinstance(node, URIRef) or str(node).startswith(_VOCABULARIES)
        return "" if unnamed else _from_address(node)

    qualifiers = _qualifiers(graph, said)
    triples = {}
    for subject, predicate, value in [*graph, *_restrictions(graph)]:
        word = _local(predicate)
        is_instance = predicate == RDF.type and value in entries
        if (word in _BOOKKEEPING and not is_instance) or word in _LABELS + _ALIASES + _SUMMARIES:
            continue
        head, tail = term_of(subject), term_of(value)
        if head and tail and head != tail:
            labels = _in_order(said[predicate]["label"], [ENGLISH, *preferred])
            word = "instance of" if is_instance else labels[0][1] if labels else word
            triples[head, word, tail] = Triple(head, word, tail, qualifiers.get((subject, predicate, value), {}), name)
    ordered = sorted(entries.values(), key=lambda entry: (entry.term, entry.summary))
    return Knowledge(tuple(ordered), tuple(triples[key] for key in sorted(triples)))


def _entry(said: Said, preferred: list[str], attributes: dict[str, str], name: str) -> Entry | None:
    labels = next((_in_order(said[field], preferred) for field in _LABELS if said.get(field)), [])
    if not labels or len(labels[0][1]) > MAX_TERM:
        return None
    language, term = labels[0]
    translations = {tag: text for tag, text in reversed(labels) if tag not in ("", language) and text != term}
    others = [pair for field in _ALIASES for pair in _in_order(said.get(field, []), preferred)]
    aliases = [text for tag, text in [*labels, *others] if tag in ("", language, ENGLISH, CHINESE)]
    summaries = next((_in_order(said[field], [language, *preferred]) for field in _SUMMARIES if said.get(field)), [])
    for field, values in sorted(said.items()):
        if values and field not in _LABELS + _ALIASES + _SUMMARIES and field not in _BOOKKEEPING:
            ordered = _in_order(values, [language, *preferred])
            attributes[field] = "; ".join(text for tag, text in ordered if tag == ordered[0][0])
    return Entry(
        term,
        summaries[0][1] if summaries else "",
        tuple(each for each in dict.fromkeys(aliases) if each != term and each not in translations.values()),
        translations,
        next((text for _tag, text in sorted(said.get("subject", []))), ""),
        attributes,
        name,
    )


def _preferred_languages(graph: Graph) -> list[str]:
    """The scheme's own language if it states one, then English, untagged text and Chinese."""
    schemes = graph.subjects(RDF.type, SKOS.ConceptScheme)
    stated = [value for each in schemes for key, value in graph.predicate_objects(each) if _local(key) == "language"]
    return [*sorted(language_code(str(each)) for each in stated)[:1], ENGLISH, "", CHINESE]


def _in_order(texts: list[tuple[str, str]], languages: list[str]) -> list[tuple[str, str]]:
    return sorted(texts, key=lambda pair: (languages.index(pair[0]) if pair[0] in languages else len(languages), pair))


def _inner_text(graph: Graph, node: Node) -> Node | None:
    """SKOS-XL's labels, and some thesauri's definitions, are nodes that hold the text."""
    return next(
        (value for key, value in graph.predicate_objects(node) if _local(key) in ("literalForm", "value")), None
    )


def _named_values(graph: Graph, node: Node, field: str) -> dict[str, str]:
    """Pathloom's own export writes an attribute or a qualifier as a node with a label and a value."""
    holders = [value for key, value in graph.predicate_objects(node) if _local(key) == field]
    pairs = ((as_text(graph.value(each, RDFS.label)), as_text(graph.value(each, RDF.value))) for each in holders)
    return dict(sorted(pair for pair in pairs if all(pair)))


def _qualifiers(graph: Graph, said: dict[Node, Said]) -> dict[tuple[Node | None, ...], dict[str, str]]:
    """What is said about a triple, by RDF's reification or OWL's annotated axioms."""
    found = {}
    for parts in _REIFIED:
        for node in graph.subjects(parts[0]):
            plain = {field: min(values)[1] for field, values in sorted(said[node].items()) if values}
            found[tuple(graph.value(node, part) for part in parts)] = plain | _named_values(graph, node, "qualifier")
    return found


def _restrictions(graph: Graph) -> list[tuple[Node, Node, Node]]:
    """OWL says "a nucleus is part of a cell" as "a nucleus is a subclass of what is part of some cell"."""
    return [
        (subject, predicate, value)
        for restriction, value in graph.subject_objects(OWL.someValuesFrom)
        for predicate in graph.objects(restriction, OWL.onProperty)
        for subject in graph.subjects(RDFS.subClassOf, restriction)
    ]


def _local(node: Node) -> str:
    return re.split("[#/:]", str(node).rstrip("/"))[-1]


def _from_address(node: Node) -> str:
    """`…/Cell_wall` and `…#CellWall` name a term; `…/Q7868` does not."""
    words = as_text(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", unquote(_local(node))))
    return "" if re.search(r"\d\d|^\w?\d$|\.\w{2,4}$", words) or len(words) > MAX_TERM else words
