"""A small catalogue, and past students who fall into two tracks."""

from random import Random

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.web.registry import api as registry

PROGRAMMING = "2.B.3.e"
LISTINGS = [
    Listing("ART1", "Drawing", "Sketching from life", "Art", 5, 1),
    Listing("ART2", "Painting", "", "Art", 7.5, 1, excludes=("中 1/A",)),
    Listing("中 1/A", "国画 <b>基础</b>", "", "Art", 5, 1),
    Listing("CS1", "Coding", "", "Computing", 5, 1),
    Listing("CS2", "Software", "", "Computing", 10, 2, (("CS1",),), skills={PROGRAMMING: 0.8}),
    Listing("CS3", "Compilers", "", "Computing", 5, 3, (("CS2",),), skills={PROGRAMMING: 0.4}),
    Listing("GEN1", "Writing", "", "General", 5, 1),
    Listing("GEN2", "Field trip", "", "General", 5, 1, terms=("autumn",)),
    Listing("LAW1", "Contracts", "", "Law", 5, 1),
]


def open_catalogue(school):
    """She has passed two courses and is taking Coding, so the coming term is spring 2025."""
    registry.add_listings(LISTINGS)
    her = registry.add_student("student", user=school.student.user, gender="Woman")
    passed = [(her, code, "2024 Spring", Result.PASSED, 0.9) for code in ("ART1", "GEN1")]
    registry.add_grades([*passed, (her, "CS1", "2024 Autumn", Result.ENROLLED, None)])
    return []


def add_past_students(count=240):
    """Everybody goes on to Contracts, which nothing in the catalogue hints at. Mostly the strong pass it."""
    rng, grades = Random(1), []
    students = registry.Student.objects.bulk_create(registry.Student(number=f"past{n}") for n in range(count))
    for place, student in enumerate(students):
        year, strong = 2018 + place % 5, rng.random() < 0.5
        for code in ("ART1", "GEN1"):
            grades.append((student, code, f"{year} Spring", Result.PASSED, 0.55 + 0.3 * strong + rng.random() / 10))
        passes = rng.random() < (0.95 if strong else 0.3)
        grades.append((student, "LAW1", f"{year} Autumn", Result.PASSED if passes else Result.FAILED, None))
    registry.add_grades(grades)
