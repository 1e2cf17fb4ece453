import csv
import json
import sys

import pytest

from pathloom.cli.main import main
from pathloom.engine.graph.checks import check_course
from pathloom.formats.courses.reading import read_course

COSTS = """# Costs

A fixed cost is an expense that stays the same whatever the firm sells. Rent is a fixed cost.

A variable cost is an expense that grows with each unit made. Flour is a variable cost for a baker.

The contribution margin is the price of a unit less its variable cost.

A sunk cost is an outlay that was paid in the past and cannot be recovered.
"""
PRICES = "# 价格\n\n需求弹性是指需求量对价格变动的反应程度。需求弹性越大，降价越有利。\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week").mkdir()
    (tmp_path / "week/costs.md").write_text(COSTS, "utf-8")
    (tmp_path / "prices.md").write_text(PRICES, "utf-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pathloom", "graph", "extract", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_table_has_each_files_best_concepts_under_its_name(run, tmp_path):
    assert run("week/costs.md", "prices.md", "--per-file", "3", "--out", "terms.csv")[0] == 0
    header, *rows = csv.reader((tmp_path / "terms.csv").read_text("utf-8-sig").splitlines())
    assert header == ["source", "concept", "score", "definition"]
    assert [row[0] for row in rows] == ["costs.md"] * 3 + ["prices.md"] * 3
    assert float(rows[0][2]) >= float(rows[1][2]) >= float(rows[2][2])
    assert ("需求弹性", "需求量对价格变动的反应程度") in [(row[1], row[3]) for row in rows]


def test_two_files_of_one_name_are_told_apart(run, tmp_path):
    (tmp_path / "costs.md").write_text(PRICES, "utf-8")
    printed = json.loads(run("week/costs.md", "costs.md", "--json")[1])
    assert {row["source"] for row in printed["concepts"]} == {"week/costs.md", "costs.md"}


def test_the_course_is_playable_and_takes_its_subject_from_the_folder(run, tmp_path):
    (tmp_path / "quiz.gift").write_text("::Tax::A licence fee is a fixed cost. {T}\n\n::Essay::Discuss. {}\n")
    code, _out, err = run("week", "quiz.gift", "--course", "economics")
    bundle = read_course(tmp_path / "economics")
    assert (code, bundle.course.subject) == (0, "economics")
    assert not [problem for problem in check_course(bundle.course, bundle.images) if problem.blocking]
    assert [task.concepts for task in bundle.course.tasks if not task.draft] == [("fixed-cost",)]
    assert "“Essay” is left out" in err


def test_concepts_that_lack_tasks_for_one_reason_share_a_line(run, tmp_path):
    (tmp_path / "terms.csv").write_text("term,definition\nloan,money borrowed from a bank\nwage,\ntariff,\n")
    _code, out, _err = run("terms.csv", "--course", "money")
    [line] = [line for line in out.splitlines() if "left out, since" in line]
    assert line.endswith("This holds for 2: Wage; Tariff.")


def test_a_damaged_file_is_named_and_the_others_go_on(run, tmp_path):
    (tmp_path / "scan.pdf").write_bytes(b"%PDF-1.7 cut short")
    code, out, err = run("scan.pdf", "prices.md")
    assert code == 0 and "需求弹性" in out and "scan.pdf" in err and "damaged" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.pdf"], "missing.pdf"),
        (["prices.md", "--course", "week"], "already holds something"),
        (["prices.md", "--out", "nowhere/terms.csv"], "no folder"),
    ],
)
def test_bad_input_exits_with_its_cause(run, arguments, cause):
    code, _out, err = run(*arguments)
    assert code == 2 and cause in err
