"""What must not reach students: private notes, and what a correction has made wrong."""

import re
from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.engine.extraction import drafting
from pathloom.web.authoring.api import Kind, publish_draft, put_part, remove_part
from pathloom.web.studio.api import Verdict
from tests.formats.documents.samples import pptx_of
from tests.web.studio.building import COSTS, PROFIT

DECK = """## Fixed cost
- A **fixed cost** is an expense that stays the same however much a firm sells
- Rent is one

Do not tell them yet: the fixed cost in the exam is zebra.

## Float
- Float helps a shop

The **float** is the walrus cash that a till holds when the shop opens.
"""
OLD, NEW = "stays the same however much a firm sells", "does not vary with output"


def read_by_students(desk):
    draft = desk.draft()
    return repr([draft.tasks, [each.lesson for each in draft.concepts]])


def press(desk, name, page="starters"):
    return desk.post("starters", {name: re.search(rf'name="{name}" value="([^"]+)"', desk.page(page))[1]})


def write(desk, files, *keys):
    desk.add(files)
    desk.accept(*keys)
    desk.post("starters", {})


def publish(desk):
    desk.course.refresh_from_db()
    publish_draft(desk.course, by=desk.teacher, now=timezone.now())


def redefine(desk):
    desk.change(
        lambda draft: put_part(draft, replace(draft.concept_by_key["fixed-cost"], definition=f"a bill that {NEW}"))
    )


def test_notes_reach_students_only_while_she_allows_it(desk):
    write(desk, {"deck.pptx": pptx_of(DECK)}, "fixed-cost")
    assert "Rent" in read_by_students(desk) and not re.search("zebra|walrus", read_by_students(desk))
    card = desk.client.get(desk.url("vetting:exchange"), {"item": "concept float"}).text
    assert "slide 2" in card and "comes from your speaker" in card
    desk.post("file", {"shares_notes": "on"}, desk.file("deck.pptx").pk)
    assert "zebra" in read_by_students(desk)
    desk.post(
        "starters", {"approve": "all", "revision": re.search(r'revision" value="(\d+)', desk.page("starters"))[1]}
    )
    desk.post("file", {}, desk.file("deck.pptx").pk)
    assert "notes of deck.pptx" in desk.page("authoring:publish")
    press(desk, "replace")
    assert "Rent" in read_by_students(desk) and "zebra" not in read_by_students(desk)


def test_an_accepted_definition_is_all_that_a_note_gives_even_after_its_file_is_removed(desk):
    write(desk, {"deck.pptx": pptx_of(DECK.replace("shop opens.", "shop opens. Say zebra."))})
    desk.post("file", {"remove": ""}, desk.file("deck.pptx").pk)
    desk.post("starters", {})
    assert "walrus" in read_by_students(desk) and "zebra" not in read_by_students(desk)


def test_a_corrected_file_and_two_clicks_take_the_old_definition_out_of_published_tasks(desk):
    write(desk, {"1.md": COSTS, "2.md": PROFIT})
    publish(desk)
    published = desk.draft().task_by_key
    desk.add({"1.md": COSTS.replace(OLD, NEW)})
    assert desk.page("files").count('name="correct"') == 1 and NEW in desk.page("files")
    press(desk, "correct", "files")
    assert desk.draft().concepts[0].definition == f"an expense that {NEW}"
    assert "earlier definition of" in desk.page("authoring:publish")
    press(desk, "replace", "authoring:publish")
    draft = desk.draft()
    assert OLD not in read_by_students(desk) and len(draft.practice_tasks["fixed-cost"]) >= 3
    assert all(published.get(task.key, task) == task for task in draft.tasks)
    assert not re.search("out of date|define these otherwise", desk.page("starters"))
    desk.post("starters", {})
    assert desk.draft() == draft


@pytest.mark.parametrize("hers", [True, False])
def test_a_definition_that_she_wrote_or_kept_is_not_questioned(desk, hers):
    desk.add({"1.md": COSTS})
    desk.accept()
    if hers:
        redefine(desk)
    desk.add({"1.md": COSTS.replace(OLD, "is paid monthly")})
    if not hers:
        press(desk, "retain")
        desk.post("files", {"draft": ""})
    assert "define these otherwise" not in desk.page("files")
    desk.post("starters", {})
    assert (OLD in read_by_students(desk)) != hers


def test_a_stale_starter_that_she_rewrote_or_kept_is_no_longer_listed(desk):
    write(desk, {"1.md": COSTS})
    redefine(desk)
    assert "The lesson on" in desk.page("starters")
    mine = [replace(each, lesson=Text("Mine"), draft_lesson=False) for each in desk.draft().concepts]
    desk.change(lambda draft: replace(draft, concepts=tuple(mine)))
    page, draft = desk.page("starters"), desk.draft()
    assert "The lesson on" not in page and "out of date" in page
    desk.post("starters", {"keep": " ".join(re.findall(r'name="keep" value="(\w+)"', page))})
    assert "out of date" not in desk.page("starters") and desk.draft() == draft


def test_a_concept_that_left_the_draft_is_no_longer_a_wrong_option(desk):
    write(desk, {"1.md": COSTS, "2.md": PROFIT})
    assert "sunk cost" in repr(desk.draft().practice_tasks["fixed-cost"]).lower()
    desk.change(lambda draft: replace(draft, tasks=tuple(t for t in draft.tasks if "sunk-cost" not in t.concepts)))
    desk.post("starters", {"reject": "sunk-cost"})
    assert "sunk cost" not in repr(desk.draft().tasks).lower()
    desk.change(lambda draft: remove_part(draft, Kind.CONCEPT, "break-even-point"))
    assert "data-send-at-once" in desk.page("starters")


def test_drafting_is_told_what_she_rejected_or_removed(desk, monkeypatch):
    desk.add({"1.md": COSTS})
    desk.rule("variable-cost", Verdict.REJECTED)
    desk.rule("sunk-cost", Verdict.ACCEPTED)
    original, told = drafting.draft_graph, []
    monkeypatch.setattr(drafting, "draft_graph", lambda *a, **k: told.append(k["rejected"]) or original(*a, **k))
    desk.post("files", {"draft": ""})
    assert told == [{"variable-cost", "sunk-cost"}]
