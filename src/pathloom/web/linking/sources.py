"""Which courses a person may read, and how much of each."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum
from uuid import UUID

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Length

from pathloom.engine.extraction.notes import public_concept, public_relation
from pathloom.formats.courses.stored import course_from_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import STAFF, enrolments_of
from pathloom.web.courses.api import Content, Course, Version, courses_of, read_version
from pathloom.web.linking.models import Share


class Access(StrEnum):
    EDITOR = "editor"  # the draft
    STAFF = "staff"  # the version that her class runs
    SHARED = "shared"  # the latest version, less what is kept from students


@dataclass(frozen=True)
class Source:
    course_id: int
    access: Access
    version: UUID | None = None
    state: str = ""  # of a draft; it changes with every save
    copying: bool = True

    @property
    def name(self) -> str:
        """In the atlas."""
        return str(self.course_id)

    @property
    def mark(self) -> str:
        return f"{self.course_id} {self.access}"


def sources_of(user: User) -> tuple[Source, ...]:
    """Her own first, so that they describe the concepts which they share with others."""
    found: dict[int, Source] = {}
    for pk, *state in courses_of(user).order_by("pk").values_list("pk", "revision", "changed", Length("draft")):
        found[pk] = Source(pk, Access.EDITOR, state=" ".join(map(str, state)))
    places = enrolments_of(user).filter(role__in=STAFF).order_by("klass__course_id", "-klass__version__number")
    for pk, version in places.values_list("klass__course", "klass__version"):
        found.setdefault(pk, Source(pk, Access.STAFF, version))
    if user.is_teacher:
        latest = Subquery(Version.objects.filter(course=OuterRef("course")).values("pk")[:1])
        shares = Share.objects.annotate(latest=latest).filter(latest__isnull=False).order_by("pk")
        for pk, version, copying in shares.values_list("pk", "latest", "copying"):
            found.setdefault(pk, Source(pk, Access.SHARED, version, copying=copying))
    return tuple(found.values())


def published_versions(user: User) -> dict[str, UUID]:
    """By the atlas's name, the version of each course that she may put before students. A draft never is."""
    latest = Subquery(Version.objects.filter(course=OuterRef("pk")).values("pk")[:1])
    own = dict(courses_of(user).annotate(latest=latest).values_list("pk", "latest"))
    return {each.name: version for each in sources_of(user) if (version := each.version or own.get(each.course_id))}


def readable_marks(sources: tuple[Source, ...]) -> set[str]:
    """Each kind of access includes the lesser ones."""
    order = list(Access)
    return {f"{each.course_id} {access}" for each in sources for access in order[order.index(each.access) :]}


def content_of(source: Source, *, for_copying: bool = False) -> Content:
    """Never with a speaker's note, since what is made from it may be shown to students."""
    if source.version:
        content = read_version(source.version)
    else:
        content = course_from_json(json.loads(Course.objects.values_list("draft", flat=True).get(pk=source.course_id)))
    content = replace(
        content,
        concepts=tuple(public_concept(each, reviewed=True) for each in content.concepts),
        relations=tuple(map(public_relation, content.relations)),
        outside_links=tuple(
            replace(link, evidence=tuple(each for each in link.evidence if not each.note))
            for link in content.outside_links
        ),
    )
    if source.access is not Access.SHARED and not for_copying:
        return content
    tasks = tuple(each for each in content.tasks if for_copying and not each.held_out)
    return replace(content, tasks=tasks, resources=tuple(each for each in content.resources if not each.staff_only))
