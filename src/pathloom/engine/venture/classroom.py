"""Many runs on one seed: a seed fit for a class, and what their runs show together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median, median_low

import numpy as np

from pathloom.engine.venture.hindsight import strategy_of
from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.lanes import side_by_side
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Area, Dilemma, Scenario
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED
from pathloom.engine.venture.tournament import final_companies, in_style, prepare

FEWEST_COMPARED = 3  # companies, for a top and a bottom third


def fair_seed(scenario: Scenario, seeds: Sequence[int]) -> int:
    """The middle one of those that the informed bot survives, so neither a hopeless market nor a gift."""
    ends = final_companies(prepare(scenario, seeds), in_style(INFORMED), weighs=False)
    scores, alive = (np.broadcast_to(x, len(seeds)) for x in (score_card(scenario, ends).total, ends.ended == 0))
    survived = [(score, seed) for score, seed, lived in zip(scores, seeds, alive, strict=True) if lived]
    return median_low(survived)[1] if survived else seeds[int(scores.argmax())]


@dataclass(frozen=True)
class Call:
    """A decision that mattered. In a team it is a member's proposal, which the team may not have followed."""

    player: int
    turn: int
    verdict: Verdict
    plan: Mapping[str, float]  # by lever

    @property
    def too_little(self) -> bool:
        """The better decision was, on the whole, more of it."""
        return sum(value - self.plan[lever] for lever, value in self.verdict.better.items() if lever != "study") > 0


@dataclass(frozen=True)
class Entrant:
    """A company that has played a turn or more."""

    number: int
    run: Run
    calls: Sequence[Call] = ()

    @cached_property
    def path(self) -> list[float]:
        return score_path(self.run)

    @property
    def score(self) -> float:
        return self.path[-1]

    @cached_property
    def strategy(self) -> str:
        return strategy_of(self.run)


def score_path(run: Run) -> list[float]:
    """The card's total before the first turn, and after each."""
    companies = [run.until(0).company, *(turn.company for turn in run.turns)]
    return np.broadcast_to(score_card(run.scenario, side_by_side(companies)).total, len(companies)).tolist()


def comparable(entrants: Sequence[Entrant]) -> list[Entrant]:
    """The bankrupt, and those who came as far as most of the rest, since a score grows with the turns played."""
    reached = [len(each.run.turns) for each in entrants if not each.run.bankrupt]
    horizon = median_low(reached) if reached else 0
    return [each for each in entrants if each.run.bankrupt or len(each.run.turns) >= horizon]


