import csv
import errno
import json
import sys
from pathlib import Path

import numpy as np
import pytest

from pathloom.cli.main import main


def circles():
    """Three circles of ten, each member with seven of her circle's ten resources."""
    rng = np.random.default_rng(0)
    return "learner,resource,tag,subject\n" + "".join(
        f"{circle}{learner},{circle}{resource},{circle}{tag},{circle}\n"
        for circle in "ab丙"
        for learner in range(10)
        for resource in rng.choice(10, 7, replace=False)
        for tag in range(2)
    )


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=None, name="a&b.csv"):
        Path("a&b.csv").write_text(text or circles(), "utf-8")
        monkeypatch.setattr(sys, "argv", ["pathloom", "themes", "evaluate", str(name), *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_every_model_finds_the_circles_and_the_report_plots_them(run):
    code, printed, _warned = run("-n", "5", "--json", "--out", "f.csv", "--report", "r.html")
    found = {(each["model"], each["breadth"]): each for each in json.loads(printed)["results"]}
    assert code == 0
    assert found.pop(("popular", 0))["recall"] < 0.4
    assert {name for name, _breadth in found} == {"hosvd-oi", "td", "kmeans-idf", "cosclu", "no-tags"}
    assert all(each["recall"] > 0.9 and each["f1_above_popular_low"] > 0 for each in found.values())

    rows = csv.DictReader(Path("f.csv").read_text().splitlines())
    assert [float(row["f1"]) for row in rows if (row["model"], row["n"]) == ("td", "5")] == [found["td", 0]["f1"]]
    page = Path("r.html").read_text("utf-8")
    for title in ("Precision against recall", "F1 against list length", "Coverage against list length"):
        assert f'role="img" aria-label="{title}"' in page
        assert f'aria-label="{title}, as numbers"' in page
    assert 'aria-label="F1 against coverage"' in page
    assert "has the highest F1 in lists of 5" in page
    assert "<dt>no-tags</dt>" in page
    assert "a&b" not in page


def test_the_printed_tables_repeat_with_the_seed(run):
    first = run("--model", "HOSVD_OI", "--breadth", "0.3", "--seed", "1")
    assert first == run("--model", "hosvd-oi", "--breadth", "0.3", "--seed", "1")
    assert "hosvd-oi, breadth 0.3" in first[1]
    assert "Largest subject" in first[1]
    assert "Lists of 9" in first[1]  # a third of the core's 28 resources
    assert "Try a smaller -n" in run("--model", "popular", "-n", "20")[2]


def test_files_are_written_though_nobody_reads_the_output(run, monkeypatch):
    def closed(_found):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr(sys.modules["pathloom.cli.themes.evaluate"], "_print", closed)
    monkeypatch.setattr(sys, "stderr", sys.stderr)  # Click replaces both on a broken pipe
    monkeypatch.setattr(sys, "stdout", sys.stdout)
    run("--model", "popular", "--out", "f.csv", "--report", "r.html")
    assert Path("f.csv").read_text().startswith("model,")
    assert "</html>" in Path("r.html").read_text("utf-8")


def test_subjects_need_no_header_and_an_unknown_header_is_no_record(run):
    Path("s.csv").write_text("a0,bio\nb0,art\n")
    text = "who,what,how\n" + "".join(line.rpartition(",")[0] + "\n" for line in circles().splitlines()[1:])
    found = json.loads(run("--model", "popular", "--subjects", "s.csv", "--json", text=text)[1])
    assert found["records_read"] == 3 * 10 * 7 * 2
    assert "s.csv: Resources with a subject: 2 of 30." in found["reading"]


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["--model", "svd"], None, "There is no model “svd”"),
        (["--report", "y.pdf"], None, "must end in .html"),
        (["--breadth", "nan"], None, "from 0 to 1"),
        (["--out", "a&b.csv"], None, "would replace"),
        ([], "learner,resource,mark\na,b,c\n", "--column tag=NAME"),
        ([], "learner,resource,tag\n", "has no records"),
        ([], "learner,resource,tag\na,b,c\n", "too few records"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, text, cause):
    code, printed, warned = run(*arguments, text=text)
    assert (code, printed) == (2, "")
    assert cause in warned
