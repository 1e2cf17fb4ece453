"""When a concept counts as complete. Grades rest on this, so it reads nothing but the learner's own answers."""

from dataclasses import dataclass

from pathloom.engine.answers import Answer, Reason
from pathloom.translation import gettext as _

POINTS_NEEDED = 8
POINTS_BY_LEVEL = {1: 2, 2: 3, 3: 4}
POINTS_FOR_REPEAT = 2
PASS_SCORE = 0.75  # partial credit counts as right from here, which a blind guess seldom reaches


@dataclass(frozen=True, slots=True)
class Progress:
    points: int = 0
    completed_at: float | None = None

    @property
    def share_done(self) -> float:
        return self.points / POINTS_NEEDED


def completion_rule() -> str:
    return _(
        "A concept is complete, for good, at %(needed)d points or when you pass a check on something you seem to know "
        "already. A practice task solved at the first try without hints earns %(easy)d, %(medium)d or %(hard)d points "
        "by its level (%(repeat)d if you have met it before), and a wrong first try halves your points."
    ) % {
        "needed": POINTS_NEEDED,
        "easy": POINTS_BY_LEVEL[1],
        "medium": POINTS_BY_LEVEL[2],
        "hard": POINTS_BY_LEVEL[3],
        "repeat": POINTS_FOR_REPEAT,
    }


def is_miss(answer: Answer) -> bool:
    return answer.score < PASS_SCORE


def is_unaided(answer: Answer) -> bool:
    return not (answer.hints or answer.help or answer.follow_up or answer.attempts > 1)


def advance(progress: Progress, answer: Answer, *, repeat: bool) -> Progress:
    """Progress on one of the answer's concepts. `repeat`: she has met this task, with these numbers, before."""
    if progress.completed_at is not None or answer.reason is Reason.NONE or answer.follow_up:
        return progress
    if is_miss(answer):
        return progress if answer.reason is Reason.PLACEMENT else Progress(progress.points // 2)
    if not is_unaided(answer):
        return progress
    points = progress.points + (POINTS_FOR_REPEAT if repeat else POINTS_BY_LEVEL[answer.level])
    if points >= POINTS_NEEDED or (answer.reason is Reason.CONFIRM and not repeat):
        return Progress(POINTS_NEEDED, answer.time)
    return Progress(points)
