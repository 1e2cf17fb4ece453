"""A university's site with a term of answers, made quickly. Import this after opening the site."""

from django.db import connection, transaction
from django.utils import timezone

from benchmarks import bare, classroom
from pathloom.formats.roster import RosterEntry
from pathloom.web.classes.api import apply_roster, create_class, students_of
from pathloom.web.learning.api import LogRow, State

CLASS_SIZE = 300
ORIGINALS = 60  # students whose answers go through the product; the others get copies, in SQL


def seed(students, answers):
    """Classes of one course. Rows lie in the order of time, as they would have arrived, and not student by student."""
    first = classroom.make_class(min(ORIGINALS, students), -(-answers // students))
    originals, now = [student.pk for student in students_of(first)], timezone.now()
    with connection.schema_editor() as editor:
        editor.create_model(bare.Event)
        editor.create_model(bare.Latest)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE twin (original bigint, student bigint, class bigint)")
        for start in range(0, students, CLASS_SIZE):
            klass = create_class(classroom.teacher(), first.course, name=f"From {start}", now=now) if start else first
            numbers = range(min(CLASS_SIZE, students - start))
            apply_roster(klass, [RosterEntry(n, f"s{klass.pk}-{n}", f"Student {n}", "", "") for n in numbers], now=now)
            new = [student.pk for student in students_of(klass) if student.pk not in originals]
            twins = [(originals[pk % len(originals)], pk, klass.pk) for pk in new]
            cursor.executemany("INSERT INTO twin VALUES (%s, %s, %s)", twins)
        cursor.execute("PRAGMA cache_size = -1000000" if connection.vendor == "sqlite" else "SET work_mem = '1GB'")
        for model in (State, LogRow):
            fields = [each for each in model._meta.concrete_fields if each.name not in ("id", "enrolment", "klass")]
            table, columns = model._meta.db_table, ", ".join(f'"{field.column}"' for field in fields)
            cursor.execute(
                f"INSERT INTO {table} (enrolment_id, klass_id, {columns}) SELECT student, class, {columns} "
                f"FROM {table} JOIN twin ON original = enrolment_id ORDER BY sequence, student"
            )
    if connection.vendor == "postgresql":  # what autovacuum would have done during the term
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")
    connection.close()
