"""What a student could do about her gaps, and in which order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pathloom.engine.careers.gaps import Gap, State
from pathloom.engine.careers.occupation import Opening
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

_SAME_KIND = 0.85  # each step of a kind makes the next of that kind worth this much, so that a plan has variety
_STEPS_A_GAP = 3


@dataclass(frozen=True)
class Step:
    opening: Opening
    gaps: tuple[Gap, ...]  # that it works on, the most helped first

    @property
    def key(self) -> str:
        """The same in every plan, to keep a tick under."""
        return f"{self.opening.kind}:{self.opening.key}"

    @property
    def reason(self) -> str:
        return _("It builds skills that your goal needs: %s.") % comma_list(gap.name for gap in self.gaps[:3])


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    unserved: tuple[Gap, ...]  # gaps for which nothing is on offer


def openings_for(gap: Gap, openings: Iterable[Opening], limit: int = 3) -> tuple[Opening, ...]:
    """Those that cover most of the skill. Equals keep their order."""
    useful = (opening for opening in _distinct(openings) if opening.skills.get(gap.skill, 0) > 0)
    return tuple(sorted(useful, key=lambda opening: -opening.skills[gap.skill])[:limit])


def gap_value(gaps: Iterable[Gap], opening: Opening) -> float:
    """From 0 to 1: how much of what she lacks for her goal the opening covers."""
    return sum(gap.priority * min(opening.skills.get(gap.skill, 0), 1) for gap in gaps)


def make_plan(gaps: Sequence[Gap], openings: Iterable[Opening], limit: int = 8) -> Plan:
    """Each step covers most of what the steps before it leave. Pass only what she can do and has not yet done."""
    lacking = {gap.skill: gap for gap in gaps if gap.state != State.MET}
    left = {skill: gap.priority for skill, gap in lacking.items()}
    offers = [
        (opening, covers)
        for opening in _distinct(openings)
        if (covers := {skill: min(w, 1) for skill, w in opening.skills.items() if skill in lacking and w > 0})
    ]
    served = {skill for _opening, covers in offers for skill in covers}
    kinds: Counter[str] = Counter()
    visits: Counter[str] = Counter()
    steps: list[Step] = []
    while offers and len(steps) < limit:
        gains = [
            _SAME_KIND ** kinds[opening.kind] * sum(left[skill] * weight for skill, weight in covers.items())
            for opening, covers in offers
        ]
        if max(gains) <= 0:
            break
        opening, covers = offers.pop(gains.index(max(gains)))
        offers = [each for each in offers if not (each[0].kind == opening.kind and each[0].key in opening.excludes)]
        helped = sorted(covers, key=lambda skill: -left[skill] * covers[skill])
        steps.append(Step(opening, tuple(lacking[skill] for skill in helped)))
        kinds[opening.kind] += 1
        for skill, weight in covers.items():
            visits[skill] += 1
            left[skill] *= (1 - weight) * (visits[skill] < _STEPS_A_GAP)
    return Plan(tuple(steps), tuple(gap for skill, gap in lacking.items() if skill not in served))


def _distinct(openings: Iterable[Opening]) -> Iterable[Opening]:
    return {(opening.kind, opening.key): opening for opening in openings}.values()
