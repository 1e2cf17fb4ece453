"""What students have taken and done."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2s
from typing import Any

from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import QuerySet

from pathloom.engine.advising.catalogue import Result, Taken
from pathloom.formats.registry.terms import read_term
from pathloom.formats.tables.cells import column_key
from pathloom.web.accounts.api import User
from pathloom.web.registry.catalogue import Calendar, add_terms, read_calendar
from pathloom.web.registry.models import Kind, Record, Student
from pathloom.web.rows import select_values

_FIELDS = [field.attname for field in Record._meta.concrete_fields]


def record_key(kind: str, *parts: object) -> str:
    text = "|".join([kind, *(column_key(str(part)) for part in parts)])
    return blake2s(text.encode(), digest_size=16).hexdigest()


def key_today(record: Mapping[str, Any]) -> str:
    """The key of a row that says what the record says now. After a correction it may not be the record's own."""
    naming = {
        Kind.COURSE: ("code", "term"),
        Kind.ACTIVITY: ("title", "when"),
        Kind.INTERNSHIP: ("organisation", "title", "when"),
    }
    return record_key(record["kind"], *(record[name] for name in naming[record["kind"]]))


def records_of(user: User) -> list[Record]:
    """Courses in order of time."""
    return [Record.from_db(DEFAULT_DB_ALIAS, _FIELDS, row) for row in select_values(_hers, user.pk)]


def _hers(user_id: int) -> QuerySet[Any, Any]:
    rows = Record.objects.current().filter(student__user=user_id)
    return rows.order_by("kind", "term", "code", "when", "pk").values_list(*_FIELDS)


def as_taken(records: Iterable[Record], calendar: Calendar) -> tuple[Taken, ...]:
    return tuple(
        Taken(each.code, calendar.terms[each.term].place, Result(each.result), each.score)
        for each in records
        if each.term is not None and each.term in calendar.terms
    )


def taken_by(user: User) -> tuple[Taken, ...]:
    """Earliest first. A course that she took twice is there twice."""
    return as_taken(records_of(user), read_calendar())


def histories(users: Iterable[User] | None = None) -> dict[int, tuple[Taken, ...]]:
    """Everybody's courses, earliest first, by `Student.pk`. Given accounts, it is theirs, by the account's id."""
    rows = Record.objects.current().filter(kind=Kind.COURSE).order_by("term", "code")
    if users is not None:
        rows = rows.filter(student__user__in=users)
    listed = list(rows.values_list("student" if users is None else "student__user", "code", "term", "result", "score"))
    terms, found = read_calendar().terms, defaultdict(list)
    for owner, code, term, result, score in listed:
        if term in terms:
            found[owner].append(Taken(code, terms[term].place, Result(result), score))
    return {owner: tuple(taken) for owner, taken in found.items()}


@transaction.atomic
def add_grades(grades: Iterable[tuple[Student, str, str, Result, float | None]]) -> None:
    """New ones, each a student, a course's code, a term's name such as "2024 Autumn", a result and a grade out of 1."""
    listed = [(student, code, read_term(term), result, grade) for student, code, term, result, grade in grades]
    add_terms(each[2] for each in listed)
    Record.objects.bulk_create(
        Record(
            student=student,
            kind=Kind.COURSE,
            key=record_key(Kind.COURSE, code, term.start),
            code=code,
            term=term.start,
            result=result.value,
            score=grade,
            mark="" if grade is None else f"{grade:.0%}",
        )
        for student, code, term, result, grade in listed
    )


def add_activity(
    student: Student,
    title: str,
    *,
    role: str = "",
    hours: float | None = None,
    when: str = "",
    skills: Mapping[str, float],
) -> Record:
    key = record_key(Kind.ACTIVITY, title, when)
    return student.records.create(
        kind=Kind.ACTIVITY, key=key, title=title, role=role, hours=hours, when=when, skills=dict(skills)
    )


def add_internship(
    student: Student,
    organisation: str,
    title: str,
    *,
    score: float | None = None,
    comment: str = "",
    when: str = "",
    skills: Mapping[str, float],
) -> Record:
    """`score` is her supervisor's rating, out of 1."""
    return student.records.create(
        kind=Kind.INTERNSHIP,
        key=record_key(Kind.INTERNSHIP, organisation, title, when),
        organisation=organisation,
        title=title,
        score=score,
        mark="" if score is None else f"{score:.0%}",
        comment=comment,
        when=when,
        skills=dict(skills),
    )
