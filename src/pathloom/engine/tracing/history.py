"""A learner's history as a row of numbers for each task that she might be given next."""

import math
from collections.abc import Iterator

from pathloom.engine.tracing.difficulty import CONCEPT_STEP, GENERAL_STEP, Hardness, Table, hardness_of, step_size
from pathloom.engine.tracing.tracer import Memory
from pathloom.engine.tracing.trails import Event, Item, Trails, Traits

RATES = (0.4, 0.12, 0.03)  # of the running means of her surprises
RECENT = 16  # answers
NONE = -9.0  # for what has not happened yet
# tries, wins, ability, turn, time, streak, last results as bits, support, then the sum and running means of surprises
_UNTRIED = (0, 0, 0.0, 0, 0.0, 0, 1, 0.0, 0.0, *[0.0] * len(RATES))
_NO_EVENT = {"concepts": [], "run": 0, "outcome": [NONE] * 7, "run_surprise": 0.0, "pause": 0.0}


def start_history(traits: Traits) -> Memory:
    given = _given(traits)
    return {"all": list(_UNTRIED), "concepts": {}, "tasks": {}, "last": dict(_NO_EVENT), "recent": [], "traits": given}


def describe(memory: Memory, item: Item, hard: Hardness) -> list[float]:
    """It is not told the time: a log's time for an answer is often when it ended, which gives away how long it took."""
    overall, last, turn = memory["all"], memory["last"], memory["all"][0]
    records = [memory["concepts"].get(key, _UNTRIED) for key in item.concepts] or [_UNTRIED]
    weakest = min(records, key=lambda each: each[2])
    tries, wins, latest, met = memory["tasks"].get(item.task, (0, 0, NONE, 0))
    same = last["concepts"] == list(item.concepts)
    return [
        _odds(overall, records, hard),
        *hard[:-1],
        hard.wrong - hard.concept_wrong,
        item.level,
        len(item.concepts),
        _odds(overall, [_UNTRIED], hard),
        *_summary(overall, turn, last["pause"]),
        *_summary(weakest, turn, overall[4] - weakest[4]),
        tries,
        wins,
        latest,
        turn - met if tries else NONE,
        last["run"] * same,
        last["run_surprise"] * same,
        last["run"],
        *last["outcome"],
        *_on_neighbours(memory["recent"], hard),
        len(memory["concepts"]),
        *memory["traits"],
    ]


def remember(memory: Memory, event: Event, hard: Hardness) -> None:
    item, overall, last = event.item, memory["all"], memory["last"]
    records = [memory["concepts"].setdefault(key, list(_UNTRIED)) for key in item.concepts]
    surprise = event.right - 1 / (1 + math.exp(-_odds(overall, records or [_UNTRIED], hard)))
    beyond_task = event.right - 1 / (1 + math.exp(-_odds(_UNTRIED, [_UNTRIED], hard)))
    turn, pause = overall[0] + 1, event.time - overall[4] if overall[0] else 0.0
    _update(overall, event, turn, surprise * step_size(GENERAL_STEP, overall[0]), beyond_task)
    for record in records:
        _update(record, event, turn, surprise * step_size(CONCEPT_STEP, record[0]), beyond_task)
    if item.task:
        tries, wins, _latest, _met = memory["tasks"].get(item.task, (0, 0, 0, 0))
        memory["tasks"][item.task] = tries + 1, wins + event.right, event.score, turn
    memory["recent"] = [*memory["recent"][1 - RECENT :], (hard.rank, beyond_task, hard.ease)]
    same = last["concepts"] == list(item.concepts)
    memory["last"] = {
        "concepts": list(item.concepts),
        "pause": pause,
        "run": last["run"] * same + 1,
        "run_surprise": last["run_surprise"] * same + beyond_task,
        "outcome": [event.score, event.attempts, event.hints, event.help, hard.ease, hard.answers, surprise],
    }


def describe_all(trails: Trails, table: Table) -> Iterator[list[float]]:
    """Each row, from the rows before it."""
    known: dict[Item, Hardness] = {}
    for learner, traits in enumerate(trails.traits.tolist()):
        memory = start_history(traits)
        for row, event in enumerate(trails.events(learner), trails.starts[learner]):
            if trails.told is not None:
                memory["traits"] = _given(trails.told[row].tolist())
            hard = known.get(event.item) or known.setdefault(event.item, hardness_of(table, event.item))
            yield describe(memory, event.item, hard)
            remember(memory, event, hard)


def _given(traits: Traits) -> list[float]:
    return [NONE if math.isnan(each) else each for each in traits]


def _odds(overall: list[float] | tuple[float, ...], records: list, hard: Hardness) -> float:
    usual = math.log((1 - hard.concept_wrong) / hard.concept_wrong)
    return usual + hard.ease + overall[2] + sum(record[2] for record in records) / len(records)


def _on_neighbours(recent: list[tuple[float, float, float]], hard: Hardness) -> list[float]:
    """How she has lately done on tasks named close to this one, and how far it is from the last."""
    if not recent or hard.rank < 0:
        return [0, 0, NONE, 0]
    weight = total = ease = 0.0
    for rank, surprise, its_ease in recent:
        closeness = 1 / (1 + ((rank - hard.rank) / 12) ** 2) if rank >= 0 else 0
        weight, total, ease = weight + closeness, total + closeness * surprise, ease + its_ease
    return [weight, total / (weight + 1), max(min(hard.rank - recent[-1][0], 200), -200), ease / len(recent)]


def _summary(record: list[float], turn: int, gap: float) -> list[float]:
    tries, wins, ability, met, _when, streak, bits, support, surprises, *means = record
    lately = [turn - met, gap] if tries else [NONE, NONE]
    rates = [(wins + 1) / (tries + 2), surprises / (tries + 3)]
    return [tries, wins, tries - wins, *rates, ability, *lately, streak, bits, support, *means]


def _update(record: list, event: Event, turn: int, gain: float, surprise: float) -> None:
    tries, wins, ability, _met, _when, streak, bits, support, surprises, *means = record
    right = event.right
    streak = max(streak, 0) + 1 if right else min(streak, 0) - 1
    bits = 8 * right + bits // 2  # the latest weighs most, so that one split finds it
    support += 0.3 * (min(event.attempts - 1 + event.hints + event.help, 5) - support)
    means = [mean + rate * (surprise - mean) for mean, rate in zip(means, RATES, strict=True)]
    record[:] = (
        tries + 1,
        wins + right,
        ability + gain,
        turn,
        event.time,
        streak,
        bits,
        support,
        surprises + surprise,
        *means,
    )


WIDTH = len(describe(start_history((0, 0, 0)), Item("", ()), Hardness(0.5, 0.5, 0)))
