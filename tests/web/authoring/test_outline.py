from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.web.authoring.parts import all_parts
from pathloom.web.authoring.texts import written_texts
from pathloom.web.courses.api import change_draft, image_url, read_draft
from tests.web.school import PICTURE

OTHER_PICTURE = PICTURE.replace(b"40", b"50")


def concepts(editor):
    return [concept.key for concept in editor.draft.concepts]


def test_concepts_follow_their_units_and_a_repeated_move_counts_once(editor):
    for _click in range(2):
        editor.post("move", "unit", move="up people money")
        editor.post("move", "concept", move="down costs margin")
    assert concepts(editor) == ["pitch", "margin", "costs", "break-even"]
    editor.open("concept", "margin").send(unit="people", title="Gross margin")
    assert [each.key for each in editor.draft.concepts_by_unit["people"]] == ["pitch", "margin"]


def test_a_concept_added_again_under_a_removed_ones_title_gets_another_key(editor):
    keys = set()
    for _time in range(2):
        concept = editor.open("new_concept", unit="people").send(title="定价").response.context["part"]
        keys.add(concept.key)
        editor.open("remove", "concept", concept.key).send()
    assert len(keys) == 2
    assert concepts(editor) == ["costs", "margin", "break-even", "pitch"]


def test_removing_a_concept_says_what_goes_with_it_and_leaves_nothing_dangling(editor, set_fields):
    set_fields("task", "costs-1", concepts=("costs", "pitch"))
    page = editor.open("remove", "concept", "costs")
    assert [(label, count) for label, count, _names in page.response.context["groups"]] == [
        ("Concepts that lose a prerequisite", 1),
        ("Tasks and resources that stay, with their other concepts", 1),
        ("Tasks that go with it", 6),
        ("Resources that go with it", 1),
    ]
    page.send()
    assert editor.task("costs-1").concepts == ("pitch",)
    assert "passes every check" in editor.open("publish").text


@pytest.mark.parametrize(("kind", "key"), [("unit", "money"), ("skill", "finance"), ("resource", "sheet")])
def test_a_course_is_still_publishable_after_a_removal(editor, kind, key):
    editor.open("remove", kind, key).send()
    assert f'"key": "{key}"' not in editor.course.draft
    assert "passes every check" in editor.open("publish").text


def test_a_removal_is_stopped_if_it_would_take_more_than_she_was_shown(editor, colleague):
    page = editor.open("remove", "unit", "people")
    colleague.open("new_task", concept="pitch").send(prompt="New")
    assert "Not removed" in page.send().text
    assert "pitch" in concepts(editor)


def test_a_table_follows_its_prerequisites(editor):
    editor.open("concept", "pitch").send(prerequisites=["margin", "costs"])
    chances = {"chance-0": "0.1", "chance-1": "0,2", "chance-2": "30%", "chance-3": "0.9"}
    assert "Give a chance" in editor.open("table", "pitch").send(chances | {"chance-1": ""}).text
    editor.open("table", "pitch").send(chances)
    editor.open("concept", "pitch").send(prerequisites=["costs", "margin"])
    assert editor.draft.concept_by_key["pitch"].table == (0.1, 0.2, 0.3, 0.9)
    editor.open("concept", "pitch").send(prerequisites=["break-even", "costs"])
    pitch = editor.draft.concept_by_key["pitch"]
    assert (pitch.prerequisites, pitch.table) == (("costs", "break-even"), (0.2, 0.9, 0.2, 0.9))
    editor.open("table", "pitch").send(clear="")
    assert editor.draft.concept_by_key["pitch"].table == ()


def test_details_skills_and_resources_are_edited(editor):
    editor.open("course").send(title="Money", language="de", credit="CC BY")
    editor.open("new_skill").send(title="Grit", group="EntreComp")
    editor.open("new_resource", concept="margin").send(title="A site", url="https://example.org/")
    draft = editor.draft
    assert (editor.course.title, draft.language, draft.credit.main) == ("Money", "de", "CC BY")
    assert (draft.skills[-1].title, draft.resources[-1].concepts) == (Text("Grit"), ("margin",))


def test_a_link_to_something_removed_from_the_draft_explains_itself(editor):
    for route in ("task", "concept", "table", "preview_task", "preview_concept"):
        assert "no longer in the draft" in editor.open(route, "vanished").text


def test_an_upload_never_replaces_an_image(editor):
    for data in (PICTURE, OTHER_PICTURE, OTHER_PICTURE):
        editor.post("images", files=SimpleUploadedFile("box.svg", data))
    assert editor.course.images.count() == 2
    assert editor.client.get(image_url(editor.course_id, "box.svg")).content == PICTURE


def test_an_image_can_be_removed_only_if_no_version_shows_it(editor):
    editor.post("images", files=[SimpleUploadedFile("My chart (1).SVG", OTHER_PICTURE)])
    editor.open("concept", "costs").send(lesson="No image")
    editor.open("publish").send()
    for name in ("box.svg", "My-chart-1.svg"):
        assert editor.course.images.filter(name=name).exists()
        editor.post("remove_image", name=name)
    assert [image.name for image in editor.course.images.all()] == ["box.svg"]


def test_an_upload_fills_the_place_of_a_missing_image_and_a_damaged_one_is_named(editor):
    assert "is missing" in editor.open("concept", "costs").send(lesson="![x](images/week/a%20b.svg)").text
    files = [SimpleUploadedFile("a b.svg", PICTURE), SimpleUploadedFile("notes.png", b"text")]
    assert "notes.png: The file is damaged" in editor.post("images", files=files).text
    assert "is missing" not in editor.open("concept", "costs").text


def test_a_courses_credit_keeps_its_translation_and_is_offered_to_translators(editor):
    now = timezone.now()
    change_draft(editor.course, lambda draft: replace(draft, credit=Text("By Ann", {"zh-hans": "安著"})), now=now)
    editor.open("course").send(credit="By Ann Lee")
    draft = read_draft(editor.course)
    assert draft.credit == Text("By Ann Lee", {"zh-hans": "安著"})
    texts = {place.label: text for part in all_parts(draft) for place, text in written_texts(part).items()}
    assert texts["Authors and licence"] == draft.credit
