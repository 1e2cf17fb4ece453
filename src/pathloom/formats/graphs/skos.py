"""A course's graph as a SKOS concept scheme in Turtle. Written directly, since a web worker does not load rdflib."""

import json
import re
from collections.abc import Iterator

from pathloom.engine.course import Concept, Course, Relation, RelationKind, Standard, Text
from pathloom.formats.graphs.identity import published_address, uuid_of

_PREFIXES = {
    "asn": "http://purl.org/ASN/schema/core/",
    "dct": "http://purl.org/dc/terms/",
    "pathloom": "urn:pathloom:vocabulary:",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
}
_PREDICATES = {
    RelationKind.PREREQUISITE: "dct:requires",  # from tail to head
    RelationKind.PART_OF: "dct:isPartOf",
    RelationKind.KIND_OF: "skos:broader",
    RelationKind.APPLIES_TO: "pathloom:appliesTo",
    RelationKind.RELATED: "skos:related",
}

Pairs = list[tuple[str, str]]  # predicate and object


def turtle_bytes(course: Course) -> bytes:
    scheme = [("a", "skos:ConceptScheme"), ("dct:language", _literal(course.language))]
    blocks = [
        "".join(f"@prefix {prefix}: <{address}> .\n" for prefix, address in _PREFIXES.items()),
        _block(_iri(course), [*scheme, *_labels(course, course.title)]),
    ]
    for unit in course.units:
        members = [("skos:member", _iri(course, "concept", each.key)) for each in course.concepts_by_unit[unit.key]]
        pairs = [("a", "skos:Collection"), *_labels(course, unit.title), *members]
        blocks.append(_block(_iri(course, "unit", unit.key), pairs))
    blocks += [_concept(course, each) for each in course.concepts]
    blocks += [block for link in course.links for block in _relation(course, link)]
    aligned = {key for concept in course.concepts for key in concept.standards}
    blocks += [_standard(course, each) for each in course.standards if each.key in aligned]
    return "\n".join(blocks).encode()


def _concept(course: Course, concept: Concept) -> str:
    pairs = [("a", "skos:Concept"), ("skos:inScheme", _iri(course)), *_labels(course, concept.title)]
    pairs += [("skos:altLabel", _literal(alias)) for alias in concept.aliases]
    if concept.definition:
        pairs.append(("skos:definition", _literal(concept.definition, course.language)))
    if subject := concept.subject or course.subject:
        pairs.append(("dct:subject", _literal(subject)))
    pairs += _named_values("pathloom:attribute", concept.attributes)
    standards = [course.standard_by_key[key] for key in concept.standards if key in course.standard_by_key]
    pairs += [("dct:conformsTo", _standard_iri(course, each)) for each in standards]
    return _block(_iri(course, "concept", concept.key), pairs)


def _relation(course: Course, link: Relation) -> Iterator[str]:
    """The plain triple, and apart from it a statement about it."""
    subject, value = (_iri(course, "concept", key) for key in (link.head, link.tail))
    if link.kind is RelationKind.PREREQUISITE:
        subject, value = value, subject
    predicate = _PREDICATES[link.kind]
    yield _block(subject, [(predicate, value)])
    if link.confidence < 1 or link.reason or link.qualifiers:
        pairs = [("a", "rdf:Statement"), ("rdf:subject", subject), ("rdf:predicate", predicate), ("rdf:object", value)]
        pairs.append(("pathloom:confidence", str(round(float(link.confidence), 4))))
        pairs += [("pathloom:reason", _literal(link.reason))] if link.reason else []
        yield _block("[]", [*pairs, *_named_values("pathloom:qualifier", link.qualifiers)])


def _standard(course: Course, standard: Standard) -> str:
    pairs = [("a", "asn:Statement"), ("dct:description", _literal(standard.statement))]
    pairs += [("asn:statementNotation", _literal(standard.code))] if standard.code else []
    return _block(_standard_iri(course, standard), pairs)


def _standard_iri(course: Course, standard: Standard) -> str:
    address = published_address(standard)
    return f"<{address}>" if address else _iri(course, "standard", standard.key)


def _labels(course: Course, title: Text) -> Pairs:
    titles = {**title.translations, course.language: title.main}
    return [("skos:prefLabel", _literal(text, language)) for language, text in titles.items() if text]


def _named_values(predicate: str, values: dict[str, str]) -> Pairs:
    return [(predicate, f"[ rdfs:label {_literal(name)} ; rdf:value {_literal(values[name])} ]") for name in values]


def _block(subject: str, pairs: Pairs) -> str:
    return f"{subject} " + " ;\n    ".join(" ".join(pair) for pair in pairs) + " .\n"


def _iri(course: Course, *path: str) -> str:
    return f"<{uuid_of(course, *path).urn}>"


def _literal(text: str, language: str = "") -> str:
    tag = f"@{language}" if re.fullmatch("[A-Za-z]+(?:-[A-Za-z0-9]+)*", language) else ""
    return json.dumps(text, ensure_ascii=False) + tag  # JSON's escapes are all Turtle's too
