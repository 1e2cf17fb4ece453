"""The occupation that she is aiming for."""

from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.careers.occupation import Occupation
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.careers.directory import occupations
from pathloom.web.careers.models import Goal
from pathloom.web.careers.packing import pack, unpack
from pathloom.web.rows import select_row


def goal_of(user: User) -> Occupation | None:
    """As the site has it now or, if its import has gone, as it last was."""
    goal = select_row(Goal, without=("chosen",), user_id=user.pk)
    return (occupations().get(goal.key) or unpack(goal.packed)[0]) if goal else None


def set_goal(user: User, key: str | None, *, now: datetime) -> None:
    """None leaves her with no goal."""
    if key is None:
        Goal.objects.filter(user=user).delete()
    elif occupation := occupations().get(key):
        Goal.objects.update_or_create(user=user, defaults={"key": key, "packed": pack([occupation]), "chosen": now})
    else:
        raise InputError(_("This occupation is not on the site."))
