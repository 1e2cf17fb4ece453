"""What drafting adds to a course, as the editor shows and keeps it."""

from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Cognition, Passage, Relation, RelationKind, Standard, Text
from pathloom.web.courses.api import change_draft
from tests.web.school import change_task, client_of, serve

DRAFTED = {
    "definition": "price less variable cost",
    "aliases": ("CM", "边际贡献"),
    "passages": (Passage("Margin is <b>price</b> less cost.", "week 2.pptx", 4, "Margins"),),
    "attributes": {"unit": "euros"},
    "subject": "accounting",
    "standards": ("m3",),
    "draft_lesson": True,
}
PART = Relation("margin", RelationKind.PART_OF, "break-even")
FIRST = Relation("costs", RelationKind.PREREQUISITE, "margin", 0.8, "Defined by it")


def change(editor, **fields):
    change_draft(editor.course, lambda draft: replace(draft, **fields), now=timezone.now())


def test_a_draft_task_is_badged_and_filtered_until_saving_approves_it(editor, set_fields):
    task = set_fields("task", "costs-2", draft=True)
    page = editor.open("tasks", drafts="1")
    assert [row.task.key for row in page.response.context["rows"]] == ["costs-2"]
    assert ">Draft<" in page.text
    copy = editor.post("duplicate", "costs-2").response.context["part"]
    assert (copy.draft, editor.task("costs-2").draft) == (False, True)
    editor.open("task", "costs-2").send()
    assert editor.task("costs-2") == replace(task, draft=False)


def test_the_concept_form_shows_passages_and_keeps_what_it_does_not_show(editor, set_fields):
    concept = set_fields("concept", "margin", **DRAFTED)
    page = editor.open("concept", "margin")
    assert "Margin is &lt;b&gt;price" in page.text and "week 2.pptx · Margins · page or slide 4" in page.text
    page = page.send(definition="what a sale leaves", aliases=" CM \r\n\r\nmarkup, roughly\r\nCM")
    concept = replace(concept, definition="what a sale leaves", aliases=("CM", "markup, roughly"))
    assert editor.draft.concept_by_key["margin"] == concept
    assert concept.draft_lesson and "approve</button>" not in page.text


def test_a_lesson_that_she_edited_is_never_left_to_be_rewritten(editor, set_fields):
    set_fields("concept", "margin", draft_lesson=True)
    editor.open("concept", "margin").send(lesson="Mine")
    assert not editor.draft.concept_by_key["margin"].draft_lesson


def test_relations_go_with_their_concept_or_prerequisite(editor):
    related = Relation("costs", RelationKind.RELATED, "pitch")
    change(editor, relations=(PART, FIRST, related))
    editor.open("concept", "margin").send(prerequisites=None)
    assert editor.draft.relations == (PART, related)
    page = editor.open("remove", "concept", "break-even")
    assert "“Margin” is part of “Break-even”" in page.text
    page.send()
    assert editor.draft.relations == (related,)


def test_the_publish_page_counts_drafts_and_shows_every_new_kind_of_change(editor, set_fields):
    set_fields("concept", "margin", **DRAFTED)
    for key in ("costs-1", "costs-2"):
        set_fields("task", key, draft=True)
    change(editor, relations=(PART,), standards=(Standard("m3", "Find margins.", "M.3", level=Cognition.APPLY),))
    editor.open("course").send(subject="business")
    page = editor.open("publish")
    assert "1 draft lesson and 2 draft tasks would be published unapproved." in page.text
    for words in ("business", "price less variable cost", "unit: euros", "is part of", "M.3 — Find margins. — Apply"):
        assert words in page.text
    assert "Version 2 is published" in page.send().text


def test_the_practice_page_is_not_headed_by_the_answer(school):
    change_task(school.klass, "pitch-text", accepted=(Text("pitching"),))
    for key, heading in (("pitch-text", "People"), ("pitch-single", "Pitching")):
        url = reverse("learning:task", args=[school.klass.pk, serve(school.student, key).pk])
        assert f"<h1>{heading}</h1>" in client_of(school.student).get(url).text
