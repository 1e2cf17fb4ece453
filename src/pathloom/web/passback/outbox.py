"""What the LMS's gradebook should hold, worked out from the class's own."""

from collections.abc import Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.web.classes.api import Role, students_of
from pathloom.web.grades.api import Grade, grades_of
from pathloom.web.lms.api import Context, Membership
from pathloom.web.passback.models import Column, Delivery, Feed, Score, Sends

AFRESH = {"state": Delivery.WAITING, "tries": 0, "status": None, "problem": ""}


def graded_members(context: Context) -> QuerySet[Membership]:
    """Students of both the LMS course and the class."""
    in_class = students_of(context.klass).values("user")
    return context.memberships.filter(role=Role.STUDENT, left=None, identity__user__in=in_class)


def scores_of(feed: Feed) -> QuerySet[Score]:
    """Those that are kept up to date. Others stay as they were last sent."""
    is_total = Q(column__item=Column.TOTAL)
    scores = Score.objects.filter(column__feed=feed, membership__in=graded_members(feed.context))
    if feed.sends == Sends.NOTHING:
        return scores.none()
    return scores.filter(is_total if feed.sends == Sends.TOTAL else ~is_total)


def due_scores(feed: Feed, now: datetime) -> QuerySet[Score]:
    return scores_of(feed).exclude(state=Delivery.SENT).filter(due__lte=now)


def count_scores(feed: Feed) -> dict[str, int]:
    return dict.fromkeys(Delivery.values, 0) | dict(scores_of(feed).values_list("state").annotate(Count("pk")))


def fill_outbox(feed: Feed, now: datetime) -> None:
    """Comparing whole gradebooks catches every cause of a change, a due date that passes among them."""
    klass = feed.context.klass
    members = list(graded_members(feed.context).values_list("pk", "identity__user"))
    students = students_of(klass).filter(user__in=[user for _member, user in members])
    grades = {grade.student.user_id: grade for grade in grades_of(klass, students, now)}
    labels: dict[str, str] = {}
    wanted: dict[tuple[str, int], float] = {}
    for member, user in members:
        for item, label, share in _cells(feed, grades[user]) if user in grades else ():
            if share is not None:
                labels[item], wanted[item, member] = label, round(share, 6)
    columns = {column.item: column for column in feed.columns.all()}
    for item, label in labels.items():
        columns[item] = columns.get(item) or feed.columns.create(item=item, label=label[:200])
    changed = []
    for column_id, item, member, share in scores_of(feed).values_list("column", "column__item", "membership", "share"):
        if (value := wanted.pop((item, member), None)) != share:
            changed.append(Score(column_id=column_id, membership_id=member, share=value, due=now))
    changed += [Score(column=columns[key[0]], membership_id=key[1], share=wanted[key], due=now) for key in wanted]
    Score.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["column", "membership"], update_fields=["share", "due", *AFRESH]
    )


@transaction.atomic
def send_again(feed: Feed, *, everything: bool, now: datetime) -> None:
    scores = scores_of(feed) if everything else scores_of(feed).exclude(state=Delivery.SENT)
    scores.update(due=now, **AFRESH)
    address = {"columns_url": feed.context.columns_url} if everything else {}
    Feed.objects.filter(pk=feed.pk).update(grades_due=now, grades_tries=0, grades_problem="", **address)


def _cells(feed: Feed, grade: Grade) -> Iterator[tuple[str, str, float | None]]:
    """Only what she can see here herself, since an LMS shows a score at once."""
    grade = grade.as_she_sees_it()
    if feed.sends == Sends.TOTAL:
        yield Column.TOTAL, _("Pathloom: %(name)s") % {"name": feed.context.klass.name}, grade.share
        return
    yield Column.PRACTICE, _("Pathloom: practice"), grade.practice.share
    for key, item in grade.items.items():
        yield key, item.assessment.title, item.share