def thirds(entrants: Sequence[Entrant]) -> tuple[list[Entrant], list[Entrant]]:
    """The top and the bottom by score; none among too few, or among equals."""
    ranked = sorted(entrants, key=lambda each: -each.score)
    if len(ranked) < FEWEST_COMPARED or ranked[0].score == ranked[-1].score:
        return [], []
    return ranked[: len(ranked) // 3], ranked[-(len(ranked) // 3) :]


def middle_path(entrants: Sequence[Entrant]) -> list[float]:
    """The median at each turn. A bankrupt company keeps its last score, or the survivors would flatter the rest."""
    length = max(len(each.path) for each in entrants)
    paths = [each.path + [each.score] * (length - len(each.path)) * each.run.bankrupt for each in entrants]
    return [median(path[turn] for path in paths if turn < len(path)) for turn in range(length)]


Erred = tuple[Entrant, Call]


def companies_in(unsound: Sequence[Erred]) -> int:
    return len({each.number for each, _call in unsound})


@dataclass(frozen=True)
class Parting:
    """One decision of one turn, with each third's mistakes on it."""

    turn: int
    area: Area
    top: list[Erred]
    bottom: list[Erred]

    @property
    def gap(self) -> float:
        """How many more expected points the bottom third gave up than the top."""
        bottom, top = (sum(call.verdict.regret for _each, call in side) for side in (self.bottom, self.top))
        return bottom - top


def partings(top: Sequence[Entrant], bottom: Sequence[Entrant], count: int = 3) -> list[Parting]:
    """The decisions that most set two groups of one size apart, luck aside: one to an area, in order of play."""
    unsound: dict[tuple[int, Area], tuple[list[Erred], list[Erred]]] = defaultdict(lambda: ([], []))
    for side, group in enumerate((top, bottom)):
        for each in group:
            for call in (call for call in each.calls if not call.verdict.sound):
                unsound[call.turn, call.verdict.area][side].append((each, call))
    widest: dict[Area, Parting] = {}
    for found in sorted((Parting(*key, *sides) for key, sides in unsound.items()), key=lambda each: -each.gap):
        if found.gap > 0 and companies_in(found.bottom) > companies_in(found.top):
            widest.setdefault(found.area, found)
    return sorted(list(widest.values())[:count], key=lambda each: each.turn)


@dataclass(frozen=True)
class Camp:
    """Those who took one option."""

    choice: int
    companies: int
    bankrupt: int
    score: float | None  # their median, among the comparable
    sound: float | None  # the share of the times that it was judged sound


@dataclass(frozen=True)
class Split:
    dilemma: Dilemma
    turns: tuple[int, int]  # the first and the last in which it came
    camps: list[Camp]

    @property
    def met(self) -> int:
        return sum(camp.companies for camp in self.camps)

    @property
    def dissent(self) -> int:
        return self.met - max(camp.companies for camp in self.camps)


def splits(entrants: Sequence[Entrant], count: int = 3) -> list[Split]:
    """The dilemmas on which most companies went against the commonest choice, in order of play."""
    found = sorted((each for each in _dilemmas(entrants) if each.dissent), key=lambda each: -each.dissent)
    return sorted(found[:count], key=lambda each: each.turns)


def _dilemmas(entrants: Sequence[Entrant]) -> Iterator[Split]:
    compared = {each.number for each in comparable(entrants)}
    met: dict[str, list[tuple[Entrant, int, int, int]]] = defaultdict(list)
    judged: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for each in entrants:
        for number, turn in enumerate(each.run.turns, start=1):
            if turn.served:
                met[turn.served.key].append((each, number, turn.plan.choice, turn.served.level))
        for call in each.calls:
            if call.verdict.area is Area.DILEMMA and (served := each.run.turns[call.turn - 1].served):
                judged[served.key, int(call.plan["choice"])].append(call.verdict.sound)
    for key, meetings in met.items():
        dilemma, camps = entrants[0].run.scenario.dilemma_by_key[key], []
        _who, turns, _choices, levels = zip(*meetings, strict=True)
        for choice in dilemma.offered(max(levels)):
            takers = [each for each, _turn, taken, _level in meetings if taken == choice]
            scores, sound = [each.score for each in takers if each.number in compared], judged[key, choice]
            sizes = len(takers), sum(each.run.bankrupt for each in takers)
            camps.append(Camp(choice, *sizes, median(scores) if scores else None, fmean(sound) if sound else None))
        yield Split(dilemma, (min(turns), max(turns)), camps)


@dataclass(frozen=True)
class Mistakes:
    concept: str
    calls: int
    unsound: list[Erred]

    @property
    def players(self) -> set[int]:
        return {call.player for _entrant, call in self.unsound}


def common_mistakes(entrants: Sequence[Entrant]) -> list[Mistakes]:
    """By concept, first those on which most players erred."""
    calls: dict[str, list[tuple[Entrant, Call]]] = defaultdict(list)
    for each in entrants:
        for call in each.calls:
            for concept in call.verdict.concepts:
                calls[concept].append((each, call))
    found = [Mistakes(key, len(its), [x for x in its if not x[1].verdict.sound]) for key, its in calls.items()]
    return sorted((x for x in found if x.unsound), key=lambda x: (-len(x.players), -len(x.unsound) / x.calls))
