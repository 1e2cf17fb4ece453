"""What a student says of herself."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from django.db import transaction

from pathloom.engine.careers.occupation import RIASEC
from pathloom.web.accounts.api import User
from pathloom.web.profiles.models import Own
from pathloom.web.rows import select_row


@dataclass(frozen=True)
class OwnActivity:
    title: str
    role: str = ""
    when: str = ""


def own_of(user: User) -> Own:
    return select_row(Own, user_id=user.pk) or Own(user=user)


def set_interests(user: User, interests: Sequence[float]) -> None:
    """Six scores from 0 to 1 in the order of RIASEC, or none to forget them."""
    if len(interests) not in (0, len(RIASEC)) or not all(0 <= each <= 1 for each in interests):
        raise ValueError(f"Interests are six scores from 0 to 1, not {interests}.")
    with _changing(user) as own:
        own.interests = [float(each) for each in interests]


def set_topics(user: User, topics: str) -> None:
    with _changing(user) as own:
        own.topics = topics


def set_ratings(user: User, ratings: Mapping[str, float | None]) -> None:
    """From 0 to 1, by skill. None takes a rating back, and other skills keep theirs."""
    with _changing(user) as own:
        own.ratings = {skill: level for skill, level in {**own.ratings, **ratings}.items() if level is not None}


def set_activities(user: User, activities: Sequence[OwnActivity]) -> None:
    with _changing(user) as own:
        own.activities = [asdict(each) for each in dict.fromkeys(activities)]


@contextmanager
def _changing(user: User) -> Iterator[Own]:
    with transaction.atomic():
        own = Own.objects.select_for_update().get_or_create(user=user)[0]
        yield own
        own.save()
