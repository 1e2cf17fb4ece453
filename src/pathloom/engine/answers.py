"""One answer, as every model reads it."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    """Why a task was served."""

    NONE = ""  # a test, marked work or an imported answer
    START = "start"  # the first tasks on a new concept
    CONTINUE = "continue"  # same concept, same level
    EASIER = "easier"  # mastery fell below the low threshold
    HARDER = "harder"  # mastery rose above the high threshold
    PREREQUISITE = "prerequisite"  # the weak prerequisite behind a failure
    FADING = "fading"  # once known, now fading
    CONFIRM = "confirm"  # presumed known from other answers
    ASSIGNED = "assigned"  # review that the teacher set
    CHOSEN = "chosen"  # the learner picked the concept
    FIXED_ORDER = "fixed_order"
    PLACEMENT = "placement"


@dataclass(frozen=True, slots=True)
class Answer:
    task: str
    concepts: tuple[str, ...]
    score: float  # 0 to 1
    time: float  # seconds since 1970, UTC
    attempts: int = 1  # tries at the task, this one included
    hints: int = 0
    help: bool = False
    level: int = 2
    follow_up: bool = False  # an earlier try at the same serving is an answer of its own
    varied: bool = False  # the task draws fresh numbers, so its solution cannot be remembered
    reason: Reason = Reason.NONE
