from dataclasses import replace

import pytest

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import Area, Headline, Start, Trend
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.scenarios.forms.parts import DilemmaSheet, OptionSheet
from tests.web.scenarios.editing import SMALL, Editor
from tests.web.school import person

SHEETS = ["story", "economy", "start", "score", "turns", "headlines"]


@pytest.mark.parametrize("scenario", [SMALL, *list(built_in_scenarios().values())[1::4]], ids=lambda each: each.key)
def test_saving_untouched_pages_changes_nothing(db, scenario):
    editor = Editor(person("author", is_teacher=True), scenario)
    pages = [[page] for page in SHEETS] + [["segment", scenario.segments[-1].key]]
    pages += [["partner", each.key] for each in scenario.partners[:1]]
    for dilemma in scenario.dilemmas[:1]:
        pages += [["edit_dilemma", dilemma.key], ["option", dilemma.key, dilemma.choices[-1].key]]
    for page in pages:
        assert (editor.open(*page).save(), editor.offer.revision) == ({}, 0), page


def test_every_built_in_dilemma_and_option_comes_back_from_its_form_as_it_was():
    every = {each.key: (scenario, each) for scenario in built_in_scenarios().values() for each in scenario.dilemmas}
    for scenario, dilemma in every.values():
        alone = replace(scenario, dilemmas=(dilemma,), script={})
        sheets = [(DilemmaSheet, dilemma, {}), *((OptionSheet, each, {"dilemma": dilemma}) for each in dilemma.choices)]
        for sheet, part, more in sheets:
            shown = {name: field.initial for name, field in sheet(alone, part, **more).fields.items()}
            form = sheet(alone, part, shown, **more)
            assert form.is_valid() and form.made == part, (dilemma.key, form.errors)


def test_renaming_keeps_a_translation_which_she_can_change_or_empty(editor):
    editor.open("story").save({"title": " Card readers "})
    assert editor.scenario.title == Text("Card readers", {"zh-hans": "收银机"})
    editor.open("story").save({"title@zh-hans": "读卡器"})
    assert editor.scenario.title == Text("Card readers", {"zh-hans": "读卡器"})
    editor.open("story").save({"title@zh-hans": ""})
    assert editor.scenario.title == Text("Card readers")


def test_a_new_name_reaches_every_text(editor):
    editor.open("story").save({"names.investor": "Ms Okafor", "names.company": "Tillio"})
    assert "Ms Okafor likes Tillio." in editor.read("dilemma", "angel")


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("title", "", "required"),
        ("title", "x" * 121, "121 characters"),
        ("story", "x" * 2001, "Shorten it to 2000"),
        ("story", "{compny} grows", "{compny} stands for nobody"),
        ("story", "a\0b", "Null"),
        ("names.mentor", "{company}", "Leave out"),
        ("currency", "dollars", "Shorten it to 4"),
    ],
)
def test_bad_words_are_refused_at_their_field_and_nothing_typed_is_lost(editor, name, typed, cause):
    tab = editor.open("story")
    errors = tab.save({name: typed, "summary": "A better summary"})
    assert list(errors) == [name] and cause in errors[name]
    assert (tab.values[name], tab.values["summary"], editor.offer.revision) == (typed, "A better summary", 0)
    assert tab.save({name: "Kr"}) == {}
    assert editor.scenario.summary == Text("A better summary")


def test_two_tabs_changes_to_different_fields_both_hold(editor):
    first, second = editor.open("economy"), editor.open("economy")
    assert first.save({"economy.salary": "9000", "economy.stocked": "on"}) == {}
    assert second.save({"economy.overhead": "7000"}) == {}
    economy = editor.scenario.economy
    assert (economy.salary, economy.stocked, economy.overhead) == (9000, True, 7000)


def test_two_tabs_changes_to_one_field_are_refused_once(editor):
    first, second = editor.open("start"), editor.open("start")
    first.save({"start.cash": "1000"})
    assert "changed to “1,000”" in second.save({"start.cash": "2000"})["start.cash"]
    assert editor.scenario.start.cash == 1000
    assert second.save() == {}
    assert editor.scenario.start.cash == 2000


@pytest.mark.parametrize("typed", [{"start.cash": "2000"}, {"start.debt": "€ 1 000"}, {"start.morale": "50%"}])
def test_a_form_sent_twice_does_not_clash_with_itself(editor, typed):
    tab = editor.open("start")
    assert tab.save(typed) == tab.save(typed) == {}
    assert editor.offer.revision == 1


