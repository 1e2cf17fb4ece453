"""Who a course's students are, across its classes and imports, and which of them no model may learn from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import blake2s
from typing import NamedTuple

from pathloom.web.classes.api import Enrolment

HELD_OUT = 3  # one in so many, by an id that never changes, so that she is on the same side in every contest


class LogId(NamedTuple):
    enrolment: int
    name: str
    made: bool  # the import made her account, so its number says nothing of who she is


@dataclass(frozen=True)
class Sides:
    """The person behind each enrolment. An enrolment may be on neither side."""

    fitting: dict[int, str]
    held: dict[int, str]


_sources: list[Callable[[int], Iterable[LogId]]] = []


def register_log_ids(source: Callable[[int], Iterable[LogId]]) -> None:
    """`source` gives the ids that a course's students have in imported logs."""
    _sources.append(source)


def sides_of(course_id: int) -> Sides:
    accounts = dict(Enrolment.objects.filter(klass__course=course_id).values_list("pk", "user"))
    people = {pk: f"account {user}" for pk, user in accounts.items()}
    aside = {pk: not user % HELD_OUT for pk, user in accounts.items()}
    ids = [each for source in _sources for each in source(course_id) if each.enrolment in accounts]
    known = {each.name: people[each.enrolment] for each in ids if not each.made}
    for each in ids:
        if each.made:
            people[each.enrolment] = known.get(each.name, f"log {each.name}")
            aside[each.enrolment] = not int.from_bytes(blake2s(each.name.encode()).digest(), "big") % HELD_OUT
    fitting = {pk: person for pk, person in people.items() if not aside[pk]}
    # Her own account and her id in a log may fall on different sides, and then she has been seen.
    seen = set(fitting.values())
    return Sides(fitting, {pk: person for pk, person in people.items() if person not in seen})
