"""Which uses are one concept so far, and which may be."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pathloom.engine.course import Concept
from pathloom.engine.extraction.uses import Use


class Doubt(NamedTuple):
    first: Use
    second: Use
    confidence: float
    reason: str


class Groups:
    """Disjoint sets of uses. None holds two known concepts: only the teacher merges those."""

    def __init__(self, uses: Iterable[Use]) -> None:
        self._members = {use: [use] for use in uses}
        self._known = {use: use for use in self._members if isinstance(use.origin, Concept)}
        self._apart: dict[Use, list[Use]] = defaultdict(list)

    def of(self, use: Use) -> list[Use]:
        return self._members[use]

    def leader(self, use: Use) -> Use:
        return self._members[use][0]

    def known(self, use: Use) -> Use | None:
        return self._known.get(self.leader(use))

    def all(self) -> list[list[Use]]:
        return [members for use, members in self._members.items() if members[0] is use]

    def part(self, first: Use, second: Use) -> None:
        self._apart[first].append(second)
        self._apart[second].append(first)

    def parted(self, first: Use, second: Use) -> bool:
        small, large = sorted((self.of(first), self.of(second)), key=len)
        return any(self.of(other) is large for use in small for other in self._apart.get(use, ()))

    def join(self, first: Use, second: Use, *, though_parted: bool = False) -> bool:
        """Whether they are now together."""
        large, small = sorted((self.of(first), self.of(second)), key=len, reverse=True)
        if large is small:
            return True
        if (self.known(first) and self.known(second)) or (not though_parted and self.parted(first, second)):
            return False
        if known := self.known(small[0]):
            self._known[large[0]] = known
        large += small
        self._members.update(dict.fromkeys(small, large))
        return True
