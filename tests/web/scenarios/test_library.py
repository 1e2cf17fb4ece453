from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from pathloom.engine.course import Text
from pathloom.errors import InputError
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.scenarios import library
from pathloom.web.scenarios.api import keep_scenario, read_scenario, save_copy, scenarios_for
from tests.web.scenarios.editing import ANGEL, SMALL, Editor, Tab
from tests.web.school import person


def copies(user):
    return [offer.scenario for offer in scenarios_for(user) if offer.own]


def test_the_library_lists_her_copies_and_says_who_wrote_the_rest(editor):
    Editor(person("colleague", is_teacher=True), title=Text("Somebody else’s"))
    page = editor.client.get(reverse("scenarios:list")).text
    assert "Tills for cafés." in page and "model-written" in page and "Somebody else" not in page
    assert page.count('class="company-scene') == len(built_in_scenarios()) + 1


def test_a_copy_has_her_title_and_all_else_of_the_original_and_is_made_once(editor):
    tab = Tab(editor.client, reverse("scenarios:copy", args=["product"]))
    assert tab.save({"title": "My pots"}) == tab.save({"title": "My pots"}) == {}
    _small, mine = copies(editor.user)
    original = built_in_scenarios()["product"]
    assert mine.title == Text("My pots") and mine.key != original.key
    assert replace(mine, key=original.key, title=original.title) == original


def test_copies_are_limited(editor, monkeypatch):
    monkeypatch.setattr(library, "MOST_COPIES", 1)
    assert "Delete one first" in editor.open("copy").save()["__all__"]
    assert len(copies(editor.user)) == 1


@pytest.mark.parametrize("ref", built_in_scenarios())
def test_a_built_in_scenario_can_be_read_but_not_changed(editor, ref):
    for route in ("scenario", "market", "dilemmas", "balance"):
        assert editor.client.get(reverse(f"scenarios:{route}", args=[ref])).status_code == 200
    for route in ("story", "delete", "new_dilemma"):
        assert editor.client.post(reverse(f"scenarios:{route}", args=[ref])).status_code == 404


@pytest.mark.parametrize("ref", ["nothing", "999", "9" * 30])
def test_an_unknown_scenario_is_not_found(editor, ref):
    assert editor.client.get(reverse("scenarios:scenario", args=[ref])).status_code == 404


def test_a_version_that_was_set_outlives_changes_and_deletion(editor):
    version = keep_scenario(editor.scenario)
    editor.open("start").save({"start.cash": "5"})
    assert keep_scenario(editor.scenario) != version
    assert "was deleted" in editor.press("delete")
    assert copies(editor.user) == []
    assert read_scenario.__wrapped__(version).start.cash == SMALL.start.cash


def test_a_save_from_an_outdated_reading_is_refused(editor):
    offer = editor.offer
    save_copy(offer, replace(offer.scenario, turns=5), now=timezone.now())
    with pytest.raises(InputError, match="changed elsewhere"):
        save_copy(offer, replace(offer.scenario, currency="$"), now=timezone.now())
    assert (editor.scenario.turns, editor.scenario.currency) == (5, "€")


def test_her_words_stay_text_on_every_page(db):
    words = Text("<b>100%s</b>")
    options = tuple(replace(each, text=words, outcome=words) for each in ANGEL.choices)
    editor = Editor(
        person("author", is_teacher=True),
        title=words,
        names=dict.fromkeys(SMALL.names, words),
        currency="<b>",
        segments=(replace(SMALL.segments[0], title=words),),
        dilemmas=(replace(ANGEL, title=words, hint=words, choices=options),),
    )
    pages = [editor.read(route) for route in ("scenario", "story", "start", "turns", "market", "dilemmas")]
    pages += [editor.read("dilemma", "angel"), editor.read("option", "angel", "haggle")]
    for page in [*pages, editor.client.get(reverse("scenarios:list")).text]:
        assert escape(words.main) in page and "<b>" not in page
