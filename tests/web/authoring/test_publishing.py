import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pathloom.engine.course import Option, Parameter, TaskKind, Text
from pathloom.web.authoring.fairness import Likeness, likeness
from pathloom.web.courses.api import Question, Reader
from pathloom.web.learning.api import LogRow
from tests.web.school import respond, serve, task

B_IS_RIGHT = {"options-0-correct": None, "options-1-correct": "on"}


def corrected_scores():
    return list(LogRow.objects.exclude(correction=None).values_list("correction__score", flat=True))


def test_blocking_problems_are_named_linked_and_stop_publishing(editor, set_fields):
    assert (
        "Costs → Margin → Break-even → Costs" in editor.open("concept", "costs").send(prerequisites="break-even").text
    )
    editor.open("new_concept").send(title="Bare")
    set_fields("task", "pitch-text", concepts=("nowhere",))
    page = editor.open("publish")
    cycle, bare, dangling = page.response.context["problems"]
    assert ("Costs → Margin → Break-even → Costs" in cycle["text"], cycle["url"]) == (
        True,
        editor.url("concept", "costs"),
    )
    assert "cannot be mastered" in bare["text"]
    assert "Prompt of pitch-text" in dangling["text"]
    assert "nowhere (does not exist)" in editor.visit(dangling["url"]).text
    assert "cannot be published" in page.send(revision=editor.course.revision).text
    assert editor.course.versions.count() == 1


@pytest.mark.parametrize(("ticked", "scores"), [(True, [1]), (False, [])])
def test_a_fixed_key_is_previewed_and_regraded_if_ticked(school, editor, ticked, scores):
    respond(serve(school.student, "costs-1"), "b")
    editor.open("task", "costs-1").send(B_IS_RIGHT)
    page = editor.open("publish")
    assert re.search(r"Old key.*Option A.*New key.*Option B.*Answers that gain: 1\..*Spring term", page.text, re.DOTALL)
    assert (page.fields["regrade"], corrected_scores()) == (["costs-1"], [])
    for _click in range(2):
        page.send({} if ticked else {"regrade": None})
    school.klass.refresh_from_db()
    assert (school.klass.version.number, corrected_scores()) == (2, scores)


def test_answers_to_an_earlier_wording_are_not_regraded_by_default(school, editor):
    respond(serve(school.student, "costs-1"), "a")
    editor.open("task", "costs-1").send(prompt="The opposite question")
    editor.open("publish").send()
    editor.open("task", "costs-1").send(B_IS_RIGHT)
    page = editor.open("publish")
    assert "earlier wording" in page.text
    assert "regrade" not in page.fields


def test_a_draft_changed_since_the_preview_is_neither_published_nor_discarded(editor, colleague):
    editor.open("unit", "money").send(title="Cash")
    publishing, discarding = editor.open("publish"), editor.open("restore", 1)
    colleague.open("unit", "people").send(title="Teams")
    assert "Not published" in publishing.send().text
    assert "changed the draft meanwhile" in discarding.send().text
    assert (editor.course.versions.count(), editor.draft.units[1].title.main) == (1, "Teams")


def test_discarding_brings_back_the_published_version(school, editor):
    editor.open("remove", "unit", "money").send()
    editor.open("restore", 1).send()
    assert editor.draft == school.klass.content
    assert "Everything is published" in editor.open("publish").text


def test_a_version_lists_what_it_changed(editor):
    editor.open("concept", "margin").send(lesson="Lesson on <profit>", prerequisites=None)
    editor.post("move", "unit", move="up people money")
    editor.open("publish").send()
    text = editor.open("version", 2).text
    for change in ("<del>margin</del><ins>&lt;profit&gt;</ins>", "<del>Costs</del>", "Their order"):
        assert change in text


