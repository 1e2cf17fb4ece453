from dataclasses import replace

import pytest

from pathloom.engine.course import (
    Concept,
    Course,
    Mistake,
    Option,
    Parameter,
    Relation,
    RelationKind,
    Resource,
    Standard,
    Task,
    TaskKind,
    Text,
    Unit,
)
from pathloom.engine.graph.checks import check_course, check_task

MARGIN = Concept("margin", Text("Margin"), "costs", Text("Lesson"))
PRICE = Concept("price", Text("Pricing"), "costs", Text("Lesson"), ("margin",))
TASK = Task(
    "t",
    TaskKind.NUMERIC,
    ("margin", "price"),
    1,
    Text("{{x}}?"),
    parameters=(Parameter("x", low=1, high=9),),
    answer="x",
)
COURSE = Course(Text("Money"), units=(Unit("costs", Text("Costs")),), concepts=(MARGIN, PRICE), tasks=(TASK,))


def with_price(**change):
    return {"concepts": (MARGIN, replace(PRICE, **change))}


def choice(*texts, correct=(0,), kind=TaskKind.SINGLE):
    return {"kind": kind, "options": tuple(Option(f"o{n}", Text(t), n in correct) for n, t in enumerate(texts))}


def test_a_sound_course_has_no_problems():
    assert check_course(COURSE, []) == []


def test_drafts_make_one_piece_of_advice():
    tasks = tuple(replace(TASK, key=f"t{number}", draft=True) for number in range(5))
    [problem] = check_course(replace(COURSE, tasks=tasks, **with_price(draft_lesson=True)), [])
    assert not problem.blocking
    assert "Lessons: 1. Tasks: 5." in problem.message


def test_a_course_of_logs_needs_no_tasks():
    assert check_course(replace(COURSE, tasks=(), log_only=True), []) == []


@pytest.mark.parametrize(
    ("change", "place", "words"),
    [
        ({"title": Text(" ")}, ("course", ""), "no title"),
        ({"concepts": (MARGIN,) * 5001}, ("course", ""), "at most 5000 concepts"),
        (
            {"concepts": (replace(MARGIN, prerequisites=("price",)), PRICE)},
            ("concept", "margin"),
            "Margin → Pricing → M",
        ),
        (with_price(prerequisites=("gone",)), ("concept", "price"), "Concept “Pricing”: Its prerequisite “gone” does"),
        (with_price(prerequisites=("margin", "margin")), ("concept", "price"), "twice"),
        (with_price(standards=("gone",)), ("concept", "price"), "standard “gone”"),
        ({"relations": (Relation("price", RelationKind.PART_OF, "gone"),)}, ("course", ""), "concept “gone”"),
        ({"relations": (Relation("price", RelationKind.KIND_OF, "price"),)}, ("course", ""), "to itself"),
        ({"relations": (Relation("price", RelationKind.RELATED, "margin", 80),)}, ("course", ""), "between 0 and 1"),
        ({"standards": (Standard("s", "Add."), Standard("s", "Count."))}, ("course", ""), "Two standards"),
        (with_price(unit="gone"), ("concept", "price"), "unit “gone”"),
        (with_price(skills=("gone",)), ("concept", "price"), "skill “gone”"),
        (with_price(importance=0), ("concept", "price"), "importance"),
        (with_price(table=(0.5,)), ("concept", "price"), "one for each state"),
        (with_price(table=(0.5, float("nan"))), ("concept", "price"), "between 0 and 1"),
        (with_price(table=(0, 0)), ("concept", "price"), "cannot be mastered"),
        (with_price(lesson=Text("a", {"de": "![x](images/de.png)"})), ("concept", "price"), "“de.png” is missing"),
        (with_price(lesson=Text("a" * 100_001)), ("concept", "price"), "at most 100000"),
        ({"tasks": (TASK, TASK)}, ("task", "t"), "more than once"),
        ({"tasks": (replace(TASK, concepts=("margin", "price", "gone")),)}, ("task", "t"), "concept “gone”"),
        (
            {"tasks": (replace(TASK, held_out=True), replace(TASK, key="u", concepts=("margin",)))},
            ("concept", "price"),
            "no task for practice",
        ),
        ({"resources": (Resource("r", Text("R"), ()),)}, ("resource", "r"), "link or a text"),
        ({"resources": (Resource("r", Text("R"), (), file="a.pdf", level=4),)}, ("resource", "r"), "level"),
        ({"resources": (Resource("r", Text("R"), (), file="a.pdf", page=-1),)}, ("resource", "r"), "below 0"),
        ({"resources": (Resource("r", Text("R"), (), "javascript:go()"),)}, ("resource", "r"), "https://"),
    ],
)
def test_a_fault_blocks_publishing_and_says_where_it_is(change, place, words):
    [problem] = check_course(replace(COURSE, **change), [])
    assert (problem.blocking, (problem.kind, problem.key)) == (True, place)
    assert words in problem.message


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (with_price(lesson=Text()), "no lesson"),
        (with_price(table=(0.8, 0.1)), "lowers the chance"),
        (with_price(lesson=Text("![x](https://example.org/a.png)")), "will not show"),
        ({"units": (*COURSE.units, Unit("later", Text("Later")))}, "no concepts"),
        ({"tasks": (replace(TASK, mistakes=(Mistake("x * x", Text("no")),)),)}, "right. This happens with x = 1."),
    ],
)
def test_advice_does_not_block(change, words):
    [problem] = check_course(replace(COURSE, **change), [])
    assert not problem.blocking
    assert words in problem.message


