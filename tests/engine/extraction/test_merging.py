from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Passage, Relation, RelationKind, Resource, Task, TaskKind, Text
from pathloom.engine.extraction.merging import merge_concept, merge_in_course
from pathloom.engine.graph.structure import find_cycles
from pathloom.errors import InputError


def concept(key, *prerequisites, **fields):
    return Concept(key, fields.pop("title", Text(key.title())), "unit", prerequisites=prerequisites, **fields)


def course(*concepts, **parts):
    return Course(Text("Course"), concepts=concepts, **parts)


def test_the_kept_concept_gains_the_others_names_and_translations():
    keep = concept("margin", aliases=("GM",), title=Text("Margin", {"fr": "Marge"}))
    other = concept("x", aliases=("margin", "gm"), title=Text("Gross margin", {"zh-hans": "毛利", "fr": "Marge brute"}))
    merged = merge_concept(keep, other)
    assert (merged.key, merged.title) == ("margin", Text("Margin", {"fr": "Marge", "zh-hans": "毛利"}))
    assert merged.aliases == ("GM", "Gross margin", "Marge brute")


def test_the_passage_that_defines_it_stays_first():
    mention, defining = Passage("Acids burn."), Passage("An acid is a proton donor.")
    keep = concept("a", passages=(mention,), skills=("lab",), standards=("s1",))
    other = concept("b", passages=(defining, mention), definition="a proton donor", standards=("s2", "s1"))
    merged = merge_concept(keep, other)
    assert (merged.definition, merged.passages) == ("a proton donor", (defining, mention))
    assert (merged.skills, merged.standards) == (("lab",), ("s1", "s2"))


def test_attributes_that_clash_keep_both_values_however_often_they_are_merged():
    keep = concept("a", attributes={"Grade": "7", "symbol": "Co"})
    other = concept("b", attributes={"grade": "8", "symbol": "Co", "unit": "g"})
    merged = merge_concept(merge_concept(keep, other), other)
    assert merged.attributes == {"Grade": "7 | 8", "symbol": "Co", "unit": "g"}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (("Mine", False), ("Hers", False), ("Mine\n\nHers", False)),
        (("Drafted", True), ("Hers", False), ("Hers", False)),
        (("Mine", False), ("Drafted", True), ("Mine", False)),
        (("", False), ("Drafted", True), ("Drafted", True)),
        (("Drafted", True), ("Also drafted", True), ("Drafted", True)),
    ],
)
def test_a_lesson_that_a_teacher_wrote_is_never_lost(first, second, expected):
    merged = merge_concept(*(concept("a", lesson=Text(text), draft_lesson=draft) for text, draft in (first, second)))
    assert (merged.lesson.main, merged.draft_lesson) == expected


def test_tasks_and_resources_name_the_kept_concept_once():
    task, resource = Task("t", TaskKind.TEXT, ("b", "a"), 1, Text("?")), Resource("r", Text("R"), ("b",))
    merged = merge_in_course(course(concept("a"), concept("b"), tasks=(task,), resources=(resource,)), "a", "b")
    assert (list(merged.index), merged.tasks[0].concepts, merged.resources[0].concepts) == (["a"], ("a",), ("a",))


@pytest.mark.parametrize(
    ("prerequisites", "expected"),
    [(("b", "c"), (("a", "c"), (0.1, 0.2, 0.3, 0.8))), (("a", "b"), (("a",), (0.1, 0.8)))],
)
def test_a_dependants_table_follows(prerequisites, expected):
    last = concept("d", *prerequisites, table=(0.1, 0.2, 0.3, 0.8))
    merged = merge_in_course(course(concept("a"), concept("b"), concept("c"), last), "a", "b").concept_by_key["d"]
    assert (merged.prerequisites, merged.table) == expected


def test_relations_that_become_one_pool_their_evidence():
    first = Relation("a", RelationKind.RELATED, "c", 0.5, evidence=(Passage("One"),))
    second = Relation("c", RelationKind.RELATED, "b", 0.9, evidence=(Passage("Two"),), qualifiers={"grade": "7"})
    relations = (first, second, Relation("a", RelationKind.KIND_OF, "b"))
    merged = merge_in_course(course(concept("a"), concept("b"), concept("c"), relations=relations), "a", "b")
    assert merged.relations == (replace(second, tail="a", evidence=(Passage("One"), Passage("Two"))),)


def test_a_concept_that_has_gone_cannot_be_merged():
    with pytest.raises(InputError, match="no longer in the course"):
        merge_in_course(course(concept("a")), "a", "b")


@given(st.sets(st.tuples(*[st.sampled_from("abcde")] * 2), min_size=5), st.permutations("abcde"))
def test_a_merge_leaves_no_cycle_and_no_trace_of_the_other(pairs, order):
    keep, other = order[:2]
    arcs = sorted((first, second) for first, second in pairs if first < second)
    concepts = [concept(key, *(first for first, second in arcs if second == key)) for key in "abcde"]
    relations = tuple(Relation(first, RelationKind.PREREQUISITE, second) for first, second in arcs)
    merged = merge_in_course(course(*concepts, relations=relations), keep, other)
    left = sorted((first, each.key) for each in merged.concepts for first in each.prerequisites)
    assert not find_cycles(merged)
    assert left == sorted(set(left)) == sorted((each.head, each.tail) for each in merged.relations)
    assert all(first != second and other not in (first, second) for first, second in left)
    assert {arc for arc in arcs if other not in arc} <= set(left)
