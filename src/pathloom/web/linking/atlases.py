"""A teacher's cross-subject graph, and the links that she has turned down."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.db.models import QuerySet

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.atlas.joining import join_courses, outside_topics
from pathloom.engine.atlas.mentions import text_links
from pathloom.engine.course import OutsideLink, RelationKind
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content
from pathloom.web.linking.grounds import ARGUMENT, readable
from pathloom.web.linking.models import Grounds
from pathloom.web.linking.sources import Access, Source, content_of, readable_marks, sources_of
from pathloom.web.studio.api import Proposal, ProposalKind, Verdict, finding_of, survivor_of

Triple = tuple[str, RelationKind, str]
LINK_KINDS = (ProposalKind.RELATION, ProposalKind.OUTSIDE)


def atlas_of(user: User) -> Atlas:
    """Its courses are named by `str(course.pk)`."""
    return atlas_from(sources_of(user))


@lru_cache(maxsize=4)
def atlas_from(sources: tuple[Source, ...]) -> Atlas:
    marks = readable_marks(sources)
    return join_courses({each.name: _explained(each, content_of(each), marks) for each in sources})


def atlas_stamp(user: User) -> str:
    """It changes whenever `atlas_of` or `rejected_links` would."""
    verdicts = list(_decided(user).order_by("pk").values_list("pk", "verdict"))
    return sha256(repr((sources_of(user), verdicts)).encode()).hexdigest()[:32]


def rejected_links(user: User) -> frozenset[Triple]:
    """Those that were rejected in a course of hers, or accepted and then removed, as `Link.triple` has them."""
    atlas, merges = atlas_of(user), defaultdict[int, dict[str, str]](dict)
    merged = Proposal.objects.filter(course__editors=user, verdict=Verdict.MERGED)
    for course, key, into in merged.values_list("course", "key", "merged_into"):
        merges[course][key] = into
    other_end, triples = outside_topics(atlas), set()
    for row in _decided(user):
        link = finding_of(row)
        head, tail = (
            atlas.id_of.get((str(row.course_id), survivor_of(key, merges[row.course_id])))
            for key in (row.head, row.tail)
        )
        if isinstance(link, OutsideLink) and (other := other_end(link)):
            head, tail = (head, other.id) if link.outward else (other.id, head)
        if head and tail:
            triples.add(Link(head, link.kind, tail).triple)
    return frozenset(triples - {link.triple for link in atlas.links})


def found_bridges(user: User) -> list[Link]:
    """Those that the material states. Themes cross on them until she rejects them."""
    refused = {frozenset(each[::2]) for each in rejected_links(user)}
    return [link for link in _stated(sources_of(user)) if frozenset((link.head, link.tail)) not in refused]


@lru_cache(maxsize=4)
def _stated(sources: tuple[Source, ...]) -> tuple[Link, ...]:
    return text_links(atlas_from(sources))


def _decided(user: User) -> QuerySet[Proposal]:
    return Proposal.objects.filter(course__editors=user, kind__in=LINK_KINDS).exclude(verdict=Verdict.OPEN)


def _explained(source: Source, content: Content, marks: set[str]) -> Content:
    """An accepted link holds no text of another course. Whoever may read that course gets it back here."""
    if source.access is not Access.EDITOR:
        return content
    rows = Grounds.objects.filter(proposal__course=source.course_id, proposal__kind__in=LINK_KINDS)
    rows = rows.exclude(proposal__verdict=Verdict.OPEN).select_related("proposal")
    arguments = {frozenset((each.proposal.head, each.proposal.tail)): each.data for each in readable(rows, marks)}

    def explained(link: Any) -> Any:
        if link.reason or (data := arguments.get(frozenset(link.triple[::2]))) is None:
            return link
        argument = ARGUMENT.validate_json(data)
        return replace(link, reason=argument.reason, evidence=argument.evidence or link.evidence)

    relations, outside = (tuple(map(explained, links)) for links in (content.relations, content.outside_links))
    return replace(content, relations=relations, outside_links=outside)
