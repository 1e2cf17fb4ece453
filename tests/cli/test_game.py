import csv
import json

import pytest

from tests.cli.running import pathloom


def test_every_campaign_rewards_skill_and_has_several_ways_to_win(tmp_path):
    result = pathloom("game", "balance", "--seeds", 60, "--seed", 5000, "--json", "--out", tmp_path / "bots.csv")
    reports = json.loads(result.stdout)["scenarios"]
    assert [report["key"] for report in reports] == ["software", "product", "social"]
    for report in reports:
        assert min(report["informed_beats_random"], report["informed_beats_idle"]) >= 0.8
        assert sum(report["strategy_win_shares"].values()) == pytest.approx(1, abs=0.05)
        assert max(report["strategy_win_shares"].values()) < 0.65
    with (tmp_path / "bots.csv").open(encoding="utf-8-sig") as file:
        rows = {(row["scenario"], row["bot"]): row for row in csv.DictReader(file)}
    assert float(rows["social", "idle"]["mean_score"]) == pytest.approx(reports[2]["mean_scores"]["idle"], abs=0.01)


def test_a_case_is_reported_by_name_in_words():
    assert "The informed bot beats random play" in pathloom("game", "balance", "cash-crunch", "--seeds", 5).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["rocket"], "software"), (["--seeds", "0"], "--seeds"), (["--out", "a.pdf"], "a.pdf")]
)
def test_bad_input_is_named(arguments, cause):
    result = pathloom("game", "balance", *arguments)
    assert result.returncode == 2 and cause in result.stderr
