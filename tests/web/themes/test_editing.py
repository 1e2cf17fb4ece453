from dataclasses import replace
from types import SimpleNamespace

from django.urls import reverse
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from pathloom.engine.themes.theme import Goal
from pathloom.web.courses.api import change_draft, publish
from pathloom.web.themes.api import SavedTheme
from pathloom.web.themes.views.details import tones_in
from tests.web.themes.sample import CHANCE, CROSSES, GENES, SAMPLES, bean_theme


class Tab:
    """The edit page in a browser with no scripts."""

    def __init__(self, client, saved):
        self.client, self.url = client, reverse("themes:edit", args=[saved.pk])
        self.show(client.get(self.url))

    def show(self, response):
        self.page = LexborHTMLParser(response.text)
        self.values = {}
        for field in self.page.css("#edit input, #edit textarea, #edit select"):
            own = field.attributes
            if field.tag == "textarea":
                self.values[own["name"]] = field.text().replace("\n", "\r\n")
            elif field.tag == "select":
                self.values[own["name"]] = field.css_first("[selected]").attributes["value"]
            elif own["type"] != "checkbox" or "checked" in own:
                self.values[own["name"]] = own.get("value") or ("on" if "checked" in own else "")

    def step(self, name):
        heading = next(each for each in self.page.css(".steps h3") if each.text() == name)
        return heading.attributes["id"].removeprefix("name-")

    def press(self, action, **typed):
        self.show(self.client.post(self.url, {**self.values, **typed, "do": action}, follow=True))
        return " ".join(each.text() for each in self.page.css("[role=alert]"))


def stored(saved):
    return SavedTheme.objects.get(pk=saved.pk).theme


def steps(saved):
    return {step.topic: (step.minutes, step.activity) for step in stored(saved).path if step.topic}


def test_her_words_minutes_order_and_resources_outlast_other_concepts_and_goals(client, saved):
    tab = Tab(client, saved)
    chance = tab.step("Chance")
    tab.values = {name: value for name, value in tab.values.items() if not name.startswith("use-")}
    typed = {f"minutes-{chance}": "25", f"activity-{chance}": "掷硬币\r\n一百次", "link_url": "example.org/dice"}
    tab.press(f"up:{chance}", title="Mine", question="Why?", product="A play", **typed)
    assert list(steps(saved)) == [CHANCE, GENES, CROSSES]
    assert "A film on crosses" not in steps(saved)[CROSSES][1]

    tab.press(f"add:{SAMPLES}")
    assert [each for each in steps(saved) if each != SAMPLES] == [CHANCE, GENES, CROSSES]
    tab.press(f"remove:{CHANCE}")
    assert set(steps(saved)) == {GENES, CROSSES, SAMPLES}
    tab.press("path", concept=" chance ", goal="modelling")

    theme = stored(saved)
    assert (theme.title, theme.question, theme.product, theme.brief.goal) == ("Mine", "Why?", "A play", Goal.MODELLING)
    assert steps(saved)[CHANCE] == (25, "掷硬币\n一百次")
    assert [each.url for each in theme.readings] == ["https://example.org/dice"]
    assert "marking scheme" not in tab.page.html

    tab.press("reset")
    assert "掷硬币" not in steps(saved)[CHANCE][1]


def test_a_second_tab_overwrites_nothing_and_keeps_what_was_typed(client, saved):
    first, second = Tab(client, saved), Tab(client, saved)
    first.press("save", title="First", question="First question")

    warning = second.press("save", title="Second", product="A song")
    assert "another tab" in warning
    assert "Title: First" in warning
    assert (stored(saved).title, stored(saved).product) == ("First", "A poster")

    second.press("save")
    assert (stored(saved).title, stored(saved).question, stored(saved).product) == (
        "Second",
        "First question",
        "A song",
    )


def test_a_move_sent_twice_counts_once_and_a_step_before_its_prerequisite_is_pointed_out(client, saved):
    tab = Tab(client, saved)
    sent = {**tab.values, "do": f"up:{tab.step('Crosses')}"}
    client.post(tab.url, sent)
    tab.show(client.post(tab.url, sent))
    assert list(steps(saved)) == [GENES, CROSSES, CHANCE]
    assert stored(saved).path[-1].topic == ""
    assert tab.page.css(".steps h3")[-1].text() == "The final product"
    tab.press(sent["do"])
    assert "“Crosses” comes before “Genes”, which it builds on" in tab.page.text()


def test_a_name_with_a_single_match_is_accepted(client, saved):
    assert Tab(client, saved).press("add", concept="sample") == ""
    assert SAMPLES in steps(saved)


def test_a_subject_keeps_its_colour_whatever_is_shown_beside_it():
    atlas, theme = SimpleNamespace(subjects=["Biology", "Mathematics", *"ABCDEFGHIJKLMN"]), bean_theme()
    alone = replace(theme, concepts=theme.concepts[2:])

    assert tones_in(atlas, [alone]) == tones_in(atlas, [theme])


def test_bad_input_saves_nothing_and_stays_on_the_form(client, saved):
    tab = Tab(client, saved)
    problems = tab.press("add", title="Kept", concept="es", link_url="javascript:alert(1)", hours="nan")
    assert "Which do you mean? Genes (Biology); Crosses (Biology)" in problems
    assert "valid URL" in problems
    assert "Enter a number" in problems
    assert tab.values["title"] == "Kept"
    assert stored(saved) == saved.theme


def test_concepts_that_leave_the_courses_stay_in_the_theme(client, teacher, klass, saved):
    def keep_only(*keys):
        def change(draft):
            concepts = tuple(replace(each, prerequisites=()) for each in draft.concepts if each.key in keys)
            tasks = tuple(each for each in draft.tasks if each.concepts[0] in keys)
            return replace(draft, concepts=concepts, tasks=tasks, relations=(), resources=())

        change_draft(klass.course, change, now=timezone.now())
        publish(klass.course, by=teacher, now=timezone.now())

    keep_only("genes", "crosses", "samples", "sonnets")
    Tab(client, saved).press(f"add:{SAMPLES}")
    assert steps(saved)[CHANCE] == (60, "Toss coins.")
    assert "It predicts a cross." in [link.reason for link in stored(saved).links]

    keep_only("sonnets")
    tab = Tab(client, saved)
    tab.press(f"remove:{GENES}")
    assert set(steps(saved)) == {CHANCE, CROSSES, SAMPLES}
    assert "have left your courses" in tab.press("path", goal="making")
    assert "“Chance” applies to “Crosses”" in client.get(reverse("themes:theme", args=[saved.pk])).text
