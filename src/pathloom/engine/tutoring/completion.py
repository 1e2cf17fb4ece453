"""When a concept counts as complete. Grades rest on this, so it reads nothing but the learner's own answers."""

from dataclasses import dataclass

from pathloom.engine.answers import Answer, Reason
from pathloom.translation import gettext as _

POINTS_NEEDED = 7
POINTS_BY_LEVEL = {1: 2, 2: 3, 3: 4}
LOSS_BY_LEVEL = {1: 3, 2: 2, 3: 1}  # missing an easy task says more than missing a hard one
POINTS_IF_SPOILED = 1  # little, but enough that a concept with a single task can still be completed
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
        "A concept is complete, for good, at %(needed)d points, or when you solve a one-task check on something that "
        "you seem to know already. In practice, an easy, medium or hard task earns %(gains)s points if you solve it at "
        "the first try without hints (only %(spoiled)d if you have missed that very task or used its hints before), "
        "and costs %(losses)s if your first try scores under %(passing)d%%."
    ) % {
        "needed": POINTS_NEEDED,
        "gains": _by_level(POINTS_BY_LEVEL),
        "spoiled": POINTS_IF_SPOILED,
        "losses": _by_level(LOSS_BY_LEVEL),
        "passing": 100 * PASS_SCORE,
    }


def _by_level(points: dict[int, int]) -> str:
    return _("%(easy)d, %(medium)d or %(hard)d") % {"easy": points[1], "medium": points[2], "hard": points[3]}


def is_miss(answer: Answer) -> bool:
    return answer.score < PASS_SCORE


def is_solved(answer: Answer) -> bool:
    """Right at the first try, with no help."""
    return not (is_miss(answer) or answer.hints or answer.help or answer.follow_up or answer.attempts > 1)


def advance(progress: Progress, answer: Answer, *, spoiled: bool) -> Progress:
    """Progress on one of the answer's concepts. `spoiled`: she has needed this very task's hints or solution before."""
    if progress.completed_at is not None or answer.reason is Reason.NONE or answer.follow_up:
        return progress
    if is_miss(answer) and answer.reason is not Reason.PLACEMENT:
        return Progress(max(progress.points - LOSS_BY_LEVEL[answer.level], 0))
    if not is_solved(answer):
        return progress
    points = progress.points + (POINTS_IF_SPOILED if spoiled else POINTS_BY_LEVEL[answer.level])
    if points >= POINTS_NEEDED or (answer.reason is Reason.CONFIRM and not spoiled):
        return Progress(POINTS_NEEDED, answer.time)
    return Progress(points)
