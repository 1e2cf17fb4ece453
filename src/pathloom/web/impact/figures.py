"""How projects with companies turned out. Feedback is sealed until its placement is completed, and counts from then."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from django.db.models import QuerySet

from pathloom.web.placements.api import COMPANY_RUBRIC, STUDENT_RUBRIC, Feedback, Place, Placement, Stage

ENDED = (Stage.COMPLETED, Stage.CANCELLED)
CONTENT = 4  # of 5, and above


@dataclass(frozen=True)
class Marks:
    """From 1 to 5."""

    given: tuple[float, ...]

    @property
    def count(self) -> int:
        return len(self.given)

    @property
    def mean(self) -> float | None:
        return fmean(self.given) if self.given else None

    @property
    def filled(self) -> float:
        return (self.mean or 0) / 5

    @property
    def content(self) -> int:
        return sum(each >= CONTENT for each in self.given)


def counted_assessment(place: Place) -> Feedback | None:
    assessment = place.assessment
    return assessment if assessment and not assessment.set_aside else None


@dataclass(frozen=True)
class Figures:
    """Of some placements, read by `placements_in`."""

    placements: Sequence[Placement]

    @cached_property
    def stages(self) -> Counter[str]:
        return Counter(each.stage for each in self.placements)

    @cached_property
    def ended(self) -> list[Place]:
        """Places that a student took up. Those who leave running work wait for its end, or they would count sooner."""
        over = (each for each in self.placements if each.stage in ENDED)
        return [place for each in over for place in each.places.all() if place.confirmed]

    @cached_property
    def completed(self) -> list[Place]:
        return [each for each in self.ended if not each.left]

    @property
    def completion(self) -> float | None:
        return len(self.completed) / len(self.ended) if self.ended else None

    @property
    def withdrew(self) -> int:
        return sum(each.withdrew for each in self.ended)

    @property
    def let_down(self) -> int:
        """Their work was cancelled through no fault of theirs."""
        return sum(each.placement.no_fault for each in self.ended if each.left and not each.withdrew)

    @property
    def stopped(self) -> int:
        """The university cancelled their work, and put it down to them."""
        return len(self.ended) - len(self.completed) - self.withdrew - self.let_down

    @cached_property
    def assessments(self) -> list[Feedback]:
        return list(filter(None, map(counted_assessment, self.completed)))

    @cached_property
    def students_feedback(self) -> list[Feedback]:
        return list(filter(None, (each.her_feedback for each in self.completed)))

    @property
    def quality(self) -> Marks:
        return Marks(tuple(each.marks["quality"] for each in self.assessments))

    @property
    def company_satisfaction(self) -> Marks:
        return Marks(tuple(each.satisfaction for each in self.assessments if not each.stand_in))

    @property
    def student_satisfaction(self) -> Marks:
        return Marks(tuple(each.satisfaction for each in self.students_feedback))

    @property
    def on_students(self) -> list[tuple[str, Marks]]:
        return _by_criterion(COMPANY_RUBRIC, self.assessments)

    @property
    def on_companies(self) -> list[tuple[str, Marks]]:
        return _by_criterion(STUDENT_RUBRIC, self.students_feedback)

    @cached_property
    def by_company(self) -> list[tuple[str, "Figures"]]:
        """The busiest first."""
        groups = defaultdict(list)
        for each in self.placements:
            groups[each.project.owner_name, each.project.company_id].append(each)
        ordered = sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0][0]))
        return [(name, Figures(theirs)) for (name, _id), theirs in ordered]

    @property
    def is_fictional(self) -> bool:
        return any(each.project.company and each.project.company.fictional for each in self.placements)


def _by_criterion(rubric: Mapping[str, Any], given: Iterable[Feedback]) -> list[tuple[str, Marks]]:
    return [(str(label), Marks(tuple(each.marks[key] for each in given))) for key, label in rubric.items()]


def placements_in(year: int | None = None) -> QuerySet[Placement]:
    """Those that began in a year, or all."""
    placements = Placement.objects.filter(created__year=year) if year else Placement.objects.all()
    lean = placements.select_related("project__company").defer("project__text", "project__terms")
    return lean.prefetch_related("places__feedback")
