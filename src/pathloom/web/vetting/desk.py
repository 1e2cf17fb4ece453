"""A course's draft and its proposals, laid out so that thousands of decisions in one step stay quick."""

from collections import defaultdict
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from pathloom.engine.course import MAX_CONCEPTS, Concept, OutsideLink, Relation, RelationKind, Text, Unit
from pathloom.engine.extraction.notes import is_defined_in_notes
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.authoring.api import with_prerequisites
from pathloom.web.courses.api import Content, Course
from pathloom.web.studio.api import (
    CONTRIBUTED,
    Finding,
    Proposal,
    ProposalKind,
    Verdict,
    files_of,
    finding_of,
    keep_edits,
    proposal_for,
    shared_notes,
)
from pathloom.web.vetting.commands import Triple
from pathloom.web.vetting.grounds import Argument, arguments_for

Ruling = tuple[str, str]  # a verdict, and the concept that it was merged into


class Status(StrEnum):
    """Of a proposal that has no verdict."""

    OFFERED = "open"
    WAITING = "waiting"  # for its concepts to be accepted
    MOOT = "moot"  # the draft has it already, or lacks for good what it names


def item_of(proposal: Proposal) -> str:
    return f"{proposal.kind} {proposal.key}"


def is_outside(key: str) -> bool:
    return key.startswith("@")


