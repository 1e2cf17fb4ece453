from datetime import UTC, datetime
from random import Random

import pytest

from pathloom.engine.advising.catalogue import Result
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.demo import campus


@pytest.mark.parametrize(
    ("month", "name"), [(1, "2026 Autumn"), (2, "2027 Spring"), (8, "2027 Spring"), (9, "2027 Autumn")]
)
def test_the_demo_is_in_the_term_of_its_date(month, name):
    assert campus.term_name(campus.term_at(datetime(2027, month, 15, tzinfo=UTC))) == name


def test_past_students_take_every_course_and_keep_to_the_catalogues_rules():
    catalogue, rng = campus.read_catalogue(), Random(0)
    assert all(skill in SKILLS for course in catalogue.values() for skill in course.skills)
    students = [campus.past_student(catalogue, 2 * 2020 + 1, rng) for _each in range(60)]
    assert {each.code for student in students for each in student.taken} == catalogue.keys()
    assert {student.left for student in students} == {True, False}
    for student in students:
        for each in student.taken:
            course = catalogue[each.code]
            before = {one.code for one in student.taken if one.term < each.term and one.result == Result.PASSED}
            assert all(before & set(group) for group in course.prerequisites)
            assert not before & {course.code, *course.excludes}
            assert course.terms in ((), (campus.season_of(each.term),))
