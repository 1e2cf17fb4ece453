import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.slide_decks import DECKS, accepted_course, deck_document, slides
from pathloom.engine.course import Concept, Course, Passage, Relation, RelationKind, Task, TaskKind, Text, Unit
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.keys import slug
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.merging import merge_in_course
from pathloom.engine.extraction.starters.lacking import find_lacking
from pathloom.engine.extraction.starters.writing import write_starters
from pathloom.engine.graph.checks import check_course, check_task
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.tasks.marking import mark

NOTHING = Corpus([])
MEANINGS = {
    "asset": "something of value that a business owns",
    "loan": "money borrowed from a bank and paid back",
    "dividend": "a share of profit paid out to the owners",
    "invoice": "a written request for payment after a sale",
    "break-even point": "the level of sales that just covers all costs",
}


@cache
def drafted(name):
    deck = next(each for each in DECKS if each.stem == name)
    corpus = Corpus([deck_document(deck)])
    return write_starters(accepted_course(deck), corpus), corpus


def concept(name, definition="", **fields):
    return Concept(slug(name), Text(name), "u", definition=definition, **fields)


def course_of(*concepts, **fields):
    return Course(Text("Course"), units=(Unit("u", Text("Unit")),), concepts=concepts, **fields)


def glossary(*more, **fields):
    return course_of(*(concept(*pair) for pair in MEANINGS.items()), *more, **fields)


def with_concept(course, key, **fields):
    return replace(course, concepts=tuple(replace(c, **fields) if c.key == key else c for c in course.concepts))


def family(course, key, name):
    return [task for task in course.practice_tasks[key] if task.key.startswith(f"{key}-{name}-")]


def options(task, correct):
    return {option.text.main for option in task.options if option.correct == correct}


def offered(course, key):
    return {option.text.main for task in course.practice_tasks[key] for option in task.options}


@pytest.mark.parametrize("name", [deck.stem for deck in DECKS])
def test_a_terse_deck_gives_sound_tasks_in_its_own_language_and_lists_the_rest(name):
    course, corpus = drafted(name)
    served = {each.key for each in course.concepts if each.lesson and len(course.practice_tasks[each.key]) >= 3}
    assert {lack.concept.key for lack in find_lacking(course)} == set(course.index) - served
    assert len(served) >= 0.7 * len(course.concepts)
    for task in course.tasks:
        assert check_task(task) == []
        assert task.draft and task.hints and f"{name}.pptx" in task.solution.main
        assert bool(re.search("[一-鿿]", task.hints[0].main)) == name.endswith("-zh")
        if task.kind in (TaskKind.SINGLE, TaskKind.MULTIPLE):
            assert all(option.feedback for option in task.options if not option.correct)
            assert not any(len(text) > 1 and text.lower() in task.prompt.main.lower() for text in options(task, True))
    assert write_starters(course, corpus) == course


def test_a_lesson_shows_its_slide_with_its_text_notes_and_source():
    lesson = drafted("cells")[0].concept_by_key["mitochondria"].lesson.main
    for part in ("- Mitochondria – release energy from food", "a double membrane", "(images/slide-5.png)"):
        assert part in lesson
    assert "Source: cells.pptx, slide 5." in lesson


def test_a_name_on_an_agenda_gets_nothing_and_is_listed():
    lack = next(each for each in find_lacking(drafted("cells")[0]) if each.concept.key == "cytoskeleton")
    assert (lack.lesson, lack.tasks) == (False, 0)
    assert "Give it a definition" in lack.reason


def test_steps_tables_and_bullets_have_the_slides_answers():
    course = drafted("cells")[0]
    [order] = family(course, "mitosis", "order")
    assert [each.text.main for each in order.options] == ["Prophase", "Metaphase", "Anaphase", "Telophase"]
    cell = family(course, "meiosis", "cell")[0]
    assert "“Divisions”" in cell.prompt.main
    assert (options(cell, True), options(cell, False)) == ({"Two"}, {"One"})
    point = family(drafted("rocks-zh")[0], "内力作用", "point")[0]
    assert options(point, True) == {"能量来自地球内部"}
    assert "外力作用" in next(each.feedback.main for each in point.options if each.text.main == "能量来自太阳辐射")


@pytest.mark.parametrize(("more", "keeper"), [([], "melting"), (["casting"], "casting")])
def test_a_lists_order_is_asked_once(more, keeper):
    deck = slides("a.pptx", "# Steps of casting\n1. Melting\n2. Pouring\n3. Cooling\n4. Trimming")
    course = course_of(*map(concept, ["melting", "pouring", "cooling", "trimming", *more]))
    tasks = write_starters(course, Corpus([deck])).tasks
    assert [task.concepts for task in tasks if task.kind is TaskKind.ORDERING] == [(keeper,)]


