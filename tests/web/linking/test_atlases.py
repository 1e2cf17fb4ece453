from dataclasses import replace
from io import BytesIO

import pytest

from pathloom.engine.course import Resource, Text
from pathloom.errors import InputError
from pathloom.formats.courses.attached import Attached
from pathloom.web.classes.api import Role
from pathloom.web.courses.api import change_draft, files_folder, publish, read_draft
from pathloom.web.linking.api import (
    atlas_of,
    atlas_stamp,
    borrow_topics,
    borrowable_topics,
    share_course,
    withdraw_course,
)
from tests.web.linking.subjects import BIOLOGY, MATHS, NOTE, NOW, concept, own
from tests.web.school import enrol, person, published_class, task

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><title>%s</title></svg>'


def add_secret(course):
    change_draft(course, lambda draft: replace(draft, concepts=(*draft.concepts, concept("new", "New"))), now=NOW)


def test_a_course_is_private_until_shared_and_again_once_withdrawn(ada, ben):
    biology, maths = own(ada, BIOLOGY, published=False), own(ben, MATHS)
    alone = atlas_stamp(ada)
    assert list(atlas_of(ada).courses) == [str(biology.pk)]
    share_course(maths)
    assert atlas_of(ada).subjects == ("Biology", "Maths")
    assert atlas_stamp(ada) != alone
    assert not atlas_of(person("student")).topics
    withdraw_course(maths)
    assert atlas_of(ada).subjects == ("Biology",)


def test_sharing_gives_the_published_version_without_tasks_staff_resources_or_notes(ada, ben):
    share_course(maths := own(ben, MATHS), copying=True)
    add_secret(maths)
    atlas = atlas_of(ada)
    shared = atlas.courses[str(maths.pk)]
    assert list(atlas.topics) == ["maths/ratio", "maths/chance", "maths/cross"]
    assert (shared.tasks, list(shared.resource_by_key)) == ((), ["dice"])
    assert NOTE.text not in repr(atlas)
    assert "maths/new" in atlas_of(ben).topics


def test_an_unpublished_course_cannot_be_shared(ben):
    with pytest.raises(InputError, match="Publish"):
        share_course(own(ben, MATHS, published=False))


def test_staff_read_what_their_class_runs_and_students_nothing(ben):
    klass = published_class(ben, MATHS)
    add_secret(klass.course)
    assert len(atlas_of(enrol(klass, "helper", Role.ASSISTANT).user).topics) == 3
    assert not atlas_of(enrol(klass, "pupil").user).topics


def test_borrowing_brings_practice_and_leaves_one_topic_even_where_keys_clash(ada, ben):
    biology = own(ada, BIOLOGY)
    share_course(own(ben, MATHS), copying=True)
    wanted = ["maths/ratio", "maths/chance", "maths/cross"]
    keys = borrow_topics(ada, biology, wanted, NOW)
    draft, revision = read_draft(biology), biology.revision
    assert keys == {"maths/ratio": "ratio", "maths/chance": "chance", "maths/cross": "cross--2"}
    assert draft.concept_by_key["cross"] == BIOLOGY.concept_by_key["cross"]
    assert draft.concept_by_key["cross--2"].prerequisites == ("ratio",)
    assert [each.key for each in draft.tasks[3:]] == ["ratio-1", "chance-1", "cross-1--2"]
    assert (list(draft.resource_by_key), list(draft.standard_by_key)) == (["dice"], ["s", "sp"])
    assert NOTE.text not in biology.draft
    assert borrow_topics(ada, biology, wanted, NOW) == keys
    assert biology.revision == revision
    atlas = atlas_of(ada)
    assert len(atlas.topics) == 6
    assert atlas.id_of[str(biology.pk), "cross--2"] == "maths/cross"
    assert publish(biology, by=ada, now=NOW).number == 2


def test_a_task_on_two_concepts_comes_once_when_they_are_borrowed_apart(ada):
    both = replace(task("both", "ratio"), concepts=("ratio", "chance"))
    biology = own(ada, BIOLOGY)
    own(ada, replace(MATHS, tasks=(both,)), published=False)
    for topic in ("maths/ratio", "maths/chance"):
        borrow_topics(ada, biology, [topic], NOW)
    assert read_draft(biology).tasks[3:] == (both,)
    with pytest.raises(InputError, match="no task"):
        borrow_topics(ada, biology, ["maths/cross"], NOW)


def test_borrowed_images_and_files_never_replace_her_own(ada, tmp_path):
    biology = own(ada, BIOLOGY, images={"a.svg": SVG % b"pea"})
    ratio = replace(MATHS.concepts[0], lesson=Text("![A ratio](images/a.svg)"))
    sheet = Resource("sheet", Text("Sheet"), ("ratio",), file="dice.pdf")
    maths = replace(MATHS, concepts=(ratio, *MATHS.concepts[1:]), resources=(sheet,))
    images = {"a.svg": SVG % b"ratio", "exam.svg": SVG % b"exam"}
    own(ada, maths, images=images, files=Attached({"dice.pdf": 9}, lambda names: [("dice.pdf", BytesIO(b"%PDF dice"))]))
    borrow_topics(ada, biology, ["maths/ratio"], NOW)
    draft, kept = read_draft(biology), {each.name: bytes(each.data) for each in biology.images.all()}
    assert kept.pop("a.svg") == SVG % b"pea"
    ((name, data),) = kept.items()
    assert (draft.concept_by_key["ratio"].lesson.main, data) == (f"![A ratio](images/{name})", SVG % b"ratio")
    assert (files_folder(biology.pk) / draft.resources[0].file).read_bytes() == b"%PDF dice"


def test_borrowing_needs_leave_to_copy_and_a_course_of_her_own(ada, ben):
    biology, maths = own(ada, BIOLOGY), own(ben, MATHS)
    with pytest.raises(InputError, match="no longer"):
        borrow_topics(ada, biology, ["maths/ratio"], NOW)
    share_course(maths)
    assert "maths/ratio" not in borrowable_topics(ada)
    with pytest.raises(InputError, match="reading only"):
        borrow_topics(ada, biology, ["maths/ratio"], NOW)
    with pytest.raises(InputError, match="Only an editor"):
        borrow_topics(ada, maths, ["biology/gene"], NOW)
    assert read_draft(biology) == BIOLOGY
