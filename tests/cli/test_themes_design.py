import json
import sys
from dataclasses import replace

import docx
import pytest

from pathloom.cli.main import main
from pathloom.engine.course import Text, Unit
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.writing import write_course
from tests.engine.atlas.school import COURSES

ALL = [part for name in COURSES for part in ("--course", name)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    for name, course in COURSES.items():
        write_course(CourseBundle(replace(course, units=(Unit("all", Text("All")),))), folder / name)
    (folder / "standards.csv").write_text(
        "code,grades,statement\nM.1,7,Calculate the probability of a random outcome.\n"
    )
    return folder


@pytest.fixture
def run(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pathloom", "themes", "design", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def test_the_json_has_links_and_a_path_by_concept_name(run):
    status, printed, _errors = run(
        "bean", *ALL, "--standards", "standards.csv", "--grade", "Grade 7", "--hours", "4", "--json"
    )

    theme = json.loads(printed)["themes"][0]
    subjects = {each["name"]: each["subject"] for each in theme["concepts"]}
    assert status == 0
    assert (subjects["Genetic cross"], subjects["Probability"]) == ("Biology", "Mathematics")
    assert ("Probability", "applies-to", "Genetic cross") in {
        (e["head"], e["relation"], e["tail"]) for e in theme["links"]
    }
    assert sorted(theme["path"]) == sorted(subjects)
    assert [(each["code"], each["level"]) for each in theme["standards"]] == [("M.1", "apply")]


def test_it_prints_the_bridges_and_writes_the_lesson_plans(run, tmp_path):
    _status, printed, _errors = run("bean", *ALL, "--goal", "modeling", "--out", str(tmp_path / "plan.docx"))

    assert "calculate the probability of each random outcome" in printed
    assert "No real bridge leads to:\n  History" in printed
    assert docx.Document(str(tmp_path / "plan.docx")).paragraphs[0].text.startswith("Beans: ")


def test_a_keyword_that_matches_nothing_gives_near_ones(run):
    status, printed, _errors = run("beens", *ALL, "--json")

    assert (status, json.loads(printed)["themes"], json.loads(printed)["near"][0]) == (0, [], "bean")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--goal", "fun"], "modelling"),
        (["--subject", "Art"], "Biology"),
        (["--hours", "-1"], "hours"),
        (["--out", "plan.pdf"], ".docx"),
        (["--course", "absent"], "absent"),
        (["--standards", "absent.csv"], "absent.csv"),
    ],
)
def test_bad_input_exits_with_its_cause(run, arguments, cause):
    status, printed, errors = run("bean", "--course", "biology", *arguments)

    assert (status, printed) == (2, "")
    assert cause in errors


def test_real_chapters_drafted_with_standards_join_peas_to_probability_and_chemistry(
    run, public_data, tmp_path, monkeypatch, capsys
):
    data = public_data / "curriculum"
    chapters = {"biology": "0[78]-*.md", "statistics": "03-*.md", "chemistry": "20-*.md"}
    for book, pattern in chapters.items():
        given = [*(data / book).glob(pattern), "--standards", data / "standards/ngss.csv", "--course", tmp_path / book]
        monkeypatch.setattr(sys, "argv", ["pathloom", "graph", "extract", *map(str, given)])
        with pytest.raises(SystemExit):
            main()
    capsys.readouterr()

    printed = run("pea", *(part for book in chapters for part in ("--course", str(tmp_path / book))), "--json")[1]

    concepts = json.loads(printed)["themes"][0]["concepts"]
    assert {each["subject"] for each in concepts} == set(chapters)
    assert "Probability" in {each["name"] for each in concepts}
