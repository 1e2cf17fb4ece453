"""A course comes back exactly from a folder, a zip and the database's JSON."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import (
    Cognition,
    Concept,
    Course,
    CrossLink,
    Mistake,
    Option,
    Parameter,
    Passage,
    Relation,
    RelationKind,
    Resource,
    Skill,
    Standard,
    Task,
    TaskKind,
    Text,
    Unit,
)
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.stored import course_from_json, course_to_json
from pathloom.formats.courses.writing import course_zip, write_course

AWKWARD = [
    *" \n\r\t\0\x85\u2028\ufeff:#-'\"\\{}[],&*!|>%~€盈😀",
    "no",
    "007",
    "1.10",
    "null",
    "---",
    "<<",
    "word " * 30,
]
strings = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join) | st.text(max_size=5)
keys = st.sampled_from(["a", "A", "no", "007", "con", "1e3", "-", "成本", "k" * 100])
languages = st.sampled_from(["en", "no", "zh-hans"])
texts = st.builds(Text, strings, st.dictionaries(languages, strings, max_size=2))
numbers = st.floats(allow_nan=False, allow_infinity=False)


def some(items, **options):
    return st.lists(items, max_size=3, **options).map(tuple)


parameters = st.one_of(
    st.builds(Parameter, keys, values=some(numbers, min_size=1)),
    st.builds(Parameter, keys, low=numbers, high=numbers, step=numbers),
    st.builds(Parameter, keys, formula=strings.filter(bool)),
)
tasks = st.builds(
    Task,
    keys,
    st.sampled_from(TaskKind),
    some(keys),
    st.integers(1, 3),
    texts,
    options=some(st.builds(Option, keys, texts, st.booleans(), texts, texts)),
    parameters=some(parameters, unique_by=lambda parameter: parameter.name),
    answer=strings,
    tolerance=st.floats(0, 1000),
    relative=st.booleans(),
    unit=texts,
    accepted=some(texts),
    mistakes=some(st.builds(Mistake, strings, texts)),
    feedback=texts,
    hints=some(texts),
    solution=texts,
    held_out=st.booleans(),
    credit=strings,
    draft=st.booleans(),
)
pairs = st.dictionaries(keys | st.sampled_from(["a b", "年级: 7", ""]), strings, max_size=2)
passages = some(st.builds(Passage, strings, strings, st.integers(0, 900), strings, st.none() | st.integers(0, 9000)))
relations = st.builds(Relation, keys, st.sampled_from(RelationKind), keys, st.floats(0, 1), strings, passages, pairs)
standards = st.builds(
    Standard,
    keys,
    strings,
    grades=some(strings),
    level=st.sampled_from(Cognition),
    links=some(st.builds(CrossLink, strings, strings)),
    **dict.fromkeys(["code", "framework", "subject", "parent", "notes", "identifier", "uri"], strings),
)


@st.composite
def courses(draw):
    units = draw(some(st.builds(Unit, keys, texts), min_size=1, unique_by=lambda unit: unit.key))
    homes = [unit.key for unit in units]
    concept = st.builds(
        Concept,
        keys,
        texts,
        st.sampled_from(homes),
        texts,
        some(keys),
        numbers,
        some(keys),
        some(numbers),
        definition=strings,
        aliases=some(strings),
        passages=passages,
        attributes=pairs,
        subject=strings,
        standards=some(keys),
        draft_lesson=st.booleans(),
    )
    return Course(
        title=draw(texts),
        language=draw(languages),
        description=draw(texts),
        credit=draw(texts),
        units=units,
        concepts=tuple(sorted(draw(some(concept)), key=lambda concept: homes.index(concept.unit))),
        tasks=draw(some(tasks)),
        resources=draw(
            some(
                st.builds(
                    Resource,
                    keys,
                    texts,
                    some(keys),
                    strings,
                    texts,
                    strings,
                    st.integers(0, 900),
                    st.integers(0, 9000),
                    texts,
                    st.integers(0, 3),
                    st.integers(0, 90),
                    some(strings),
                    st.booleans(),
                    strings,
                )
            )
        ),
        skills=draw(some(st.builds(Skill, keys, texts, texts))),
        log_only=draw(st.booleans()),
        subject=draw(strings),
        relations=draw(some(relations)),
        standards=draw(some(standards)),
    )


@pytest.fixture
def bundle(documented, make_folder, png):
    return read_course(make_folder(documented | {"images/图/a b.png": png, "lessons/margin.md": "A lesson.\n"}))


@given(course=courses())
def test_any_course_comes_back_exactly(course, png, tmp_path_factory):
    bundle, place = CourseBundle(course, {"图/a b.png": png}), tmp_path_factory.mktemp("out")
    write_course(bundle, place / "folder")
    (place / "course.zip").write_bytes(course_zip(bundle))
    for read in (read_course(place / "folder"), read_course(place / "course.zip")):
        assert (read.course, read.images) == (course, bundle.images)
        assert len(read.left_out) == len({each.file for each in course.resources} - {""})  # the bundle has no files
    assert course_from_json(json.loads(json.dumps(course_to_json(course)))) == course


def test_thousands_of_standards_are_split_over_files_and_keep_their_order(bundle, tmp_path, monkeypatch):
    monkeypatch.setattr("pathloom.formats.courses.writing.RECORDS_PER_FILE", 2)
    standards = tuple(Standard(f"s{number}", "Count.", level=Cognition.APPLY) for number in range(25))
    write_course(replace(bundle, course=replace(bundle.course, standards=standards)), tmp_path)
    assert (tmp_path / "standards/013.yaml").read_text() == "- key: s24\n  statement: Count.\n  level: apply\n"
    assert read_course(tmp_path).course.standards == standards


def test_the_folder_is_laid_out_as_documented(bundle, tmp_path):
    write_course(bundle, tmp_path)
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {
        "course.yaml",
        "lessons/margin.md",
        "tasks/001-costs.yaml",
        "resources.yaml",
        "images/图/a b.png",
    }
    assert "\n  concepts: [break-even]\n  level: 2\n" in (tmp_path / "tasks/001-costs.yaml").read_text(encoding="utf-8")


def test_a_folder_that_holds_anything_is_left_as_it_is(bundle, make_folder):
    folder = make_folder({"course.yaml": "mine"})
    for target in (folder, folder / "course.yaml"):
        with pytest.raises(InputError, match="new or empty folder"):
            write_course(bundle, target)
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_an_empty_git_repository_can_be_written_into(bundle, make_folder):
    folder = make_folder({".git/HEAD": "ref"})
    write_course(bundle, folder)
    assert (read_course(folder), (folder / ".git/HEAD").read_text()) == (bundle, "ref")


def test_an_images_name_cannot_lead_out_of_the_folder(bundle, png, tmp_path):
    with pytest.raises(InputError, match="short name"):
        write_course(replace(bundle, images={"../../a.png": png}), tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_json_of_a_later_format_is_refused(bundle):
    with pytest.raises(InputError, match="newer version"):
        course_from_json(course_to_json(bundle.course) | {"format": 2})
