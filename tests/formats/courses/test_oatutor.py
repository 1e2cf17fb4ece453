import json
import re
import tarfile

import pytest

from pathloom.engine.course import Task, TaskKind, Text
from pathloom.engine.graph.checks import check_course
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.tasks.marking import check_response, mark, right_response
from pathloom.errors import InputError
from pathloom.formats.courses.oatutor_text import numeric_key, to_markdown
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.writing import write_course
from pathloom.formats.markdown import render_markdown

LONG_SKILL = "a_very_long_skill_" * 9
STEP = {"stepTitle": "How many?", "stepAnswer": ["$$4$$"], "problemType": "TextBox", "answerType": "arithmetic"}


@pytest.fixture
def read(make_folder, png):
    """Reads a course of one problem. Its first step is the test's, and the second is always sound."""

    def read_with(step=None, hints=(), skills=("mean",)):
        objectives = dict.fromkeys(["mean", "mean?", LONG_SKILL, "https://example.org/3_4_tables"], 0.85)
        lessons = [{"id": "L1", "name": "Lesson 1", "topics": "Centre", "learningObjectives": objectives}]
        files = {
            "coursePlans.json": [{"courseName": "Stats", "lessons": lessons}],
            "skillModel.json": {"p.1a": skills, "p.1b": ["mean"]},
            "content-pool/p.1/p.1.json": {"body": "Count.", "license": "https://example.org/by <CC BY>"},
            "content-pool/p.1/steps/p.1a/p.1a.json": STEP | (step or {}),
            "content-pool/p.1/steps/p.1a/tutoring/p.1aDefaultPathway.json": hints,
            "content-pool/p.1/steps/p.1b/p.1b.json": STEP,
        }
        files = {path: json.dumps(content) for path, content in files.items()}
        return read_course(make_folder(files | {"content-pool/p.1/figures/figure1.gif": png}))

    return read_with


@pytest.fixture(scope="module")
def archive(public_data):
    return public_data / "curriculum" / "oatutor" / "introductory-stats.tar.gz"


@pytest.fixture(scope="module")
def statistics(archive):
    return read_course(archive)


def test_a_step_becomes_a_task_with_its_figure_and_credit(read, png):
    bundle = read({"choices": None, "stepBody": r"See\n##figure1.gif"})
    task = bundle.course.task_by_key["p-1a"]
    assert task.prompt.main == "Count.\n\nHow many?\n\nSee\n\n![Figure](images/p.1-figure1.gif)"
    assert (task.answer, task.credit) == ("4", "CC BY (https://example.org/by)")
    assert bundle.images == {"p.1-figure1.gif": png}
    assert bundle.course.units[0].title.main == "Lesson 1: Centre"


def test_odd_skill_names_give_valid_distinct_keys(read):
    bundle = read(skills=["mean?", LONG_SKILL, "https://example.org/3_4_tables"])
    assert len(bundle.course.concept_by_key) == 4
    assert bundle.course.concept_by_key["tables"].title.main == "Tables"
    assert not any(problem.blocking for problem in check_course(bundle.course, []))


def test_a_repeated_choice_is_offered_once(read):
    step = {"problemType": "MultipleChoice", "choices": ["$$4$$", "$$5$$", "$$4$$"]}
    options = read(step).course.task_by_key["p-1a"].options
    assert [(option.text.main, option.correct) for option in options] == [("4", True), ("5", False)]


def test_scaffolds_become_hints_that_never_give_the_key_away(read):
    hints = [
        {"title": "Sum", "text": "Add.", "hintAnswer": ["$$8$$"], "subHints": [{"text": "Use both."}]},
        {"text": "Halve.", "hintAnswer": ["$$4$$"], "choices": ["4", "2"]},
        {"text": "Check."},
    ]
    task = read(hints=hints).course.task_by_key["p-1a"]
    assert [hint.main for hint in task.hints] == [
        "**Sum**\n\nAdd.\n\nUse both.",
        "Answer to the last hint: 8\n\nHalve.\n\n- 4\n- 2",
        "Check.",
    ]
    assert "Halve.\n\nAnswer: 4" in task.solution.main


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"step": {"stepBody": "##figure2.gif"}}, "figure2.gif is missing"),
        ({"step": {"stepAnswer": ["$$2x+1$$"]}}, "neither a number nor plain words"),
        ({"step": {"stepAnswer": None}}, "stepAnswer"),
        ({"step": {"stepTitle": "Add @{a}."}}, "variables"),
        ({"step": {"problemType": "MatrixInput"}}, "MatrixInput"),
        ({"step": {"problemType": "MultipleChoice", "choices": ["1", "2"]}}, "Exactly one option"),
        ({"skills": []}, "No lesson teaches"),
    ],
)
def test_a_step_that_cannot_be_played_is_listed_with_its_reason(read, change, reason):
    bundle = read(**change)
    assert list(bundle.course.task_by_key) == ["p-1b"]
    assert re.match(rf"Step p\.1a: .*{reason}", bundle.left_out[0])


