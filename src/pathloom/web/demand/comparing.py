"""The skills that companies ask for, set against what is taught and what students have shown."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.engine.matching.fit import skill_weights
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import courses_of
from pathloom.web.demand.models import Census
from pathloom.web.demand.outlines import open_courses
from pathloom.web.exchange.api import NEED
from pathloom.web.partners.api import Post
from pathloom.web.projects.api import INTERNSHIP, PROJECT
from pathloom.web.registry.api import catalogue

RECENT = timedelta(days=365)
SMALLEST_FOR_COMPANIES = 20
BANDS = (_("Under a quarter"), _("A quarter to a half"), _("A half to three quarters"), _("Three quarters or more"))


class Finding(models.TextChoices):
    UNTAUGHT = "untaught", _("Not taught")
    UNMASTERED = "unmastered", _("Taught, not yet mastered")
    UNKNOWN = "unknown", _("Taught, too little evidence")
    COVERED = "covered", _("Taught and mastered")


@dataclass
class Ask:
    companies: set[int] = field(default_factory=set)
    posts: int = 0
    weight: float = 0  # each post has 1 to share among its skills


@dataclass(frozen=True)
class Mastery:
    """Of the students who have a level in a skill. A company gets the quarter alone, which is never all or none."""

    quarter: int
    capable: int | None = None
    measured: int | None = None

    @property
    def band(self) -> str:
        return str(BANDS[self.quarter])

    @property
    def share(self) -> float | None:
        return (self.capable or 0) / self.measured if self.measured else None


@dataclass(frozen=True)
class Row:
    skill: str
    companies: int
    posts: int
    reach: float  # the share of the companies that ask for anything
    courses: int  # on this site, with a running class
    named: tuple[tuple[int, str], ...]  # those of them that the reader may open
    listings: int  # courses of the catalogue
    mastery: Mastery | None  # None for too few students

    @property
    def finding(self) -> Finding:
        if not (self.courses or self.listings):
            return Finding.UNTAUGHT
        if self.mastery is None:
            return Finding.UNKNOWN
        return Finding.COVERED if self.mastery.quarter >= 2 else Finding.UNMASTERED


def skills_asked(now: datetime) -> dict[str, Ask]:
    """By approved companies in the last year. The number of companies comes first, so many posts buy no place."""
    posts = Post.objects.published().filter(kind__in=[PROJECT, INTERNSHIP, NEED], published__gte=now - RECENT)
    asks: dict[str, Ask] = defaultdict(Ask)
    for company, skills in posts.exclude(company=None).values_list("company", "skills"):
        for skill, weight in skill_weights([each for each in skills if each in SKILLS]).items():
            asks[skill].companies.add(company)
            asks[skill].posts += 1
            asks[skill].weight += weight
    return dict(sorted(asks.items(), key=lambda pair: (-len(pair[1].companies), -pair[1].weight, pair[0])))


def smallest_group(reader: User) -> int:
    return SMALLEST_FOR_COMPANIES if reader.is_partner else SMALLEST_GROUP


def compare_skills(reader: User, census: Census, now: datetime) -> list[Row]:
    asks, listings = skills_asked(now), catalogue().values()
    asking = len({company for ask in asks.values() for company in ask.companies})
    titles = _titles(reader)
    return [
        Row(
            skill,
            len(ask.companies),
            ask.posts,
            len(ask.companies) / asking,
            len(census.taught.get(skill, ())),
            tuple((pk, titles[pk]) for pk in census.taught.get(skill, ()) if pk in titles),
            sum(skill in each.skills for each in listings),
            _mastery(reader, *census.shown.get(skill, (0, 0))),
        )
        for skill, ask in asks.items()
    ]


def _titles(reader: User) -> Mapping[int, str]:
    return dict(open_courses()) | dict(courses_of(reader).values_list("pk", "title"))


def _mastery(reader: User, measured: int, capable: int) -> Mastery | None:
    if measured < smallest_group(reader):
        return None
    quarter = min(4 * capable // measured, 3)
    return Mastery(quarter) if reader.is_partner else Mastery(quarter, capable, measured)
