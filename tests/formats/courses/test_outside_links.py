import pytest

from pathloom.engine.course import OutsideLink, Passage, RelationKind
from pathloom.engine.graph.checks import check_course
from pathloom.errors import InputError
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.writing import write_course

COURSE = "title: 生物\nlog_only: true\nunits: [{key: one, title: One, concepts: [{key: gene, title: 基因}]}]"
LINK = (
    "- {concept: gene, kind: Applies to, subject: 数学, key: '007', name: 概率, outward: no, evidence: [{text: 比例}]}"
)


def read(folder, links):
    (folder / "course.yaml").write_text(COURSE)
    (folder / "outside-links.yaml").write_text(links)
    return read_course(folder)


def test_outside_links_are_read_and_written_back(tmp_path, tmp_path_factory):
    bundle, copy = read(tmp_path, LINK), tmp_path_factory.mktemp("copy") / "course"
    link = OutsideLink("gene", RelationKind.APPLIES_TO, "数学", "007", "概率", False, evidence=(Passage("比例"),))
    assert bundle.course.outside_links == (link,)
    write_course(bundle, copy)
    assert read_course(copy).course == bundle.course


def test_a_link_without_its_subject_is_refused_by_file_and_cause(tmp_path):
    with pytest.raises(InputError, match=r"outside-links\.yaml.*subject"):
        read(tmp_path, LINK.replace("subject: 数学, ", ""))


def test_a_link_from_no_concept_keeps_the_course_from_being_published(tmp_path):
    problems = check_course(read(tmp_path, LINK.replace("gene", "allele")).course, ())
    assert [each.message for each in problems if each.blocking] == [
        "The link to “概率 (数学)” names the concept “allele”, which does not exist."
    ]
