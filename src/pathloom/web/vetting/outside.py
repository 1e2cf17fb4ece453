"""Decisions on links to other courses' concepts. In a triple, such a concept stands under `OutsideLink.other`."""

from dataclasses import replace

from django.utils.translation import gettext as _

from pathloom.engine.course import OutsideLink, Relation
from pathloom.errors import InputError
from pathloom.web.studio.api import Proposal, ProposalKind, Verdict
from pathloom.web.vetting.commands import Triple
from pathloom.web.vetting.desk import Desk


def accept_outside(desk: Desk, proposal: Proposal, triple: Triple | None) -> None:
    proposed = desk.outside_link(proposal)
    link = _turned(desk, proposed, triple) if triple else proposed
    _put(desk, link)
    desk.rule(proposal, Verdict.ACCEPTED if link.triple == proposed.triple else Verdict.REJECTED)
    if link.triple != proposed.triple:
        desk.rule_on(link, Verdict.ACCEPTED)


def retype_outside(desk: Desk, old: OutsideLink, triple: Triple) -> None:
    link = _turned(desk, old, triple)
    if link.triple != old.triple:
        remove_outside(desk, old)
        _put(desk, link)
        desk.rule_on(link, Verdict.ACCEPTED)


def restore_outside(desk: Desk, link: OutsideLink) -> None:
    _put(desk, link)
    desk.rule_on(link, Verdict.ACCEPTED)


def remove_outside(desk: Desk, link: OutsideLink) -> None:
    """It counts as rejected under every name that it has had, so that it is not offered again."""
    desk.drop_outside(link.triple)
    for each in list(desk.proposals.values()):
        if each.kind == ProposalKind.OUTSIDE and each.tail == link.other and desk.relation(each).triple == link.triple:
            desk.rule(each, Verdict.REJECTED)
    desk.rule_on(link, Verdict.REJECTED)


def _put(desk: Desk, link: OutsideLink) -> None:
    if link.concept not in desk.concepts:
        raise InputError(_("One of these concepts is no longer in the course."))
    if link.triple not in desk.outside:
        desk.put_outside(link)


def _turned(desk: Desk, link: OutsideLink, triple: Triple) -> OutsideLink:
    head, kind, tail = desk.follow(triple[0]), triple[1], desk.follow(triple[2])
    if {head, tail} != {link.concept, link.other}:
        raise InputError(_("A link to another course can be reversed or retyped, but not moved."))
    if Relation(head, kind, tail).triple == link.triple:
        return link
    return replace(link, kind=kind, outward=head == link.concept, confidence=1, reason="")
