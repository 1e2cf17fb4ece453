import pytest
from django.db import connection, transaction

from pathloom.web.classes.api import Class, Enrolment, students_of
from pathloom.web.learning.api import State
from pathloom.web.learning.states import read_state
from pathloom.web.rows import select_row, updating

pytestmark = pytest.mark.django_db


def values(row):
    return {field.name: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_row_and_its_related_row_come_in_one_query_as_the_orm_gives_them(school, django_assert_num_queries):
    student = students_of(school.klass).last()
    with django_assert_num_queries(1):
        found = select_row(Enrolment, related="klass", klass_id=school.klass.pk, user_id=student.user_id)
        klass = found.klass
    assert values(found) == values(student)
    assert values(klass) == values(Class.objects.get(pk=school.klass.pk))
    assert select_row(Enrolment, related="klass", klass_id=school.klass.pk, user_id=-1) is None


def test_a_state_keeps_its_text_and_numbers_exactly(school):
    pk, beliefs = read_state(students_of(school.klass).first()).pk, {"定价 '%s\"": [0.1 + 0.2, 3, 1e-300, None]}
    with transaction.atomic():
        assert updating(State, {"beliefs": beliefs}, enrolment_id=pk)() == 1
    assert select_row(State, enrolment_id=pk).beliefs == State.objects.get(pk=pk).beliefs == beliefs


@pytest.mark.postgresql
def test_postgresql_prepares_what_every_answer_asks(school):
    for _ in range(4):
        select_row(Class, id=school.klass.pk)
    prepared = connection.connection.execute("SELECT statement FROM pg_prepared_statements").fetchall()
    assert any('FROM "classes_class" WHERE' in statement for (statement,) in prepared)
