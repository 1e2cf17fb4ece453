import csv
import io

import pytest

from pathloom.engine.course import Cognition
from tests.web.studio.building import COSTS, PROFIT, STANDARDS


@pytest.fixture
def keys(desk):
    """Of the statements, by code."""
    desk.add({"1.md": COSTS, "2.md": PROFIT, "business.csv": STANDARDS})
    desk.accept()
    return {each.code: each.key for each in desk.draft().standards}


def report(desk, **query):
    text = desk.client.get(desk.url("standards"), {"format": "csv", **query}).getvalue().decode("utf-8-sig")
    return {row["Code"]: row["Status"] for row in csv.DictReader(io.StringIO(text))}


def test_the_report_follows_her_links_lessons_and_tasks(desk, keys):
    assert report(desk) == {"B.1": "Missing", "B.2": "Missing", "B.3": "Missing"}
    desk.post("standards", {"standard": keys["B.1"], "concept": " fixed COST"})
    desk.post("standards", {"standard": keys["B.2"], "concept": "Break-even point"})
    desk.post("starters", {})
    assert report(desk) == {"B.1": "Assessed", "B.2": "Assessed below its level", "B.3": "Missing"}
    assert list(report(desk, grade="10", status="missing")) == ["B.3"]
    page = desk.page("standards", status="below")
    assert "Evaluate whether" in page and "Design a logo" not in page


def test_a_link_that_she_removes_is_not_proposed_again(desk, keys):
    desk.post("standards", {"standard": keys["B.1"], "concept": "Fixed cost"})
    desk.post("standards", {"standard": keys["B.1"], "unlink": "fixed-cost"})
    desk.post("files", {"draft": ""})
    assert desk.draft().concept_by_key["fixed-cost"].standards == ()
    assert desk.open("alignment") == [f"break-even-point {keys['B.2']}"]


def test_an_unknown_concept_is_named_and_kept_in_its_field(desk, keys):
    page = desk.post("standards", {"standard": keys["B.1"], "concept": "Fixd", "level": "6"})
    assert "no concept “Fixd”" in page and 'value="Fixd"' in page


def test_a_new_edition_keeps_her_level_and_drops_what_it_no_longer_has(desk, keys):
    desk.post("standards", {"standard": keys["B.1"], "level": "4"})
    desk.post("standards", {"standard": keys["B.3"], "concept": "Sunk cost"})
    desk.add({"business.csv": STANDARDS.replace("B.3,Design a logo.", "B.4,List three taxes.")})
    levels = {each.code: each.level for each in desk.draft().standards}
    assert levels == {"B.1": Cognition.ANALYSE, "B.2": Cognition.EVALUATE, "B.4": Cognition.REMEMBER}
    assert desk.draft().concept_by_key["sunk-cost"].standards == ()


@pytest.mark.parametrize("by_file", [True, False])
def test_a_removed_framework_takes_its_links_and_stays_away(desk, keys, by_file):
    desk.post("standards", {"standard": keys["B.1"], "concept": "Fixed cost"})
    if by_file:
        desk.post("file", {"remove": ""}, desk.file("business.csv").pk)
    else:
        desk.post("standards", {"remove": desk.draft().standards[0].framework})
    assert desk.open("alignment") == []
    desk.add({"3.md": "More."})
    assert desk.draft().standards == () and desk.draft().concept_by_key["fixed-cost"].standards == ()


def test_cross_links_may_come_before_their_statements(desk):
    desk.add({"links.csv": "source,target\nB.1,B.2\n"}, role="standards")
    desk.add({"business.csv": STANDARDS})
    assert "1 cross-link" in desk.page("standards")
