"""Ordering themes and resources for a group. `fit_tastes` runs in a job; all else needs NumPy alone, and no model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.themes.tensor.penalty import DEFAULT_BREADTH, NOTCHES, Subjects, broad_lists
from pathloom.engine.themes.tensor.records import Records
from pathloom.engine.themes.tensor.tastes import FLOOR, Candidate, Dial, Learner, Notch, Tastes, fits
from pathloom.engine.themes.theme import Goal, Theme
from pathloom.translation import gettext as _

__all__ = [
    "DEFAULT_BREADTH",
    "NOTCHES",
    "Candidate",
    "Dial",
    "Learner",
    "Notch",
    "Ranked",
    "Tastes",
    "concept_tag",
    "fit_tastes",
    "rank_for_group",
    "stage_tag",
    "theme_candidate",
    "way_tag",
]


@dataclass(frozen=True)
class Ranked:
    id: str
    fit: float  # from 0 to 1, before the penalty; it compares only the candidates of one ranking
    reason: str  # in a teacher's words
    shared: tuple[str, ...]  # its tags that members have too, the most widely shared first
    lift: int  # how many places the penalty moved it up; down if negative


def concept_tag(topic: str) -> str:
    return f"concept:{topic}"


def stage_tag(stage: str) -> str:
    return f"stage:{stage}"


def way_tag(goal: Goal | str) -> str:
    return f"way:{goal}"


def theme_candidate(name: str, theme: Theme, *, uses: int = 0) -> Candidate:
    tags = (*(concept_tag(member.id) for member in theme.concepts), way_tag(theme.brief.goal))
    return Candidate(name, tags, tuple(member.subject for member in theme.concepts), uses)


def fit_tastes(
    records: Iterable[tuple[str, str, str]], *, seed: int, subjects: Mapping[str, Sequence[str]] = {}
) -> Tastes:
    """From (learner, resource, tag), however few. A theme is a resource too. `subjects` are by resource."""
    from pathloom.engine.themes.tensor.classroom import learn

    return learn(Records.of(records), subjects, seed)


def rank_for_group(
    members: Sequence[Learner],
    candidates: Sequence[Candidate],
    tastes: Tastes | None = None,
    *,
    breadth: float = DEFAULT_BREADTH,
    capped: bool = True,
) -> tuple[Ranked, ...]:
    """Every candidate, best first; ties keep their order. `breadth` runs from 0, with no penalty, to 1.

    `capped` holds the penalty to what widened the class's lists of resources. It does not suit a handful of themes.
    """
    if not 0 <= breadth <= 1:
        raise ValueError(f"breadth must be from 0 to 1, not {breadth}")
    if not candidates:
        return ()
    tastes, group = tastes or Tastes.empty(), members or [Learner("")]
    divisors = np.ones(len(candidates))
    if capped and tastes.dial:
        notch = tastes.dial.nearest(breadth)
        breadth, divisors = notch.applied, tastes.damping_of(candidates, notch)
    uses, subjects = tastes.uses_of(candidates), Subjects.of([candidate.subjects for candidate in candidates])
    by_tags, by_model = np.mean(fits(group, candidates, tastes), axis=1)
    fit, penalised = by_tags + by_model, np.mean(fits(group, candidates, tastes, breadth), axis=1).sum(axis=0)
    (broad,) = broad_lists((penalised[None] + FLOOR) / divisors, uses, subjects, breadth, len(fit))
    before, ranked = np.argsort(-(fit + FLOOR), kind="stable").argsort(), []
    own_tags = [set(member.tags) for member in members]
    for place, at in enumerate(broad.tolist()):
        candidate, lift = candidates[at], int(before[at]) - place
        holders = {tag: sum(tag in own for own in own_tags) for tag in candidate.tags}
        shared = tuple(sorted(filter(holders.__getitem__, holders), key=lambda tag: -holders[tag]))
        learned = by_model[at] >= max(by_model.max() / 2, 2 * FLOOR)
        reasons = _reasons(candidate, own_tags, learned=learned, lifted=lift > 0)
        ranked.append((candidate.id, float(fit[at]), reasons, shared, lift))
    said = Counter(sentence for each in ranked for sentence in each[2])  # what sets one apart comes first
    return tuple(
        Ranked(name, score, " ".join(sorted(reasons, key=said.__getitem__)), shared, lift)
        for name, score, reasons, shared, lift in ranked
    )


def _reasons(candidate: Candidate, members: Sequence[set[str]], *, learned: bool, lifted: bool) -> list[str]:
    sentences = []
    for prefix, template in (
        (way_tag(""), _("It suits the way of working of %(some)d of %(all)d in the group.")),
        (concept_tag(""), _("It shares concepts with the work of %(some)d of %(all)d in the group.")),
        (stage_tag(""), _("It suits the stage of %(some)d of %(all)d in the group.")),
    ):
        tags = {tag for tag in candidate.tags if tag.startswith(prefix)}
        if some := sum(not tags.isdisjoint(own) for own in members):
            sentences.append(template % {"some": some, "all": len(members)})
    if learned:
        sentences.append(_("Students with similar records took up work like this."))
    if lifted:
        sentences.append(_("Moved up for breadth: it comes up less often, or varies the subjects."))
    return sentences or [_("Nothing known of this group points to it yet.")]
