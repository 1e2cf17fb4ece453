import csv
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pathloom.cli.main import main

# a is used by four, b by three, c by two, and d and <e> by one.
EVENTS = """learner,item,time
ann,a,2026-01-01
ann,b,2026-01-02
ann,c,2026-03-01
bo,a,2026-01-01
bo,b,2026-01-03
bo,d,2026-03-02
cy,a,2026-01-01
cy,c,2026-01-04
cy,b,2026-01-05
di,a,2026-01-01
ed,<e>,2026-03-03
"""
GRAPH = "head,relation,tail\na,on,money\nb,on,money\nc,on,law\nnew,on,law\nmoney,in,business\n"
RUN = ("run", "e.csv", "--out", "r.csv", "--model", "popular")
EVALUATE = ("evaluate", "e.csv", "--model", "popular", "-n", "1")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, events=EVENTS, graph=GRAPH, items="item\nnew\na\n"):
        for name, text in {"e.csv": events, "g.csv": graph, "i.csv": items}.items():
            Path(name).write_text(text, "utf-8")
        monkeypatch.setattr(sys, "argv", ["pathloom", "recommend", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


def test_run_writes_each_learners_best_unseen_items(run):
    code, printed, _warned = run(*RUN, "-n", "2", "--json")
    assert (code, json.loads(printed)["rows"]) == (0, 10)
    assert " ".join(Path("r.csv").read_text().split()) == (
        "learner,item,rank ann,<e>,1 ann,d,2 bo,c,1 bo,<e>,2 cy,<e>,1 cy,d,2 di,b,1 di,c,2 ed,a,1 ed,b,2"
    )


def test_the_default_model_recommends_a_listed_new_item_but_never_an_entity(run):
    def offered(*options):
        _code, offered.printed, offered.warned = run("run", "e.csv", "--out", "r.csv", "--graph", "g.csv", *options)
        return {row["item"] for row in rows_of("r.csv") if row["learner"] == "ann"}

    assert offered() == {"d", "<e>"}
    assert "no event: 1 (“new”)" in offered.printed
    assert "fewer than 10 unseen items, whose lists are shorter: 5" in offered.warned
    assert offered("--items", "i.csv") == {"d", "<e>", "new"}


def test_evaluate_holds_out_each_last_item(run):
    # Without the last items a has 4 events, b 2, and c and <e> 1: ann's c ties with <e>, and only cy's b is a hit.
    document = json.loads(run(*EVALUATE, "--json")[1])
    assert document["results"][0]["recall"]["mean"] == pytest.approx(1 / 3, abs=1e-6)
    assert document["slices"]["cold"] == {"learners": 1, "cases": 1, "items": 1}


@pytest.mark.parametrize("cut", ["2026-02-01", "73%"])
def test_a_time_cut_fits_on_nothing_after_it(run, cut):
    # Before the cut d and <e> have no event, so ann's c is a hit, and bo's d and ed's <e> are not.
    document = json.loads(run(*EVALUATE, "--split", "time", "--cut", cut, "--json")[1])
    assert document["results"][0]["recall"]["mean"] == pytest.approx(1 / 3, abs=1e-6)
    assert document["slices"]["cold"]["cases"] == 2


def test_evaluate_prints_and_writes_tables_and_a_plot(run):
    options = "--model", "item-knn", "--graph", "g.csv", "--withhold", "25%"
    code, printed, warned = run(*EVALUATE, *options, "--out", "o.csv", "--report", "r.html", "--plot", "p.svg")
    assert code == 0
    assert "the best baseline here, paired by learner" in printed
    assert "holds every withheld item" in warned
    assert {row["slice"] for row in rows_of("o.csv")} == {"all", "cold", "rare", "short-history", "withheld"}
    assert "Recall@1 by catalogue size</h2>" in Path("r.html").read_text("utf-8")
    texts = {each.text for each in ElementTree.parse("p.svg").iter("{http://www.w3.org/2000/svg}text")}
    assert {"popular", "item-knn", "Items in the catalogue (log scale)"} <= texts


def test_ids_stay_text_in_the_report(run):
    run(*EVALUATE, "--graph", "g.csv", "--report", "r.html", graph="a,on,<i>\n")
    assert "a, on, &lt;i&gt;" in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "files", "message"),
    [
        (RUN, {"events": ""}, "e.csv is empty."),
        (RUN, {"events": "who,item\n1,2\n"}, "Its columns are: who, item. Name one with --column learner=NAME."),
        ((*RUN, "--column", "colour=x"), {}, "“colour” is not a role"),
        ((*RUN, "--graph", "g.csv"), {"graph": "A,on,x\n"}, "No id in g.csv matches an item of e.csv"),
        ((*RUN, "--items", "i.csv"), {"items": "title\nCash\n"}, "i.csv has no column named “item”"),
        ((*RUN, "--model", "als"), {}, "There is no model “als”"),
        ((*RUN, "--out", "e.csv"), {}, "would replace e.csv"),
        (EVALUATE, {"events": "user,item\n1,2\n"}, "has three different items"),
        ((*EVALUATE, "--split", "time"), {"events": "user,item\n1,2\n"}, "has no times to cut at"),
        ((*EVALUATE, "--split", "time"), {"events": EVENTS + "ed,a,\n"}, "has events without a time"),
        ((*EVALUATE, "--cut", "2027-01-01"), {}, "leaves nothing to score"),
        ((*EVALUATE, "--cut", "01/02/2026"), {}, "write a date such as 2026-03-31"),
        ((*EVALUATE, "--split", "last", "--cut", "80%"), {}, "--cut goes with --split time"),
        ((*EVALUATE, "--withhold", "10"), {}, "such as 10% or 0.1"),
        ((*EVALUATE, "--withhold", "99%"), {}, "leaves nothing to fit on"),
        ((*EVALUATE, "--plot", "p.gif"), {}, "must end in .svg or .html"),
    ],
)
def test_bad_input_gets_one_message_and_no_file(run, arguments, files, message):
    code, printed, warned = run(*arguments, **files)
    assert (code, printed, Path("r.csv").exists()) == (2, "", False)
    assert message in warned
