"""Whether a piece of advice was useful, in the student's own word."""

from dataclasses import dataclass
from datetime import datetime

from pathloom.web.accounts.api import User
from pathloom.web.careers.models import Feedback


@dataclass(frozen=True)
class FeedbackRow:
    user_id: int
    kind: str  # "career", "plan" or "interview", with an occupation's key; "course", with a code
    key: str
    useful: bool
    given: datetime


def record_feedback(user: User, kind: str, key: str, useful: bool | None, now: datetime) -> None:
    """Replaces what she said of it before. None takes that back."""
    if useful is None:
        Feedback.objects.filter(user=user, kind=kind, key=key).delete()
        return
    Feedback.objects.bulk_create(
        [Feedback(user=user, kind=kind, key=key, useful=useful, given=now)],
        update_conflicts=True,
        unique_fields=["user", "kind", "key"],
        update_fields=["useful", "given"],
    )


def feedback_of(user: User, kind: str) -> dict[str, bool]:
    """By key."""
    return dict(Feedback.objects.filter(user=user, kind=kind).values_list("key", "useful"))


def count_feedback(kind: str) -> int:
    return Feedback.objects.filter(kind=kind).count()


def feedback_rows(kind: str | None = None) -> list[FeedbackRow]:
    """Everybody's, oldest first."""
    rows = (Feedback.objects.filter(kind=kind) if kind else Feedback.objects).order_by("given", "pk")
    return [FeedbackRow(*row) for row in rows.values_list("user_id", "kind", "key", "useful", "given")]
