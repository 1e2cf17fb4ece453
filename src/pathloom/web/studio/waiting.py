"""How much is left to review."""

from collections import Counter

from pathloom.engine.course import Relation, RelationKind
from pathloom.web.courses.api import Content, Course
from pathloom.web.studio.known import survivor_of
from pathloom.web.studio.models import CONTRIBUTED, ProposalKind, Verdict
from pathloom.web.studio.proposals import finding_of


def count_waiting(course: Course, draft: Content) -> Counter[str]:
    """The open proposals by kind, less those that her other decisions have settled, such as a rejected concept's."""
    from_files = course.proposals.exclude(kind__in=[ProposalKind.OUTSIDE, ProposalKind.DOUBT, *CONTRIBUTED])
    rows = list(from_files.filter(verdict=Verdict.OPEN).values_list("kind", "key", "head", "tail"))
    into = dict(course.proposals.filter(verdict=Verdict.MERGED).values_list("key", "merged_into"))
    proposed = {key for kind, key, _head, _tail in rows if kind == ProposalKind.CONCEPT} - draft.index.keys()
    living, links = proposed.union(draft.index), {link.triple for link in draft.links}
    counts = Counter({ProposalKind.CONCEPT.value: len(proposed)})
    for kind, key, first, second in rows:
        head, tail = survivor_of(first, into), survivor_of(second, into)
        if kind == ProposalKind.ALIGNMENT:
            held = draft.concept_by_key[head].standards if head in draft.index else ()
            counts[kind] += head in living and second in draft.standard_by_key and second not in held
        elif head != tail and head in living and tail in living:
            is_relation = kind == ProposalKind.RELATION
            counts[kind] += not is_relation or Relation(head, RelationKind(key.split()[1]), tail).triple not in links
    contributed = course.proposals.filter(kind__in=CONTRIBUTED, verdict=Verdict.OPEN)
    counts["contributed"] = sum(not finding_of(each).on_hold for each in contributed)
    return +counts
