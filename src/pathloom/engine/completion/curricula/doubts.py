"""Links that look wrong to a model that was not shown them."""

from dataclasses import replace

import numpy as np

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.completion.curricula import evidence
from pathloom.engine.completion.curricula.blends import CUES
from pathloom.engine.completion.curricula.entities import PREREQUISITE
from pathloom.engine.completion.curricula.knowledge import Knowledge
from pathloom.engine.completion.curricula.trial import Verdict
from pathloom.engine.course import RelationKind
from pathloom.translation import gettext as _

BEATEN = 0.25  # the share of its rivals that must score higher than a link
MOST_SHARE, MOST_DOUBTS = 0.1, 40  # of the links, and in all
UNLIKE = 0.08  # a cosine


def doubt_links(atlas: Atlas, known: Knowledge, verdict: Verdict) -> tuple[Link, ...]:
    """Worst first. Where most links rank badly, the model is at fault and not the links, so none is doubted."""
    if not len(verdict.links) or np.median(verdict.beaten) > BEATEN / 2:
        return ()
    doubted = []
    for at in np.argsort(-verdict.beaten, kind="stable"):
        link, (head, relation, tail) = (
            atlas.links[verdict.links[at]],
            known.entities.triples[verdict.links[at]].tolist(),
        )
        cues = dict(zip(CUES, verdict.cues[at].tolist(), strict=True))
        if link.reason and not link.evidence:
            continue  # a person has said why, and knows what the texts leave out
        if relation == PREREQUISITE and _is_backwards(cues):
            doubted.append(replace(_backwards(known, link, head, tail), confidence=0.3))
        elif verdict.beaten[at] > BEATEN and _is_groundless(known, cues, head, tail):
            confidence = round(0.5 * (1 - float(verdict.beaten[at])), 3)
            doubted.append(replace(_groundless(known, link, head, tail), confidence=confidence))
    most = min(MOST_DOUBTS, int(MOST_SHARE * len(verdict.links)))
    return tuple(sorted(doubted, key=lambda link: link.confidence)[:most])


def _is_backwards(cues: dict[str, float]) -> bool:
    """A text on "trial" may well speak of "Bernoulli trials", and still come first."""
    spoken_of = cues["head named"] > 0 or cues["head words in name"] > 0.9
    return cues["taught in order"] < 0 and cues["tail named"] > 0.5 and not spoken_of


def _is_groundless(known: Knowledge, cues: dict[str, float], head: int, tail: int) -> bool:
    named = max(cues["head named"], cues["tail named"]) > 0
    return not named and cues["alike"] ** 2 < UNLIKE and not evidence.shared_neighbours(known, head, tail)


def _backwards(known: Knowledge, link: Link, head: int, tail: int) -> Link:
    names = known.entities.names
    reason = _("It may be the wrong way round: “%(tail)s” is taught first, and the text on “%(head)s” uses it.")
    reason %= {"head": names[head], "tail": names[tail]}
    return replace(link, reason=reason, evidence=evidence.quotation(known, head, tail))


def _groundless(known: Knowledge, link: Link, head: int, tail: int) -> Link:
    entities, names = known.entities, known.entities.names
    reasons = [_("Neither text names the other concept, they share few words, and no concept is linked to both.")]
    if link.kind is RelationKind.PREREQUISITE and entities.course[head] == entities.course[tail] and head > tail:
        reasons += [_("“%(head)s” is taught after “%(tail)s”.") % {"head": names[head], "tail": names[tail]}]
    for end, other in ((head, tail), (tail, head)):
        others = [row for row in evidence.columns(known.structure.linked, end) if other != row < len(entities.topics)]
        if others:
            listed = evidence.quoted([names[row] for row in others[:3]])
            reasons += [_("“%(name)s” is otherwise linked to %(names)s.") % {"name": names[end], "names": listed}]
    passages = link.evidence or evidence.quotation(known, head, tail) + evidence.quotation(known, tail, head)
    return replace(link, reason=" ".join(reasons), evidence=passages)
