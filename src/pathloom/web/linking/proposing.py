"""Putting what a search found into the review queues of her courses.

A proposal is seen by every editor of its course, so it holds no text of another one. That goes into its `Grounds`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction

from pathloom.engine.atlas.atlas import Atlas, Link, Topic, original_key
from pathloom.engine.atlas.joining import outside_topics
from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.course import OutsideLink, Relation
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course, courses_of, read_draft
from pathloom.web.linking.grounds import ARGUMENT
from pathloom.web.linking.models import Grounds
from pathloom.web.linking.sources import Access, Source
from pathloom.web.studio.api import Doubt, Finding, Proposal, Verdict, proposal_for
from pathloom.web.vetting.api import Argument


@dataclass(frozen=True)
class _Case:
    finding: Finding
    argument: Argument
    sources: list[str]


def store_proposals(
    user: User, sources: tuple[Source, ...], atlas: Atlas, completion: Completion, found: Sequence[Link] = ()
) -> None:
    """In place of those from her last search that are still open. No verdict changes.

    Themes cross on the bridges `found` in the material, so each is put to her, whatever the model makes of it.
    """
    finder = _Cases(sources, atlas)
    suggested = defaultdict(list)
    pairs = {frozenset((link.head, link.tail)) for link in completion.suggested}
    for link in (*completion.suggested, *(each for each in found if frozenset((each.head, each.tail)) not in pairs)):
        if home := home_of(atlas, sources, link):
            suggested[home].append(finder.suggestion(home, link))
    for course in courses_of(user):
        if str(course.pk) in finder.edited:
            _store(user, course, [*suggested[str(course.pk)], *finder.doubts(course, completion.doubted)])


def home_of(atlas: Atlas, sources: tuple[Source, ...], link: Link) -> str | None:
    """One course of hers, so that she decides once: one with both ends, else the one that builds on the other."""
    edited = {each.name for each in sources if each.access is Access.EDITOR}
    heads, tails = (atlas.topics[end].courses for end in (link.head, link.tail))
    return next((name for name in (*(each for each in tails if each in heads), *tails, *heads) if name in edited), None)


def outside_link(atlas: Atlas, home: str, link: Link) -> OutsideLink:
    head, tail = atlas.topics[link.head], atlas.topics[link.tail]
    own, other = (head, tail) if home in head.courses else (tail, head)
    key = original_key(other.concept.key)
    return OutsideLink(own.key_in(home), link.kind, other.subject, key, other.name, own is head, link.confidence)


class _Cases:
    def __init__(self, sources: tuple[Source, ...], atlas: Atlas) -> None:
        self.atlas, self.marks = atlas, {each.name: each.mark for each in sources}
        self.edited = [each.name for each in sources if each.access is Access.EDITOR]

    def suggestion(self, home: str, link: Link) -> _Case:
        head, tail = self.atlas.topics[link.head], self.atlas.topics[link.tail]
        sources = self._sources(home, link)
        if home in head.courses and home in tail.courses:
            told = (link.reason, link.evidence) if sources == [self.marks[home]] else ("", ())
            relation = Relation(head.key_in(home), link.kind, tail.key_in(home), link.confidence, *told)
            return _Case(relation, Argument(link.reason, link.evidence), sources)
        other, outside = tail if home in head.courses else head, outside_link(self.atlas, home, link)
        return _Case(outside, Argument(link.reason, link.evidence, other.concept.definition), sources)

    def doubts(self, course: Course, doubted: tuple[Link, ...]) -> Iterator[_Case]:
        """A link that she has accepted from a search is not called into question by the next."""
        if not doubted:
            return
        home, draft, other_end = str(course.pk), read_draft(course), outside_topics(self.atlas)
        accepted = set(course.proposals.filter(predicted=True, verdict=Verdict.ACCEPTED).values_list("key", flat=True))
        ids = {key: topic for (name, key), topic in self.atlas.id_of.items() if name == home}
        ids |= {each.other: topic.id for each in draft.outside_links if (topic := other_end(each))}
        by_triple = {link.triple: link for link in doubted}
        held: list[Relation | OutsideLink] = [*draft.links, *draft.outside_links]
        for own in held:
            head, kind, tail = own.triple
            link = by_triple.get(Link(ids.get(head, ""), kind, ids.get(tail, "")).triple)
            if link and " ".join(own.triple) not in accepted:
                argument = Argument(link.reason, link.evidence)
                yield _Case(Doubt(own, 1 - link.confidence), argument, self._sources(home, link))

    def _sources(self, home: str, link: Link) -> list[str]:
        """Evidence is quoted from the courses of its ends, and a reason may name any other concept."""
        names = {home, *self.atlas.topics[link.head].courses, *self.atlas.topics[link.tail].courses}
        named: list[Topic] = [topic for topic in self.atlas.topics.values() if topic.name in link.reason]
        known = [topic.name for topic in named if topic.courses[0] in names]
        rest = link.reason
        for name in sorted(known, key=len, reverse=True):
            rest = rest.replace(f"“{name}”", "")
        names |= {topic.courses[0] for topic in named if f"“{topic.name}”" in rest}
        return sorted(self.marks[name] for name in names)


@transaction.atomic
def _store(user: User, course: Course, cases: list[_Case]) -> None:
    rows = [proposal_for(course, each.finding) for each in cases]
    for row in rows:
        row.predicted = True
    Proposal.objects.bulk_create(rows, ignore_conflicts=True)
    undecided = course.proposals.filter(predicted=True, verdict=Verdict.OPEN)
    ids = {(kind, key): pk for kind, key, pk in undecided.select_for_update().values_list("kind", "key", "pk")}
    Grounds.objects.filter(user=user, proposal__in=undecided).delete()
    grounds = {}
    for row, case in zip(rows, cases, strict=True):
        if pk := ids.get((row.kind, row.key)):
            undecided.filter(pk=pk).update(score=row.score, data=row.data, head=row.head, tail=row.tail)
            data = ARGUMENT.dump_json(case.argument, exclude_defaults=True).decode()
            grounds[pk] = Grounds(proposal_id=pk, user=user, sources=case.sources, data=data)
    Grounds.objects.bulk_create(grounds.values(), ignore_conflicts=True)
    undecided.filter(grounds=None).delete()
