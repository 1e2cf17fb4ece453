"""Which statements of the standards each concept serves."""

from collections.abc import Sequence

from pathloom.engine.course import Concept, Standard
from pathloom.engine.extraction.findings import Alignment
from pathloom.engine.extraction.naming import Names, profile_of
from pathloom.engine.extraction.similarity import Encoder, TextIndex
from pathloom.translation import gettext as _


def align(
    concepts: Sequence[Concept], standards: Sequence[Standard], *, encoder: Encoder | None = None
) -> list[Alignment]:
    """Most confident first."""
    names, index = Names(concepts), TextIndex([f"{each.title} {profile_of(each)}" for each in concepts])
    found = []
    for standard in standards:
        alike = index.compare(standard.statement)
        for row, naming in names.find(standard.statement).items():
            if not naming.nested and alike[row] > (0.1 if naming.words > 1 else 0.25):
                reason = _("The statement names “%(name)s”.") % {"name": naming.name}
                found.append(Alignment(concepts[row].key, standard.key, min(0.95, 0.5 + float(alike[row])), reason))
    return sorted(found, key=lambda each: -each.confidence)