class Desk:
    """Changes are made in memory; `content` and `overruled` say what there is to save."""

    def __init__(self, course: Course, content: Content, reader: User | None, only: Q = Q()) -> None:  # noqa: B008
        self.course, self.reader = course, reader
        self.proposals = {item_of(each): each for each in course.proposals.filter(only).order_by("position", "pk")}
        self.overruled: dict[str, Ruling | None] = {}  # as they stood; None for a proposal made here
        self.overruled_in_step: dict[str, Ruling | None] = {}
        self.withdrawn: list[Proposal] = []  # made by a step that is now undone
        self.edited: dict[str, Proposal] = {}  # that have taken her title or definition
        self._findings: dict[str, Any] = {}
        self.lay_out(content)

    def lay_out(self, content: Content) -> None:
        self._content, self._touched = content, False
        self.units = list(content.units)
        self.standards = content.standard_by_key
        self.concepts = dict(content.concept_by_key)
        self._order = {unit: [each.key for each in own] for unit, own in content.concepts_by_unit.items()}
        self._noted = {each.triple: each for each in content.relations}
        self.links = {each.triple: each for each in content.links}
        self.outside = {each.triple: each for each in content.outside_links}
        self.tails: dict[tuple[str, RelationKind], dict[str, None]] = defaultdict(dict)
        for head, kind, tail in self.links:
            self.tails[head, kind][tail] = None

    @property
    def content(self) -> Content:
        if self._touched:
            units = dict.fromkeys([*(unit.key for unit in self.units), *self._order])
            concepts = tuple(self.concepts[key] for unit in units for key in self._order.get(unit, ()))
            relations = tuple(self._noted.values())
            self._content = replace(self._content, units=tuple(self.units), concepts=concepts, relations=relations)
            self._content = replace(self._content, outside_links=tuple(self.outside.values()))
            self._touched = False
        return self._content

    def begin_step(self) -> Content:
        self.overruled_in_step = {}
        return self.content

    def abandon_step(self, before: Content) -> None:
        """Takes back whatever a refused command had done by then."""
        for item, old in self.overruled_in_step.items():
            if old:
                self.proposals[item].verdict, self.proposals[item].merged_into = old
            else:
                del self.proposals[item], self.overruled[item]
                self._findings.pop(item, None)
        self.lay_out(before)

    @cached_property
    def proposed_units(self) -> dict[str, Any]:
        return {unit.key: unit for unit in self.course.proposed_units.all()}

    @cached_property
    def decks(self) -> set[str]:
        """The names of the files whose pages are slides."""
        return {name for name, counts in files_of(self.course).values_list("name", "counts") if counts.get("slides")}

    @cached_property
    def _shared_notes(self) -> set[str]:
        return shared_notes(self.course)

    @cached_property
    def _arguments(self) -> dict[int, Argument]:
        return arguments_for(self.course, self.reader) if self.reader else {}

    def argument(self, proposal: Proposal) -> Argument | None:
        return self._arguments.get(proposal.pk) if proposal.predicted else None

    def is_hidden(self, proposal: Proposal) -> bool:
        """Whether it would name a concept of a course that this editor may not read, or is a suspended company's."""
        if proposal.kind in CONTRIBUTED:
            return self.finding(proposal).on_hold and proposal.verdict != Verdict.ACCEPTED
        foreign = proposal.kind == ProposalKind.OUTSIDE and proposal.predicted
        return foreign and not self.argument(proposal) and self.relation(proposal).triple not in self.outside

    def is_from_notes(self, concept: Concept) -> bool:
        """Whether its definition comes from speaker's notes that students may not read."""
        return is_defined_in_notes(concept) and is_defined_in_notes(concept, self._shared_notes)

    def keep_edits(self, concept: Concept) -> None:
        proposal = self.proposal_of(concept.key)
        if proposal and keep_edits(proposal, concept):
            self.edited[item_of(proposal)] = proposal
            self._findings.pop(item_of(proposal), None)

    def finding(self, proposal: Proposal) -> Any:
        item = item_of(proposal)
        if item not in self._findings:
            self._findings[item] = finding_of(proposal)
        return self._findings[item]

    def proposal_of(self, key: str) -> Proposal | None:
        return self.proposals.get(f"concept {key}")

    def follow(self, key: str) -> str:
        """The concept that this one has become, through any merges."""
        seen = set()
        while key not in self.concepts and key not in seen:
            seen.add(key)
            proposal = self.proposal_of(key)
            if proposal and proposal.verdict == Verdict.MERGED:
                key = proposal.merged_into
        return key

    def is_open(self, key: str) -> bool:
        proposal = self.proposal_of(key)
        return key not in self.concepts and proposal is not None and proposal.verdict == Verdict.OPEN

    def concept(self, key: str) -> Concept | None:
        """The draft's, or else as it was proposed."""
        proposal = self.proposal_of(key)
        return self.concepts.get(key) or (self.finding(proposal).concept if proposal else None)

    def title(self, key: str) -> str:
        concept = self.concept(key)
        return concept.title.main if concept else key

    def link_of(self, proposal: Proposal) -> Any:
        """The link that it proposes or doubts, under the keys that its concepts had then."""
        finding = self.finding(proposal)
        return finding.link if proposal.kind == ProposalKind.DOUBT else finding

    def outside_link(self, proposal: Proposal) -> OutsideLink:
        return replace(self.link_of(proposal), concept=self.follow(proposal.head))

    def holds(self, triple: Triple) -> bool:
        return triple in self.links or triple in self.outside

    def relation(self, proposal: Proposal) -> Relation:
        relation = self.link_of(proposal)
        if isinstance(relation, OutsideLink):
            return self.outside_link(proposal).relation
        head, tail = self.follow(relation.head), self.follow(relation.tail)
        return relation if (head, tail) == (relation.head, relation.tail) else replace(relation, head=head, tail=tail)

    def status(self, proposal: Proposal) -> Status:
        if proposal.kind in CONTRIBUTED:
            return Status.OFFERED
        if proposal.kind == ProposalKind.CONCEPT:
            return Status.MOOT if proposal.key in self.concepts else Status.OFFERED
        if proposal.kind == ProposalKind.DOUBT:
            return Status.OFFERED if self.holds(self.relation(proposal).triple) else Status.MOOT
        if proposal.kind == ProposalKind.OUTSIDE:
            lacking = self.follow(proposal.head) in self.concepts and not self.holds(self.relation(proposal).triple)
            return Status.OFFERED if lacking else Status.MOOT
        aligns = proposal.kind == ProposalKind.ALIGNMENT
        ends = [self.follow(key) for key in ([proposal.head] if aligns else [proposal.head, proposal.tail])]
        absent = [key for key in ends if key not in self.concepts]
        if len(set(ends)) < len(ends) or not all(map(self.is_open, absent)):
            return Status.MOOT
        if aligns and proposal.tail not in self.standards:
            return Status.MOOT
        if len(absent) > (proposal.kind == ProposalKind.MERGE):
            return Status.WAITING
        if aligns and proposal.tail in self.concepts[ends[0]].standards:
            return Status.MOOT
        if proposal.kind == ProposalKind.RELATION and self.relation(proposal).triple in self.links:
            return Status.MOOT
        return Status.OFFERED

    def standing(self, proposal: Proposal) -> str:
        """Its status or its verdict. What she accepted, and then removed in the editor, counts as rejected."""
        if self.is_hidden(proposal):
            return Status.MOOT
        if proposal.kind in (ProposalKind.OUTSIDE, ProposalKind.DOUBT):
            ends = [key for key in (proposal.head, proposal.tail) if not is_outside(key)]
            if not all(self.follow(key) in self.concepts for key in ends):
                return Status.MOOT
        if proposal.verdict != Verdict.ACCEPTED or proposal.kind in (
            ProposalKind.MERGE,
            ProposalKind.DOUBT,
            *CONTRIBUTED,
        ):
            return self.status(proposal) if proposal.verdict == Verdict.OPEN else proposal.verdict
        if proposal.kind == ProposalKind.CONCEPT:
            return Verdict.ACCEPTED if proposal.key in self.concepts else Verdict.REJECTED
        if proposal.kind == ProposalKind.OUTSIDE:
            return Verdict.ACCEPTED if self.holds(self.relation(proposal).triple) else Verdict.REJECTED
        head, tail = self.follow(proposal.head), self.follow(proposal.tail)
        if proposal.kind == ProposalKind.ALIGNMENT:
            if head not in self.concepts or proposal.tail not in self.standards:
                return Status.MOOT
            return Verdict.ACCEPTED if proposal.tail in self.concepts[head].standards else Verdict.REJECTED
        if head == tail or head not in self.concepts or tail not in self.concepts:
            return Status.MOOT
        return Verdict.ACCEPTED if self.relation(proposal).triple in self.links else Verdict.REJECTED

    def rule(self, proposal: Proposal, verdict: str, merged_into: str = "") -> None:
        for record in (self.overruled, self.overruled_in_step):
            record.setdefault(item_of(proposal), (proposal.verdict, proposal.merged_into))
        proposal.verdict, proposal.merged_into = verdict, merged_into

    def rule_on(self, finding: Finding, verdict: str, merged_into: str = "") -> None:
        """What was written by hand gets a proposal too, so that later drafting knows of the verdict."""
        self.rule(self.adopt(proposal_for(self.course, finding)), verdict, merged_into)

    def adopt(self, fresh: Proposal) -> Proposal:
        """Returns the one that there is already, if any."""
        if self.proposals.setdefault(item_of(fresh), fresh) is fresh:
            self.overruled[item_of(fresh)] = self.overruled_in_step[item_of(fresh)] = None
        return self.proposals[item_of(fresh)]

    def put_concept(self, concept: Concept) -> None:
        """A new one goes to its teaching position, and brings its unit."""
        old = self.concepts.get(concept.key)
        if old is None and len(self.concepts) >= MAX_CONCEPTS:
            raise InputError(_("A course can have at most %(limit)d concepts.") % {"limit": MAX_CONCEPTS})
        if old is None or old.unit != concept.unit:
            concept = replace(concept, unit=self._admit_unit(concept.unit))
            if old:
                self._order[old.unit].remove(old.key)
            keys, position = self._order.setdefault(concept.unit, []), self._position(concept.key)
            place = len(keys)
            if position is not None:
                for at in reversed(range(len(keys))):
                    if (other := self._position(keys[at])) is not None:
                        if other <= position:
                            break
                        place = at
            keys.insert(place, concept.key)
        self.concepts[concept.key], self._touched = concept, True

    def put_link(self, link: Relation) -> None:
        head, kind, tail = link.triple
        self.links[link.triple] = self._noted[link.triple] = link
        self.tails[head, kind][tail], self._touched = None, True
        if kind is RelationKind.PREREQUISITE:
            concept = self.concepts[tail]
            self.put_concept(with_prerequisites(concept, tuple(dict.fromkeys([*concept.prerequisites, head]))))
            if link == Relation(head, kind, tail):  # it adds nothing to the concept's own list
                del self._noted[link.triple]

    def drop_link(self, triple: Triple) -> None:
        head, kind, tail = triple
        del self.links[triple], self.tails[head, kind][tail]
        self._noted.pop(triple, None)
        self._touched = True
        if kind is RelationKind.PREREQUISITE:
            concept = self.concepts[tail]
            self.put_concept(with_prerequisites(concept, tuple(key for key in concept.prerequisites if key != head)))

    def put_outside(self, link: OutsideLink) -> None:
        self.outside[link.triple], self._touched = link, True

    def drop_outside(self, triple: Triple) -> None:
        del self.outside[triple]
        self._touched = True

    def _position(self, key: str) -> int | None:
        proposal = self.proposal_of(key)
        return proposal.position if proposal else None

    def _admit_unit(self, key: str) -> str:
        """One that is neither the draft's nor proposed gives way to the last unit."""
        if any(unit.key == key for unit in self.units):
            return key
        proposed = self.proposed_units
        if key in proposed:
            places = (at for at, unit in enumerate(self.units) if unit.key in proposed)
            later = (at for at in places if proposed[self.units[at].key].position > proposed[key].position)
            self.units.insert(next(later, len(self.units)), Unit(key, Text(proposed[key].title)))
            return key
        if not self.units:
            self.units.append(Unit("unit-1", Text(_("Unit 1"))))
        return self.units[-1].key
