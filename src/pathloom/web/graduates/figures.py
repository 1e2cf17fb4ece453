"""What graduates went on to, and what students said of advice, by cohort. No figure rests on fewer than five."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Any

from django.db.models import Count
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.web.careers.api import feedback_rows, occupations
from pathloom.web.graduates.destinations import CONTENT, Known, known_destinations
from pathloom.web.graduates.follow_ups import graduates
from pathloom.web.graduates.models import WORKING, Activity, Progression
from pathloom.web.registry.api import Student

THIN = 0.5  # a lower response rate gets a warning


@dataclass(frozen=True)
class Rate:
    count: int
    of: int

    @property
    def share(self) -> float:
        return self.count / self.of


def rate(flags: Iterable[bool]) -> Rate | None:
    listed = list(flags)
    return Rate(sum(listed), len(listed)) if len(listed) >= SMALLEST_GROUP else None


@dataclass(frozen=True)
class CohortYear:
    cohort: str
    year: int
    response: Rate  # known, from either source, of the cohort's graduates
    surveyed: int  # of the known, those who answered the survey
    employment: Rate | None  # of those working or looking for work
    studying: Rate | None
    satisfied: Rate | None
    mean_satisfaction: float | None
    progressed: Rate | None
    helped: Rate | None
    directions: list[tuple[str, Rate]]
    occupations: list[tuple[str, Rate]]

    @property
    def is_thin(self) -> bool:
        return self.response.share < THIN


@dataclass(frozen=True)
class Said:
    cohort: str
    kind: str
    students: int | None
    useful: Rate | None  # of their ratings


def cohort_years(now: datetime) -> list[CohortYear]:
    """The latest cohort first. There is no total, from which a hidden group could be worked out."""
    sizes = dict(graduates().values_list("cohort").annotate(size=Count("pk")))
    groups = defaultdict(list)
    for each in known_destinations(now):
        groups[each.cohort, each.year].append(each)
    return [_cohort_year(groups[key], sizes[key[0]]) for key in sorted(groups, reverse=True)]


def _cohort_year(known: list[Known], size: int) -> CohortYear:
    working = [each for each in known if each.status in WORKING]
    ratings = [each.satisfaction for each in working if each.satisfaction]
    titles = occupations()
    return CohortYear(
        known[0].cohort,
        known[0].year,
        Rate(len(known), size),
        sum(each.follow_up is not None for each in known),
        rate(each.status in WORKING for each in known if each.status in (*WORKING, Activity.SEEKING)),
        rate(each.status == Activity.STUDYING for each in known),
        rate(each >= CONTENT for each in ratings),
        fmean(ratings) if len(ratings) >= SMALLEST_GROUP else None,
        rate(each.progression == Progression.MORE for each in working if each.progression),
        rate(each.helped >= CONTENT for each in known if each.helped),
        _commonest([each.direction for each in working]),
        _commonest([titles[each.occupation].title if each.occupation in titles else "" for each in working]),
    )


def _commonest(names: list[str]) -> list[tuple[str, Rate]]:
    counts = sorted(Counter(filter(None, names)).items(), key=lambda pair: (-pair[1], pair[0]))
    return [(name, Rate(count, len(names))) for name, count in counts if count >= SMALLEST_GROUP]


def feedback_by_cohort() -> list[Said]:
    kinds = {"course": _("Courses"), "career": _("Careers"), "plan": _("Plans"), "interview": _("Interview practice")}
    cohorts = dict(Student.objects.exclude(user=None).order_by().values_list("user", "cohort"))
    groups = defaultdict(list)
    for row in feedback_rows():
        groups[cohorts.get(row.user_id, ""), kinds.get(row.kind, row.kind)].append(row)
    said = []
    for (cohort, kind), rows in sorted(groups.items()):
        students = len({each.user_id for each in rows})
        shown = students >= SMALLEST_GROUP
        said.append(Said(cohort, kind, *((students, rate(each.useful for each in rows)) if shown else (None, None))))
    return sorted(said, key=lambda each: each.cohort, reverse=True)


def export_header() -> list[str]:
    return [_("Cohort"), _("Year"), _("Measure"), _("Count"), _("Out of"), _("Value"), _("Who is counted")]


def export_rows(years: list[CohortYear], said: list[Said]) -> Iterator[list[Any]]:
    def line(cohort: str, year: int | None, measure: str, figure: Rate | None, among: str) -> list[Any]:
        if figure is None:
            return [cohort, year, measure, None, None, None, _("Hidden: fewer than five")]
        return [cohort, year, measure, figure.count, figure.of, round(figure.share, 4), among]

    for each in years:
        answered = _("Those in work who answered")
        for measure in (
            (_("Response rate"), each.response, _("All graduates of the cohort")),
            (_("Employment rate"), each.employment, _("Those working or looking for work")),
            (_("Further study"), each.studying, _("Those whose destination is known")),
            (_("Satisfied with the job"), each.satisfied, answered),
            (_("Progressed"), each.progressed, answered),
            (_("Say the advice helped"), each.helped, _("Those who answered")),
            *((_("Direction: %s") % _(name), share, _("Those in work")) for name, share in each.directions),
            *((_("Occupation: %s") % name, share, _("Those in work")) for name, share in each.occupations),
        ):
            yield line(each.cohort, each.year, *measure)
        if each.satisfied and each.mean_satisfaction:
            mean = round(each.mean_satisfaction, 2)
            yield [each.cohort, each.year, _("Mean satisfaction, 1 to 5"), None, each.satisfied.of, mean, answered]
    for word in said:
        yield line(word.cohort, None, _("Advice rated useful: %s") % word.kind, word.useful, _("Students' ratings"))
