import numpy as np

from pathloom.engine.course import Cognition, Concept, Option, Standard, Task, TaskKind, Text
from pathloom.engine.extraction.alignment import align
from pathloom.engine.extraction.tagging import suggest_concepts


def concepts(*rows):
    return [Concept(name, Text(name), "u", definition=about, aliases=tuple(more)) for name, about, *more in rows]


DATA = concepts(
    ("frequency", "the number of times that a value occurs in a data set"),
    ("box plot", "a graph of the quartiles of a data set", "box-and-whisker diagram"),
    ("plot", "a drawing"),
    ("solute", "what is dissolved"),
)
PLANTS = concepts(("光合作用", "绿色植物利用光能制造有机物的过程"), ("蒸腾作用", "水分从叶片散失的过程"))


def aligned(concepts, statement, encoder=None, **fields):
    found = align(concepts, [Standard("s", statement, level=Cognition.APPLY, **fields)], encoder=encoder)
    return {each.concept: each.reason for each in found}


class Topics:
    """An encoder that knows one topic, and finds all Chinese alike."""

    def embed(self, texts):
        return np.array([[1.0, 0.0] if "quartile" in text or "five-number" in text else [0.0, 1.0] for text in texts])


def test_a_statement_aligns_to_the_concept_that_it_names_and_not_to_a_word_of_that_name():
    assert aligned(DATA, "Draw box plots.") == {"box plot": "The statement names “box plot”."}


def test_an_alias_aligns():
    assert list(aligned(DATA, "Draw box and whisker diagrams.")) == ["box plot"]


def test_a_word_aligns_only_in_the_courses_sense():
    assert list(aligned(DATA, "Find the frequency of each value in a data set.")) == ["frequency"]
    assert aligned(DATA, "Relate the amplitude, wavelength and frequency of sound waves.") == {}


def test_a_shared_stem_is_no_name():
    assert aligned(DATA, "Compare solutions.") == {}


def test_notes_align_unless_they_rule_the_concept_out():
    statement = "Graph a data set."
    assert "box plot" in aligned(DATA, statement, notes="clarification: Examples include box plots.")
    assert "box plot" not in aligned(DATA, statement, notes="boundary: Assessment does not include box plots.")


def test_a_heading_gets_no_alignment():
    assert align(DATA, [Standard("h", "Box plots"), Standard("s", "Count.", parent="h")]) == []


def test_an_encoder_aligns_a_statement_in_other_words():
    assert aligned(DATA, "Graph a five-number summary.") == {}
    assert list(aligned(DATA, "Graph a five-number summary.", Topics())) == ["box plot"]


def test_chinese_aligns_and_an_encoder_that_cannot_read_it_is_not_asked():
    statement = "说明绿色植物的光合作用，认识生物圈中的碳氧平衡。"
    assert list(aligned(PLANTS, statement)) == ["光合作用"]
    assert aligned(PLANTS, statement, Topics()) == aligned(PLANTS, statement)


def test_a_question_gets_the_concept_of_its_right_answer_first_and_a_stranger_none():
    options = (Option("a", Text("Frequency")), Option("b", Text("A box plot"), correct=True))
    tasks = [
        Task("1", TaskKind.SINGLE, (), 1, Text("Which shows the quartiles?"), options),
        Task("2", TaskKind.TEXT, (), 1, Text("Who wrote Hamlet?")),
        Task("3", TaskKind.TEXT, (), 1, Text("叶片散失水分叫什么？")),
    ]
    first, stranger, chinese = suggest_concepts(tasks, DATA + PLANTS)
    assert (first[0][0], stranger, chinese[0][0]) == ("box plot", [], "蒸腾作用")
    assert suggest_concepts(tasks, []) == [[], [], []]
