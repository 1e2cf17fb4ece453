"""What a teacher asks of a report, as it is kept with the order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pathloom.engine.surveys.dataset import Thresholds
from pathloom.engine.surveys.plan import Mediation, Moderation, Pair, Plan

READY_MADE = {"entrepreneurship": Mediation("education", ("awareness", "ability", "intention"), "behaviour")}


@dataclass(frozen=True)
class Choices:
    wave: int | None = None  # ids
    before: int | None = None
    research_only: bool = False
    facets: bool = False
    group: str = ""
    ancova: bool = False  # for each pair, by the group
    pairs: list[list[str]] = field(default_factory=list)  # before, after; of an import
    mediation: list[str] = field(default_factory=list)  # predictor, mediators, outcome
    moderation: list[str] = field(default_factory=list)  # predictor, moderator, outcome
    thresholds: Mapping[str, float] = field(default_factory=dict)

    def plan(self, **more: Any) -> Plan:
        route = self.mediation
        return Plan(
            groups=(self.group,) if self.group else (),
            pairs=tuple(Pair(*each) for each in self.pairs),
            mediations=(Mediation(route[0], tuple(route[1:-1]), route[-1]),) if route else (),
            moderations=(Moderation(*self.moderation),) if self.moderation else (),
            thresholds=Thresholds(**self.thresholds),
            **more,
        )
