"""What enters a theme, from unreviewed drafts and from short lessons that are typed by hand."""

from dataclasses import replace

import pytest

from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.atlas.mentions import text_links
from pathloom.engine.course import Passage
from pathloom.engine.themes.designing import Designer
from pathloom.engine.themes.theme import Brief
from tests.engine.atlas.school import BIOLOGY, MATHEMATICS, STANDARDS, atlas_of, changed, concept, course


def drafted(title, definition, text, *before):
    return concept(title, text, *before, definition=definition, draft_lesson=True, passages=(Passage(text),))


def design(query, *courses, **brief):
    return Designer(join_courses({each.subject: each for each in courses})).design(Brief(query, **brief))


def first(design):
    return [each.name for each in design.themes[0].concepts]


@pytest.fixture(scope="module")
def designer():
    return Designer(atlas_of(*STANDARDS))


@pytest.mark.parametrize(
    ("lesson", "wanted"),
    [
        ("Crossing two beans gives RR, Rr and rR with equal probability.", "Probability"),
        ("Crossing two beans gives four kinds in the ratio 9:3:3:1.", "Ratios and percentages"),
    ],
)
def test_one_short_sentence_of_a_teachers_is_a_bridge(lesson, wanted):
    mathematics = course(
        "Mathematics",
        concept("Probability", "A probability runs from impossible to certain."),
        concept("Ratios and percentages", "A ratio such as 3:1 compares by division.", aliases=("ratio",)),
    )

    assert first(design("bean", course("Biology", concept("Cross", lesson)), mathematics)) == ["Cross", wanted]


def test_a_bridge_may_leave_from_a_concept_that_lacks_the_keyword():
    found = design("white", BIOLOGY, MATHEMATICS)

    assert {"Allele", "Genetic cross", "Probability"} <= set(first(found))
    assert not any("No real bridge" in note for note in found.notes)


@pytest.mark.parametrize(("definition", "bridged"), [("the fluid in veins", True), ("the pH of which is 7.3", False)])
def test_a_fragment_is_no_end_of_a_bridge(definition, bridged):
    text = "Human blood carries oxygen in red cells through the veins."
    biology = course("Biology", concept("Haemoglobin", "Haemoglobin in human blood carries oxygen in red cells."))

    links = text_links(join_courses({"b": biology, "c": course("Chemistry", drafted("Blood", definition, text))}))

    assert bool(links) is bridged


def test_a_drafts_adjective_stands_for_its_noun():
    uses = " ".join(f"A gene gives the genetic {word} of an organism." for word in ("code", "makeup", "basis", "plan"))
    biology = course("Biology", drafted("Gene", "a unit of heredity", uses), drafted("Genetic", "", uses))
    chemistry = course("Chemistry", drafted("DNA", "a polymer", "DNA is the genetic material of every organism."))

    assert first(design("genetics", biology, chemistry)) == ["Gene", "DNA"]


def test_an_item_in_a_list_of_examples_does_not_lead():
    statistics = course(
        "Statistics",
        concept("Qualitative data", "Hair colour, blood type and street are examples of qualitative data."),
        concept("Pie chart", "A pie chart shows shares.", "Qualitative data"),
    )
    biology = course(
        "Biology",
        concept("Codominance", "Both alleles show in blood type AB."),
        concept("Test cross", "It reveals alleles.", "Codominance"),
    )

    assert first(design("blood type", statistics, biology))[0] == "Codominance"


def test_a_draft_gives_no_generic_noun_and_no_concept_twice():
    fuel = "A fossil fuel is the buried remains of plants, and a volcano releases its carbon."
    geology = course(
        "Geology",
        drafted("Element", "one kind of atom", "An element is one kind of atom, as carbon is."),
        drafted("Fossil fuel", "buried remains of plants", fuel, "Element"),
        drafted("Coal seam", "a buried layer", "A coal seam is a fossil fuel near a volcano.", "Fossil fuel"),
    )
    biology = course("Biology", drafted("Fossil fuel", "buried remains of plants", fuel))

    assert sorted(first(design("volcano", geology, biology))) == ["Coal seam", "Fossil fuel"]


def test_a_rare_phrase_does_not_hide_the_lessons_that_have_its_words():
    biology = changed(BIOLOGY, "Osmosis", passages=(Passage("Bean plants wilt."),))

    assert "Root nodule" in {each.name for theme in design("bean plants", biology).themes for each in theme.concepts}


def test_material_for_later_grades_is_said_to_be_so(designer):
    young, old = (designer.design(Brief("root nodule", grade)) for grade in ("K", "10"))

    assert "This material is mostly for grades later than K." in young.notes
    assert any("later grades" in note and "Root nodule" in note for note in young.themes[0].notes)
    assert not any("later" in note for note in (*old.notes, *old.themes[0].notes))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("rootnodule", "root nodule"), ("root nodle", "root nodule"), ("gaz", "gas"), ("豌逗", "豌豆")],
)
def test_a_slip_suggests_what_was_meant(typed, meant):
    biology = changed(BIOLOGY, "Gene", passages=(Passage("豌豆的性状由基因决定。"),))

    assert design(typed, biology).near[0].lower() == meant


def test_material_of_one_subject_is_said_to_be_so():
    notes = design("bean", replace(BIOLOGY, subject="All")).notes

    assert len(notes) == 1
    assert "one subject, “All”" in notes[0]


@pytest.mark.parametrize(("query", "named"), [("clover", "Digging up clover"), ("raisin", "Why does a raisin swell?")])
def test_a_reason_names_the_resource_or_task(designer, query, named):
    assert named in designer.design(Brief(query)).themes[0].concepts[0].reason
