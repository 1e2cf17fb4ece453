"""Reads the passages, relations and standards of a course folder."""

from pathloom.engine.course import Cognition, CrossLink, Passage, Relation, RelationKind, Standard
from pathloom.formats.courses.yaml_nodes import Node
from pathloom.translation import gettext as _


def read_strings(node: Node) -> tuple[str, ...]:
    return tuple(item.string() for item in node.items())


def read_pairs(node: Node) -> dict[str, str]:
    return {name: item.string() for name, item in node.mapping().items()}


def read_passage(node: Node) -> Passage:
    fields = node.fields("text", "source page heading seconds note")
    return Passage(
        text=fields["text"].string(),
        source=fields["source"].string(),
        page=_count(fields["page"]) or 0,
        heading=fields["heading"].string(),
        seconds=_count(fields["seconds"]),
        note=fields["note"].flag(),
    )


def read_relation(node: Node) -> Relation:
    fields = node.fields("head kind tail", "confidence reason evidence qualifiers")
    kind = "-".join(fields["kind"].string().lower().replace("_", " ").split())
    if kind not in list(RelationKind):
        raise fields["kind"].expected(_("one of %(types)s") % {"types": ", ".join(RelationKind)})
    return Relation(
        head=fields["head"].string(),
        kind=RelationKind(kind),
        tail=fields["tail"].string(),
        confidence=1 if fields["confidence"].blank else fields["confidence"].number(),
        reason=fields["reason"].string(),
        evidence=tuple(map(read_passage, fields["evidence"].items())),
        qualifiers=read_pairs(fields["qualifiers"]),
    )


def read_standard(node: Node) -> Standard:
    fields = node.fields("key statement", "code framework subject grades level parent links notes identifier uri")
    links = (item.fields("kind target") for item in fields.pop("links").items())
    return Standard(
        grades=read_strings(fields.pop("grades")),
        level=_cognition(fields.pop("level")),
        links=tuple(CrossLink(link["kind"].string(), link["target"].string()) for link in links),
        **{name: item.string() for name, item in fields.items()},
    )


def _cognition(node: Node) -> Cognition:
    name = node.string().upper().replace("ANALYZE", "ANALYSE") or Cognition.UNKNOWN.name
    for level in Cognition:
        if name in (level.name, str(level.value)):
            return level
    raise node.expected(_("one of %(types)s") % {"types": ", ".join(each.name.lower() for each in Cognition if each)})


def _count(node: Node) -> int | None:
    if node.blank:
        return None
    if node.number() < 0 or not node.number().is_integer():
        raise node.expected(_("a whole number, 0 or more"))
    return int(node.number())
