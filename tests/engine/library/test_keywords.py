from itertools import combinations

import networkx as nx
import pytest

from pathloom.engine.course import Concept, Course, Resource, Text
from pathloom.engine.extraction.language import STOP_WORDS
from pathloom.engine.library.centrality import betweenness
from pathloom.engine.library.keywords import Keyword, Keywords, find_keywords
from pathloom.engine.library.network import draw_network


@pytest.mark.parametrize(
    "graph",
    [nx.empty_graph(0), nx.path_graph(2), nx.karate_club_graph(), nx.gnp_random_graph(60, 0.04, seed=1)],
)
def test_betweenness_is_networkxs(graph):
    expected = nx.betweenness_centrality(graph)
    assert betweenness(nx.to_numpy_array(graph) > 0).tolist() == pytest.approx([expected[node] for node in graph])


def course_of(*bodies, concepts=()):
    resources = tuple(Resource(str(row), Text(), (), body=Text(body)) for row, body in enumerate(bodies))
    return Course(Text(), concepts=tuple(Concept(name, Text(name), "u") for name in concepts), resources=resources)


def test_a_term_counts_its_uses_and_resources_and_the_one_between_two_topics_is_the_bridge():
    bodies = ["Fixed costs and the margin.\n\nA fixed cost.", "The margin and runway.", "Runway."]
    found = find_keywords(course_of(*bodies, concepts=["Fixed costs", "Margin", "Runway", "Unused"]), {"2": "Runways."})
    assert found.terms == [Keyword("Runway", 3, 2, 0), Keyword("Fixed costs", 2, 1, 0), Keyword("Margin", 2, 2, 1)]
    assert found.links == [(0, 2, 1), (1, 2, 1)]


def test_terms_that_nobody_named_are_whole_phrases_in_both_languages():
    english = "Working capital is the money tied up in stock. A firm with little working capital pays late. " * 3
    chinese = "营运资金是指占用在存货上的资金。如果营运资金不足，企业就会推迟付款。我们要管理好营运资金。" * 3
    names = {term.name.lower() for term in find_keywords(course_of(english, chinese), {}).terms}
    assert {"working capital", "营运资金"} <= names
    assert not names & STOP_WORDS


def test_no_label_of_a_crowded_network_covers_another_or_leaves_the_picture():
    terms = [Keyword(f"a rather long term {n}", 50 - n, 2, 0) for n in range(45)]
    nodes = draw_network(Keywords(terms, [(a, b, 2) for a, b in combinations(range(45), 2)], 2, False)).nodes
    assert len(nodes) == 40 and all(70 < node.x < 890 for node in nodes)
    assert all(abs(a.x - b.x) > 140 or abs(a.y - b.y) > 40 for a, b in combinations(nodes, 2))


def test_words_for_the_parts_of_a_page_are_no_terms():
    course = course_of("The table and the diagram show a cap table.", concepts=["The cap table"])
    assert not {"table", "diagram"} & {each.name for each in find_keywords(course, {}).terms}
