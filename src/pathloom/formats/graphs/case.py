"""A course's graph as a package of 1EdTech's CASE 1.0."""

import json
from collections import Counter
from datetime import UTC, datetime

from pathloom.engine.course import Course, CrossLink, RelationKind, Standard
from pathloom.engine.extraction.frameworks import StandardFinder
from pathloom.formats.graphs.identity import address_in, published_address, uuid_of
from pathloom.formats.standards.case import ASSOCIATIONS, LEVEL_KEYWORD

Link = dict[str, str]  # CASE's title, identifier and uri

_ASSOCIATIONS = {RelationKind.PREREQUISITE: "precedes", RelationKind.PART_OF: "isPartOf"}  # the rest are only related
_CROSS_LINKS = {kind.lower(): kind for kind in ASSOCIATIONS}


def case_bytes(course: Course) -> bytes:
    """Units with their concepts, then the standards. A standard is a new item that matches its publisher's exactly."""
    package = _Package(course)
    units = {each.key: package.add_item("Unit", each.key, each.title.main, {}) for each in course.units}
    concepts = {}
    for concept in course.concepts:
        fields: dict[str, object] = {"notes": concept.definition, "conceptKeywords": list(concept.names[1:])}
        concepts[concept.key] = package.add_item("Concept", concept.key, concept.title.main, fields)
    standards = {
        each.key: package.add_item("Standard", each.key, each.statement, _fields_of(each), each.code)
        for each in course.standards
    }
    for unit in units.values():
        package.put_under(unit, None)
    for concept in course.concepts:
        package.put_under(concepts[concept.key], units.get(concept.unit))
        for key in dict.fromkeys(concept.standards):
            if key in standards:
                package.associate(concepts[concept.key], "isRelatedTo", standards[key], "alignment")
    for link in course.links:
        kind = _ASSOCIATIONS.get(link.kind, "isRelatedTo")
        package.associate(concepts[link.head], kind, concepts[link.tail], link.kind.value)
    finder = StandardFinder(course.standards)
    for standard in course.standards:
        own = standards[standard.key]
        package.put_under(own, standards.get(standard.parent))
        if address := published_address(standard):
            package.associate(own, "exactMatchOf", _outside(course, address, standard.identifier))
        for each in standard.links:
            _add_cross_link(package, own, each, [standards[found.key] for found in finder.find(each.target)])
    return json.dumps(package.as_json(), ensure_ascii=False, indent=1).encode()


class _Package:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._changed = {"lastChangeDateTime": datetime.now(UTC).isoformat(timespec="seconds")}
        self._document = self._link(course.title.main)
        self._items: list[dict[str, object]] = []
        self._associations: dict[str, dict[str, object]] = {}
        self._groups: dict[str, Link] = {}
        self._children: Counter[str] = Counter()

    def add_item(self, kind: str, key: str, statement: str, fields: dict[str, object], code: str = "") -> Link:
        link = self._link(code or statement, kind.lower(), key)
        fields = {"fullStatement": statement, "CFItemType": kind, "humanCodingScheme": code, **fields}
        self._items.append(self._record(link) | {name: value for name, value in fields.items() if value})
        return link

    def put_under(self, child: Link, parent: Link | None) -> None:
        parent = parent or self._document
        self._children[parent["uri"]] += 1
        self.associate(child, "isChildOf", parent)["sequenceNumber"] = self._children[parent["uri"]]

    def associate(self, origin: Link, kind: str, destination: Link, group: str = "") -> dict[str, object]:
        """`group` keeps our own word for it, since CASE has few."""
        link = self._link("", "association", origin["uri"], kind, destination["uri"], group)
        record = self._record(link) | {"associationType": kind}
        record |= {"originNodeURI": origin, "destinationNodeURI": destination}
        if group:
            record["CFAssociationGroupingURI"] = self._groups.setdefault(group, self._link(group, "group", group))
        return self._associations.setdefault(link["uri"], record)

    def as_json(self) -> dict[str, object]:
        course = self.course
        document = self._record(self._document) | {
            "title": course.title.main,
            "creator": course.credit.main or "Pathloom",
        }
        document |= {"language": course.language} | ({"subject": [course.subject]} if course.subject else {})
        return {
            "CFDocument": document,
            "CFItems": self._items,
            "CFAssociations": list(self._associations.values()),
            "CFDefinitions": {"CFAssociationGroupings": [group | self._changed for group in self._groups.values()]},
        }

    def _link(self, title: str, *path: str) -> Link:
        identifier = uuid_of(self.course, *path)
        return {"title": title, "identifier": str(identifier), "uri": identifier.urn}

    def _record(self, link: Link) -> dict[str, object]:
        return {"identifier": link["identifier"], "uri": link["uri"], **self._changed}


def _fields_of(standard: Standard) -> dict[str, object]:
    """Grades in the codes of the Common Education Data Standards."""
    return {
        "educationLevel": ["KG" if each == "K" else each.zfill(2 * each.isdecimal()) for each in standard.grades],
        "conceptKeywords": [LEVEL_KEYWORD + standard.level.name.lower()] if standard.level else [],
        "notes": standard.notes,
    }


def _add_cross_link(package: _Package, origin: Link, link: CrossLink, inside: list[Link]) -> None:
    kind = _CROSS_LINKS.get(link.kind.lower(), "isRelatedTo")
    for target in inside or [_outside(package.course, link.target)]:
        package.associate(origin, kind, target, "" if kind.lower() == link.kind.lower() else link.kind)


def _outside(course: Course, target: str, identifier: str = "") -> Link:
    """CASE demands a URI, so a bare code gets one made up for it."""
    uri = address_in(target) or uuid_of(course, "outside", target).urn
    return {"title": target, "identifier": identifier or target, "uri": uri}
