"""What became of the supplied triples that a course does not hold as they were given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pathloom.engine.course import Concept, Course
from pathloom.engine.extraction.conflicts import ConflictKind, describe, find_conflicts
from pathloom.engine.extraction.material import Triple
from pathloom.engine.extraction.relations.supplied import denies, is_understood, read_triples
from pathloom.translation import gettext as _


def unused_triples(triples: Sequence[Triple], concepts: Sequence[Concept], course: Course) -> list[str]:
    """A line for each dropped link. `concepts` are the draft's, of which the course may lack some."""
    titles = {concept.key: concept.title.main for concept in concepts}
    held = {each.triple: replace(each, confidence=1) for each in course.relations}
    read = list(read_triples(triples, concepts))
    lost = {link.triple: replace(link, confidence=0) for _triple, link in read if link.triple not in held}
    conflicts = {each.repair.triple: each for each in find_conflicts([*held.values(), *lost.values()])}
    notes = []
    for link in lost.values():
        conflict = conflicts.get(link.triple)
        if absent := [titles[key] for key in (link.head, link.tail) if key not in course.index]:
            why = _("“%(name)s” is not in the course.") % {"name": absent[0]}
        elif conflict is None:
            why = _("Its confidence is too low.")
        elif conflict.kind is ConflictKind.CONTRADICTION:
            why = _("Another link says %(other)s.") % {"other": describe(conflict.relations[0], titles)}
        else:
            keys = [*(each.head for each in conflict.relations), link.tail]
            why = _("It closes a circle: %(cycle)s.") % {"cycle": " → ".join(titles[key] for key in keys)}
        notes.append(
            _("Left out: your link that says %(link)s. %(why)s") % {"link": describe(link, titles), "why": why}
        )

    unknown = Counter(triple.relation for triple, _link in read if not is_understood(triple.relation))
    message = _("The relation “%(word)s” is not understood. Links read as “related” instead: %(count)d.")
    notes += [message % {"word": word, "count": count} for word, count in unknown.items()]
    used = {id(triple) for triple, _link in read}
    unread = [triple for triple in triples if id(triple) not in used]
    denials = [triple for triple in unread if denies(triple.relation)]
    strangers = [triple for triple in unread if not denies(triple.relation)]
    for own, message in (
        (denials, _("Triples left out because they deny a link: %(count)d, such as “%(first)s”.")),
        (strangers, _("Triples left out because they name no two distinct concepts: %(count)d, such as “%(first)s”.")),
    ):
        if own:
            notes.append(message % {"count": len(own), "first": f"{own[0].head} – {own[0].relation} – {own[0].tail}"})
    return notes
