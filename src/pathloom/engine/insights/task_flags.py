"""Whether a task looks broken, rather than just hard."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pathloom.engine.diagnosis.mastery import chance_right
from pathloom.engine.insights.answer_groups import RIGHT, is_shared_error
from pathloom.engine.settings import Settings

FEWEST_ANSWERS = 15
FEWEST_STRONG = 8
AGREEMENT = 2 / 3  # of the strong students, on one wrong answer
LEAD = 2.5  # standard errors by which that answer must beat the key among them
SHORTFALL = 1 / 3  # the score must be shown to be under this share of what mastery predicts
CONFIDENCE = 1.645  # standard errors: one-sided 95%


class Flag(StrEnum):
    RIVAL = "rival"  # strong students agree on another answer
    FAILING = "failing"  # far more fail than their mastery predicts


class FirstAnswer(NamedTuple):
    """A student's first try, the first time that she met the task."""

    group: str
    score: float
    mastery: float  # of the task's concepts, now
    strong: bool


@dataclass(frozen=True)
class Verdict:
    flag: Flag | None
    answers: int
    score: float
    predicted: float
    strong: int
    strong_right: int
    rival: str  # the wrong answer that the most strong students gave
    strong_rival: int


def judge_task(answers: Sequence[FirstAnswer], settings: Settings) -> Verdict:
    count = len(answers)
    score = sum(each.score for each in answers) / max(count, 1)
    predicted = chance_right(sum(each.mastery for each in answers) / max(count, 1), settings)
    strong = Counter(each.group for each in answers if each.strong)
    rival, agreeing = next((pair for pair in strong.most_common() if is_shared_error(pair[0])), ("", 0))
    flag = None
    if count >= FEWEST_ANSWERS:
        lead = (agreeing - strong[RIGHT]) / math.sqrt(max(agreeing + strong[RIGHT], 1))
        if strong.total() >= FEWEST_STRONG and agreeing >= AGREEMENT * strong.total() and lead >= LEAD:
            flag = Flag.RIVAL
        elif _upper_bound(score, count) < SHORTFALL * predicted:
            flag = Flag.FAILING
    return Verdict(flag, count, score, predicted, strong.total(), strong[RIGHT], rival, agreeing)


def _upper_bound(share: float, count: int) -> float:
    """Wilson's."""
    spread = CONFIDENCE**2 / count
    return (share + spread / 2 + math.sqrt(spread * (share * (1 - share) + spread / 4))) / (1 + spread)
