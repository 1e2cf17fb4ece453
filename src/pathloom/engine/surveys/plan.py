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
    mediators: tuple[str, ...]  # side by side
    outcome: str


@dataclass(frozen=True)
class Waves:
    """For a dataset with a row for each response in each wave.

    The waves are described and compared. Everything else is analysed on one of them, so that no one counts twice.
    """

    column: str  # a category, whose levels are in order of time
    person: str | None = None  # the column of pseudonyms, where waves are paired
    focus: str | None = None  # the wave to analyse; by default the last that has enough responses


@dataclass(frozen=True)
class Plan:
    groups: tuple[str, ...] = ()  # columns, each of which describes the sample and is compared on every scale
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
