import csv
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from pathloom.cli.main import main

LOG = "learner,concept,correct\n007,Cash,1\n007,Cash,1\n007,Cash,1\n7,Tax,0\n"
COURSE = """format: 1
title: Money
units:
  - key: u
    title: U
    concepts: [{key: cash, title: Cash}, {key: tax, title: Tax, prerequisites: [%s]}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, log=LOG):
        (tmp_path / "log.csv").write_text(log, "utf-8")
        monkeypatch.setattr(sys, "argv", ["pathloom", "diagnose", "log.csv", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_it_prints_a_table(run):
    code, out, _err = run()
    assert code == 0
    assert [line.split() for line in out.splitlines()[:3:2]] == [
        ["learner", "concept", "mastery", "answers", "state"],
        ["007", "Tax", "0.30", "0", "unseen"],
    ]


def test_the_file_the_json_and_the_report_agree(run, tmp_path):
    code, out, err = run("--out", "out.csv", "--report", "report.html", "--json")
    assert (code, err) == (0, "")
    records = json.loads(out)["mastery"]
    assert [record["state"] for record in records] == ["strong", "unseen", "unseen", "starting"]
    written = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert written == [{name: str(value) for name, value in record.items()} for record in records]
    assert f"{records[0]['mastery']:.0%}, strong, 3 answers" in (tmp_path / "report.html").read_text("utf-8")


def test_a_course_needs_a_sound_graph_but_no_tasks(run, tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course/course.yaml").write_text(COURSE % "cash")
    _code, out, _err = run("--course", "course", "--json")
    assert [record["concept"] for record in json.loads(out)["mastery"]] == ["cash", "tax"] * 2
    (tmp_path / "course/course.yaml").write_text(COURSE % "absent")
    code, _out, err = run("--course", "course")
    assert code == 2
    assert "“absent” does not exist" in err


@pytest.mark.parametrize(
    ("arguments", "log", "message"),
    [
        ([], "who,concept,correct\na,c,1", "--column learner=NAME"),
        ([], "learner,concept,correct,time\na,c,1,01/02/2026", "--dates day-first"),
        ([], LOG + "8,Tax,maybe", "log.csv, row 6, column “correct”"),
        (["--column", "learner"], LOG, "write ROLE=NAME"),
        (["--report", "log.csv"], LOG, "would replace log.csv"),
        (["--report", "absent/report.html"], LOG, "there is no folder absent"),
    ],
)
def test_bad_input_exits_with_2_and_one_message_and_writes_nothing(run, tmp_path, arguments, log, message):
    code, out, err = run("--out", "out.csv", *arguments, log=log)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert [path.name for path in tmp_path.iterdir()] == ["log.csv"]


def test_options_name_columns_and_settle_dates(run):
    log = "who,concept,correct,time\na,c,1,01/02/2026"
    _code, out, _err = run("--column", "learner=who", "--dates", "day-first", "--json", log=log)
    assert json.loads(out)["as_of"] == "2026-02-01T00:00:00+00:00"


def test_it_needs_no_django(tmp_path):
    (tmp_path / "log.csv").write_text(LOG)
    script = "import sys; sys.modules['django'] = None; from pathloom.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "diagnose", tmp_path / "log.csv"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


DATED = "learner,concept,correct,time\na,Cash,1,2016-03-01 09:00\nb,Cash,1,%s\na,Cash,1,2016-03-02 10:00\n"


@pytest.mark.parametrize("date", ["2092-03-01 09:30", "01/13/92", "3855000000"])
def test_a_future_date_is_refused_by_its_row(run, tmp_path, date):
    code, _out, err = run("--out", "out.csv", log=DATED % date)
    assert code == 2 and "log.csv, row 3: 2092-" in err and "in the future" in err
    assert not (tmp_path / "out.csv").exists()


def test_a_log_just_exported_east_of_greenwich_is_not_in_the_future(run):
    assert run(log=DATED % f"{datetime.now(UTC) + timedelta(hours=13):%Y-%m-%d %H:%M}")[0] == 0


def test_it_says_what_date_mastery_is_as_of_and_points_out_a_lone_late_one(run, tmp_path):
    out = run("--report", "report.html", log=DATED % "2016-03-01 09:30")[1]
    assert "Mastery as of 2016-03-02 10:00 UTC." in out and "Check its year" not in out
    assert "as of 2 March 2016" in (tmp_path / "report.html").read_text("utf-8")
    assert "Row 3 is dated 2019-03-01, but nearly all others end by 2016-03-02" in run(log=DATED % "2019-03-01")[1]
