import pytest

from pathloom.engine.graph.checks import check_course
from pathloom.errors import InputError
from pathloom.formats.courses.folder import read_folder


def resource_with(line):
    files = {"course.yaml": b"title: T", "resources.yaml": f"- key: r\n  title: R\n  {line}".encode()}
    return read_folder(files).course


def test_resources_may_be_split_over_files_which_are_read_in_natural_order():
    names = ["resources/week-10.yaml", "resources/week-2.yml", "resources.yaml"]
    files = {name: f"- {{key: r{number}, title: R}}".encode() for number, name in enumerate(names)}
    bundle = read_folder({"course.yaml": b"title: T", **files})
    assert [resource.key for resource in bundle.course.resources] == ["r2", "r1", "r0"]
    assert bundle.left_out == []


@pytest.mark.parametrize("written", ["[food, social impact]", "food, social impact,", "food、social impact"])
def test_keywords_keep_their_spaces_with_or_without_brackets(written):
    assert resource_with(f"keywords: {written}").resources[0].keywords == ("food", "social impact")


@pytest.mark.parametrize("line", ["level: 4", "level: easy", "minutes: 2.5", "page: -1", "seconds: 1:30"])
def test_a_wrong_number_is_refused_with_its_line_and_field(line):
    with pytest.raises(InputError, match=f"resources.yaml.*3.*“{line.partition(':')[0]}” must be"):
        resource_with(line)


def test_a_resource_with_a_file_needs_no_link_or_text():
    assert [problem for problem in check_course(resource_with("file: a.pdf"), {}) if problem.kind == "resource"] == []
