from dataclasses import replace

import pytest

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import Effects
from pathloom.formats.scenarios import built_in_scenarios
from tests.web.scenarios.editing import ANGEL, HAGGLE

NEW = {
    "title": "A flood",
    "story": "The office is wet.",
    "option.0": "Move",
    "option.1": "Mop",
    "concept.0": "runway",
    "concept.2": "hiring",
}


def test_a_new_dilemma_starts_with_two_options_and_is_added_once(editor):
    tab = editor.open("new_dilemma")
    assert tab.save(NEW) == tab.save(NEW) == {}
    _angel, flood = editor.scenario.dilemmas
    assert ([each.text.main for each in flood.choices], flood.concepts) == (["Move", "Mop"], ("runway", "hiring"))
    assert tab.next == editor.url("dilemma", flood.key)


def test_a_dilemma_needs_a_concept_and_turns_in_order(editor):
    tab = editor.open("edit_dilemma", "angel")
    assert list(tab.save({"concept.0": ""})) == ["concept.0"]
    assert list(tab.save({"concept.0": "debt", "dilemma.latest": "1"})) == ["dilemma.earliest"]


def test_an_options_sums_are_typed_as_money_and_kept_in_salaries(editor):
    tab = editor.open("option", "angel", "haggle")
    assert (tab.values["effects.investment"], tab.values["twist.valuation"]) == ("80,000", "50")
    assert tab.save({"effects.overhead": "−€2,500", "effects.morale": "-10", "effects.interest": "2"}) == {}
    effects = Effects(investment=8, cost=1 / 3, overhead=-0.25, morale=-0.1, interest=0.005)
    assert editor.scenario.dilemmas[0].choices[2] == replace(HAGGLE, effects=effects)


def test_the_page_of_a_dilemma_spells_out_its_terms_and_its_twist(editor):
    page = editor.read("dilemma", "angel")
    assert "Costs €3,333" in page and "With a chance of 40%" in page and "Always in turn 3" in page
    assert page.count("€80,000 invested") == 3  # the twist changes the valuation, so it gives the offer again


def test_a_preview_shows_what_she_typed_or_what_is_wrong_and_saves_nothing(editor):
    tab = editor.open("option", "angel", "decline")

    def preview(typed):
        return editor.client.post(tab.url, {**tab.values, "preview": "", **typed}).text

    assert "Brings in €5,000" in preview({"effects.cost": "-5000"})
    assert "Change in morale: Enter a number from −60 to 60 points" in preview({"effects.morale": "99"})
    assert editor.offer.revision == 0


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"choice.level": "2"}, "choice.level"),
        ({"twist.morale": "5"}, "choice.chance"),
        ({"effects.valuation": "20"}, "effects.valuation"),
    ],
)
def test_an_option_that_would_not_work_is_refused_at_the_field(editor, typed, field):
    assert list(editor.open("option", "angel", "decline").save(typed)) == [field]


def test_a_dilemma_keeps_from_two_to_five_options(editor):
    assert "needs two options" in editor.press("remove_option", "angel", "decline")
    assert [editor.open("new_option", "angel").save({"text": text}) for text in "ab"] == [{}, {}]
    assert "at most 5" in editor.open("new_option", "angel").save({"text": "c"})["__all__"]
    editor.press("remove_option", "angel", "decline")
    assert [each.text.main for each in editor.scenario.dilemmas[0].choices] == ["Accept", "Haggle", "a", "b"]


def test_a_copy_of_a_dilemma_is_made_once(editor):
    for _ in range(2):
        editor.press("copy_dilemma", "angel", token="one")
    original, twin = editor.scenario.dilemmas
    assert (original, twin) == (ANGEL, replace(ANGEL, key=twin.key, title=Text("An angel calls (copy)")))


def test_removing_a_dilemma_frees_its_turn(editor):
    assert "No dilemmas yet" in editor.press("remove_dilemmas", key=["angel", "unknown"])
    assert editor.scenario.script == {}


@pytest.mark.parametrize(
    ("words", "found"), [("ANGEL", True), ("term sheets", True), ("haggle", True), ("debt", False)]
)
def test_the_search_reads_titles_concepts_and_options(editor, words, found):
    assert ("An angel calls" in editor.read("dilemmas", q=words)) == found


def test_a_dilemma_that_no_turn_can_bring_is_marked(editor):
    editor.open("turns").save({"script.3": ""})
    assert "Turns 2 to 4" in editor.read("dilemmas")
    editor.open("edit_dilemma", "angel").save({"dilemma.earliest": "5"})
    assert "Never comes" in editor.read("dilemmas")


def test_a_dilemma_is_borrowed_from_another_scenario_once(editor):
    other = built_in_scenarios()["software"].dilemmas[0]
    assert f'value="{other.key}"' in editor.read("borrow_dilemmas")
    for _ in range(2):
        editor.press("borrow_dilemmas", key=other.key)
    assert editor.scenario.dilemmas == (ANGEL, other)
