"""All that the pages list and draw, as JSON. Whole definitions and passages come later, card by card."""

from collections.abc import Container
from typing import Any

from django.utils.text import Truncator

from pathloom.engine.course import OutsideLink, Relation
from pathloom.engine.extraction.conflicts import find_conflicts
from pathloom.web.accounts.api import User
from pathloom.web.authoring.api import published_content
from pathloom.web.studio.api import CONTRIBUTED, Proposal, ProposalKind, Verdict
from pathloom.web.vetting.clashes import clash_of
from pathloom.web.vetting.contributed import living_concepts
from pathloom.web.vetting.desk import Desk, Status, is_outside, item_of
from pathloom.web.vetting.models import Standing
from pathloom.web.vetting.ranking import by_value

Json = dict[str, Any]

_GLIMPSE = 200  # characters of a definition, more than its line in the list can show


def overview_of(desk: Desk, editor: User, *, queue: bool) -> Json:
    units = {unit.key: unit.title.main for unit in desk.units}
    steps = desk.course.steps.filter(editor=editor, standing=Standing.DONE).values("token", "label", "item")
    rows = _conflicts(desk)
    if queue:
        rows += _rows(desk)
        units |= {key: unit.title for key, unit in desk.proposed_units.items() if key not in units}
    links = [*desk.links.values(), *(each.relation for each in desk.outside.values())]
    outsiders: list[OutsideLink] = [desk.link_of(desk.proposals[row["id"]]) for row in rows if row.get("outside")]
    return {
        "outsiders": list({each.other: each.label for each in [*outsiders, *desk.outside.values()]}.items()),
        "units": list(units.items()),
        "concepts": [[each.key, each.title.main, each.unit, each.names[1:]] for each in desk.concepts.values()],
        "links": [[*_ends(each), each.qualifiers] for each in links],
        "rows": rows,
        "steps": list(steps)[::-1],
    }


def _ends(link: Relation) -> list[str]:
    return [link.head, link.kind, link.tail]


def _conflicts(desk: Desk) -> list[Json]:
    titles = {key: concept.title.main for key, concept in desk.concepts.items()}
    return [
        {
            "id": " ".join(["conflict", *conflict.repair.triple]),
            "kind": "conflict",
            "status": Status.OFFERED,
            "link": _ends(conflict.repair),
            "message": conflict.message(titles),
            "links": [_ends(each) for each in conflict.relations],
        }
        for conflict in find_conflicts(desk.links.values())
    ]


def _rows(desk: Desk) -> list[Json]:
    """The offered ones come first, in their order."""
    statuses = {item: desk.standing(each) for item, each in desk.proposals.items()}
    offered = [desk.proposals[item] for item, status in statuses.items() if status is Status.OFFERED]
    others = [desk.proposals[item] for item, status in statuses.items() if not isinstance(status, Status)]
    others += [desk.proposals[item] for item, status in statuses.items() if status is Status.WAITING]
    rows, links, published = [], set(), published_content(desk.course)
    for each in [*by_value(desk, offered), *others]:
        row = _row(desk, each, statuses[item_of(each)], published.index if published else ())
        if each.kind not in (ProposalKind.CONCEPT, *CONTRIBUTED) and each.verdict == Verdict.OPEN:
            # After a merge, two proposals may say the same.
            said = desk.relation(each).triple if "link" in row else (row["key"], row.get("other", each.tail))
            if (each.kind, said) in links:
                continue
            links.add((each.kind, said))
        rows.append(row)
    return rows


def _row(desk: Desk, proposal: Proposal, status: str, published: Container[str]) -> Json:
    row: Json = {"id": item_of(proposal), "kind": proposal.kind, "status": status, "score": round(proposal.score, 3)}
    follow = desk.follow if proposal.verdict == Verdict.OPEN else str
    concept = desk.concept(follow(proposal.head))
    passages = concept.passages if concept else ()
    match proposal.kind:
        case ProposalKind.CONCEPT if concept:
            row |= {"key": concept.key, "title": concept.title.main, "unit": concept.unit}
            row |= {"definition": concept.definition[:_GLIMPSE]} if concept.definition else {}
            row |= {"notes": True} if desk.is_from_notes(concept) else {}
            row |= {"published": True} if concept.key in published else {}
            row |= {"aliases": concept.names[1:]} if len(concept.names) > 1 else {}
            row |= {"into": desk.follow(concept.key)} if proposal.merged_into else {}
        case ProposalKind.RELATION:
            link = desk.relation(proposal)
            row["link"], passages = _ends(link), link.evidence or passages
            if status is Status.OFFERED and (clash := clash_of(desk, link)):
                row["clash"] = {"message": clash.message, "drop": [*map(_ends, clash.drop)], "weakest": clash.weakest}
                row["clash"]["links"] = [*map(_ends, clash.links)]
        case ProposalKind.OUTSIDE | ProposalKind.DOUBT:
            row["link"] = _ends(desk.relation(proposal))
            row |= {"key": desk.follow(proposal.head), "outside": True} if is_outside(proposal.tail) else {}
        case ProposalKind.COMMENT | ProposalKind.CASE:
            sent, passages = desk.finding(proposal), ()
            row |= {"key": next(iter(living_concepts(desk, sent)), ""), "company": sent.company}
            row |= {"title": sent.title or desk.title(follow(proposal.head)), "definition": sent.text[:_GLIMPSE]}
        case ProposalKind.MERGE:
            keep, other = follow(proposal.head), follow(proposal.tail)
            row["key"], row["other"] = (keep, other) if keep in desk.concepts else (other, keep)
        case ProposalKind.ALIGNMENT:
            standard = desk.standards.get(proposal.tail)
            name = (standard.code or Truncator(standard.statement).chars(60)) if standard else proposal.tail
            row |= {"key": desk.follow(proposal.head), "standard": name}
    return row | {"file": passages[0].source if passages else ""}
