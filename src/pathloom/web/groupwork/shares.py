"""A student's share in her groups' work, across her classes."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from pathloom.web.groupwork.doing import STEP, context_of, project_log
from pathloom.web.groupwork.models import Post, PostKind, Remark, Seat, retold_name
from pathloom.web.rows import select_values


@dataclass(frozen=True)
class Share:
    project: str  # its title
    group: str
    done: int  # steps of the group's path
    steps: int
    handed_in: bool


def shares_of(user_id: int) -> list[Share]:
    """Of the groups that have a path, earliest first."""
    seats = [each for each in select_values(_seats, user_id) if each[3]]
    if not seats:
        return []
    done = {(context, task.removeprefix(STEP)) for context, task in select_values(_steps, user_id)}
    done -= {(context_of(project), step) for project, step in select_values(_reopened, user_id)}
    shares = []
    for project, title, group, stops, handed_in in seats:
        path = [(context_of(project), each["key"]) for each in stops if not each.get("skipped")]
        shares.append(Share(title, retold_name(group), len(done.intersection(path)), len(path), bool(handed_in)))
    return shares


def _seats(user_id: int) -> QuerySet[Any, Any]:
    products = Post.objects.filter(group=OuterRef("group"), kind=PostKind.PRODUCT)
    seats = Seat.objects.filter(enrolment__user=user_id, group__isnull=False).annotate(handed_in=Exists(products))
    return seats.order_by("project").values_list(
        "project", "project__title", "group__name", "group__steps", "handed_in"
    )


def _steps(user_id: int) -> QuerySet[Any, Any]:
    return project_log(enrolment__user=user_id).filter(task__startswith=STEP).values_list("context", "task")


def _reopened(user_id: int) -> QuerySet[Any, Any]:
    return Remark.objects.filter(enrolment__user=user_id, reopened=True).values_list("project", "step")
