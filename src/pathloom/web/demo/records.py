"""The registry's records of the demo's class and of four past cohorts. People and organisations are made up."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from statistics import fmean, pstdev

from django.db import transaction
from django.db.models import Avg

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.web.accounts.api import User, find_user
from pathloom.web.classes.api import Class, students_of
from pathloom.web.demo import campus
from pathloom.web.demo.campus import CLASS_CODE, Undergraduate, term_name
from pathloom.web.demo.people import DOORS, made_up_name
from pathloom.web.registry import api as registry
from pathloom.web.registry.api import Status, Student

COHORTS, COHORT_SIZE = 4, 80
ADVISEES = 30
# The demo student's first year, a term at a time, and what she takes beside the class.
HER_GRADES = ({"BUS101": 0.78, "MKT101": 0.84, "GEN102": 0.81}, {"FIN101": 0.58, "MAT101": 0.62, "GEN101": 0.73})
HER_COURSES = ("ECO101", "DES101")
# A title, a role and the skills that it shows.
ACTIVITIES = (
    ("Campus pitch contest", "Finalist", {"2.B.1.c": 0.4, "2.A.1.d": 0.3}),
    ("Student union market", "Treasurer", {"2.B.5.b": 0.3, "2.C.1.c": 0.2, "2.B.1.b": 0.2}),
    ("Weekend hackathon", "Team member", {"2.B.3.e": 0.3, "2.B.2.i": 0.3}),
    ("Homework club", "Volunteer tutor", {"2.B.1.e": 0.4, "2.B.1.f": 0.3}),
    ("Student newspaper", "Reporter", {"2.A.1.c": 0.4, "2.C.9.b": 0.3}),
    ("Solar car society", "Builder", {"2.C.3.b": 0.3, "2.C.3.e": 0.3, "2.B.3.k": 0.3}),
)
# By programme: an organisation, a post and the skills that it shows.
INTERNSHIPS = {
    "Business": ("Bramblewick Foods", "Marketing intern", {"2.C.1.d": 0.4, "2.C.1.e": 0.4, "2.A.1.b": 0.3}),
    "Finance": ("Tallyhaven Accountants", "Accounts intern", {"2.C.1.c": 0.4, "2.C.1.b": 0.3, "2.B.5.a": 0.3}),
    "Computing": ("Quillfern Software", "Developer intern", {"2.B.3.e": 0.4, "2.C.3.a": 0.4, "2.B.3.k": 0.3}),
    "Engineering": ("Gearmoor Works", "Production intern", {"2.C.3.b": 0.4, "2.C.2.a": 0.4, "2.B.3.m": 0.3}),
    "Design and media": ("Inkmarsh Studio", "Design intern", {"2.C.3.c": 0.4, "2.C.9.b": 0.3, "2.B.5.a": 0.3}),
    "Social sciences": ("Lanternside Trust", "Programme intern", {"2.B.1.f": 0.4, "2.B.1.a": 0.3, "2.B.1.b": 0.3}),
}
FEEDBACK = {  # by the supervisor's rating
    0.6: "Did what was asked, and needed reminding of deadlines.",
    0.8: "Reliable and quick to learn. Could put forward ideas sooner.",
    0.9: "Asked good questions, and finished a piece of work that we still use.",
}


def keep_records(klass: Class, now: datetime) -> None:
    """A cohort a transaction, so that nobody who is using the site waits long."""
    catalogue, term = campus.read_catalogue(), campus.term_at(now)
    if not registry.catalogue():
        registry.add_listings(catalogue.values())
    autumn = term - 1 + term % 2  # that began this academic year
    for back in range(COHORTS):
        _add_cohort(catalogue, autumn - campus.DEGREE - 2 * back)
    _add_class(klass, catalogue, autumn - 2, now)


@transaction.atomic
def _add_cohort(catalogue: Mapping[str, Listing], entered: int) -> None:
    rng, numbers = Random(entered), [f"p{entered // 2}{place:03}" for place in range(COHORT_SIZE)]
    if Student.objects.filter(number=numbers[0]).exists():
        return
    students = [campus.past_student(catalogue, entered, rng) for _number in numbers]
    known = []
    for number, student in zip(numbers, students, strict=True):
        status = Status.WITHDRAWN if student.left else Status.GRADUATED
        known.append(_register(number, f"{made_up_name(rng)} (simulated)", student, rng, status=status))
        if not student.left:
            _add_experience(known[-1], student, entered // 2 + 2, rng)
    _add_grades(known, students)


@transaction.atomic
def _add_class(klass: Class, catalogue: Mapping[str, Listing], entered: int, now: datetime) -> None:
    """They are in their second year, but for the newcomer. Their grades go with how they do in the class."""
    members = list(students_of(klass).select_related("user").order_by("pk"))
    if registry.student_of(members[0].user):
        return
    rng, term, adviser = Random(9), campus.term_at(now), find_user(DOORS["adviser"])
    marks = [each.log.aggregate(mean=Avg("marked"))["mean"] for each in members]
    seen = [mark for mark in marks if mark is not None] or [0]
    students, known = [], []
    for place, (member, mark) in enumerate(zip(members, marks, strict=True)):
        ability = 0 if mark is None else 0.7 * (mark - fmean(seen)) / (pstdev(seen) or 1) + rng.gauss(0, 0.6)
        student = _classmate(member.user, catalogue, entered, term, ability, rng)
        students.append(student)
        known.append(_register(member.user.username, member.user.name, student, rng, user=member.user))
        if member.user.username == DOORS["student"]:
            _add_activity(known[-1], 0, entered // 2 + 1, hours=30)
            _add_internship(known[-1], student.programme, entered // 2 + 1, score=0.9)
        elif student.entered < term:
            _add_experience(known[-1], student, entered // 2 + 1, rng)
        if adviser and (place < ADVISEES - 1 or member is members[-1]):
            registry.assign_adviser(adviser, member.user, now=now)
    _add_grades(known, students)


def _classmate(
    user: User, catalogue: Mapping[str, Listing], entered: int, term: int, ability: float, rng: Random
) -> Undergraduate:
    if user.username == DOORS["newcomer"]:
        return Undergraduate("Business", term, 0, [Taken(CLASS_CODE, term, Result.ENROLLED)])
    student = Undergraduate(rng.choices(list(campus.PROGRAMMES), (6, 3, 3, 2, 2, 1))[0], entered, ability)
    planned: Sequence[str] = ()
    if user.username == DOORS["student"]:
        student.programme, student.ability, planned = "Business", 0.8, HER_COURSES
        for when, grades in enumerate(HER_GRADES, start=entered):
            student.taken += [Taken(code, when, Result.PASSED, grade) for code, grade in grades.items()]
    for when in range(entered + len(student.taken) // campus.LOAD, term):
        campus.study(student, catalogue, when, rng, barred=[CLASS_CODE, *planned])
    others = planned or campus.choose(student, catalogue, term, rng, barred=[CLASS_CODE])[1:]
    student.taken += [Taken(code, term, Result.ENROLLED) for code in (CLASS_CODE, *others)]
    return student


def _register(
    number: str, name: str, student: Undergraduate, rng: Random, status: str = Status.CURRENT, user: User | None = None
) -> Student:
    """Her background is drawn apart from all else, so any gap that an audit finds is chance."""
    year, hers = student.entered // 2, number in (DOORS["student"], DOORS["newcomer"])
    return registry.add_student(
        number,
        name,
        user=user,
        programme=student.programme,
        cohort=str(year),
        status=status,
        gender="Woman" if hers else rng.choice(["Woman", "Man"]),
        birth_year=year - rng.choices([18, 19, 21, 28], [10, 5, 2, 1])[0],
        origin=rng.choices(["Home", "International"], [3, 1])[0],
    )


def _add_grades(known: list[Student], students: list[Undergraduate]) -> None:
    registry.add_grades(
        (row, each.code, term_name(each.term), each.result, each.grade)
        for row, student in zip(known, students, strict=True)
        for each in student.taken
    )


def _add_experience(row: Student, student: Undergraduate, year: int, rng: Random) -> None:
    for place in rng.sample(range(len(ACTIVITIES)), rng.choice([0, 0, 1, 1, 2])):
        _add_activity(row, place, year, hours=rng.choice([15, 30, 60]))
    if rng.random() < 0.35 + 0.12 * student.ability:
        rated = 0.8 + 0.06 * student.ability + rng.gauss(0, 0.1)
        _add_internship(row, student.programme, year, score=min(FEEDBACK, key=lambda score: abs(score - rated)))


def _add_activity(row: Student, place: int, year: int, *, hours: int) -> None:
    title, role, skills = ACTIVITIES[place]
    registry.add_activity(row, title, role=role, hours=hours, when=f"Spring {year}", skills=skills)


def _add_internship(row: Student, programme: str, year: int, *, score: float) -> None:
    organisation, title, skills = INTERNSHIPS[programme]
    comment, when = f"(Simulated) {FEEDBACK[score]}", f"Summer {year}"
    registry.add_internship(
        row, f"{organisation} (fictional)", title, score=score, comment=comment, when=when, skills=skills
    )
