"""Why a link was predicted. It may quote other courses, so what an editor is shown depends on what she may read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pathloom.engine.course import Passage
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course


@dataclass(frozen=True)
class Argument:
    reason: str
    evidence: tuple[Passage, ...] = ()
    definition: str = ""  # of the other course's concept


Arguing = Callable[[Course, User], Mapping[int, Argument]]  # by the proposal's id
_arguers: list[Arguing] = []


def register_arguments(arguing: Arguing) -> None:
    _arguers.append(arguing)


def arguments_for(course: Course, reader: User) -> dict[int, Argument]:
    return {pk: argument for arguing in _arguers for pk, argument in arguing(course, reader).items()}
