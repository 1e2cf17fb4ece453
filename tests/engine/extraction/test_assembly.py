from dataclasses import replace

from pathloom.engine.course import Concept, Relation, RelationKind, Standard, Task, TaskKind, Text, Unit
from pathloom.engine.extraction.assembly import assemble
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Alignment, Draft, Found
from pathloom.engine.graph.checks import check_course

MEANINGS = {
    "asset": "something of value that a business owns",
    "loan": "money borrowed from a bank and paid back",
    "dividend": "a share of profit paid out to the owners",
    "invoice": "a written request for payment after a sale",
}
BEFORE = RelationKind.PREREQUISITE
DRAFT = Draft(
    units=(Unit("money", Text("Money")), Unit("buzz", Text("Buzzwords"))),
    concepts=(
        *(Found(Concept(key, Text(key), "money", definition=text), 0.9) for key, text in MEANINGS.items()),
        Found(Concept("synergy", Text("synergy"), "buzz"), 0.4),
    ),
    relations=(
        Relation("asset", BEFORE, "loan", 0.9),
        Relation("loan", BEFORE, "asset", 0.6),
        Relation("invoice", BEFORE, "dividend", 0.2),
        Relation("synergy", BEFORE, "invoice", 0.9),
    ),
    merges=(),
    alignments=(Alignment("loan", "s", 0.9, ""), Alignment("asset", "s", 0.1, ""), Alignment("loan", "gone", 1, "")),
    terms=(),
)


def assembled(**options):
    return assemble(DRAFT, Corpus([]), title="Money", subject="business", **options)


def test_the_course_is_playable_with_only_confident_links_that_agree():
    course = assembled(standards=[Standard("s", "Compare loans.")]).course
    assert [problem for problem in check_course(course, []) if problem.blocking] == []
    assert {each.key: each.prerequisites for each in course.concepts if each.prerequisites} == {"loan": ("asset",)}
    assert {each.key: each.standards for each in course.concepts if each.standards} == {"loan": ("s",)}
    assert course.subject == "business"


def test_a_concept_with_no_task_is_left_out_with_its_unit_and_listed():
    course, [lack], _doubted = assembled()
    assert (list(course.index), list(course.unit_by_key)) == (list(MEANINGS), ["money"])
    assert lack.concept.key == "synergy" and "left out" in lack.reason


def test_a_question_goes_under_its_best_concept_or_is_left_out():
    question = Task("q", TaskKind.NUMERIC, (), 1, Text("A loan of 100 costs 5% a year. How much is that?"), answer="5")
    stray = replace(question, key="stray", prompt=Text("What is 2 + 3?"))
    course = assembled(questions=[question, stray, replace(question, answer="5.0")]).course
    assert [(task.key, task.concepts) for task in course.tasks if not task.draft] == [
        ("q", ("loan",)),
        ("q-2", ("loan",)),
    ]


def test_a_doubted_concept_is_left_out_and_counted_unless_it_is_wanted():
    draft = replace(
        DRAFT, concepts=tuple(replace(f, score=0.05) if f.concept.key == "loan" else f for f in DRAFT.concepts)
    )
    question = Task("q", TaskKind.NUMERIC, (), 1, Text("A loan of 100 costs 5% a year. How much is that?"), answer="5")
    outcomes = [
        assemble(draft, Corpus([]), title="Money", subject="business", **options)
        for options in ({}, {"least_score": 0}, {"questions": [question]}, {"least_score": 0.95})
    ]
    assert [("loan" in each.course.index, each.doubted) for each in outcomes] == [(False, 1), *[(True, 0)] * 3]
