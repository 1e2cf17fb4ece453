from dataclasses import replace

from pathloom.engine.course import Concept, Text, Unit
from pathloom.engine.extraction import drafting
from pathloom.web.authoring.api import Kind, put_part, remove_part
from pathloom.web.studio.api import Verdict
from tests.web.studio.building import COSTS, PROFIT


def test_drafting_again_changes_nothing(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT})
    before = list(desk.course.proposals.order_by("pk").values())
    desk.post("files", {"draft": ""})
    assert list(desk.course.proposals.order_by("pk").values()) == before
    assert [unit.title for unit in desk.course.proposed_units.all()] == ["Costs", "Profit"]
    assert desk.draft().concepts == ()


def test_a_later_file_proposes_only_what_is_new(desk):
    desk.add({"1.md": COSTS + "\nAn **overhead** is a cost of running the whole firm.\n"})
    desk.accept("fixed-cost", title=Text("Standing charge"))
    desk.rule("overhead", Verdict.MERGED, "fixed-cost")
    desk.rule("sunk-cost", Verdict.REJECTED)
    desk.accept("variable-cost")
    desk.change(lambda draft: remove_part(draft, Kind.CONCEPT, "variable-cost"))
    desk.add({"2.md": PROFIT + COSTS + "\nAn **overhead** is a cost of running the whole firm.\n"})
    assert desk.open() == ["contribution-margin", "break-even-point"]
    assert [(each.title.main, each.aliases) for each in desk.draft().concepts] == [("Standing charge", ())]


def test_what_the_draft_has_is_not_proposed_and_her_own_concepts_get_relations(desk):
    desk.add({"1.md": COSTS})
    first = Concept("mine", Text("Fixed costs"), "week")
    second = Concept("also", Text("Variable cost"), "week", prerequisites=("mine",))
    desk.change(lambda draft: put_part(put_part(put_part(draft, Unit("week", Text("Week"))), first), second))
    desk.post("files", {"draft": ""})
    assert desk.open() == ["sunk-cost"]
    assert desk.open("relation") == ["also prerequisite sunk-cost"]


def test_a_rejected_relation_stays_rejected_after_its_concept_is_merged(desk):
    desk.add({"1.md": COSTS})
    desk.rule("variable-cost prerequisite sunk-cost", Verdict.REJECTED)
    desk.change(lambda draft: put_part(draft, Concept("past", Text("Past outlay"), "week")))
    desk.rule("sunk-cost", Verdict.MERGED, "past")
    desk.post("files", {"draft": ""})
    assert desk.open("relation") == ["fixed-cost prerequisite variable-cost"]


def test_removing_a_file_takes_its_open_proposals_and_leaves_her_decisions(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT})
    desk.accept("break-even-point")
    desk.post("file", {"remove": ""}, desk.file("2.md").pk)
    assert desk.open() == ["fixed-cost", "variable-cost", "sunk-cost"]
    assert not any("margin" in key for key in desk.open("relation"))
    assert list(desk.draft().index) == ["break-even-point"]
    desk.post("file", {"remove": ""}, desk.file("1.md").pk)
    assert [row.key for row in desk.course.proposals.all()] == ["break-even-point"]


def test_verdicts_given_while_the_job_runs_hold(desk, meanwhile):
    desk.add({"1.md": COSTS})

    def decide():
        desk.rule("sunk-cost", Verdict.REJECTED)  # which the new edition has lost
        desk.accept("fixed-cost")  # which it defines otherwise

    meanwhile(drafting, "draft_graph", decide)
    desk.add({"1.md": COSTS.replace("**sunk cost**", "loss").replace("stays the same", "does not vary")})
    verdicts = dict(desk.course.proposals.filter(kind="concept").values_list("key", "verdict"))
    assert verdicts == {"fixed-cost": "accepted", "variable-cost": "open", "sunk-cost": "rejected"}
    assert "stays the same" in desk.found("fixed-cost").definition


def test_an_encoder_that_cannot_load_is_named_and_drafting_goes_on(desk, settings, tmp_path):
    settings.ENCODER = str(tmp_path / "no-such-model")
    desk.add({"1.md": COSTS})
    assert len(desk.open()) == 3 and "made without the site" in desk.page("files")
    settings.ENCODER = ""
    desk.post("files", {"draft": ""})
    assert "made without the site" not in desk.page("files")


def test_a_course_that_has_units_keeps_its_language(desk):
    desk.change(lambda draft: replace(draft, units=(Unit("week", Text("Week")),)))
    desk.add({"1.md": "# 成本\n\n固定成本是指不随产量变化的成本。"})
    assert desk.draft().language == "en"


def test_the_links_of_a_rejected_concept_do_not_count_as_left_to_review(desk):
    desk.add({"1.md": COSTS})
    desk.accept("fixed-cost", "sunk-cost")
    assert "2 links" in desk.page("files")
    desk.rule("variable-cost", Verdict.REJECTED)
    assert "nothing more to review" in desk.page("files")


def test_an_open_concept_moves_to_the_chapter_that_now_introduces_it(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT + COSTS.splitlines()[2]})
    units = dict(desk.course.proposed_units.values_list("title", "key"))
    assert desk.found("fixed-cost").unit == units["Costs"]
    desk.post("file", {"place": 1}, desk.file("2.md").pk)
    assert desk.found("fixed-cost").unit == units["Profit"]
