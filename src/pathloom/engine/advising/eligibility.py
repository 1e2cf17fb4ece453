"""Whether a student may take a course in a term, and if not, why."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.advising.prospectus import Prospectus


@dataclass(frozen=True)
class Coming:
    """The term that advice is for."""

    season: str = ""  # as in `Listing.terms`; where it is unknown, every course counts as running
    place: int | None = None  # as `Taken.term`; None is after all that she has taken


class Status(StrEnum):
    OPEN = "open"
    PASSED = "passed"
    ENROLLED = "enrolled"
    REPEATS = "repeats"  # a course that she has passed or is taking
    RETIRED = "retired"
    LOCKED = "locked"  # by prerequisites
    RESTING = "resting"  # she could take it, but it does not run in this term


class Access(NamedTuple):
    status: Status
    codes: tuple[str, ...] = ()  # if it is open, those under way that she must pass first; or those that it repeats
    missing: tuple[tuple[str, ...], ...] = ()  # groups of prerequisites
    retake: bool = False


class Transcript:
    """A pass stands, whatever came before or after it. Otherwise a course's latest attempt counts."""

    def __init__(self, taken: Iterable[Taken], coming: Coming) -> None:
        self.taken = sorted(taken, key=lambda each: (each.term, each.result == Result.ENROLLED, each.code))
        self._season = coming.season.casefold()
        self.passed = {each.code for each in self.taken if each.result == Result.PASSED}
        latest = {each.code: each for each in self.taken if each.code not in self.passed}
        self.enrolled = {code for code, each in latest.items() if each.result == Result.ENROLLED}
        self.unfinished = latest.keys() - self.enrolled
        # One that she is to take in the coming term itself will not be over in time.
        self.under_way = {code for code in self.enrolled if coming.place is None or latest[code].term < coming.place}
        self._held, self._counting = self.passed | self.enrolled, self.passed | self.under_way

    @property
    def history(self) -> list[str]:
        """What she chose and kept to, oldest first."""
        return list(dict.fromkeys(each.code for each in self.taken if each.result != Result.WITHDRAWN))

    def access(self, listing: Listing, prospectus: Prospectus) -> Access:
        code = listing.code
        if code in self._held:
            return Access(Status.PASSED if code in self.passed else Status.ENROLLED)
        if code in prospectus.retired:
            return Access(Status.RETIRED)
        if code in prospectus.repeats and (repeated := prospectus.repeats[code] & self._held):
            return Access(Status.REPEATS, tuple(sorted(repeated)))
        retake = code in self.unfinished
        unmet = [group for group in listing.prerequisites if group and self.passed.isdisjoint(group)]
        if missing := tuple(group for group in unmet if self._counting.isdisjoint(group)):
            return Access(Status.LOCKED, (), missing, retake)
        pending = tuple(dict.fromkeys(min(self.under_way.intersection(group)) for group in unmet))
        runs = not (listing.terms and self._season) or self._season in map(str.casefold, listing.terms)
        return Access(Status.OPEN if runs else Status.RESTING, pending, (), retake)


def keys_to(code: str, access: Access, prospectus: Prospectus, takeable: Container[str]) -> tuple[str, ...]:
    """Those of `takeable` of which any one would meet all that is missing, and not bar the course by overlap."""
    first, *others = access.missing or ((),)
    barred = prospectus.repeats.get(code, ())
    return tuple(
        key for key in first if key in takeable and key not in barred and all(key in group for group in others)
    )
