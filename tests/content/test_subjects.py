"""What the theme designer needs of both courses that ship."""

import pytest

from pathloom.content import BUILT_IN_COURSE, SAMPLE_THEME_COURSE
from pathloom.engine.atlas.joining import join_courses
from pathloom.formats.courses.reading import read_course


@pytest.fixture(scope="module", params=[BUILT_IN_COURSE, SAMPLE_THEME_COURSE], ids=lambda path: path.name)
def course(request):
    return read_course(request.param).course


def test_each_concept_has_a_subject_and_a_one_line_definition(course):
    assert [each.key for each in course.concepts if not (each.subject and 30 < len(each.definition) <= 125)] == []


def test_every_link_between_subjects_has_a_reason(course):
    atlas = join_courses({"course": course})
    bridges = list(filter(atlas.is_bridge, atlas.links))
    assert len(bridges) >= 30
    assert [link.triple for link in bridges if len(link.reason.split()) < 6] == []


def test_every_written_relation_holds_and_no_pair_is_linked_twice(course):
    assert {each.triple for each in course.relations} <= {each.triple for each in course.links}
    assert len({frozenset((link.head, link.tail)) for link in course.links}) == len(course.links)


def test_every_concept_meets_a_standard_and_every_standard_is_taught(course):
    assert all(concept.standards for concept in course.concepts)
    assert {key for concept in course.concepts for key in concept.standards} == {each.key for each in course.standards}
    assert all(each.level and each.subject and each.framework for each in course.standards)