def test_a_dilemma_sum_that_she_left_alone_follows_a_salary_changed_meanwhile(editor):
    tab = editor.open("option", "angel", "accept")
    editor.open("economy").save({"economy.salary": "20000"})
    assert tab.save({"text": "Say yes"}) == {}
    assert editor.scenario.dilemmas[0].choices[0].effects.investment == 8


def test_stock_opens_by_the_first_sales_and_closes_with_its_tick(editor):
    editor.open("economy").save({"economy.stocked": "on"})
    assert editor.scenario.opens[Area.STOCK] == 2
    assert "by turn 2" in editor.open("turns").save({"opens.stock": "3"})["opens.stock"]
    editor.open("start").save({"start.customers": "10"})
    assert editor.scenario.opens[Area.STOCK] == 1
    editor.open("economy").save({"economy.stocked": ""})
    assert Area.STOCK not in editor.scenario.opens


def test_a_shorter_game_names_what_no_longer_fits(editor):
    tab = editor.open("turns")
    assert list(tab.save({"scenario.turns": "2"})) == ["opens.partners"]
    assert list(tab.save({"opens.partners": ""})) == ["script.3"]
    assert tab.save({"script.3": "", "script.1": "angel"}) == {}
    assert (editor.scenario.turns, editor.scenario.script) == (2, {1: "angel"})
    assert Area.PARTNERS not in editor.scenario.opens


def test_the_score_needs_a_weight(editor):
    tab = editor.open("score")
    errors = tab.save({name: "0" for name in tab.values if name.endswith("_weight")})
    assert errors == {"goals.survival_weight": "The score needs a weight above 0."}


def test_headlines_are_changed_added_and_removed_with_their_translations(editor):
    editor.open("headlines").save({"quiet.1": "Very quiet.", "giant.1": "", "market_up.1": "Boom!"})
    assert editor.scenario.headlines == (
        Headline(Trend.QUIET, Text("Very quiet.", {"de": "Alles ruhig."})),
        SMALL.headlines[2],
        Headline(Trend.MARKET_UP, Text("Boom!")),
    )


def test_a_headline_typed_while_others_were_removed_elsewhere_is_kept(editor):
    tab = editor.open("headlines")
    editor.open("headlines").save({"quiet.1": "", "quiet.2": ""})
    assert tab.save({"quiet.3": "Mine."}) == {}
    assert [each.text.main for each in editor.scenario.headlines] == ["{giant} grows.", "Mine."]


def test_segments_are_added_once_up_to_four(editor):
    tab = editor.open("new_segment")
    for _ in range(2):
        assert tab.save({"title": "面包店", "segment.price": "55"}) == {}
    assert [(each.title.main, each.price) for each in editor.scenario.segments[2:]] == [("面包店", 55)]
    assert editor.open("segment", editor.scenario.segments[2].key).save({"segment.churn": "20"}) == {}
    editor.open("new_segment").save({"title": "Hotels"})
    assert "1 to 4 segments" in editor.open("new_segment").save({"title": "Kiosks"})["__all__"]


def test_the_start_moves_when_its_segment_goes_and_the_last_segment_stays(editor):
    editor.open("start").save({"start.segment": "bars"})
    editor.press("remove_segment", "bars")
    assert (editor.scenario.start, editor.scenario.segments) == (Start(), SMALL.segments[:1])
    assert "Nothing was changed. A scenario has 1 to 4" in editor.press("remove_segment", "cafes")


def test_partnerships_close_with_the_last_partner_and_she_is_told_when_she_adds_one(editor):
    editor.press("remove_partner", "agent")
    assert Area.PARTNERS not in editor.scenario.opens
    editor.open("new_partner").save({"title": "A bank", "partner.commission": "5"})
    page = editor.read("market")
    assert "Takes 5% of all sales" in page and "Partners never open" in page


def test_what_she_typed_for_a_part_that_was_removed_meanwhile_can_be_added_anew(editor):
    tab = editor.open("segment", "bars")
    editor.press("remove_segment", "bars")
    assert "removed while you were editing" in tab.save({"title": "Pubs"})["__all__"]
    assert tab.save() == {}
    assert [(each.title.main, each.price) for each in editor.scenario.segments] == [("Cafés", 100), ("Pubs", 300)]
    assert "no longer in the scenario" in editor.client.get(tab.url, follow=True).text
