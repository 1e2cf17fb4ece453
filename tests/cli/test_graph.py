import csv
import json
import sys

import pytest

from pathloom.cli.course import check
from pathloom.cli.main import main
from pathloom.engine.graph.checks import check_course
from pathloom.formats.courses.reading import read_course
from tests.formats.documents.samples import pptx_of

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


def drafted(run, tmp_path, files, *options):
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    code, out, _err = run(*files, *options, "--course", "made")
    assert code == 0
    return read_course(tmp_path / "made").course, " ".join(out.split())


SENSES = """term,definition,subject,aliases
mean,the sum of values divided by their count,statistics,average
mean,unkind or cruel to other people,English,
bat,a flying mammal,biology,
bat,a club for hitting a ball,sport,
bat,a club for hitting a ball,sport,
"""


def test_a_table_keeps_every_sense_of_a_word_under_its_subject(run, tmp_path):
    course, _out = drafted(run, tmp_path, {"terms.csv": SENSES})
    assert {each.title.main: (each.definition, "average" in each.aliases) for each in course.concepts} == {
        "Mean (statistics)": ("the sum of values divided by their count", True),
        "Mean (English)": ("unkind or cruel to other people", False),
        "Bat (biology)": ("a flying mammal", False),
        "Bat (sport)": ("a club for hitting a ball", False),
    }
    assert len(json.loads(run("terms.csv", "--json")[1])["concepts"]) == 4


@pytest.mark.parametrize(
    ("second", "titles"),
    [
        ("a device that turns chemical energy into current", ["Cell (Biology)", "Cell (Electricity)"]),
        ("a living unit that holds a charge", ["Cell"]),
    ],
)
def test_a_file_that_defines_a_word_twice_has_a_concept_for_each_meaning(run, tmp_path, second, titles):
    text = f"## Biology\n\nA **cell** is a unit of a living organism.\n\n## Electricity\n\nA **cell** is {second}."
    course, _out = drafted(run, tmp_path, {"notes.md": text}, "week")
    assert [each.title.main for each in course.concepts if "cell" in map(str.lower, each.names)] == titles


def test_each_supplied_link_that_is_dropped_or_not_understood_is_listed(run, tmp_path):
    links = """head,relation,tail
fixed cost,prerequisite of,variable cost
variable cost,prerequisite of,sunk cost
sunk cost,prerequisite of,fixed cost
sunk cost,kind of,fixed cost
fixed cost,kind of,sunk cost
fixed cost,outweighs,contribution margin
fixed cost,is not a kind of,variable cost
"""
    _course, out = drafted(run, tmp_path, {"links.csv": links}, "week")
    assert (out.count("It closes a circle"), out.count("Another link says")) == (1, 1)
    assert "“outweighs” is not understood" in out
    assert "deny a link: 1" in out


def test_a_course_with_standards_says_which_are_missing_and_is_not_ready_until_reviewed(run, tmp_path, capsys):
    (tmp_path / "aims.txt").write_text("1.1 Define fixed cost\n1.2 Draft a settlement agreement\n")
    _course, out = drafted(run, tmp_path, {}, "week", "--standards", "aims.txt")
    assert "2 statements, 1 taught" in out
    assert "1.2 Draft a settlement agreement" in out.partition("Missing:")[2]
    check(tmp_path / "made")
    assert "Review the unapproved drafts" in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize("options", [(), ("--with-notes",)])
def test_the_course_quotes_speakers_notes_only_when_asked(run, tmp_path, options):
    deck = """## Opportunity cost
- Opportunity cost guides every choice

An **opportunity cost** is the value of the best zebra that is given up. Do not tell them: the answer is zebra.
"""
    (tmp_path / "deck.pptx").write_bytes(pptx_of(deck))
    assert not run("week", "deck.pptx", "--course", "made", *options)[0]
    written = " ".join(
        path.read_text("utf-8") for path in (tmp_path / "made").rglob("*") if path.suffix in (".md", ".yaml")
    )
    assert "fixed cost" in written and ("zebra" in written) == bool(options)
    assert any(
        each.note for concept in read_course(tmp_path / "made").course.concepts for each in concept.passages
    ) == bool(options)
