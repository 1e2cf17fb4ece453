"""The bridges between subjects that the material itself states."""

from pathloom.engine.atlas.atlas import Atlas, Link, Origin
from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.homonyms import HOMONYMS
from pathloom.engine.extraction.naming import Names
from pathloom.translation import gettext as _


def text_links(atlas: Atlas) -> tuple[Link, ...]:
    """Each with its quotation. Pairs that a teacher has linked are left out."""
    topics = sorted(atlas.topics.values(), key=lambda topic: topic.id)
    names = Names([topic.concept for topic in topics])
    taken = {frozenset((link.head, link.tail)) for link in atlas.links}
    links = []
    for topic in topics:
        for passage in (each for each in topic.concept.passages if not each.note):
            for row, naming in names.find(passage.text).items():
                other, pair = topics[row], frozenset((topic.id, topics[row].id))
                plain = naming.exact and not naming.nested and naming.name.lower() not in HOMONYMS
                if plain and other.subject != topic.subject and pair not in taken:
                    taken.add(pair)
                    reason = _("The material on “%(tail)s” uses “%(head)s”.") % {"tail": topic.name, "head": other.name}
                    links.append(
                        Link(other.id, RelationKind.APPLIES_TO, topic.id, Origin.TEXT, 0.5, reason, (passage,))
                    )
    return tuple(links)
