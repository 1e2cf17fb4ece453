"""The arguments for predicted links that a person may read."""

from collections.abc import Container, Iterator

from django.db.models import QuerySet
from pydantic import TypeAdapter

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course
from pathloom.web.linking.models import Grounds
from pathloom.web.linking.sources import readable_marks, sources_of
from pathloom.web.vetting.api import Argument

ARGUMENT = TypeAdapter(Argument)


def arguments_in(course: Course, reader: User) -> dict[int, Argument]:
    """By proposal. Her own search's go before a co-editor's."""
    rows = Grounds.objects.filter(proposal__course=course)
    if not rows.exists():
        return {}
    found = sorted(readable(rows, readable_marks(sources_of(reader))), key=lambda each: each.user_id == reader.pk)
    return {each.proposal_id: ARGUMENT.validate_json(each.data) for each in found}


def readable(rows: QuerySet[Grounds], marks: Container[str]) -> Iterator[Grounds]:
    return (each for each in rows.order_by("pk") if all(mark in marks for mark in each.sources))
