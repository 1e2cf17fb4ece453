"""Suggesting the links that an atlas lacks."""

from collections.abc import Collection

from pathloom.engine.atlas.atlas import Atlas, Link, Origin
from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.course import Passage, RelationKind
from pathloom.engine.extraction.naming import Names
from pathloom.translation import gettext as _


def complete_atlas(
    atlas: Atlas,
    *,
    seed: int,
    previous: Completion | None = None,
    rejected: Collection[tuple[str, RelationKind, str]] = (),
) -> Completion:
    topics = list(atlas.topics.values())
    names = Names([topic.concept for topic in topics])
    taken = {frozenset((head, tail)) for head, _kind, tail in [*rejected, *(link.triple for link in atlas.links)]}
    found = []
    for topic in topics:
        text = topic.concept.definition or topic.concept.lesson.main
        for row in names.find(text):
            other = topics[row]
            if other.subject != topic.subject and (pair := frozenset((other.id, topic.id))) not in taken:
                taken.add(pair)
                reason = _("The text on “%(one)s” names “%(other)s”.") % {"one": topic.name, "other": other.name}
                found.append(Link(other.id, RelationKind.RELATED, topic.id, Origin.MODEL, 0.5, reason, (Passage(text),)))
    return Completion(tuple(found))