def test_a_missing_index_file_is_named(make_folder):
    with pytest.raises(InputError, match=r"skillModel\.json is missing"):
        read_course(make_folder({"coursePlans.json": "[]"}))


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        (r"One\nTwo $$a \neq \nu$$", "One\n\nTwo $$a \\neq \\nu$$"),
        ("$$1$$. Take $$52$$ $$right-tailed$$ cards", r"1\. Take 52 right-tailed cards"),
        ("a*b*c costs $5 $$+$$ $$x$$", r"a\*b\*c costs $5 $$+$$ $$x$$"),
    ],
)
def test_plain_text_stays_plain_and_formulas_stay_formulas(text, markdown):
    assert to_markdown(text, str) == markdown


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (r"$$\frac{1}{3}$$", ["1/3", "2/6", "0.33", "33.3%"], ["0.3", "0.34"]),
        (r"$$\frac{300}{401}$$", ["300/401", "0.748"], ["301/401"]),
        (r"$$\sqrt{\frac{1-0.0128}{{0.0128}^2}}$$", ["77.62"], ["77.7"]),
        (r"$$2\sqrt{2}$$", ["2.83"], ["2"]),
        ("$$0.2777$$", ["10/36", "0.2778"], ["0.2775"]),
        ("$$0.5$$", ["1/2"], ["0.46"]),
        ("$$1,200$$", ["1200"], ["1200.1"]),
    ],
)
def test_a_fairly_rounded_answer_counts(answer, right, wrong):
    formula, tolerance = numeric_key(answer)
    task = Task("t", TaskKind.NUMERIC, (), 1, Text(), answer=formula, tolerance=tolerance)
    assert [mark(task, {}, typed).score for typed in right + wrong] == [1] * len(right) + [0] * len(wrong)


def test_the_statistics_course_imports_with_the_rest_listed(statistics):
    listed = [line for line in statistics.left_out if line.startswith("Step ")]
    assert len(statistics.course.tasks) >= 0.95 * 574
    assert len(statistics.course.tasks) + len(listed) == 574
    assert "CC BY 4.0" in statistics.course.credit.main
    assert [problem for problem in check_course(statistics.course, statistics.images) if problem.blocking] == []


def test_each_steps_answer_in_the_source_is_marked_right(archive, statistics):
    with tarfile.open(archive) as files:
        steps = [
            json.load(files.extractfile(file)) for file in files if re.search(r"/steps/[^/]+/[^/]+\.json", file.name)
        ]
    answers = {step["id"].replace(".", "-"): step["stepAnswer"][0].replace("$$", "") for step in steps}
    for task in statistics.course.tasks:
        answer, response = answers[task.key], right_response(task, {})
        if task.kind == TaskKind.SINGLE:
            [text] = [option.text.main for option in task.options if option.key == response]
            assert re.findall(r"[^\W_]+", text.lower()) == re.findall(r"[^\W_]+", answer.lower())
        elif "sqrt" not in answer:
            response = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", answer)
        check_response(task, response)
        assert mark(task, {}, response).score == 1, task.key


def test_every_question_renders_with_no_latex_left_over(statistics):
    for task in statistics.course.tasks:
        for text in texts_of((task.prompt, task.options)):
            assert not re.search(r"\\|\$\$|<code>", render_markdown(text, image_url=str)), task.key


def test_hints_render_unless_the_source_leaves_a_formula_open(statistics):
    hints = {hint.main for task in statistics.course.tasks for hint in task.hints}
    broken = [hint for hint in hints if re.search(r"\\n|\$\$|<code>", render_markdown(hint, image_url=str))]
    assert len(hints) > 1000
    assert all(r"\bar{x$$" in hint for hint in broken)


def test_the_statistics_course_round_trips_through_a_folder(statistics, tmp_path):
    write_course(statistics, tmp_path)
    assert read_course(tmp_path).course == statistics.course


def test_a_step_carries_what_earlier_steps_defined_but_not_their_answers(statistics):
    first, fifth = (statistics.course.task_by_key[f"a0ec58fterminology2{step}"].prompt.main for step in "ae")
    assert "the first number is prime" in fifth and fifth.endswith("P(B)?")
    assert "(2,1)" not in fifth
    assert "earlier parts" not in first


def test_earlier_parts_are_a_short_list_that_says_each_definition_once(statistics):
    prompt = statistics.course.task_by_key["a0ec58fterminology1h"].prompt.main
    assert "You may need what they define" in prompt
    assert re.findall(r"(?m)^> - (.*)", prompt) == [
        "What is the sample space, S?",
        "Let event A $$=$$ the even numbers and event B $$=$$ numbers greater than 13.",
        "What is P(A OR B)?",
    ]


def test_a_right_answer_that_is_offered_twice_becomes_one_option(statistics):
    tasks = statistics.course.task_by_key
    for key, right in (("a4e19abfacts10a", "True"), ("a4e19abfacts11a", "False"), ("a4e19abfacts12a", "False")):
        assert {each.text.main: each.correct for each in tasks[key].options} == {
            "True": False,
            "False": False,
            right: True,
        }
    for key, count, end in (("aa9eca4stat8c", 2, "in the population"), ("a2c7986stat11a", 4, "Stratified sampling")):
        (right,) = (each for each in tasks[key].options if each.correct)
        assert len(tasks[key].options) == count and right.text.main.endswith(end)


def test_choices_that_differ_in_the_case_of_a_symbol_stay_apart(read):
    choices = ["$$X+1$$", "$$x+1$$", "P(A)", "P(a)"]
    task = read({"problemType": "MultipleChoice", "choices": choices, "stepAnswer": ["$$x+1$$"]}).course.tasks[0]
    assert [each.correct for each in task.options] == [False, True, False, False]
