import csv
import json
import sys
from pathlib import Path

import pytest

from pathloom.cli.main import main
from pathloom.formats import split_triples

TRAIN = "007,属于,植物\n豌豆,属于,植物\n=猫,属于,动物\n"
FREQUENCY = ("--model", "frequency")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, train=TRAIN, valid="", test=""):
        for name, text in {"train.csv": train, "valid.csv": valid, "test.csv": test}.items():
            Path(name).write_text(text, "utf-8")
        monkeypatch.setattr(sys, "argv", ["pathloom", "graph", "complete", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def written():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.reader(lines))


@pytest.mark.parametrize("model", ["TuckER", "transe", "relation-frequency"])
def test_a_tiny_graph_gives_each_new_link_once_best_first(run, model):
    code, _out, errors = run("train.csv", "--out", "out.csv", "--model", model)
    header, *rows = written()
    assert (code, header) == (0, ["head", "relation", "tail", "score"])
    names = ["007", "豌豆", "'=猫", "植物", "动物"]
    pairs = {(head, tail) for head in names for tail in names if head != tail}
    known = {("007", "植物"), ("豌豆", "植物"), ("'=猫", "动物")}
    assert sorted((head, tail) for head, _kind, tail, _score in rows) == sorted(pairs - known)
    scores = [float(row[3]) for row in rows]
    assert 1 >= scores[0] > scores[-1] >= 0
    assert scores == sorted(scores, reverse=True)
    assert "guesses" in errors


def test_a_header_changes_nothing_and_the_test_file_never_reaches_the_links(run):
    run("train.csv", "--out", "out.csv")
    plain = written()
    headed = "Head,Relation,Tail\n" + "\n".join(reversed(TRAIN.split()))
    run("train.csv", "--out", "out.csv", "--test", "test.csv", train=headed, test="豌豆,属于,动物")
    assert written() == plain
    run("train.csv", "--out", "out.csv", "--seed", 1)
    assert written() != plain


def test_figures_are_filtered_and_say_what_was_left_out(run):
    files = {"test": "豌豆,属于,动物\n狗,属于,动物\n", "valid": "007,属于,动物"}
    code, out, errors = run("train.csv", "--test", "test.csv", "--valid", "valid.csv", *FREQUENCY, "--json", **files)
    figures = json.loads(out)
    # As a tail, 动物 trails only 植物, which is known. As a head, 豌豆 is level with two, and both are known.
    assert (code, figures["mrr"], figures["hits_at_1"], figures["hits_at_10"]) == (0, 1, 1, 1)
    assert (figures["tested"], figures["unseen"], figures["mrr_with_unseen"]) == (1, 1, 0.5)
    assert "“狗”" in errors
    # Without the validation file, 007 is still level with it: rank 1.5.
    out = run("train.csv", "--test", "test.csv", *FREQUENCY, **files)[1]
    assert out.split("frequency")[1].split()[:4] == ["0.833", "0.500", "1.000", "1.000"]


def test_validation_links_are_not_new(run):
    run("train.csv", "--valid", "valid.csv", "--out", "out.csv", *FREQUENCY, valid="007,属于,动物")
    assert {row[2] for row in written() if row[0] == "007"} == {"豌豆", "'=猫"}


def test_a_test_file_that_repeats_training_is_pointed_out(run):
    assert "flatter the figures: 3" in run("train.csv", "--test", "test.csv", *FREQUENCY, test=TRAIN)[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--model", "rescal"), "tucker, transe, frequency"),
        (("--out", "train.csv"), "would replace"),
        (("--out", "links.pdf"), ".csv"),
        (("--test", "test.csv"), "test.csv cannot be used"),
        (("--valid", "absent.csv"), "absent.csv"),
    ],
)
def test_bad_input_is_named(run, arguments, cause):
    code, out, errors = run("train.csv", *arguments, test="x,y,z")
    assert (code, out) == (2, "")
    assert cause in errors


@pytest.mark.parametrize(("limit", "size"), [("MOST_TRIPLES", 3), ("MOST_ENTITIES", 5), ("MOST_RELATIONS", 1)])
def test_a_graph_past_a_limit_is_refused(run, monkeypatch, limit, size):
    monkeypatch.setattr(split_triples, limit, size)
    assert run("train.csv", *FREQUENCY)[0] == 0
    monkeypatch.setattr(split_triples, limit, size - 1)
    code, _out, errors = run("train.csv")
    assert (code, "limit" in errors) == (2, True)


def test_the_default_model_reaches_its_aim_on_umls(run, public_data):
    train, valid, test = (public_data / f"graph/umls/{part}.txt.gz" for part in ("train", "valid", "test"))
    figures = json.loads(run(train, "--valid", valid, "--test", test, "--json")[1])
    assert figures["tested"] == 661
    assert figures["mrr"] > 0.92 > figures["frequency"]["mrr"]


def test_held_files_need_not_have_the_named_columns_and_one_given_twice_is_pointed_out(run):
    train = "head,kind,tail\na,on,b\nb,on,c\nc,in,d\nd,on,e\ne,on,f\n"
    files = ("train.csv", "--valid", "test.csv", "--test", "./test.csv", "--column", "relation=kind")
    code, out, errors = run(*files, *FREQUENCY, "--json", train=train, test="a,in,b\nc,on,e\nd,on,f\n")
    assert (code, json.loads(out)["tested"]) == (0, 3)
    assert "--valid and --test are the same file" in errors
