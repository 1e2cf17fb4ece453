"""Carrying out a command on the desk."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.course import Concept, Relation, Text
from pathloom.engine.extraction.findings import Found
from pathloom.engine.extraction.merging import merge_concept, merge_in_course, other_names
from pathloom.engine.graph.checks import KEY
from pathloom.errors import InputError
from pathloom.web.authoring.api import Kind, remove_part
from pathloom.web.studio.api import CONTRIBUTED, Proposal, ProposalKind, Verdict
from pathloom.web.vetting import commands
from pathloom.web.vetting.clashes import clash_of
from pathloom.web.vetting.commands import Triple
from pathloom.web.vetting.contributed import add_case, remove_case
from pathloom.web.vetting.desk import Desk, Status, is_outside
from pathloom.web.vetting.outside import accept_outside, remove_outside, restore_outside, retype_outside

_KIND_ORDER = [
    ProposalKind.CONCEPT,
    ProposalKind.MERGE,
    ProposalKind.DOUBT,
    ProposalKind.RELATION,
    ProposalKind.OUTSIDE,
    ProposalKind.ALIGNMENT,
    *CONTRIBUTED,
]
_LINKS = (ProposalKind.RELATION, ProposalKind.OUTSIDE, ProposalKind.DOUBT)


def carry_out(desk: Desk, command: commands.Edit) -> str:
    """Returns a note on what it left out. Raises InputError where it can do nothing."""
    match command:
        case commands.Decide():
            return _decide(desk, command)
        case commands.AcceptLink(item, link, drop):
            for triple in drop:
                _remove_link(desk, triple)
            _accept_link(desk, _offered(desk, _proposal(desk, item)), link)
        case commands.EditConcept():
            _edit_concept(desk, command)
        case commands.MergeConcept(other, keep):
            _merge(desk, other, keep)
        case commands.AddConcept(key, title, definition, unit):
            if not KEY.fullmatch(key) or desk.concept(key):
                raise InputError(_("A concept needs a key of its own, made of letters, digits, - or _."))
            desk.put_concept(Concept(key, Text(_title(title)), unit, definition=_tidy(definition)))
        case commands.RemoveConcept(key) if key in desk.concepts:
            desk.rule_on(_as_found(desk.concepts[key]), Verdict.REJECTED)
            _take_out(desk, key)
        case commands.PutLink():
            _put_link(desk, command)
        case commands.RemoveLink(link):
            _remove_link(desk, link)
    return ""


def _decide(desk: Desk, command: commands.Decide) -> str:
    act = {"accept": _accept, "reject": _reject, "reopen": _reopen}[command.do]
    items = dict.fromkeys(command.items)
    known = [each for each in map(desk.proposals.get, items) if each and not desk.is_hidden(each)]
    reasons = [_gone()] * (len(items) - len(known))
    # Of two links that conflict, the more confident gets in.
    for proposal in sorted(known, key=lambda each: (_KIND_ORDER.index(ProposalKind(each.kind)), -each.score)):
        try:
            if command.do == "accept" and len(items) > 1:
                _require_seen(desk, proposal)
            act(desk, proposal)
        except InputError as error:
            reasons.append(str(error))
    if not reasons:
        return ""
    if len(reasons) == len(items):
        raise InputError(reasons[0])
    note = ngettext(
        "%(count)d proposal was left as it is. %(reason)s",
        "%(count)d proposals were left as they are. The first: %(reason)s",
        len(reasons),
    )
    return note % {"count": len(reasons), "reason": reasons[0]}


def _require_seen(desk: Desk, proposal: Proposal) -> None:
    if proposal.kind in CONTRIBUTED and proposal.verdict == Verdict.OPEN:
        raise InputError(_("Nobody else has checked what a company sends, so accept it on its own card."))
    if proposal.kind == ProposalKind.CONCEPT and desk.is_open(proposal.key):
        concept = desk.finding(proposal).concept
        if desk.is_from_notes(concept):
            message = _("The definition of “%(title)s” comes from your speaker's notes, so accept it on its own card.")
            raise InputError(message % {"title": concept.title.main})


def _unseen(desk: Desk, concept: Concept) -> Concept:
    """A proposal that comes in by a merge, and not by its card, brings no text from her notes for students to read."""
    return replace(concept, definition="") if desk.is_from_notes(concept) else concept


def _accept(desk: Desk, proposal: Proposal) -> None:
    if proposal.verdict == Verdict.ACCEPTED:
        return
    if proposal.verdict == Verdict.OPEN and desk.status(proposal) is Status.MOOT:
        return  # an earlier decision, perhaps of the same step, has settled it
    _offered(desk, proposal)
    head = desk.follow(proposal.head)
    match proposal.kind:
        case ProposalKind.CONCEPT:
            _in_draft(desk, proposal.key)
        case kind if kind in _LINKS:
            _accept_link(desk, proposal, None)
        case ProposalKind.MERGE:
            tail = desk.follow(proposal.tail)
            # The one in the draft keeps its key, since students may have answered under it.
            _merge(desk, *((tail, head) if head in desk.concepts else (head, tail)))
        case ProposalKind.ALIGNMENT:
            concept = desk.concepts[head]
            desk.put_concept(replace(concept, standards=(*concept.standards, proposal.tail)))
        case ProposalKind.CASE:
            add_case(desk, proposal)
    desk.rule(proposal, Verdict.ACCEPTED)


def _reject(desk: Desk, proposal: Proposal) -> None:
    if proposal.verdict not in (Verdict.OPEN, Verdict.REJECTED):
        raise InputError(_decided())
    desk.rule(proposal, Verdict.REJECTED)


def _reopen(desk: Desk, proposal: Proposal) -> None:
    """What accepting it put into the draft comes out again."""
    head = desk.follow(proposal.head)
    match proposal.kind, proposal.verdict:
        case ProposalKind.CONCEPT, Verdict.ACCEPTED if proposal.key in desk.concepts:
            _withdraw(desk, desk.concepts[proposal.key])
        case ProposalKind.CONCEPT, Verdict.ACCEPTED:  # she removed it in the editor
            _reopen_links(desk, proposal.key)
        case ProposalKind.CONCEPT, Verdict.MERGED:
            _unmerge(desk, proposal)
        case ProposalKind.MERGE, Verdict.ACCEPTED:
            for own in filter(None, map(desk.proposal_of, (proposal.tail, proposal.head))):
                if own.verdict == Verdict.MERGED:
                    _unmerge(desk, own)
                    break
        case ProposalKind.RELATION, Verdict.ACCEPTED if desk.relation(proposal).triple in desk.links:
            desk.drop_link(desk.relation(proposal).triple)
        case ProposalKind.OUTSIDE, Verdict.ACCEPTED if desk.relation(proposal).triple in desk.outside:
            desk.drop_outside(desk.relation(proposal).triple)
        case ProposalKind.CASE, Verdict.ACCEPTED:
            remove_case(desk, proposal)
        case ProposalKind.DOUBT, Verdict.ACCEPTED:
            _restore_doubted(desk, proposal)
        case ProposalKind.ALIGNMENT, Verdict.ACCEPTED if head in desk.concepts:
            concept = desk.concepts[head]
            desk.put_concept(
                replace(concept, standards=tuple(key for key in concept.standards if key != proposal.tail))
            )
    desk.rule(proposal, Verdict.OPEN)


def _restore_doubted(desk: Desk, doubt: Proposal) -> None:
    if is_outside(doubt.tail):
        restore_outside(desk, desk.outside_link(doubt))
    else:
        _link(desk, desk.relation(doubt))
        desk.rule_on(desk.relation(doubt), Verdict.ACCEPTED)


def _withdraw(desk: Desk, concept: Concept) -> None:
    content = desk.content
    own = [*(task.concepts for task in content.tasks if not task.draft), *(each.concepts for each in content.resources)]
    if (concept.lesson and not concept.draft_lesson) or any(concept.key in keys for keys in own):
        message = _("“%(title)s” has a lesson, tasks or resources of yours. To take it out, remove it in the graph.")
        raise InputError(message % {"title": concept.title.main})
    _take_out(desk, concept.key)


def _reopen_links(desk: Desk, key: str) -> None:
    """Its accepted links and alignments go with it, so they are proposals again should it come back."""
    kinds = (ProposalKind.RELATION, ProposalKind.OUTSIDE, ProposalKind.ALIGNMENT)
    for each in desk.proposals.values():
        if each.verdict == Verdict.ACCEPTED and each.kind in kinds:
            ends = [each.head, each.tail] if each.kind == ProposalKind.RELATION else [each.head]
            if key in map(desk.follow, ends):
                desk.rule(each, Verdict.OPEN)


def _take_out(desk: Desk, key: str) -> None:
    desk.keep_edits(desk.concepts[key])
    _reopen_links(desk, key)
    content = remove_part(desk.content, Kind.CONCEPT, key)
    relations = tuple(each for each in content.relations if key not in (each.head, each.tail))
    desk.lay_out(replace(content, relations=relations))


def _unmerge(desk: Desk, proposal: Proposal) -> None:
    """Its names and passages part again; links and tasks stay with the concept that took them."""
    own = desk.finding(proposal).concept
    if keep := desk.concepts.get(desk.follow(proposal.key)):
        aliases = tuple(name for name in keep.aliases if name not in own.names)
        passages = keep.passages[:1] + tuple(each for each in keep.passages[1:] if each not in own.passages)
        desk.put_concept(replace(keep, aliases=aliases, passages=passages))
    desk.rule(proposal, Verdict.OPEN)


def _in_draft(desk: Desk, key: str) -> Concept:
    """A proposed concept is accepted first."""
    if key not in desk.concepts:
        proposal = _offered(desk, _proposal(desk, f"concept {key}"))
        desk.put_concept(desk.finding(proposal).concept)
        desk.rule(proposal, Verdict.ACCEPTED)
    return desk.concepts[key]


def _edit_concept(desk: Desk, command: commands.EditConcept) -> None:
    concept = _in_draft(desk, command.key)
    if command.title is not None:
        title = replace(concept.title, main=_title(command.title))
        concept = replace(concept, title=title, aliases=other_names(title, [*concept.aliases, concept.title.main]))
    if command.definition is not None:
        concept = replace(concept, definition=_tidy(command.definition))
    desk.put_concept(replace(concept, unit=command.unit or concept.unit))


def _merge(desk: Desk, other_key: str, keep_key: str) -> None:
    keep_key = desk.follow(keep_key)
    if desk.follow(other_key) == keep_key:
        return
    if keep_key not in desk.concepts:
        desk.put_concept(_unseen(desk, _in_draft(desk, keep_key)))
    if other_key in desk.concepts:
        other = desk.concepts[other_key]
        desk.lay_out(merge_in_course(desk.content, keep_key, other_key))
    else:
        other = desk.finding(_offered(desk, _proposal(desk, f"concept {other_key}"))).concept
        desk.put_concept(merge_concept(desk.concepts[keep_key], _unseen(desk, other)))
    desk.rule_on(_as_found(other), Verdict.MERGED, keep_key)


def _accept_link(desk: Desk, proposal: Proposal, triple: Triple | None) -> None:
    if proposal.kind not in _LINKS:
        raise InputError(_gone())
    if proposal.kind == ProposalKind.OUTSIDE:
        return accept_outside(desk, proposal, triple)
    link = proposed = desk.relation(proposal)
    if proposal.kind == ProposalKind.DOUBT:  # the link goes, or gives way to `triple`
        if triple:
            _put_link(desk, commands.PutLink(triple, proposed.triple))
        else:
            _remove_link(desk, proposed.triple)
        return desk.rule(proposal, Verdict.REJECTED if desk.holds(proposed.triple) else Verdict.ACCEPTED)
    if triple:
        head, kind, tail = triple
        link = replace(proposed, head=desk.follow(head), kind=kind, tail=desk.follow(tail))
    if link.triple != proposed.triple:
        link = replace(link, confidence=1, reason="")
    if link.triple not in desk.links:
        _link(desk, link)
    if link.triple == proposed.triple:
        return desk.rule(proposal, Verdict.ACCEPTED)
    desk.rule(proposal, Verdict.REJECTED)
    return desk.rule_on(link, Verdict.ACCEPTED)


def _put_link(desk: Desk, command: commands.PutLink) -> None:
    if command.old and (outside := desk.outside.get(Relation(*command.old).triple)):
        retype_outside(desk, outside, command.link)
        return
    link = Relation(*command.link)
    old = desk.links.get(Relation(*command.old).triple) if command.old else None
    if command.old and old is None:
        raise InputError(_("Somebody has changed or removed this link."))
    if old and old.triple != link.triple:
        _remove_link(desk, old.triple)
        link = replace(link, evidence=old.evidence, qualifiers=old.qualifiers)
    link = desk.links.get(link.triple, link)
    if command.qualifiers is not None:
        pairs = ((_tidy(name), _tidy(value)) for name, value in command.qualifiers.items())
        link = replace(link, qualifiers={name: value for name, value in pairs if name and value})
    _link(desk, link)
    if proposal := desk.proposals.get(" ".join([ProposalKind.RELATION, *link.triple])):
        desk.rule(proposal, Verdict.ACCEPTED)


def _link(desk: Desk, link: Relation) -> None:
    if link.head not in desk.concepts or link.tail not in desk.concepts:
        raise InputError(_("One of these concepts is no longer in the course."))
    if link.head == link.tail:
        raise InputError(_("A concept cannot be linked to itself."))
    if link.triple not in desk.links and (clash := clash_of(desk, link)):
        raise InputError(clash.message)
    desk.put_link(link)


def _remove_link(desk: Desk, triple: Triple) -> None:
    """It counts as rejected under every name that it has had, so that it is not offered again."""
    if outside := desk.outside.get(Relation(*triple).triple):
        remove_outside(desk, outside)
    link = desk.links.get(Relation(*triple).triple)
    if link is None:
        return
    desk.drop_link(link.triple)
    ends = {link.head, link.tail}
    twins = [
        each
        for each in desk.proposals.values()
        if each.kind == ProposalKind.RELATION
        and {desk.follow(each.head), desk.follow(each.tail)} == ends
        and desk.relation(each).triple == link.triple
    ]
    for twin in twins:
        desk.rule(twin, Verdict.REJECTED)
    if not twins:
        desk.rule_on(link, Verdict.REJECTED)


def _as_found(concept: Concept) -> Found:
    return Found(replace(concept, prerequisites=(), table=(), standards=(), skills=(), lesson=Text()), 1)


def _proposal(desk: Desk, item: str) -> Proposal:
    if item not in desk.proposals or desk.is_hidden(desk.proposals[item]):
        raise InputError(_gone())
    return desk.proposals[item]


def _offered(desk: Desk, proposal: Proposal) -> Proposal:
    if proposal.verdict != Verdict.OPEN:
        raise InputError(_decided())
    if desk.status(proposal) is Status.WAITING:
        raise InputError(_("Its concepts must be accepted first."))
    return proposal


def _title(typed: str) -> str:
    if not typed.strip():
        raise InputError(_("A concept needs a name."))
    return _tidy(typed)


def _tidy(typed: str) -> str:
    return " ".join(typed.split())


def _gone() -> str:
    return _("It is no longer in the course or among the proposals.")


def _decided() -> str:
    return _("Somebody has decided on it already. You can reopen it among the decided proposals.")
