import itertools

from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Text
from pathloom.engine.graph.layout import Layout, layered_layout


def course(count, arcs):
    concepts = (
        Concept(str(n), Text("t"), "u", prerequisites=tuple(str(first) for first, then in arcs if then == n))
        for n in range(count)
    )
    return Course(Text("t"), concepts=tuple(concepts))


def assert_tidy(layout, count, arcs):
    assert len(layout.nodes) == count
    assert sorted((int(first), int(then)) for first, then, _line in layout.edges) == sorted(arcs)
    for x, y in layout.nodes.values():
        assert 0.499 < x < layout.width - 0.499
        assert 0.499 < y < layout.height - 0.499
    for (x, y), (other_x, other_y) in itertools.combinations(layout.nodes.values(), 2):
        assert max(abs(x - other_x), abs(y - other_y)) > 0.99
    for first, then, line in layout.edges:
        assert (line[0], line[-1]) == (layout.nodes[first], layout.nodes[then])
        assert all(upper[1] < lower[1] for upper, lower in itertools.pairwise(line))


@given(st.sets(st.sampled_from(list(itertools.combinations(range(12), 2))), max_size=25))
def test_prerequisites_stand_above_and_nothing_overlaps(arcs):
    layout = layered_layout(course(12, arcs))
    assert_tidy(layout, 12, arcs)
    assert layout == layered_layout(course(12, arcs))


def test_a_graph_too_dense_to_untangle_is_still_drawn():
    arcs = list(itertools.combinations(range(60), 2))
    assert_tidy(layered_layout(course(60, arcs)), 60, arcs)


def test_a_long_edge_bends_around_the_concept_in_its_way():
    layout = layered_layout(course(3, [(0, 1), (1, 2), (0, 2)]))
    _start, bend, _end = next(line for first, then, line in layout.edges if (first, then) == ("0", "2"))
    assert abs(bend[0] - layout.nodes["1"][0]) > 0.5
    assert layout.width < 1.5


def test_concepts_without_prerequisites_fill_a_square_in_course_order():
    layout = layered_layout(course(49, []))
    assert (layout.width, layout.height, layout.nodes["8"]) == (7, 7, (1.5, 1.5))


def test_a_part_of_the_course_can_be_drawn_alone():
    chain = course(3, [(0, 1), (1, 2)])
    assert layered_layout(chain, ["1", "2"]).nodes == {"1": (0.5, 0.5), "2": (0.5, 1.5)}
    assert layered_layout(chain, []) == Layout({}, [], 0, 0)


def test_a_drafts_cycle_is_drawn_whole():
    assert len(layered_layout(course(3, [(0, 1), (1, 2), (2, 0), (1, 1)])).edges) == 4
