"""Projects in order for one student."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from pathloom.web.accounts.api import User
from pathloom.web.profiles.api import Profile
from pathloom.web.projects.models import Project

Ranker = Callable[[User, Profile, Sequence[Project], datetime], Mapping[int, float] | None]
_rankers: list[Ranker] = []


def register_ranker(rank: Ranker) -> None:
    """It gives a score for each project's id, higher for a better one, or None while profile fit should serve."""
    _rankers[:] = [rank]
