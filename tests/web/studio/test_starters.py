import base64
import io
import re
from dataclasses import replace

import pytest
from django.utils import timezone
from PIL import Image

from pathloom.engine.course import Text
from pathloom.engine.extraction.starters import writing
from pathloom.engine.graph.checks import check_course
from pathloom.formats.documents import reading
from pathloom.web.authoring.api import Kind, images_in, publish_draft, put_part, remove_part
from pathloom.web.courses.api import image_names
from pathloom.web.studio.api import approve_drafts
from pathloom.web.studio.starters import mark_of
from tests.web.studio.building import COSTS, PROFIT


@pytest.fixture
def written(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT})
    desk.accept()
    desk.post("starters", {})
    return desk.draft()


def redefine(desk, key):
    definition = "a bill that comes every month, whether the shop is busy or empty"
    desk.change(lambda draft: put_part(draft, replace(draft.concept_by_key[key], definition=definition)))


def test_writing_starts_by_itself_after_a_review_and_makes_the_course_playable(desk):
    desk.add({"1.md": COSTS, "2.md": PROFIT})
    desk.accept()
    assert "5 concepts have no tasks yet" in desk.page("authoring:publish")
    assert "data-send-at-once" in desk.page("starters") and desk.draft().tasks == ()
    desk.post("starters", {})
    draft, page = desk.draft(), desk.page("starters")
    assert "data-send-at-once" not in page and "stays the same however much" in page
    assert all(each.lesson and each.draft_lesson for each in draft.concepts)
    assert not [each for each in check_course(draft, ()) if each.blocking]
    desk.post("starters", {})
    assert desk.draft() == draft


def test_what_she_discards_stays_away_until_she_brings_it_back(desk, written):
    concept, tasks = written.concepts[0], written.practice_tasks["fixed-cost"]
    desk.post("starters", {"discard": "ticked", "ticked": [mark_of(each) for each in (concept, *tasks)]})
    for _twice in range(2):
        desk.post("starters", {})
    assert not desk.draft().concepts[0].lesson and not {each.key for each in tasks} & desk.draft().task_by_key.keys()
    assert "Bring it back" in desk.page("starters", show="lacking")
    desk.post("starters", {"again": "fixed-cost"})
    assert desk.draft().concepts[0].lesson
    assert {each.key for each in tasks} <= desk.draft().task_by_key.keys()


def test_a_verdict_falls_only_on_what_she_saw(desk, written):
    revision = re.search(r'name="revision" value="(\d+)"', desk.page("starters"))[1]
    first, second = written.tasks[:2]
    desk.change(lambda draft: put_part(draft, replace(first, prompt=Text("Rewritten"))))
    assert "Nothing was changed" in desk.post("starters", {"approve": "all", "revision": revision})
    assert "1 draft is approved" in desk.post("starters", {"approve": f"{mark_of(first)} {mark_of(second)}"})
    assert [each.key for each in desk.draft().tasks if not each.draft] == [second.key]
    desk.post("starters", {"approve": "all", "revision": int(revision) + 2})
    assert not any(each.draft for each in desk.draft().tasks)


@pytest.mark.parametrize("settle", ["publish", "approve", None])
def test_only_a_task_that_is_neither_published_nor_approved_is_rewritten(desk, written, settle):
    desk.course.refresh_from_db()
    if settle == "publish":
        publish_draft(desk.course, by=desk.teacher, now=timezone.now())
    elif settle == "approve":
        approve_drafts(desk.course, now=timezone.now())
    before = desk.draft().tasks
    redefine(desk, "fixed-cost")
    desk.post("starters", {})
    assert all(each in desk.draft().tasks for each in before) is bool(settle)


def test_edits_made_while_it_writes_are_kept(desk, written, meanwhile):
    edited, deleted = written.practice_tasks["fixed-cost"][:2]
    edited = replace(edited, prompt=Text("Her question"), draft=False)

    def edit(draft):
        draft = put_part(draft, replace(draft.concepts[0], lesson=Text("Her lesson"), draft_lesson=False))
        return remove_part(remove_part(put_part(draft, edited), Kind.TASK, deleted.key), Kind.CONCEPT, "sunk-cost")

    redefine(desk, "fixed-cost")
    meanwhile(writing, "write_starters", lambda: desk.change(edit))
    desk.post("starters", {})
    draft = desk.draft()
    assert draft.concepts[0].lesson.main == "Her lesson" and edited in draft.tasks
    assert deleted.key not in draft.task_by_key and not any("sunk-cost" in each.concepts for each in draft.tasks)


@pytest.mark.parametrize("readable", [True, False])
def test_a_lesson_gets_its_figure_or_does_without(desk, monkeypatch, readable):
    picture = io.BytesIO()
    Image.effect_noise((300, 200), 50).save(picture, "PNG")
    figure = f"![A fixed cost as a flat line](data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()})"
    desk.add({"1.md": COSTS.replace("a fixed cost.\n", f"a fixed cost.\n\n{figure}\n")})
    desk.accept()
    if not readable:
        monkeypatch.setattr(reading, "read_images", lambda *_arguments: {})
    desk.post("starters", {})
    assert images_in(desk.draft()) == image_names(desk.course)
    assert len(image_names(desk.course)) == readable and desk.draft().concepts[0].lesson


def test_concepts_with_no_task_can_be_left_out_unless_they_hold_her_work(desk, written):
    bare = {"sunk-cost", "variable-cost"}
    own = replace(written.concept_by_key["variable-cost"], lesson=Text("Her lesson"), draft_lesson=False)
    tasks = tuple(each for each in written.tasks if bare.isdisjoint(each.concepts))
    desk.change(lambda draft: replace(put_part(draft, own), tasks=tasks))
    assert "1 concept has no task" in desk.page("starters")
    desk.post("starters", {"reject": "sunk-cost variable-cost fixed-cost"})
    assert written.index.keys() - desk.draft().index.keys() == {"sunk-cost"}
    assert desk.course.proposals.get(key="sunk-cost").verdict == "rejected"
