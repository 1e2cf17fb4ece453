"""From a player's verdicts to the soundness on which she is graded.

`Verdict.counts` plays no part. It keeps a sound decision only where most alternatives were wrong, which suits evidence
of mastery, but would leave a mark resting on few decisions, and mostly on the mistakes.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pathloom.engine.venture.judging import NEGLIGIBLE, Verdict
from pathloom.engine.venture.scenario import Area

HEAVIEST = 5.0  # points of the final score, so that no one decision settles a mark
LEFT_ALONE = 0.2  # of its weight; most levers are best left alone in most turns, and idleness would pass on that


@dataclass(frozen=True)
class Soundness:
    decisions: int  # those that mattered
    share: float  # 0 if none did, as when the cash is bound to run out whatever she decides


def soundness_of(verdicts: Mapping[int, Iterable[Verdict]], turns: int) -> Soundness:
    """`verdicts` are by turn, in a scenario of this many. Its last turn's levers reward living for the day."""
    weighed = [
        (weight, each.score)
        for turn, found in verdicts.items()
        for each in found
        if (turn < turns or each.area == Area.DILEMMA) and (weight := _weight(each))
    ]
    total = sum(weight for weight, _score in weighed)
    return Soundness(len(weighed), sum(weight * score for weight, score in weighed) / total if total else 0.0)


def _weight(verdict: Verdict) -> float:
    at_stake = max(verdict.stakes, verdict.regret)
    if at_stake < NEGLIGIBLE:
        return 0
    return min(at_stake, HEAVIEST) * (LEFT_ALONE if verdict.sound and not verdict.acted else 1)
