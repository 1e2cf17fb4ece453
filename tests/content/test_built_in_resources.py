import re
from xml.etree import ElementTree

import pytest

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.graph.texts import images_in
from pathloom.engine.library.questions import ConceptNames, parse_question
from pathloom.engine.library.search import SearchIndex
from pathloom.formats.courses.reading import read_course


@pytest.fixture(scope="module")
def bundle():
    return read_course(BUILT_IN_COURSE)


@pytest.fixture(scope="module")
def resources(bundle):
    return bundle.course.resources


def test_each_concept_leads_a_gentle_resource_and_a_deeper_one(bundle, resources):
    for concept in bundle.course.concepts:
        levels = {each.level for each in resources if each.concepts[0] == concept.key and not each.staff_only}
        assert 1 in levels and levels & {2, 3}, concept.key


def test_concepts_can_be_asked_about_and_searched_for_in_chinese(bundle, resources):
    names = ConceptNames(bundle.course)
    for concept in bundle.course.concepts:
        assert {names.find(alias).key for alias in concept.aliases} == {concept.key}
    for asked, meant in {
        "学盈亏平衡之前需要什么？": ["break-even"],
        "学完边际贡献学什么？": ["contribution-margin"],
        "什么是流失率？": ["churn"],
        "定价和成本有什么关系？": ["pricing", "cost-structure"],
    }.items():
        assert [each.key for each in names.read(parse_question(asked))] == meant
    found = SearchIndex(bundle.course, {}).search("现金", range(len(resources)))
    assert any("profit-and-cash" in resources[row].concepts for row in found.rows)


def test_every_resource_has_what_a_list_shows_and_is_a_short_read(resources):
    for each in resources:
        assert 0 < len(each.summary.main) <= 120 and each.level and each.minutes and each.keywords, each.key
        assert 130 <= len(re.findall(r"\S*\w\S*", each.body.main)) <= 300, each.key


@pytest.mark.parametrize("interest", ["food", "apps", "fashion", "climate", "health", "games", "farming", "music"])
def test_a_common_interest_finds_resources_in_several_units(bundle, resources, interest):
    concepts = bundle.course.concept_by_key
    assert len({concepts[each.concepts[0]].unit for each in resources if interest in each.keywords}) >= 4


def test_diagrams_are_described_and_fit_a_phone_on_their_own_background(bundle, resources):
    names = images_in(resources)
    assert len(names) >= 14
    for name in names:
        svg = ElementTree.fromstring(bundle.images[name])
        ground = svg.find("{*}rect").attrib
        assert (ground["width"], ground["height"], ground["fill"]) == (svg.get("width"), svg.get("height"), "#ffffff")
        assert float(svg.get("font-size")) * 340 / float(svg.get("width")) >= 13, name
    assert [each.key for each in resources if re.search(r"!\[[^\]]{0,40}\]", each.body.main)] == []


def figures(text):
    """English counts in millions, and Chinese in ten thousands."""
    scales = {"": 1, " million": 10**6, " 万": 10**4}
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text).replace("\n", " ")
    text = re.sub(r"(€[\d.]+)( to €[\d.]+ million)", r"\1 million\2", text)
    return {round(float(n) * scales[scale], 6) for n, scale in re.findall(r"(\d+(?:\.\d+)?)( million| 万|)", text)}


def test_a_translation_is_whole_and_keeps_the_figures(resources):
    translated = [each for each in resources if each.title.translations]
    assert len(translated) >= 6
    for each in translated:
        assert set(each.title.translations) == set(each.summary.translations) == {"zh-hans"}
        assert figures(each.body.main) == figures(each.body.translations["zh-hans"]), each.key


def test_only_the_teaching_notes_are_kept_from_students(resources):
    assert [each.key for each in resources if each.staff_only] == ["teaching-unit-economics", "teaching-interviews"]


def test_no_resource_shares_a_run_of_eight_words_with_a_held_out_task(bundle, resources):
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[start : start + 8]) for start in range(len(words) - 7)}

    held_out = [task for task in bundle.course.tasks if task.held_out]
    texts = [text for task in held_out for text in (task.prompt, task.solution, *(each.text for each in task.options))]
    secret = set().union(*(runs(text.main) for text in texts))
    assert secret
    assert [each.key for each in resources if runs(each.body.main) & secret] == []


def test_the_food_truck_cases_reach_every_discipline(bundle, resources):
    concepts = bundle.course.concept_by_key
    reached = {concepts[key].subject for each in resources if "food truck" in each.keywords for key in each.concepts}
    assert reached == {"Design", "Economics", "Finance", "Law", "Management", "Marketing", "Statistics"}
