"""What higher apps add to career advice."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from pathloom.engine.careers.occupation import Opening
from pathloom.web.accounts.api import User

Source = Callable[[User, datetime], Iterable[Opening]]
Finished = Callable[[User, datetime], Iterable[tuple[str, str]]]
DirectionScores = Callable[[User, datetime], Mapping[str, float] | None]

opening_sources: list[Source] = []
finished_sources: list[Finished] = []
_direction_scores: list[DirectionScores] = []


def register_openings(source: Source, finished: Finished | None = None) -> None:
    """More things that could close a gap, such as the catalogue's courses.

    `finished` gives the kinds and keys of those that she has done, which completes their steps. Courses need none.
    """
    opening_sources.append(source)
    if finished:
        finished_sources.append(finished)


def register_direction_scores(source: DirectionScores) -> None:
    """It gives the chance that a graduate like her goes into each `Occupation.direction`, or None with no model."""
    _direction_scores[:] = [source]


def direction_scores(user: User, now: datetime) -> Mapping[str, float]:
    return next((source(user, now) for source in _direction_scores), None) or {}
