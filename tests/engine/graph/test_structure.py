import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Text
from pathloom.engine.graph.structure import ancestors, descendants, find_cycles, teaching_order

KEYS = "abcdefg"
graphs = st.fixed_dictionaries({key: st.lists(st.sampled_from(KEYS), max_size=2) for key in KEYS})


def course(prerequisites):
    concepts = (Concept(key, Text(key), "u", prerequisites=tuple(earlier)) for key, earlier in prerequisites.items())
    return Course(Text("t"), concepts=tuple(concepts))


def test_a_concept_waits_for_its_prerequisites_and_the_rest_keep_their_order():
    assert teaching_order(course({"z": "", "a": "c", "b": ["gone"], "c": "", "d": ""})) == list("zbcad")


def test_each_tangle_is_named_by_one_cycle():
    assert find_cycles(course({"a": "c", "b": "a", "c": "b", "d": "c", "e": "e"})) == [["a", "b", "c"], ["e"]]


@given(graphs)
def test_walks_agree_with_networkx_on_any_draft(prerequisites):
    graph, draft = nx.DiGraph(prerequisites).reverse(), course(prerequisites)
    assert ancestors(draft, "d") == nx.ancestors(graph, "d")
    assert descendants(draft, "d") == nx.descendants(graph, "d")
    assert sorted(teaching_order(draft)) == list(KEYS)
    assert bool(find_cycles(draft)) != nx.is_directed_acyclic_graph(graph)
    assert all(nx.is_path(graph, [*cycle, cycle[0]]) for cycle in find_cycles(draft))


def test_the_longest_chain_allowed_can_be_walked():
    chain = course({str(n): [str(n + 1)] for n in range(5000)})
    assert teaching_order(chain)[0] == "4999"
    assert len(ancestors(chain, "0")) == 4999
