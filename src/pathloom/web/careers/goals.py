"""The occupation that she is aiming for."""

from datetime import datetime

from pathloom.engine.careers.occupation import Occupation
from pathloom.web.accounts.api import User
from pathloom.web.careers.directory import Directory, directory
from pathloom.web.careers.models import Goal
from pathloom.web.careers.packing import pack, unpack
from pathloom.web.rows import select_row


def goal_of(user: User, site: Directory | None = None) -> Occupation | None:
    """As the site has it now or, if its import has gone, as it last was."""
    goal = _row(user)
    return ((site or directory()).by_key.get(goal.key) or unpack(goal.packed)[0]) if goal else None


def kept_goal(user: User) -> Occupation | None:
    """Her own copy, for a page that should not load every occupation to name one."""
    goal = _row(user)
    return unpack(goal.packed)[0] if goal else None


def keep_goal(user: User, goal: Occupation, *, now: datetime) -> None:
    Goal.objects.update_or_create(user=user, defaults={"key": goal.key, "packed": pack([goal]), "chosen": now})


def _row(user: User) -> Goal | None:
    return select_row(Goal, without=("chosen",), user_id=user.pk)
