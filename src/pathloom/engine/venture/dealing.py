"""Which dilemma a turn brings."""

from collections.abc import Collection, Mapping

from pathloom.engine.settings import Settings
from pathloom.engine.venture.luck import stream
from pathloom.engine.venture.runs import Run, Served
from pathloom.engine.venture.scenario import Area, Dilemma, Scenario

USUAL_LEVEL = 2
RECENT = 2  # turns before adaptive play comes back to a concept

Masteries = Mapping[str, tuple[float, int]]  # mastery and answers, by the scenario's concept; unmapped ones are missing


def level_for(concepts: Collection[str], masteries: Masteries, settings: Settings) -> int:
    """By the class's thresholds, on the weakest of these concepts that has enough answers."""
    known = [masteries[key][0] for key in concepts if key in masteries and masteries[key][1] >= settings.min_answers]
    if not known:
        return USUAL_LEVEL
    return 1 if min(known) < settings.low else 3 if min(known) > settings.high else USUAL_LEVEL


def fixed_sequence(scenario: Scenario, seed: int) -> list[Served | None]:
    """One for each turn. It depends on no decision, so everybody on the seed meets the same."""
    dealt: list[Served | None] = []
    for turn in range(1, scenario.turns + 1):
        keys = [each.key for each in dealt if each]
        met = {concept for key in keys for concept in scenario.dilemma_by_key[key].concepts}
        deck = sorted(_deck(scenario, seed, turn, keys), key=lambda each: not met.isdisjoint(each.concepts))
        dealt.append(Served(deck[0].key, USUAL_LEVEL) if deck else None)
    return dealt


def deal_fixed(run: Run) -> Served | None:
    return None if run.over else fixed_sequence(run.scenario, run.seed)[len(run.turns)]


def deal_adaptive(run: Run, masteries: Masteries, settings: Settings, known: Collection[str] = ()) -> Served | None:
    """One on her weakest concept. A weakness that she has shown comes before a concept that she has not met, and
    a new dilemma before one that is `known` from her earlier runs."""
    keys = [turn.served.key for turn in run.turns if turn.served]
    recent = {concept for key in keys[-RECENT:] for concept in run.scenario.dilemma_by_key[key].concepts}

    def need(dilemma: Dilemma) -> tuple[int, float]:
        mapped = [masteries[key] for key in dilemma.concepts if key in masteries and key not in recent]
        weak = [mastery for mastery, answers in mapped if answers and mastery < settings.weak]
        if weak:
            return 0, min(weak)
        if any(not answers for _, answers in mapped):
            return 1, 0  # left to the seed, so that replays differ
        return 2, min((mastery for mastery, _ in mapped), default=2)

    deck = [] if run.over else _deck(run.scenario, run.seed, len(run.turns) + 1, keys)
    if not deck:
        return None
    dilemma = min(deck, key=lambda each: (need(each)[0], each.key in known, need(each)[1]))
    return Served(dilemma.key, level_for(dilemma.concepts, masteries, settings))


def _deck(scenario: Scenario, seed: int, turn: int, dealt: Collection[str]) -> list[Dilemma]:
    """Those that fit the turn, shuffled."""
    if turn in scenario.script:
        return [scenario.dilemma_by_key[scenario.script[turn]]]
    if not scenario.is_open(Area.DILEMMA, turn):
        return []
    taken, source = {*dealt, *scenario.script.values()}, stream(seed, "dilemmas", turn)
    fitting = [each for each in scenario.dilemmas if each.earliest <= turn <= each.latest and each.key not in taken]
    return sorted(fitting, key=lambda _: source.random())
