"""What to ask of a survey's answers. A measure is named as a scale or as a numeric column."""

from dataclasses import dataclass, field

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Thresholds


@dataclass(frozen=True)
class Pair:
    """Two measures of the same people, in the same row."""

    before: str
    after: str
    name: str = ""


@dataclass(frozen=True)
class Ancova:
    outcome: str
    pretest: str
    group: str


@dataclass(frozen=True)
class Moderation:
    predictor: str
    moderator: str
    outcome: str


@dataclass(frozen=True)
class Mediation:
    predictor: str
    mediators: tuple[str, ...]
    outcome: str
    serial: bool = False  # each mediator then depends on those before it; otherwise they stand side by side


@dataclass(frozen=True)
class Waves:
    """For a dataset with a row for each response in each wave.

    The waves are described and compared. Everything else is analysed on one of them, so that no one counts twice.
    """

    column: str  # a category, whose levels are in order of time
    person: str | None = None  # the column of pseudonyms, where waves are paired
    focus: str | None = None  # the wave to analyse; by default the last that has enough responses
    order: tuple[str, ...] = ()  # of time, where the column's own is not


@dataclass(frozen=True)
class Plan:
    groups: tuple[str, ...] = ()  # columns, each of which describes the sample and is compared on every scale
    outcomes: tuple[str, ...] = ()  # numeric columns to describe and compare as scales are
    waves: Waves | None = None
    pairs: tuple[Pair, ...] = ()
    ancovas: tuple[Ancova, ...] = ()
    moderations: tuple[Moderation, ...] = ()
    mediations: tuple[Mediation, ...] = ()
    thresholds: Thresholds = field(default_factory=Thresholds)
    factors: int | None = None  # to extract; by default as many as there are scales
    resamples: int = 5000
    seed: int = 0
    smallest_group: int = SMALLEST_GROUP  # 1 hides nothing
    guard_totals: bool = True  # round the means of parts, where a total less its parts would show a few people's
    round_parts: bool = False  # round them in any case, as another report's parts differ from these by a few
    opinions: frozenset[str] = frozenset()  # choices that describe nobody, whose rare answers can be counted

    def measures(self) -> list[str]:
        """The names that must stand for numbers."""
        return [
            *self.outcomes,
            *(name for pair in self.pairs for name in (pair.before, pair.after)),
            *(name for each in self.ancovas for name in (each.outcome, each.pretest)),
            *(each.outcome for each in self.moderations),
            *(name for each in self.mediations for name in (*each.mediators, each.outcome)),
        ]

    def terms(self) -> list[str]:
        """The names that may stand for numbers or for groups."""
        return [
            *(name for each in self.moderations for name in (each.predictor, each.moderator)),
            *(each.predictor for each in self.mediations),
        ]

    def columns(self) -> list[str]:
        """Every name, of a scale or a column."""
        timing = [self.waves.column, self.waves.person] if self.waves else []
        names = [*self.groups, *(each.group for each in self.ancovas), *self.measures(), *self.terms(), *timing]
        return list(dict.fromkeys(filter(None, names)))
