import html
import os
import re
import time

import pytest

from tests.cli.running import Visitor, free_port, pathloom, serving

pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills process groups")

HOME = "/classes/1/"


def walk(visitor, who):
    """Enters by one click, and opens one page of every kind that links lead to. An error status raises."""
    visitor.open("/")
    assert "Entrepreneurship 101</title>" in visitor.open(f"/demo/{who}/", go=1).replace(" · Pathloom", "")
    pages, waiting = {}, [HOME]
    while waiting:
        path = waiting.pop(0)
        kind = re.sub(
            r"(concepts|tasks|students|warning|roster|gradebook|units|skills|resources)/[\w-]+|=[^&]*", r"\1", path
        )
        if kind not in pages and not re.search("export|download|format=|/files/.|^/classes/[2-9]/|^/courses/3/", path):
            pages[kind] = visitor.open(path)
            waiting += map(html.unescape, re.findall(r'<a [^>]*href="(/[^"#]*)', pages[kind]))
    return pages


def wait_for(visitor, path, words):
    """Some of the demo is made by jobs, after it opens."""
    deadline = time.monotonic() + 120
    while words not in visitor.open(path):
        assert time.monotonic() < deadline, f"{path} never showed {words}"
        time.sleep(0.5)


def test_the_demo_shows_every_part_and_is_kept_from_real_sites(tmp_path):
    port = free_port()
    with serving("demo", "--data", tmp_path, "--port", port, "--no-browser"):
        student, newcomer = (walk(Visitor(port), who) for who in ("student", "newcomer"))
        teacher = walk(lecturer := Visitor(port), "teacher")
        wait_for(lecturer, "/courses/2/studio/lessons/", "Contribution margin")
        assert "Ready for your review" in lecturer.open("/courses/2/studio/")
        wait_for(lecturer, "/classes/1/evaluate/", "Week 6")
        survey = re.search(r'href="([^"]*/surveys/\d+/)"', lecturer.open("/classes/1/evaluate/"))[1]
        wait_for(lecturer, re.search(r'href="([^"]*/documents/\d+/)"', lecturer.open(survey))[1], "Education rose")
        wait_for(lecturer, "/classes/", "Peas across the subjects")
        wait_for(lecturer, "/classes/2/projects/", "2 groups")
        groups = lecturer.open("/classes/2/projects/1/")
        assert all(words in groups for words in ("Science group", "Culture group", "Stuck:", "Silent:"))
        wait_for(lecturer, "/classes/2/projects/1/groups/1/theme/", "Measured by hiding")
        wait_for(lecturer, "/courses/subjects/", "1 link looks wrong")
        wait_for(lecturer, "/classes/", "Last term: the game trial")
        wait_for(lecturer, "/classes/3/evaluate/", "Does the game help? (simulated)")
        wait_for(lecturer, trial := "/classes/3/evaluate/experiments/1/", "Reports and exports")
        report = re.search(r'href="([^"]*/documents/\d+/)"', lecturer.open(trial))[1]
        wait_for(lecturer, report, "On the primary outcome, Post-test")
        wait_for(lecturer, "/classes/1/settings/lms/1/", "audits the course")
        assert re.search(r"Maya Lindqvist</th><td[^>]*>\d+%", lecturer.open("/demo/lms/grades/"))
    for words in (
        "Simulated",
        "/ 60",
        "Reteach this week",
        "Struggling",
        "Never started",
        "which this builds on",
        "looks broken",
    ):
        assert words in teacher[HOME]
    assert "The key may be wrong" in teacher["/classes/1/tasks/"]
    assert "No longer weak" in teacher["/classes/1/review/1/"]
    assert "simulated students" in teacher["/classes/1/forecast/model/"]
    assert "Average chance" in teacher["/classes/1/forecast/"]
    assert "Start the review" in student[HOME] and "Quiz 2" in student[HOME]
    assert "Suggested for you" in student[HOME] and "market size" in student["/classes/1/library/for-you/"]
    assert "Take the placement check" in newcomer[HOME]

    refused = pathloom("serve", "--data", tmp_path)
    assert refused.returncode == 2 and "holds the demo" in refused.stderr


def test_the_demo_refuses_a_folder_that_holds_anything_else(tmp_path):
    (tmp_path / "site.sqlite3").write_text("real")
    result = pathloom("demo", "--data", tmp_path, "--port", free_port(), "--no-browser")
    assert result.returncode == 2 and "other than a demo" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["site.sqlite3"]
