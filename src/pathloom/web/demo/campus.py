"""A fictional university, and how its simulated students choose courses and fare in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

import yaml

from pathloom.content import SAMPLE_CATALOGUE
from pathloom.engine.advising.catalogue import Listing, Result, Taken

LOAD = 3  # courses a term
DEGREE = 6  # terms
PASS_MARK = 0.45
CLASS_CODE = "BUS201"  # the course that the demo's class is a run of
# The subjects that each programme draws on, its own first.
PROGRAMMES = {
    "Business": ("Management", "Marketing", "Finance"),
    "Finance": ("Finance", "Mathematics", "Management"),
    "Computing": ("Computing", "Mathematics", "Design and media"),
    "Engineering": ("Engineering", "Mathematics", "Science"),
    "Design and media": ("Design and media", "Marketing", "Society"),
    "Social sciences": ("Society", "Core skills", "Management"),
}
APPEAL = (12, 5, 3)  # of those three, where another subject has 1
HARDER = {"Mathematics": 0.07, "Engineering": 0.05, "Computing": 0.04, "Finance": 0.03}  # off the mean grade


@dataclass
class Undergraduate:
    programme: str
    entered: int  # a term, as `term_at` counts them
    ability: float  # in standard deviations
    taken: list[Taken] = field(default_factory=list)
    knacks: dict[str, float] = field(default_factory=dict)  # by subject, as `ability`
    left: bool = False


def read_catalogue() -> dict[str, Listing]:
    listings = {}
    for entry in yaml.safe_load(SAMPLE_CATALOGUE.read_text(encoding="utf-8"))["courses"]:
        lists = {name: tuple(entry.get(name, ())) for name in ("excludes", "terms")}
        prerequisites = tuple(map(tuple, entry.get("prerequisites", ())))
        listings[entry["code"]] = Listing(**{**entry, **lists, "prerequisites": prerequisites})
    return listings


def term_at(now: datetime) -> int:
    """Twice the year for its spring, which runs from February to August, and one more for its autumn."""
    return 2 * now.year + (now.month >= 9) - (now.month == 1)


def season_of(term: int) -> str:
    return "autumn" if term % 2 else "spring"


def term_name(term: int) -> str:
    return f"{term // 2} {season_of(term).title()}"


def study(
    student: Undergraduate, catalogue: Mapping[str, Listing], term: int, rng: Random, *, barred: Sequence[str] = ()
) -> None:
    """A whole term, with its results."""
    for code in choose(student, catalogue, term, rng, barred=barred):
        course = catalogue[code]
        knack = student.knacks.setdefault(course.subject, rng.gauss(0, 0.6))
        grade = 0.66 - HARDER.get(course.subject, 0) + 0.1 * (student.ability + knack) + rng.gauss(0, 0.07)
        grade = round(min(max(grade, 0.05), 0.98), 2)
        if rng.random() < (0.25 if grade < PASS_MARK else 0.01):
            student.taken.append(Taken(code, term, Result.WITHDRAWN))
        else:
            student.taken.append(Taken(code, term, Result.PASSED if grade >= PASS_MARK else Result.FAILED, grade))


def choose(
    student: Undergraduate, catalogue: Mapping[str, Listing], term: int, rng: Random, *, barred: Sequence[str] = ()
) -> list[str]:
    """She leans to her programme's subjects, to her own year, and to trying again what she failed."""
    passed = {each.code for each in student.taken if each.result == Result.PASSED}
    tried, year = {each.code for each in student.taken}, (term - student.entered) // 2 + 1
    appeal = dict(zip(PROGRAMMES[student.programme], APPEAL, strict=True))
    odds = {
        code: appeal.get(course.subject, 1) * 3 ** (course.level - year) * (4 if code in tried else 1)
        for code, course in catalogue.items()
        if code not in barred
        and course.level <= year
        and passed.isdisjoint([code, *course.excludes])
        and (not course.terms or season_of(term) in course.terms)
        and not any(passed.isdisjoint(group) for group in course.prerequisites)
    }
    chosen: list[str] = []
    while odds and len(chosen) < LOAD:
        chosen += rng.choices(list(odds), list(odds.values()))
        for code in (chosen[-1], *catalogue[chosen[-1]].excludes):
            odds.pop(code, None)
    return chosen


def past_student(catalogue: Mapping[str, Listing], entered: int, rng: Random) -> Undergraduate:
    """She graduates, unless a bad term makes her leave."""
    student = Undergraduate(rng.choice(list(PROGRAMMES)), entered, rng.gauss(0, 1))
    for term in range(entered, entered + DEGREE):
        study(student, catalogue, term, rng)
        lost = sum(each.term == term and each.result != Result.PASSED for each in student.taken)
        if rng.random() < (0.005, 0.05, 0.3, 0.6)[lost]:
            student.left = True
            break
    return student
