"""Reads the passages, relations, outside links and standards of a course folder."""

from pathloom.engine.course import Cognition, CrossLink, OutsideLink, Passage, Relation, RelationKind, Standard
from pathloom.formats.courses.yaml_nodes import Node
from pathloom.translation import comma_list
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
    return Relation(
        head=fields["head"].string(),
        kind=_relation_kind(fields["kind"]),
        tail=fields["tail"].string(),
        confidence=1 if fields["confidence"].blank else fields["confidence"].number(),
        reason=fields["reason"].string(),
        evidence=tuple(map(read_passage, fields["evidence"].items())),
        qualifiers=read_pairs(fields["qualifiers"]),
    )


def read_outside_link(node: Node) -> OutsideLink:
    fields = node.fields("concept kind subject key name", "outward confidence reason evidence")
    return OutsideLink(
        concept=fields["concept"].string(),
        kind=_relation_kind(fields["kind"]),
        subject=fields["subject"].string().strip(),
        key=fields["key"].string(),
        name=fields["name"].string(),
        outward=fields["outward"].blank or fields["outward"].flag(),
        confidence=1 if fields["confidence"].blank else fields["confidence"].number(),
        reason=fields["reason"].string(),
        evidence=tuple(map(read_passage, fields["evidence"].items())),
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


def _relation_kind(node: Node) -> RelationKind:
    kind = "-".join(node.string().lower().replace("_", " ").split())
    if kind not in list(RelationKind):
        raise node.expected(_("one of %(types)s") % {"types": comma_list(RelationKind)})
    return RelationKind(kind)


def _cognition(node: Node) -> Cognition:
    name = node.string().upper().replace("ANALYZE", "ANALYSE") or Cognition.UNKNOWN.name
    for level in Cognition:
        if name in (level.name, str(level.value)):
            return level
    raise node.expected(_("one of %(types)s") % {"types": comma_list(each.name.lower() for each in Cognition if each)})


def _count(node: Node) -> int | None:
    if node.blank:
        return None
    if node.number() < 0 or not node.number().is_integer():
        raise node.expected(_("a whole number, 0 or more"))
    return int(node.number())