def test_what_holds_of_a_concepts_genus_is_no_wrong_option():
    assert offered(drafted("cells")[0], "osmosis").isdisjoint({"No energy needed", "High to low concentration"})


@pytest.mark.parametrize(
    "slide",
    [
        "# Rocks: three kinds\n1. Igneous\n2. Sedimentary\n3. Metamorphic",
        "# Steps with rocks\n1. First wash\n2. Then dry\n3. Finally weigh",
        "# Stages of rocks\n1. Type I\n2. Type II\n3. Type III",
    ],
)
def test_a_list_with_no_order_or_one_that_tells_it_is_not_asked_in_order(slide):
    course = write_starters(course_of(concept("rock")), Corpus([slides("a.pptx", slide)]))
    assert course.concepts[0].lesson and not course.tasks


def test_a_definition_gives_tasks_of_three_kinds_and_levels_and_any_name_may_be_typed():
    course = write_starters(with_concept(glossary(), "break-even-point", aliases=("BEP",)), NOTHING)
    tasks = course.practice_tasks["break-even-point"]
    assert {task.kind for task in tasks} == {TaskKind.SINGLE, TaskKind.TEXT, TaskKind.MATCHING}
    assert {task.level for task in tasks} == {1, 2, 3}
    [typed] = family(course, "break-even-point", "typed")
    scores = [mark(typed, {}, text).score for text in ("Breakeven point", "break even points", "bep", "point")]
    assert scores == [1, 1, 1, 0]
    assert MEANINGS["invoice"] in mark(typed, {}, "invoice").feedback[0].main
    [matching] = family(course, "break-even-point", "match")
    lesson = course.concept_by_key["break-even-point"].lesson.main.lower()
    assert all(option.match.main.lower() in lesson for option in matching.options)


def test_kinds_synonyms_and_longer_names_are_no_wrong_options():
    others = [
        concept("mortgage", "a debt secured on a house or on land"),
        concept("bridge loan", "a short debt that lasts until new funds come"),
        concept("credit", "money borrowed from a bank"),
        concept("loaning", "handing over goods for a while"),
        concept("advance", "an early payment of wages owed", aliases=("loans",)),
    ]
    course = write_starters(glossary(*others, relations=(Relation("mortgage", RelationKind.KIND_OF, "loan"),)), NOTHING)
    [term] = family(course, "loan", "term")
    assert options(term, False) <= {"Asset", "Dividend", "Invoice", "Break-even point"}


def test_a_stated_kind_is_taught_and_asked():
    relations = (Relation("patent", RelationKind.KIND_OF, "asset", 0.7),)
    patent = concept("patent", passages=(Passage("Patents last twenty years.", "law.csv"),))
    course = write_starters(glossary(patent, relations=relations), NOTHING)
    assert "“patent” is a kind of “asset”." in course.concept_by_key["patent"].lesson.main
    assert options(family(course, "patent", "kind-of")[0], True) == {"Asset"}
    doubted = write_starters(course, NOTHING, trusted=0.9)
    assert "kind of" not in doubted.concept_by_key["patent"].lesson.main and not doubted.practice_tasks["patent"]


@pytest.mark.parametrize(
    ("sentence", "clue"),
    [
        ("An audit checks the accounts of a firm for errors and fraud.", "A(n) _____ checks the accounts of a firm"),
        ("An audit checks this kind of account for errors and fraud.", None),
        ("An audit checks the accounts in [ref] for errors and fraud.", None),
        ("An audit checks the accounts, and audits expose errors and fraud.", None),
        ("Audit committees have the power to hire and dismiss a firm's accountants.", None),
        ("Banks, regulators and large investors demand reports such as an audit.", None),
    ],
)
def test_a_cloze_needs_a_sentence_that_stands_alone_and_keeps_the_answer(sentence, clue):
    corpus = Corpus([Document("book.md", "Book", (Block(BlockKind.PARAGRAPH, sentence),))])
    tasks = family(write_starters(glossary(concept("audit")), corpus), "audit", "cloze")
    assert [clue in task.prompt.main.replace("\\", "") for task in tasks] == ([True] if clue else [])


def test_a_sentence_that_gives_a_name_may_be_answered_by_typing():
    text = "A yearly check of the accounts of a firm by outsiders is called an audit."
    corpus = Corpus([Document("book.pdf", "Book", (Block(BlockKind.PARAGRAPH, text, page=7),))])
    [typed] = family(write_starters(course_of(concept("audit")), corpus), "audit", "typed")
    assert "called a(n) " in typed.prompt.main and "book.pdf, page 7" in typed.solution.main
    assert mark(typed, {}, "An audit").score == 1


def test_an_answer_that_stands_out_by_length_is_not_offered():
    long = "a long and careful check of every account that a firm keeps, made each year by someone from outside it"
    course = write_starters(glossary(concept("audit", long)), NOTHING)
    assert family(course, "audit", "term") and not family(course, "audit", "meaning")


