"""A course's graph as one table, and as GraphML. Both hold the same fields."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pathloom.engine.course import Concept, Course, Relation
from pathloom.formats.tables.writing import table_bytes

Fields = dict[str, str | float]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def csv_bytes(course: Course) -> bytes:
    """A row for each concept, then one for each relation."""
    records: list[Fields] = [
        {"key": each.key, "term": each.title.main, **_concept_fields(course, each)} for each in course.concepts
    ]
    for link in course.links:
        head, tail = (course.concept_by_key[key].title.main for key in (link.head, link.tail))
        ends = {"head": head, "relation": link.kind.value, "tail": tail, "head_key": link.head, "tail_key": link.tail}
        records.append({**ends, **_relation_fields(link)})
    header = list(dict.fromkeys(["key", "term", *(field for record in records for field in record)]))
    return table_bytes(header, ([record.get(field) for field in header] for record in records), ".csv")


def graphml_bytes(course: Course) -> bytes:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    graph = Element("graph", id="course", edgedefault="directed")
    keys: dict[tuple[str, str], str] = {}

    def add(element: Element, fields: Fields) -> None:
        for field, value in fields.items():
            if (element.tag, field) not in keys:
                keys[element.tag, field] = f"d{len(keys)}"
                declared = {"attr.name": field, "attr.type": "string" if isinstance(value, str) else "double"}
                SubElement(root, "key", {"id": keys[element.tag, field], "for": element.tag, **declared})
            if value != "":
                SubElement(element, "data", key=keys[element.tag, field]).text = str(value)

    for each in course.concepts:
        add(SubElement(graph, "node", id=each.key), {"label": each.title.main, **_concept_fields(course, each)})
    for link in course.links:
        edge = SubElement(graph, "edge", source=link.head, target=link.tail)
        add(edge, {"relation": link.kind.value, **_relation_fields(link)})
    root.append(graph)
    indent(root)
    return ('<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub("", tostring(root, "unicode")) + "\n").encode()


def _concept_fields(course: Course, concept: Concept) -> Fields:
    unit = course.unit_by_key.get(concept.unit)
    standards = [course.standard_by_key[key] for key in concept.standards if key in course.standard_by_key]
    return {
        "definition": concept.definition,
        "aliases": _listed(concept.aliases),
        "unit": unit.title.main if unit else "",
        "subject": concept.subject or course.subject,
        "standards": " | ".join(each.code or each.statement for each in standards),
        **{f"term@{language}": _listed((title,)) for language, title in concept.title.translations.items()},
        **{f"attribute:{name}": value for name, value in concept.attributes.items()},
    }


def _relation_fields(link: Relation) -> Fields:
    qualifiers = {f"qualifier:{name}": value for name, value in link.qualifiers.items()}
    return {"confidence": link.confidence, "reason": link.reason, **qualifiers}


def _listed(names: tuple[str, ...]) -> str:
    """A closing bar tells a reader that a lone name's comma parts nothing."""
    return " | ".join(names) + (" |" if len(names) == 1 and re.search("[,;，；、]", names[0]) else "")
