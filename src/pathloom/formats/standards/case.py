"""A package of 1EdTech's Competencies and Academic Standards Exchange (CASE), version 1.0 or 1.1."""

from collections import defaultdict
from typing import Any

from pathloom.engine.course import Cognition, CrossLink, Standard
from pathloom.errors import InputError
from pathloom.formats.standards.grades import read_grades
from pathloom.formats.standards.markup import without_markup
from pathloom.formats.standards.statements import check_count, finish, framework_of, named_level
from pathloom.formats.structured import as_list, as_text
from pathloom.translation import gettext as _

ASSOCIATIONS = ("isPeerOf", "isPartOf", "exactMatchOf", "precedes", "replacedBy", "exemplar", "hasSkillLevel")
LEVEL_KEYWORD = "Cognitive level: "  # CASE has no field for it
# Read from the other end, for an association that starts in another framework.
_INVERSES = {"precedes": "follows", "isChildOf": "hasChild", "isPartOf": "hasPart", "replacedBy": "replaces"}

Node = dict[str, Any]


def read_case(package: object, name: str) -> tuple[list[Standard], list[str]]:
    package = _node(package)
    package = _node(package.get("CFPackage")) or package
    listed = as_list(package.get("CFItems"))
    check_count(len(listed), name)
    items = {
        as_text(item.get("identifier")) or f"#{at}": item
        for at, item in enumerate(map(_node, listed))
        if without_markup(as_text(item.get("fullStatement")))
    }
    if not items:
        raise InputError(_("%(file)s is not a CASE package with statements: it has no CFItems.") % {"file": name})
    document = _node(package.get("CFDocument"))
    parents, places, links = _associations(package, items, as_text(document.get("identifier")))
    read = [
        Standard(
            key,
            without_markup(as_text(item["fullStatement"])),
            code=as_text(item.get("humanCodingScheme")),
            subject=_joined(item.get("subject") or document.get("subject")),
            grades=_grades(item.get("educationLevel") or item.get("educationalLevel")),
            level=_level(item),
            parent=parents.get(key, ""),
            links=tuple(dict.fromkeys(links[key])),
            notes=without_markup(as_text(item.get("notes"))),
            identifier=as_text(item.get("identifier")),
            uri=as_text(item.get("uri")),
        )
        for key, item in sorted(items.items(), key=lambda pair: places.get(pair[0], len(items)))
    ]
    notes = []
    if len(items) < len(listed):
        message = _("Items left out because they have no statement or repeat an identifier: %(count)d.")
        notes.append(message % {"count": len(listed) - len(items)})
    return finish(read, as_text(document.get("title")) or framework_of(name), name), notes


def _associations(
    package: Node, items: dict[str, Node], document: str
) -> tuple[dict[str, str], dict[str, int], dict[str, list[CrossLink]]]:
    """Each item's parent, its place among its siblings, and its other associations."""
    by_uri = {uri: key for key, item in items.items() if (uri := as_text(item.get("uri")))}

    def end_of(link: object) -> tuple[str, str]:
        """The item's key if it is in this package, and the best name for it."""
        node = _node(link) or {"uri": link}
        identifier, uri, title = (as_text(node.get(field)) for field in ("identifier", "uri", "title"))
        key = identifier if identifier in items or identifier == document else by_uri.get(uri, "")
        if key in items:
            return key, as_text(items[key].get("humanCodingScheme")) or key
        is_code = " " not in title and any(map(str.isdigit, title))
        return key, title if is_code else uri or identifier

    parents: dict[str, str] = {}
    places: dict[str, int] = {}
    links: dict[str, list[CrossLink]] = defaultdict(list)
    for association in map(_node, as_list(package.get("CFAssociations"))):
        kind = as_text(association.get("associationType"))
        if kind == "isRelatedTo":  # its group says how
            kind = as_text(_node(association.get("CFAssociationGroupingURI")).get("title")) or kind
        origin, origin_name = end_of(association.get("originNodeURI"))
        target, target_name = end_of(association.get("destinationNodeURI"))
        if kind == "isChildOf" and origin and target and origin not in parents:
            parents[origin] = target
            if (place := as_text(association.get("sequenceNumber"))).isdecimal():
                places[origin] = int(place[:9])
        elif origin and target_name:
            links[origin].append(CrossLink(kind, target_name))
        elif target and origin_name:
            links[target].append(CrossLink(_INVERSES.get(kind, kind), origin_name))
    return parents, places, links


def _node(value: object) -> Node:
    return value if isinstance(value, dict) else {}


def _joined(value: object) -> str:
    return ", ".join(filter(None, map(as_text, as_list(value))))


def _grades(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(grade for each in as_list(value) for grade in read_grades(as_text(each))))


def _level(item: Node) -> Cognition:
    keywords = [each for each in map(as_text, as_list(item.get("conceptKeywords"))) if each.startswith(LEVEL_KEYWORD)]
    return named_level(keywords[0].removeprefix(LEVEL_KEYWORD)) if keywords else Cognition.UNKNOWN