def test_images_are_found_as_markdown_finds_them():
    lesson = Text("![a](images/a%20b.png 'title') `![b](images/code.png)` ![c][ref]\n\n[ref]: ../images/图.png")
    course = replace(COURSE, **with_price(lesson=lesson))
    assert check_course(course, ["a b.png", "图.png"]) == []
    assert len(check_course(course, [])) == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"key": "a b"}, "letters, digits"),
        ({"key": "k" * 101}, "1 to 100"),
        ({"prompt": Text()}, "no question"),
        ({"concepts": ()}, "no concept"),
        ({"level": 4}, "1, 2 or 3"),
        ({"answer": ""}, "no answer"),
        ({"tolerance": -1}, "tolerance"),
        ({"answer": "0 / (x - 7)"}, "x = 7"),
        ({"answer": "x / 3"}, "Widen the tolerance"),
        ({"hints": (Text("{{y}}"),)}, "no parameter “y”"),
        ({"hints": (Text("{{x:d}}"),)}, ":.2f"),
        ({"hints": (Text("h"),) * 51}, "at most 50"),
        ({"parameters": (Parameter("x", low=2, high=1),)}, "low to high"),
        ({"parameters": (Parameter("x", high=1, step=0),)}, "step above 0"),
        ({"parameters": (Parameter("unit-cost", (1,)),)}, "cannot name a parameter"),
        ({"parameters": (Parameter("x", high=10**9), Parameter("y", high=10**9)), "answer": "0 / (x + y)"}, "y = 0"),
        ({"kind": TaskKind.TEXT}, "accepted answer"),
        (choice("a", "b", kind=TaskKind.NUMERIC), "cannot have options"),
        (choice("a"), "two options"),
        (choice("a", "b", correct=(0, 1)), "Exactly one"),
        (choice("a", "b", correct=(), kind=TaskKind.MULTIPLE), "At least one"),
        (choice("a", "b", kind=TaskKind.MATCHING), "needs a match"),
        (choice("{{x * 2}}", "{{x + 6}}"), "Two options read “12”. This happens with x = 6."),
    ],
)
def test_a_task_that_cannot_be_answered_is_blocked(change, words):
    [problem] = check_task(replace(TASK, **change))
    assert problem.blocking
    assert words in problem.message


@pytest.mark.parametrize(
    ("one", "other", "twins"),
    [
        ("TRUE", "True", True),
        ("NO", "No", True),
        ("A random  sample.", "a random sample", True),
        ("The mean, $$X$$.", "the mean, $$X$$", True),
        (r"$$\Sigma$$", r"$$\sigma$$", False),
        ("`True`", "`true`", False),
        ("5 Mg", "5 mg", False),
        ("1.5", "15", False),
    ],
)
def test_options_that_differ_only_in_case_or_a_final_stop_get_advice(one, other, twins):
    problems = check_task(replace(TASK, parameters=(), **choice(one, other)))
    assert [(each.blocking, "letter case" in each.message) for each in problems] == [(False, True)] * twins
