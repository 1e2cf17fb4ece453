import re
from collections import Counter
from statistics import fmean

import pytest

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import TaskKind
from pathloom.engine.graph.checks import check_course
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.tasks.marking import check_response, describe_key, mark, right_response
from pathloom.engine.tasks.variants import draw_values, fill
from pathloom.formats.courses.reading import read_course
from pathloom.formats.markdown import render_markdown


@pytest.fixture(scope="module")
def bundle():
    return read_course(BUILT_IN_COURSE)


@pytest.fixture(scope="module")
def course(bundle):
    return bundle.course


def test_the_course_is_read_whole_and_can_be_published(bundle):
    assert bundle.left_out == []
    assert [problem.message for problem in check_course(bundle.course, bundle.images) if problem.blocking] == []


def test_there_are_forty_concepts_each_with_a_lesson(course):
    assert len(course.concepts) >= 40
    assert [concept.key for concept in course.concepts if not concept.lesson] == []


def test_each_concept_has_six_practice_tasks_over_the_three_levels(course):
    levels = {key: [task.level for task in tasks] for key, tasks in course.practice_tasks.items()}
    assert {key: found for key, found in levels.items() if len(found) < 6 or set(found) != {1, 2, 3}} == {}


def test_a_third_of_the_tasks_ask_a_different_question_each_time(course):
    def varies(task):
        shown = (task.prompt.main, *(option.text.main for option in task.options))
        return len({fill(" ".join(shown), draw_values(task, seed)) for seed in range(10)}) > 1

    assert 3 * sum(map(varies, course.tasks)) >= len(course.tasks)


def test_each_concept_has_two_level_one_tasks_whose_answer_cannot_be_remembered(course):
    """A stuck student stays on level 1, so she meets these tasks again and again."""

    def answer_varies(task):
        answers = Counter(describe_key(task, draw_values(task, seed)) for seed in range(100))
        return max(answers.values()) <= 60

    counts = {
        concept.key: sum(task.level == 1 and answer_varies(task) for task in course.practice_tasks[concept.key])
        for concept in course.concepts
    }
    assert {key: count for key, count in counts.items() if count < 2} == {}


def test_all_six_types_occur(course):
    assert {task.kind for task in course.tasks} == set(TaskKind)


def test_every_competence_and_roll_up_skill_has_concepts(course):
    taught = {key for concept in course.concepts for key in concept.skills}
    groups = Counter(skill.group.main for skill in course.skills if skill.key in taught)
    assert groups == {"EntreComp": 15, "Ability": 3, "Behaviour": 3}


def test_each_tasks_own_key_is_accepted_and_marked_right(course):
    for task in course.tasks:
        for seed in range(5):
            values = draw_values(task, seed)
            check_response(task, right_response(task, values))
            assert mark(task, values, right_response(task, values)).score == 1, task.key


def test_all_text_renders_with_no_placeholder_or_latex_left_over(course):
    parts = [(task, draw_values(task, 0)) for task in course.tasks]
    for part, values in parts + [(part, {}) for part in course.concepts + course.resources]:
        for text in filter(None, texts_of(part)):
            assert not re.search(r"\{\{|\$\$|\\", render_markdown(fill(text, values), image_url=str)), part.key


@pytest.mark.parametrize("kind", [TaskKind.SINGLE, TaskKind.MULTIPLE])
@pytest.mark.parametrize(
    "appeal",
    [lambda position, text: len(text), lambda position, text: -len(text), lambda position, text: -position],
    ids=["longest", "shortest", "first"],
)
def test_picking_by_looks_does_no_better_than_chance_plus_ten_points(course, kind, appeal):
    """Options are taken as written, before any shuffling. A tie is broken at random."""

    def hit_rate(task):
        values = draw_values(task, 0)
        appeals = [appeal(n, fill(option.text.main, values)) for n, option in enumerate(task.options)]
        return fmean(option.correct for option, own in zip(task.options, appeals, strict=True) if own == max(appeals))

    tasks = [task for task in course.tasks if task.kind == kind]
    chance = fmean(fmean(option.correct for option in task.options) for task in tasks)
    assert fmean(map(hit_rate, tasks)) <= chance + 0.1
