"""Whether a scenario is a good game: skill beats chance, several strategies can win, and no shortcut does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.venture.bots import Bot, option_scores
from pathloom.engine.venture.judging import NEGLIGIBLE
from pathloom.engine.venture.plans import AREA_OF, SLIDERS
from pathloom.engine.venture.runs import Position, Run, Served, play_turn
from pathloom.engine.venture.scenario import Dilemma, Scenario
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED, STRATEGIES
from pathloom.engine.venture.tournament import Planner, at_random, final_companies, idle, in_style, pinned, prepare

SKILL_WINS = 0.8
VIABLE_SHARE, VIABLE_STRATEGIES = 0.15, 3
STATES = 24  # companies that each dilemma is put to
SECOND_BEST = 0.15  # the share of them in which other options must be best, for a dilemma to depend on the state


@dataclass(frozen=True)
class Extreme:
    lever: str
    end: str  # "lowest" or "highest"
    beats_informed: float  # the share of seeds
    mean_score: float


@dataclass(frozen=True)
class DilemmaBalance:
    key: str
    best_shares: dict[str, float]  # by option: the share of states in which it is the best
    stakes: float  # points between the best option and the worst, in the middle state
    safest: float  # the largest share of states in which one option is the best, or negligibly short of it

    @property
    def depends_on_state(self) -> bool:
        return self.safest <= 1 - SECOND_BEST


@dataclass(frozen=True)
class Balance:
    key: str
    seeds: int
    informed_beats_random: float
    informed_beats_idle: float
    strategy_win_shares: dict[str, float]
    mean_scores: dict[str, float]  # by bot: the strategies, "informed", "random" and "idle"
    bankrupt_shares: dict[str, float]
    extremes: list[Extreme]
    dilemmas: list[DilemmaBalance]

    @property
    def rewards_skill(self) -> bool:
        return min(self.informed_beats_random, self.informed_beats_idle) >= SKILL_WINS

    @property
    def has_several_ways(self) -> bool:
        return sum(share >= VIABLE_SHARE for share in self.strategy_win_shares.values()) >= VIABLE_STRATEGIES

    @property
    def winning_extremes(self) -> list[Extreme]:
        """Those that beat the informed bot on most seeds, or on average by enough for the judge to notice."""
        bar = self.mean_scores["informed"] + NEGLIGIBLE
        return [x for x in self.extremes if x.beats_informed > 0.5 or x.mean_score > bar]

    @property
    def dilemmas_vary(self) -> bool:
        return not self.dilemmas or 2 * sum(each.depends_on_state for each in self.dilemmas) > len(self.dilemmas)


def measure_balance(scenario: Scenario, seeds: Sequence[int]) -> Balance:
    """Every bot plays the same seeds. Strategies that tie share a seed, but nobody wins it if all tie or all fail."""
    field = prepare(scenario, seeds)
    planners: dict[str, Planner] = {
        name: in_style(style) for name, style in {"informed": INFORMED, **STRATEGIES}.items()
    }
    ends = {name: final_companies(field, planner) for name, planner in planners.items()}
    ends["random"] = final_companies(field, at_random(), weighs=False)
    ends["idle"] = final_companies(field, idle, weighs=False)
    scores = {name: score_card(scenario, end).total for name, end in ends.items()}
    rivals = np.array([scores[name] for name in STRATEGIES])
    won = rivals == rivals.max(axis=0)
    won &= np.array([ends[name].ended == 0 for name in STRATEGIES]) & ~won.all(axis=0)
    extremes = []
    for lever in (each for each in SLIDERS if AREA_OF[each] in scenario.opens):
        for end, name in enumerate(("lowest", "highest")):
            score = score_card(scenario, final_companies(field, pinned(lever, end))).total
            extremes.append(Extreme(lever, name, float(np.mean(score > scores["informed"])), float(score.mean())))
    return Balance(
        key=scenario.key,
        seeds=len(seeds),
        informed_beats_random=float(np.mean(scores["informed"] > scores["random"])),
        informed_beats_idle=float(np.mean(scores["informed"] > scores["idle"])),
        strategy_win_shares=dict(
            zip(STRATEGIES, (won / np.maximum(won.sum(axis=0), 1)).mean(axis=1).tolist(), strict=True)
        ),
        mean_scores={name: float(score.mean()) for name, score in scores.items()},
        bankrupt_shares={name: float(np.mean(end.ended > 0)) for name, end in ends.items()},
        extremes=extremes,
        dilemmas=weigh_dilemmas(scenario, scenario.dilemmas, seeds),
    )


def weigh_dilemmas(scenario: Scenario, dilemmas: Sequence[Dilemma], seeds: Sequence[int]) -> list[DilemmaBalance]:
    """Each, with the options of fixed play, put to companies that the strategies have reached on turns that it fits."""
    styles = list(STRATEGIES.values())
    runs = [_positions(Run(scenario, seed), Bot(styles[n % len(styles)])) for n, seed in enumerate(seeds[:STATES])]
    found = []
    for dilemma in dilemmas:
        turns = [turn for turn, key in scenario.script.items() if key == dilemma.key]
        turns = turns or list(range(dilemma.earliest, min(dilemma.latest, scenario.turns) + 1))
        fitting = [[(each, bot) for each in positions if each.turn in turns] for positions, bot in runs]
        states = [each[(n + n // len(styles)) % len(each)] for n, each in enumerate(fitting) if each]
        weighed = [option_scores(replace(each, served=Served(dilemma.key)), bot.plan(each)) for each, bot in states]
        if weighed:
            best = Counter(max(scores, key=scores.__getitem__) for scores in weighed)
            shares = {dilemma.choices[place].key: best[place] / len(weighed) for place in weighed[0]}
            stakes = float(np.median([max(scores.values()) - min(scores.values()) for scores in weighed]))
            table = np.array([list(scores.values()) for scores in weighed])
            good = table >= table.max(axis=1, keepdims=True) - NEGLIGIBLE
            found.append(DilemmaBalance(dilemma.key, shares, stakes, float(good.mean(axis=0).max())))
    return found


def _positions(run: Run, bot: Bot) -> tuple[list[Position], Bot]:
    positions = []
    while not run.over:
        positions.append(run.position())
        run = play_turn(run, positions[-1].turn, bot.plan(positions[-1]), None)
    return positions, bot
