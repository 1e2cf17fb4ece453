"""One player's run. Its seed, its rules, and each turn's dilemma and plan reproduce the rest exactly."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.venture.company import Company, Quarter, found
from pathloom.engine.venture.deals import NOTHING, with_twist
from pathloom.engine.venture.knowledge import Finding, Knowledge, Signal, efforts, knowledge_from, multipliers, read
from pathloom.engine.venture.lanes import lane_of
from pathloom.engine.venture.luck import draw_luck, draw_scores, draw_truth
from pathloom.engine.venture.plans import NO_CHOICE, Plan, check_plan, idle_plan, make_legal
from pathloom.engine.venture.scenario import Dilemma, Scenario
from pathloom.engine.venture.score import Card, score_card
from pathloom.engine.venture.simulation import RULES, advance
from pathloom.errors import InputError
from pathloom.translation import gettext as _

HISTORY = 3  # turns of sales that a company which starts with customers has learnt from


@dataclass(frozen=True)
class Served:
    """A dilemma as it was put to her."""

    key: str
    level: int = 2


@dataclass(frozen=True)
class Turn:
    served: Served | None
    plan: Plan
    quarter: Quarter
    findings: tuple[Finding, ...]
    company: Company  # afterwards


@dataclass(frozen=True)
class Position:
    """All that she knows as she decides. Bots, the judge and the mentor get this, and never a Run with its seed."""

    scenario: Scenario
    company: Company
    knowledge: Knowledge
    standing: Plan  # what happens if she touches nothing, but for the dilemma's choice
    served: Served | None

    @property
    def turn(self) -> int:
        return self.company.turn + 1

    @property
    def dilemma(self) -> Dilemma | None:
        return self.scenario.dilemma_by_key[self.served.key] if self.served else None

    @property
    def offered(self) -> list[int]:
        return self.dilemma.offered(self.served.level) if self.dilemma and self.served else []

    def check(self, plan: Plan) -> Plan:
        return check_plan(self.scenario, self.company, plan, self.offered)

    def nearest_legal(self, plan: Plan) -> Plan:
        """With the first option, if it picks none that is on offer."""
        choice = plan.choice if plan.choice in self.offered else next(iter(self.offered), NO_CHOICE)
        return self.check(lane_of(make_legal(self.scenario, self.company, replace(plan, choice=choice))))


@dataclass(frozen=True)
class Run:
    scenario: Scenario
    seed: int
    turns: tuple[Turn, ...] = ()
    rules: int = RULES

    @property
    def company(self) -> Company:
        return self.turns[-1].company if self.turns else found(self.scenario)

    @property
    def bankrupt(self) -> bool:
        return bool(self.company.ended)

    @property
    def over(self) -> bool:
        return self.bankrupt or len(self.turns) >= self.scenario.turns

    @property
    def card(self) -> Card:
        return lane_of(score_card(self.scenario, self.company))

    @property
    def findings(self) -> list[Finding]:
        return [*self._history(), *(finding for turn in self.turns for finding in turn.findings)]

    def until(self, turns: int) -> "Run":
        """The run as it was after this many turns."""
        return replace(self, turns=self.turns[:turns])

    def position(self, served: Served | None = None, signals: Collection[Signal] = tuple(Signal)) -> Position:
        """Before the next turn, for somebody who has seen the findings of these signals."""
        knowledge = knowledge_from(self.scenario, [each for each in self.findings if each.signal in signals])
        company, last = self.company, self.turns[-1].plan if self.turns else self.scenario.start
        order = self.turns[-1].plan.order if self.turns else 0
        standing = replace(idle_plan(company), build=last.build, marketing=last.marketing, order=order)
        standing = lane_of(make_legal(self.scenario, company, standing))
        return Position(self.scenario, company, knowledge, standing, served)

    def _history(self) -> list[Finding]:
        if not self.scenario.start.customers:
            return []
        count = len(self.scenario.segments)
        effort = HISTORY * (np.arange(count) == found(self.scenario).segment)[:, None]
        return read(Signal.SALES, effort, draw_truth([self.seed], count), draw_scores([self.seed], count, "history"))


def play_turn(run: Run, number: int, plan: Plan, served: Served | None) -> Run:
    """The run after turn `number`. An illegal move raises InputError."""
    scenario, before, seeds, count = run.scenario, run.company, [run.seed], len(run.scenario.segments)
    if run.rules != RULES:
        raise InputError(_("This run was played under other rules than this version of Pathloom has."))
    if run.over:
        raise InputError(_("This run is over."))
    if number != before.turn + 1:
        raise InputError(_("This is turn %(now)d, not turn %(asked)d.") % {"now": before.turn + 1, "asked": number})
    dilemma = scenario.dilemma_by_key[served.key] if served else None
    plan = check_plan(scenario, before, plan, dilemma.offered(served.level) if dilemma and served else [])

    truth, luck, effects, twisted = draw_truth(seeds, count), lane_of(draw_luck(seeds, number)), NOTHING, False
    if dilemma:
        choice = dilemma.choices[plan.choice]
        twisted = luck.twist < choice.chance
        effects = with_twist(choice.effects, choice.twist, twisted)
    demand, worth = (values[plan.segment, 0] for values in multipliers(scenario, truth))
    after, quarter = advance(scenario, before, plan, demand, worth, luck, effects)
    findings = [
        finding
        for signal, effort in efforts(scenario, plan, quarter, effects.research).items()
        if effort.any()
        for finding in read(signal, effort, truth, draw_scores(seeds, count, signal, number))
    ]
    turn = Turn(served, plan, lane_of(replace(quarter, twisted=twisted)), tuple(findings), lane_of(after))
    return replace(run, turns=(*run.turns, turn))


def replay(scenario: Scenario, seed: int, moves: Iterable[tuple[Served | None, Plan]], rules: int = RULES) -> Run:
    run = Run(scenario, seed, rules=rules)
    for number, (served, plan) in enumerate(moves, start=1):
        run = play_turn(run, number, plan, served)
    return run


def true_market(run: Run) -> list[tuple[float, float]]:
    """Each segment's real size and price. For a debrief only."""
    demands, worths = multipliers(run.scenario, draw_truth([run.seed], len(run.scenario.segments)))
    return [
        (each.size * float(demands[place, 0]), each.price * float(worths[place, 0]))
        for place, each in enumerate(run.scenario.segments)
    ]
