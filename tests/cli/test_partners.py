import json

import pytest

from pathloom.cli.main import app
from pathloom.errors import InputError

HEADER = "student,project,rank\n"
PREFERENCES = HEADER + "007,A,1\n007,B,2\n7,A,1\n7,B,5\n"
PROJECTS = "project,min,max\nA,0,2\nB,1,2\n"


@pytest.fixture
def run(tmp_path, capsys):
    def call(preferences=PREFERENCES, projects=PROJECTS, *options, **more):
        for name, text in {"preferences": preferences, "projects": projects, **more}.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        files = [f"--{name}={tmp_path / name}.csv" for name in ("projects", "out", *more)]
        app(["partners", "allocate", str(tmp_path / "preferences.csv"), *files, *options], standalone_mode=False)
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in options else (tmp_path / "out.csv").read_text().split()

    return call


def test_a_minimum_is_met_by_whoever_loses_least_and_ids_stay_text(run):
    assert run() == ["student,project", "007,B", "7,A"]
    result = run(PREFERENCES, PROJECTS, "--json")
    assert (result["rank_sum"], result["optimal"], result["gap"]) == (3, True, 0)
    assert result["allocation"][0] == {"student": "007", "project": "B", "rank": 2}


def test_a_project_may_be_let_off_running(run):
    assert run(PREFERENCES, PROJECTS, "--allow-empty") == ["student,project", "007,A", "7,A"]


def test_files_as_people_save_them(run):
    saved = (
        "\ufeffChoices, spring\n\nRank;Student ID;Project\n1;007;A\n2,0;007;B\n1;007;A\n1;7;A\n5;7;B\n;7;C\n9;Total;\n"
    )
    result = run(saved, "Project;Min;Max\nA;;2\nB;1;2\nTotal;1;4\n", "--json")
    assert [(each["student"], each["project"]) for each in result["allocation"]] == [("007", "B"), ("7", "A")]
    assert len(result["notes"]) == 4


def test_an_unranked_project_is_used_only_when_allowed_and_needed(run, tmp_path):
    crowded, projects = HEADER + "ann,A,1\nbo,A,2\n", "project,min,max\nA,0,1\nB,0,1\n"
    with pytest.raises(InputError, match=r"\(ann, bo\) can go only to A.*--allow-unranked"):
        run(crowded, projects)
    assert not (tmp_path / "out.csv").exists()
    assert run(crowded, projects, "--allow-unranked")[1:] == ["ann,A", "bo,B"]
    assert run(crowded + "ann,B,900\n", projects, "--allow-unranked")[1:] == ["ann,B", "bo,A"]


def test_skills_teams_and_pins(run):
    tied = HEADER + "".join(f"{student},{project},1\n" for student in "abc" for project in "AB")
    projects = "project,min,max,min_team,max_team,skills\nA,0,2,2,2,Law; Design\nB,0,1,1,1,\n"
    skills = "student,skill\na,law\nb,law\nc,design\n"
    assert run(tied, projects, skills=skills, pins="student,project\nb,A\n") == [
        "student,project,team",
        *("a,B,1", "b,A,1", "c,A,1"),
    ]


@pytest.mark.parametrize(
    ("preferences", "projects", "message"),
    [
        (PREFERENCES + "7,a,2\n", PROJECTS, "row 6.*not in the table of projects, where “A” is"),
        (PREFERENCES + "7,A,2\n", PROJECTS, "row 6.*“A” the rank 1"),
        (HEADER + "7,A,first\n", PROJECTS, "row 2.*not a number"),
        (HEADER + "7,A,0\n", PROJECTS, "row 2.*from 1"),
        (HEADER + ",A,1\n", PROJECTS, "row 2.*empty"),
        (HEADER + "ann,A,1\nAnn,B,2\n", PROJECTS, "row 3.*earlier row has “ann”"),
        (HEADER, PROJECTS, "no rows"),
        ("student,project\n7,A\n", PROJECTS, "no column for: rank"),
        (PREFERENCES + "8,,\n", PROJECTS, "ranked no project.*: 8"),
        (PREFERENCES, PROJECTS + "C,3,2\n", "row 4.*above the maximum"),
        (PREFERENCES, PROJECTS + "C,0,2.5\n", "row 4.*whole number"),
        (PREFERENCES, PROJECTS + "A,0,3\n", "row 4.*other figures"),
        (PREFERENCES, PROJECTS + "C,1,3\n", "Too few students ranked C.*--allow-empty"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, preferences, projects, message):
    with pytest.raises(InputError, match=message):
        run(preferences, projects)