def test_spare_concepts_serve_only_when_the_course_has_too_few():
    spare = [concept(*pair) for pair in MEANINGS.items()]
    alone = course_of(spare[0])
    assert len(write_starters(alone, NOTHING).tasks) == 1
    assert len(write_starters(alone, NOTHING, spare=spare).tasks) == 3
    full = glossary(concept("wage", "pay for each hour of work"))
    assert "Tariff" not in offered(write_starters(full, NOTHING, spare=[concept("tariff", "a tax on imports")]), "loan")


def test_a_rename_or_merge_refreshes_drafts_under_the_same_keys():
    course = write_starters(glossary(), NOTHING)
    renamed = write_starters(with_concept(course, "loan", title=Text("borrowing")), NOTHING)
    assert not re.search("loan", " ".join([*texts_of(renamed.tasks), *texts_of(renamed.concepts)]), re.IGNORECASE)
    assert [task.key for task in renamed.practice_tasks["asset"]] == [t.key for t in course.practice_tasks["asset"]]
    merged = write_starters(merge_in_course(course, "asset", "loan"), NOTHING)
    assert "Loan" not in {option.text.main for task in merged.tasks for option in task.options}
    assert not any(task.key.startswith("loan") for task in merged.tasks)


def test_what_she_wrote_approved_published_or_deleted_is_left_alone():
    course = write_starters(glossary(), NOTHING)
    approved, published, deleted, _last = course.practice_tasks["loan"]
    approved = replace(approved, draft=False)
    tasks = tuple(approved if task.key == approved.key else task for task in course.tasks if task != deleted)
    hers = with_concept(replace(course, tasks=tasks), "loan", title=Text("debt"), draft_lesson=False)
    again = write_starters(hers, NOTHING, fixed={published.key, deleted.key})
    assert again.concept_by_key["loan"] == hers.concept_by_key["loan"]
    assert again.practice_tasks["loan"][:2] == [approved, published]
    assert deleted.key not in again.task_by_key


def test_a_concept_with_three_tasks_of_her_own_gets_only_a_lesson():
    tasks = tuple(Task(f"t{n}", TaskKind.TEXT, ("loan",), 1, Text("?"), accepted=(Text("x"),)) for n in range(3))
    course = write_starters(glossary(tasks=tasks), NOTHING)
    assert tuple(course.practice_tasks["loan"]) == tasks
    assert course.concept_by_key["loan"].draft_lesson


def test_no_task_asks_what_her_own_lesson_leaves_out():
    course, corpus = drafted("cells")
    hers = with_concept(course, "diffusion", lesson=Text("Things spread out."), draft_lesson=False)
    assert write_starters(hers, corpus).practice_tasks["diffusion"] == []


def test_drafts_from_files_that_are_not_here_stay():
    course = with_concept(drafted("cells")[0], "osmosis", passages=(Passage("Osmosis", "cells.pptx", 9, "Osmosis"),))
    again = write_starters(course, NOTHING)
    assert again.concept_by_key["osmosis"] == course.concept_by_key["osmosis"]
    assert again.practice_tasks["osmosis"] == course.practice_tasks["osmosis"]


def test_one_word_in_two_senses_keeps_to_its_own_file():
    decks = [slides("bio.pptx", "# Cell\n- Unit of life"), slides("power.pptx", "# Cell\n- Stores charge")]
    senses = [replace(concept("cell", passages=(Passage("Cell", each.name, 1),)), key=each.name[:3]) for each in decks]
    biology, power = write_starters(course_of(*senses), Corpus(decks)).concepts
    assert "life" in biology.lesson.main and "charge" not in biology.lesson.main
    assert "charge" in power.lesson.main and "life" not in power.lesson.main


WORDS = [
    "asset",
    "loan",
    "力",
    "功率",
    "steps",
    "is a",
    "holds",
    ":",
    "→",
    "$$x$$",
    "![a](b)",
    "{x}",
    "(",
    "*",
    "=",
    "1",
]
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)
marked = st.tuples(st.sampled_from(["# ", "- ", "- ", "  - ", "1. ", "> ", "| loan | ", ""]), lines).map("".join)


@settings(max_examples=20)
@given(st.lists(marked, max_size=14), st.lists(st.tuples(lines, lines), min_size=1, max_size=6))
def test_any_deck_gives_drafts_that_pass_the_checks_and_come_again_the_same(body, terms):
    document = slides("a*.pptx", "\n".join(["# Start", *body]))
    concepts = [replace(concept(*term), key=f"c{number}") for number, term in enumerate(terms)]
    course = write_starters(course_of(*concepts, log_only=True), corpus := Corpus([document]))
    assert [each for each in check_course(course, document.page_images.values()) if each.blocking] == []
    assert write_starters(course, corpus) == course
