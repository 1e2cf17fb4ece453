import re
from statistics import fmean

import pytest

from pathloom.content import SAMPLE_THEME_COURSE
from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import TaskKind
from pathloom.engine.graph.checks import check_course
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.library.questions import ConceptNames
from pathloom.engine.tasks.marking import mark, right_response
from pathloom.engine.themes.theme import Goal
from pathloom.formats.courses.reading import read_course
from pathloom.formats.markdown import render_markdown

SUBJECTS = {"Biology", "Chemistry", "Geography", "Mathematics", "History", "Literature"}
WAYS = set(Goal) - {Goal.OVERVIEW}


@pytest.fixture(scope="module")
def bundle():
    return read_course(SAMPLE_THEME_COURSE)


@pytest.fixture(scope="module")
def course(bundle):
    return bundle.course


def test_the_sample_is_read_whole_and_needs_no_advice(bundle):
    assert bundle.left_out == []
    assert [problem.message for problem in check_course(bundle.course, bundle.images)] == []


def test_it_says_that_a_model_wrote_it_and_that_its_standards_are_a_sample(course):
    assert "Model-written" in str(course.credit)
    assert {each.framework for each in course.standards} == {"Pathloom sample standards (not official)"}


def test_each_subject_has_five_concepts_and_bridges_to_three_others(course):
    atlas = join_courses({"peas": course})
    assert set(atlas.subjects) == SUBJECTS
    ends = [{atlas.topics[link.head].subject, atlas.topics[link.tail].subject} for link in atlas.links]
    for subject in SUBJECTS:
        assert sum(concept.subject == subject for concept in course.concepts) >= 5
        assert len({other for pair in ends if subject in pair for other in pair} - {subject}) >= 3, subject


def test_each_concept_has_a_lesson_a_task_at_each_level_and_a_chinese_name(course):
    names = ConceptNames(course)
    for concept in course.concepts:
        assert len(concept.lesson.main.split()) >= 45, concept.key
        assert {task.level for task in course.practice_tasks[concept.key]} == {1, 2, 3}, concept.key
        assert re.search(r"[一-鿿]", concept.aliases[0]), concept.key
        assert {names.find(alias).key for alias in concept.aliases} == {concept.key}


def test_many_concepts_can_be_reached_from_peas_only_by_their_links(course):
    naming = [bool(re.search(r"\bpeas?\b", f"{each.definition} {each.lesson}", re.I)) for each in course.concepts]
    assert 0.25 < fmean(naming) < 0.6


def test_each_task_marks_its_own_key_right_and_helps_after_a_wrong_answer(course):
    for task in course.tasks:
        assert mark(task, {}, right_response(task, {})).score == 1, task.key
        assert task.hints and task.solution, task.key
        wrong = [option for option in task.options if not option.correct]
        assert task.feedback or task.mistakes or (wrong and all(option.feedback for option in wrong)), task.key


def test_the_worked_solution_of_a_sum_reaches_its_key(course):
    for task in (task for task in course.tasks if task.kind is TaskKind.NUMERIC):
        worked = task.solution.main.replace(",", "").replace("−", "-")
        shown = re.findall(r"-?\d+(?:[./]\d+)?", worked)
        assert any(mark(task, {}, number).score == 1 for number in shown), task.key


@pytest.mark.parametrize("pick", [max, min], ids=["longest", "shortest"])
def test_picking_by_length_does_no_better_than_chance_plus_ten_points(course, pick):
    def hit_rate(task):
        length = pick(len(option.text.main) for option in task.options)
        return fmean(option.correct for option in task.options if len(option.text.main) == length)

    assert fmean(hit_rate(task) for task in course.tasks if task.kind is TaskKind.SINGLE) <= 1 / 3 + 0.1


def test_each_concept_leads_resources_for_two_ways_of_working(course):
    for each in course.resources:
        assert 0 < len(each.summary.main) <= 120 and each.level and each.minutes, each.key
        assert len(WAYS & set(each.keywords)) == 1, each.key
    for concept in course.concepts:
        keywords = {word for each in course.resources if each.concepts[0] == concept.key for word in each.keywords}
        assert len(WAYS & keywords) >= 2, concept.key


def test_all_text_renders_with_no_markup_left_over(course):
    for part in course.concepts + course.resources:
        for text in filter(None, texts_of(part)):
            assert not re.search(r"\{\{|\$\$|\\|\*", render_markdown(text, image_url=str)), part.key
