"""`pathloom course import` and `export`, run in this process on the tests' own site."""

from dataclasses import replace

import pytest
from django.utils import timezone
from typer.testing import CliRunner

from pathloom.cli.main import app
from pathloom.engine.course import Concept, Text
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.writing import write_course
from pathloom.web.classes.api import create_class
from pathloom.web.courses.api import Course, change_draft, read_draft
from tests.web.school import PICTURE, person, small_course

BUNDLE = CourseBundle(small_course(), {"box.svg": PICTURE})


def run(*arguments, typed=None):
    return CliRunner().invoke(app, ["course", *map(str, arguments)], input=typed, catch_exceptions=False).stdout


@pytest.fixture
def folder(db, tmp_path, monkeypatch):
    monkeypatch.setattr("pathloom.cli.course.open_existing_site", lambda data: None)
    person("ada", is_teacher=True)
    write_course(BUNDLE, tmp_path / "source")
    return tmp_path / "source"


def test_a_course_round_trips_and_importing_it_again_has_no_effect(folder, tmp_path):
    (folder / "slides.pdf").touch()
    assert "slides.pdf: A course folder has no place" in run("import", folder, "--publish")
    run("export", "money basics", tmp_path / "out")
    assert read_course(tmp_path / "out") == BUNDLE
    for path in (folder, tmp_path / "out"):
        assert "Version 1 is published already." in run("import", path, "--publish")
    course = Course.objects.get()
    assert (course.revision, course.editors.get().username) == (0, "ada")


def test_importing_again_neither_undoes_nor_publishes_edits_made_since(folder):
    run("import", folder)
    change_draft(Course.objects.get(), lambda draft: replace(draft, title=Text("Mine")), now=timezone.now())
    with pytest.raises(InputError, match="edited since"):
        run("import", folder, "--publish")
    assert (Course.objects.get().title, Course.objects.get().versions.count()) == ("Mine", 0)


def test_with_several_teachers_one_has_to_be_named(folder):
    person("bob", is_teacher=True)
    person("student")
    for options in ([], ["--teacher", "student"]):
        with pytest.raises(InputError, match=r"--teacher: ada, bob\."):
            run("import", folder, *options)
    run("import", folder, "--teacher", "Bob")
    assert Course.objects.get().editors.get().username == "bob"


def test_into_replaces_a_draft_and_publishing_regrades_only_fixes(folder, tmp_path):
    run("import", folder, "--publish")
    changed = {
        "pitch-numeric": {"answer": "n + n + 1"},
        "pitch-text": {"prompt": Text("New"), "accepted": (Text("x"),)},
    }
    tasks = tuple(replace(task, **changed.get(task.key, {})) for task in BUNDLE.course.tasks)
    write_course(replace(BUNDLE, course=replace(BUNDLE.course, tasks=tasks)), tmp_path / "new")
    course = Course.objects.get()
    assert "pitch-text: The question changed" in run("import", tmp_path / "new", "--into", course.pk, "--publish")
    assert "the same already" in run("import", tmp_path / "new", "--into", course.pk, "--publish")
    assert [version.regraded for version in course.versions.all()] == [["pitch-numeric"], []]


def test_a_course_that_cannot_be_published_is_not_half_imported(folder):
    (folder / "images" / "box.svg").unlink()
    with pytest.raises(InputError, match="Nothing was imported"):
        run("import", folder, "--publish")
    assert not Course.objects.exists()


def test_an_unknown_course_lists_those_that_there_are(folder, tmp_path):
    run("import", folder)
    with pytest.raises(InputError, match="Money basics"):
        run("export", "9" * 30, tmp_path / "out")


def test_oatutor_is_converted_with_no_site(public_data, tmp_path):
    source = public_data / "curriculum/oatutor/introductory-stats.tar.gz"
    printed = run("import", source, "--out", tmp_path / "out", "--data", tmp_path / "no-site")
    assert "tasks: 568" in printed
    assert printed.count("is missing") == 6
    assert len(read_course(tmp_path / "out").course.tasks) == 568
    assert not (tmp_path / "no-site").exists()


@pytest.fixture
def klass(folder):
    run("import", folder, "--publish")
    course = Course.objects.get()
    return create_class(course.editors.get(), course, now=timezone.now(), name="Spring", starts=timezone.now().date())


@pytest.fixture
def replacing(klass, tmp_path):
    """The arguments that put another course in place of the running class's."""
    unit = BUNDLE.course.units[0]
    concepts = (Concept("other", Text("Other"), unit.key),)
    other = replace(BUNDLE.course, units=(unit,), concepts=concepts, tasks=(), resources=(), log_only=True)
    write_course(CourseBundle(other, {}), tmp_path / "other")
    return "import", tmp_path / "other", "--into", klass.course_id, "--publish"


def test_a_running_class_loses_concepts_only_with_yes(klass, replacing):
    before = klass.content
    with pytest.raises(InputError, match="Add --yes"):
        run(*replacing)
    course = Course.objects.get(pk=klass.course_id)
    assert (read_draft(course), course.versions.count()) == (before, 1)
    printed = run(*replacing, "--yes")
    assert f"{klass.name}: Moves to the new version" in printed
    assert f'Concepts removed: {len(before.concepts)} ("Costs"' in printed
    assert "published already" in run(*replacing)


def test_at_a_terminal_it_asks(replacing, monkeypatch):
    monkeypatch.setattr("pathloom.cli.course._can_ask", lambda: True)
    with pytest.raises(InputError, match="Nothing was imported"):
        run(*replacing, typed="\n")
    assert "Version 2 is published." in run(*replacing, typed="y\n")
