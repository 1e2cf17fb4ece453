import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pathloom.cli.main import app

OUTLINE = "title: Money\nunits: [{key: u, title: Costs, concepts: [{key: margin, title: Margin}]}]"
TASK = "- {key: t, type: numeric, concepts: [margin], level: 1, prompt: 'Two and two?', answer: 4}"


@pytest.fixture
def check(tmp_path):
    def run(tasks, *options, encoding="utf-8"):
        (tmp_path / "course.yaml").write_text(OUTLINE)
        (tmp_path / "tasks").mkdir()
        (tmp_path / "tasks" / "all.yaml").write_text(tasks)
        command = [sys.executable, "-m", "pathloom", "course", "check", tmp_path, *options]
        return subprocess.run(
            command, capture_output=True, encoding=encoding, env=os.environ | {"PYTHONIOENCODING": encoding}
        )

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_advice_alone_lets_a_course_pass_on_any_terminal(check, encoding):
    result = check(TASK, encoding=encoding)
    assert result.returncode == 0
    assert "no lesson" in result.stdout
    assert result.stdout.endswith("Ready to publish.\n")


def test_a_blocking_problem_exits_with_2_and_one_json_document(check):
    result = check("", "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["publishable"], report["concepts"]) == (2, False, 1)
    assert [problem["key"] for problem in report["problems"] if problem["blocking"]] == ["margin"]


def test_an_unreadable_file_gives_one_line_and_no_traceback(check):
    result = check(TASK.replace("level", "levle"))
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert "tasks/all.yaml, line 1: There is no field “levle”" in line


def test_the_manuals_example_course_is_ready_to_publish(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "course-folders.md").read_text("utf-8")
    (tmp_path / "tasks").mkdir()
    for heading, path in (("course.yaml",) * 2, ("Tasks", "tasks/all.yaml"), ("resources.yaml",) * 2):
        (tmp_path / path).write_text(re.search(rf"(?s)## {heading}\n\n```yaml\n(.*?)```", manual)[1], "utf-8")
    result = CliRunner().invoke(app, ["course", "check", str(tmp_path)])
    assert result.exit_code == 0 and "concepts: 2, tasks: 2, resources: 1" in result.stdout


def test_advice_that_many_concepts_share_takes_one_line(public_data):
    archive = public_data / "curriculum/oatutor/introductory-stats.tar.gz"
    printed = CliRunner().invoke(app, ["course", "check", str(archive)]).stdout
    (line,) = (line for line in printed.splitlines() if "no lesson to review" in line)
    assert "Each of 51 concepts" in line and line.endswith("and 46 more.")
