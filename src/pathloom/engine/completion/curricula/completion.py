"""What completing an atlas gives. Reading it back needs NumPy alone."""

from dataclasses import asdict, dataclass, field
from typing import Any

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.course import Passage, RelationKind
from pathloom.translation import gettext as _

DAY_ONE, MOST_LINKED = "day-one", "most-linked"


@dataclass(frozen=True)
class Standing:
    """How one entrant ranked the held-out links: a mean over entities, each with the mean of its own links."""

    name: str
    mrr: float
    hits_at_10: float
    gain: float = 0  # in MRR, over the day-one blend
    margin: float = 0  # the gain that noise could explain

    @property
    def title(self) -> str:
        return {
            DAY_ONE: _("Day-one blend"),
            MOST_LINKED: _("Most-linked standards of that grade"),
            "frequency": _("Relation frequency"),
            "transe": "TransE",
            "tucker": "TuckER",
            "text": _("Text"),
            "structure": _("Structure"),
            "text+structure": _("Text and structure"),
            "text+structure+tucker": _("Text, structure and TuckER"),
        }[self.name]


@dataclass(frozen=True)
class Crossing:
    """A cross-link between two standards that their authors have not stated."""

    head: str  # a key of `Atlas.standards`, as is `tail`
    tail: str
    confidence: float
    reason: str


@dataclass(frozen=True, eq=False)
class Completion:
    suggested: tuple[Link, ...] = ()  # between topics, best first
    doubted: tuple[Link, ...] = ()  # the atlas's own, worst first; `confidence` is in the link, so it is low
    table: tuple[Standing, ...] = ()  # empty where there are too few links for a contest
    winner: str = DAY_ONE
    held_out: int = 0  # links that the contest was judged on
    tucker: dict[str, Any] = field(default_factory=dict)  # the parts of the model that the next completion goes on from
    crossings: tuple[Crossing, ...] = ()
    standards_table: tuple[Standing, ...] = ()  # the contest on the official cross-links

    def to_parts(self) -> dict[str, Any]:
        return {
            "suggested": [asdict(link) for link in self.suggested],
            "doubted": [asdict(link) for link in self.doubted],
            "table": [asdict(standing) for standing in self.table],
            "winner": self.winner,
            "held_out": self.held_out,
            "tucker": self.tucker,
            "crossings": [asdict(crossing) for crossing in self.crossings],
            "standards_table": [asdict(standing) for standing in self.standards_table],
        }

    @classmethod
    def from_parts(cls, parts: dict[str, Any]) -> "Completion":
        return cls(
            tuple(map(_link, parts["suggested"])),
            tuple(map(_link, parts["doubted"])),
            tuple(Standing(**standing) for standing in parts["table"]),
            parts["winner"],
            parts["held_out"],
            parts["tucker"],
            tuple(Crossing(**crossing) for crossing in parts["crossings"]),
            tuple(Standing(**standing) for standing in parts["standards_table"]),
        )


def _link(parts: dict[str, Any]) -> Link:
    evidence = tuple(Passage(**passage) for passage in parts["evidence"])
    kind, origin = RelationKind(parts["kind"]), Origin(parts["origin"])
    return Link(parts["head"], kind, parts["tail"], origin, parts["confidence"], parts["reason"], evidence)
