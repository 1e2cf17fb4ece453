import pytest

from pathloom.engine.course import Course, Standard, Text
from pathloom.engine.extraction.findings import Alignment, Merge
from tests.web.school import person, small_course
from tests.web.vetting.proposed import Reviewer, course_of, found, link, propose


@pytest.fixture
def ada(db):
    """She has an empty course, and proposals for it."""
    course, user = course_of(Course(Text("Biology"), standards=(Standard("ls1", "Model a cell.", "LS1"),)))
    propose(
        course,
        *(found(key) for key in ("cell", "membrane", "cell-membrane", "nucleus")),
        *(found(key, unit="genes") for key in ("gene", "allele")),
        link("cell", "nucleus", 0.9),
        link("nucleus", "gene", 0.8),
        link("gene", "cell", 0.4),
        link("cell-membrane", "cell", kind="part-of"),
        Merge("membrane", "cell-membrane", 0.6, "Alike"),
        Alignment("cell", "ls1", 0.7, "It names the concept."),
    )
    return Reviewer(course, user)


@pytest.fixture
def ben(ada):
    ada.course.editors.add(user := person("ben"))
    return Reviewer(ada.course, user)


@pytest.fixture
def author(db):
    """She has a course written by hand."""
    return Reviewer(*course_of(small_course()))