def test_the_preview_plays_the_draft_and_writes_nothing(editor, set_fields):
    drafted = set_fields(
        "task", "pitch-numeric", prompt=Text("Thrice {{n}}?"), answer="3 * n", feedback=Text("Not {{n}}")
    )
    with CaptureQueriesContext(connection) as queries:
        page = editor.open("preview_task", "pitch-numeric")
        number = int(re.search(r"Thrice (\d+)", page.text)[1])
        page = page.send(do="hint", answer="about")
        assert ("First hint" in page.text, "Second hint" in page.text, page.fields["answer"]) == (
            True,
            False,
            ["about"],
        )
        page = page.send(do="check").send(do="check", answer=number)
        assert (f"Not {number}" in page.text, "Solution of" in page.text) == (True, False)
        page = page.send(do="check", answer=3 * number)
    assert (page.response.context["mark"].score, drafted.solution.main in page.text) == (1, True)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert len({editor.open("preview_task", "pitch-numeric").fields["seed"][0] for _visit in range(3)}) == 3


def test_the_preview_goes_from_lesson_to_task_to_task_in_her_language(editor):
    page = editor.open("preview_concept", "costs", language="zh-hans")
    assert "<h1>成本</h1>" in page.text
    page = editor.open("preview_task", "costs-1", language="zh-hans")
    task = editor.task("costs-1")
    token = Question(task, int(page.fields["seed"][0]), Reader(0)).token(task.options[0])
    page = page.send(do="check", answer=token)
    assert editor.url("preview_task", "costs-2") + "?language=zh-hans" in page.text


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Which cost is fixed?", "Which  cost is\nfixed?", Likeness.SAME),
        ("Whcih cost is fixd", "Which cost is fixed?", Likeness.SPELLING),
        ("Is it seperate, teh cost?", "is it separate the cost?", Likeness.SPELLING),
        ("Which cost is fixed?", "Which cost is not fixed?", Likeness.OTHER),
        ("Is it now fixed?", "Is it not fixed?", Likeness.OTHER),
        ("A rent of 1.50", "A rent of 150", Likeness.OTHER),
        ("A rent of .5", "A rent of 5", Likeness.OTHER),
        ("A change of -5", "A change of 5", Likeness.OTHER),
        ("A typical firm", "A atypical firm", Likeness.OTHER),
        ("The employer pays", "The employee pays", Likeness.OTHER),
        ("A micro trend", "A macro trend", Likeness.OTHER),
        ("Name the cost", "Name the costs", Likeness.OTHER),
        ("Take {{rent}}", "Take {{rents}}", Likeness.OTHER),
        ("哪个是固定成本", "哪个不是固定成本", Likeness.OTHER),
    ],
)
def test_a_typo_leaves_a_question_the_same_and_a_small_change_of_meaning_does_not(before, after, expected):
    old = task("t", "c", prompt=Text(before))
    assert likeness(old, replace(old, prompt=Text(after)), {"cost"}) is expected


def numeric(margin="price - cost", price="cost + 2", cost=(1, 2), **fields):
    parameters = (Parameter("cost", cost), Parameter("price", formula=price), Parameter("gross", formula="price * 2"))
    parameters += (Parameter("margin", formula=margin),)
    return task(
        "t", "c", TaskKind.NUMERIC, prompt=Text("{{gross:.2f}}?"), parameters=parameters, answer="margin", **fields
    )


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (numeric(margin="price + cost"), Likeness.SAME),
        (numeric(cost=(1, 2, 3)), Likeness.SAME),
        (numeric(tolerance=0.5), Likeness.SAME),
        (numeric(price="cost + 3"), Likeness.OTHER_NUMBERS),
        (numeric(unit=Text("thousands")), Likeness.OTHER),
    ],
)
def test_a_derived_parameter_is_a_fair_fix_only_if_no_student_saw_it(new, expected):
    assert likeness(numeric(), new, ()) is expected


def test_an_option_that_nobody_was_offered_cannot_fairly_be_the_answer():
    old = task("t", "c")
    assert likeness(old, replace(old, options=(*old.options, Option("e", Text("E")))), ()) is Likeness.SAME
    assert likeness(old, replace(old, options=(*old.options, Option("e", Text("E"), True))), ()) is Likeness.OTHER
    assert likeness(old, replace(old, options=old.options[1:]), ()) is Likeness.OTHER
