"""What a prediction job gives the contest and the store, which know nothing else of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

Scope = TypeVar("Scope", int, None)  # a course's id, or None for a job of the whole site


@dataclass(frozen=True)
class Score:
    losses: Any  # one for each held-out learner, in the same order for every model
    metrics: dict[str, float]
    details: dict[str, Any] = field(default_factory=dict)  # for the job's own page, in JSON's types


class Trial(Protocol):
    """A course's data, split so that no model of any contest has been fitted on the part that scores them."""

    entrants: Sequence[str]
    imports: Sequence[int]  # the batches that it read
    facts: dict[str, Any]  # for the teacher's page

    def fit(self, name: str) -> dict[str, Any]:
        """The parts of a model's file."""

    def score(self, model: Any) -> Score:
        """None is the job's default."""


@dataclass(frozen=True)
class Job(Generic[Scope]):
    key: str
    default: str  # the name of what serves with no data and no file
    restore: Callable[[dict[str, Any]], Any]  # a model from its parts, with NumPy alone
    sizes: Callable[[], Mapping[Scope, int]]  # a quick count of the data of each course that may be ready
    shortage: Callable[[Scope], str]  # what a course lacks for a contest, in a teacher's words
    prepare: Callable[[Scope, datetime], Trial]
    models: Mapping[str, tuple[Any, Any]]  # each name's title and what it goes by, as lazy translations


JOBS: dict[str, Job[Any]] = {}
UNCONTESTED: dict[str, Callable[[dict[str, Any]], Any]] = {}


def register_job(job: Job[Any]) -> None:
    JOBS[job.key] = job


def register_uncontested(key: str, restore: Callable[[dict[str, Any]], Any]) -> None:
    """For a job with one model, which it fits itself and hands to `install_model`."""
    UNCONTESTED[key] = restore
