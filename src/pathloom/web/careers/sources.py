"""What higher apps add to career advice."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from pathloom.engine.careers.occupation import Opening
from pathloom.web.accounts.api import User

Openings = Callable[[User, datetime], Iterable[Opening]]
DirectionScores = Callable[[User, datetime], Mapping[str, float] | None]

openings: list[Openings] = []
_direction_scores: list[DirectionScores] = []


def register_openings(source: Openings) -> None:
    """More things that could close a gap. One takes the place of a built-in opening with the same kind and key."""
    openings.append(source)


def register_direction_scores(source: DirectionScores) -> None:
    """It gives the chance that a graduate like her goes into each `Occupation.direction`, or None with no model."""
    _direction_scores[:] = [source]


def direction_scores(user: User, now: datetime) -> Mapping[str, float]:
    return (_direction_scores and _direction_scores[0](user, now)) or {}
