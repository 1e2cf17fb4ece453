import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.conflicts import find_conflicts, without_conflicts

BEFORE, PART, KIND, APPLIES, RELATED = RelationKind


@pytest.mark.parametrize("kind", [BEFORE, PART, KIND])
def test_a_cycle_is_repaired_at_its_least_confident_link(kind):
    links = [Relation("a", kind, "b", 0.9), Relation("b", kind, "c", 0.4), Relation("c", kind, "a", 0.7)]
    [conflict] = find_conflicts([*links, Relation("c", kind, "d", 0.1)])
    assert (conflict.kind, conflict.repair) == ("cycle", links[1])
    assert conflict.relations == (links[2], links[0], links[1])
    assert "Cash → a → b → Cash" in conflict.message({"c": "Cash"})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("a", BEFORE, "b"), ("b", BEFORE, "a")),
        (("a", APPLIES, "b"), ("b", APPLIES, "a")),
        (("a", KIND, "b"), ("a", PART, "b")),
        (("a", PART, "b"), ("b", KIND, "a")),
    ],
)
def test_of_two_equally_confident_links_that_contradict_the_later_goes(first, second):
    [conflict] = find_conflicts([Relation(*first), Relation(*second)])
    assert (conflict.kind, conflict.repair) == ("contradiction", Relation(*second))


def test_a_contradiction_is_told_in_titles():
    [conflict] = find_conflicts([Relation("a", PART, "b", 0.5), Relation("a", KIND, "b")])
    assert conflict.message({"a": "Oak", "b": "Tree"}) == (
        "One link says “Oak” is a kind of “Tree”, and another that “Oak” is part of “Tree”. Remove the second."
    )


def test_links_that_can_all_hold_are_no_conflict():
    links = [("a", KIND, "b"), ("b", BEFORE, "a"), ("a", RELATED, "b"), ("b", RELATED, "a"), ("a", KIND, "b")]
    assert find_conflicts(Relation(*link) for link in links) == []


def test_a_link_from_a_concept_to_itself_is_dropped():
    assert without_conflicts([Relation("a", RELATED, "a")]) == []


def test_a_cycle_of_thousands_has_a_short_message():
    [conflict] = find_conflicts(Relation(str(at), BEFORE, str((at + 1) % 3000)) for at in range(3000))
    assert len(conflict.relations) == 3000
    assert len(conflict.message({})) < 200


_KEYS = st.sampled_from("abcdef")


@given(st.lists(st.builds(Relation, _KEYS, st.sampled_from([BEFORE, PART]), _KEYS, st.floats(0, 1)), min_size=8))
def test_the_repairs_leave_no_cycle(links):
    kept = without_conflicts(links)
    for kind in (BEFORE, PART):
        assert nx.is_directed_acyclic_graph(nx.DiGraph([(each.head, each.tail) for each in kept if each.kind is kind]))
    for conflict in find_conflicts(links):
        assert conflict.repair.confidence == min(each.confidence for each in conflict.relations)
