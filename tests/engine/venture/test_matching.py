import csv
import re

import pytest

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Concept, Text
from pathloom.engine.venture.matching import suggest_concepts
from pathloom.formats.courses.reading import read_course
from pathloom.formats.scenarios import other_concept_names

OURS = read_course(BUILT_IN_COURSE).course.concepts
BUSINESS = {  # a course in other words, with the game's concept that each title means
    "Week 2: Segmenting customers": "customer-segments",
    "Doing market research": "customer-interviews",
    "Your first MVP": "minimum-viable-product",
    "Pricing strategies": "pricing",
    "Breakeven analysis": "break-even",
    "Managing working capital": "working-capital",
    "Cash burn": "runway",
    "Loans": "debt",
    "Cap tables": "dilution",
    "Recruitment": "hiring",
    "Strategic alliances": "partnerships",
    "When to pivot": "pivoting",
    "Fixed assets": None,
    "Capital punishment": None,
    "The stock market": None,
    "Customer complaints": None,
}


def concept(title, lesson=""):
    return Concept(title, Text(title), "unit", Text(lesson))


def suggest(hers):
    return suggest_concepts(OURS, hers, other_concept_names())


def test_every_other_name_is_of_a_concept_that_exists():
    assert set(other_concept_names()) <= {each.key for each in OURS}


def test_a_copy_of_the_course_maps_to_itself():
    assert suggest(OURS[::-1]) == {each.key: each.key for each in OURS}


def test_a_translated_course_is_matched_by_its_keys():
    hers = [Concept(each.key, Text("概念"), "unit", Text("这是一门课。")) for each in OURS]
    assert suggest(hers) == {each.key: each.key for each in OURS}


def test_lessons_match_under_titles_that_say_nothing():
    hers = [concept(f"Week {n}", each.lesson.main) for n, each in enumerate(OURS)]
    assert suggest(hers) == {each.key: f"Week {n}" for n, each in enumerate(OURS)}


@pytest.mark.parametrize("padding", [0, 5000])
def test_a_reworded_business_course_is_matched_and_its_strangers_are_not(padding):
    hers = [*(concept(f"Topic {n}") for n in range(padding)), *map(concept, BUSINESS)]
    assert suggest(hers) == {key: title for title, key in BUSINESS.items() if key}


def test_a_word_that_another_subject_shares_suggests_nothing():
    assert suggest([concept("Dilution", "Adding solvent lowers the molarity."), concept("Competition")]) == {}
    assert suggest([]) == {}


def test_oatutors_statistics_course_gets_no_suggestion(public_data):
    assert suggest(read_course(public_data / "curriculum/oatutor/introductory-stats.tar.gz").course.concepts) == {}


@pytest.mark.parametrize("book", ["biology", "chemistry", "statistics", "geology"])
def test_a_science_textbook_gets_no_suggestion(public_data, book):
    chapters = (path.read_text() for path in (public_data / "curriculum" / book).glob("*.md"))
    sections = [each.partition("\n") for text in chapters for each in re.split(r"\n#{2,3} ", text)]
    assert len(sections) > 50 and suggest([concept(title, lesson) for title, _, lesson in sections]) == {}


def test_an_entrepreneurship_textbooks_glossary_is_matched(public_data):
    with (public_data / "curriculum/entrepreneurship/key_terms.csv").open() as file:
        found = suggest([concept(row["term"], row["definition"]) for row in csv.DictReader(file)])
    expected = {
        "break-even": "breakeven point",
        "runway": "burn rate",
        "debt": "debt financing",
        "pivoting": "pivoting",
    }
    assert expected.items() <= found.items()
