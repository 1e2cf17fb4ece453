"""Which class an LMS course feeds."""

from datetime import date, datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Role, copy_class, create_class, enrolments_of
from pathloom.web.courses.api import adopt_built_in_course, courses_of
from pathloom.web.lms.actions import LINKED, UNLINKED
from pathloom.web.lms.claims import Message
from pathloom.web.lms.models import Context, Platform


def context_of(platform: Platform, message: Message) -> Context | None:
    """By the course's own id and by nothing that a copy inherits, so a copied course starts with no class."""
    contexts = platform.contexts.filter(deployment=message.deployment, key=message.course)
    return contexts.select_related("klass").first()


def refresh(context: Context, message: Message) -> None:
    """A launch that leaves a service out does not take it away: some kinds of launch never name it."""
    told = {name: getattr(message, name) for name in ("title", "roster_url", "columns_url", "grade_scopes")}
    if changes := {name: value for name, value in told.items() if value and value != getattr(context, name)}:
        Context.objects.filter(pk=context.pk).update(**changes)


def taught_by(teacher: User) -> QuerySet[Class]:
    return Class.objects.filter(pk__in=enrolments_of(teacher).filter(role=Role.TEACHER).values("klass"))


def earlier_class(teacher: User, platform: Platform, message: Message) -> Class | None:
    """Her class that was fed by the course of which this one is a copy."""
    made_for = message.earlier_class
    named = Q(pk=made_for) if made_for.isascii() and made_for.isdecimal() and len(made_for) < 19 else Q()
    fed = platform.contexts.filter(key__in=message.earlier_courses).values("klass")
    return taught_by(teacher).filter(named | Q(pk__in=fed)).order_by("-starts").first()


def link_course(
    teacher: User,
    platform: Platform,
    message: Message,
    choice: str,
    *,
    name: str,
    starts: date,
    time_zone: str,
    own_section: bool,
    now: datetime,
) -> Context:
    """`choice` is class:ID, copy:ID, course:ID or built-in. Of two teachers who choose at once, the first decides."""
    kind, _colon, key = choice.partition(":")
    course = adopt_built_in_course(teacher, now=now) if kind == "built-in" else None
    with transaction.atomic():
        list(Platform.objects.select_for_update(no_key=True).filter(pk=platform.pk).values_list("pk"))
        if context := context_of(platform, message):
            return context
        if kind == "class":
            klass = taught_by(teacher).get(pk=key)
        elif kind == "copy":
            klass = copy_class(taught_by(teacher).get(pk=key), teacher, name=name, starts=starts, now=now)
        else:
            course = course or courses_of(teacher).get(pk=key)
            klass = create_class(teacher, course, name=name, starts=starts, time_zone=time_zone, now=now)
        if kind != "class":  # the LMS says who is in it, and a join code would make second accounts
            klass.joining = False
            klass.save(update_fields=["joining"])
        LINKED.record(f"{message.title} → {klass.name}", by=teacher, now=now)
        return platform.contexts.create(
            deployment=message.deployment,
            key=message.course,
            klass=klass,
            section=klass.sections.get_or_create(name=message.title[:150])[0] if own_section else None,
            linked=now,
            **{field: getattr(message, field) for field in ("title", "roster_url", "columns_url", "grade_scopes")},
        )


@transaction.atomic
def unlink(context: Context, *, by: User, now: datetime) -> None:
    """Its students stay in the class, with all their work."""
    UNLINKED.record(f"{context.title} → {context.klass.name}", by=by, now=now)
    context.delete()
