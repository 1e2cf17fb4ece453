from dataclasses import replace
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import OutsideLink, RelationKind
from pathloom.engine.themes.designing import Designer
from pathloom.engine.themes.theme import Brief, Goal
from pathloom.errors import InputError
from tests.engine.atlas.school import BIOLOGY, COURSES, STANDARDS, atlas_of, changed, concept, course

BEANS = Brief("bean", hours=4)


@pytest.fixture(scope="module")
def designer():
    return Designer(atlas_of(*STANDARDS))


@pytest.fixture(scope="module")
def genetics(designer):
    theme = designer.design(BEANS).themes[0]
    topics = ["biology/genetic-cross", "mathematics/tree-diagram", "mathematics/probability", "biology/allele"]
    return designer.revise(theme, topics)


def names(members):
    return {each.name for each in members}


def offered(design):
    return {each.name for theme in design.themes for each in theme.concepts}


def graph_of(theme):
    graph = nx.Graph((link.head, link.tail) for link in theme.links)
    graph.add_nodes_from(each.id for each in theme.concepts)
    return graph


def test_a_word_of_one_subject_gives_different_connected_themes_across_several(designer):
    themes = designer.design(BEANS).themes

    assert any({"Genetic cross", "Probability"} <= names(each.concepts) for each in themes)
    assert any({"Root nodule", "Ammonia"} <= names(each.concepts) for each in themes)
    for theme in themes:
        assert nx.is_connected(graph_of(theme))
        assert theme.connectivity == pytest.approx(nx.global_efficiency(graph_of(theme)), abs=0.001)
        assert theme.title.startswith("Beans: ")
    for one, other in combinations(themes, 2):
        assert len(names(one.concepts) & names(other.concepts)) <= 2


def test_a_subject_with_no_bridge_is_reported_and_not_padded_in(designer):
    design = designer.design(replace(BEANS, subjects=("biology", "Mathematics", "History")))

    assert design.unbridged == ("History",)
    assert {each.subject for theme in design.themes for each in theme.concepts} == {"Biology", "Mathematics"}


def test_a_link_that_a_teacher_accepted_becomes_a_bridge():
    link = OutsideLink("fertiliser", RelationKind.RELATED, "History", "feudalism", "Feudalism", reason="Three fields.")

    design = Designer(atlas_of(biology=replace(BIOLOGY, outside_links=(link,)))).design(BEANS)

    assert "History" not in design.unbridged
    assert "Three fields." in {each.reason for each in design.themes[0].links}


def test_a_rejected_bridge_is_not_used():
    rejected = [("biology/genetic-cross", RelationKind.RELATED, "mathematics/probability")]

    assert "Mathematics" in Designer(atlas_of(), rejected).design(BEANS).unbridged


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("BEANS", "Allele"),
        ("raisin", "Osmosis"),
        ("clover", "Root nodule"),
        ("fertilisers", "Fertiliser"),
        ("How do bacteria help a plant get nitrogen?", "Root nodule"),
    ],
)
def test_plurals_prompts_resources_and_questions_are_matched(designer, query, found):
    assert found in offered(designer.design(Brief(query)))


@pytest.mark.parametrize("query", ["pea", "turgor", "cucumber", "lupin", "the", "?"])
def test_parts_of_words_answers_tests_and_staff_resources_are_not(designer, query):
    assert designer.design(Brief(query)).themes == ()


def test_a_keyword_that_matches_nothing_suggests_near_ones_that_do(designer):
    assert designer.design(Brief("probabilty")).near[0] == "probability"
    near = designer.design(Brief("zzzz")).near
    assert near
    assert all(designer.design(Brief(each)).themes for each in near[:3])


def test_a_keyword_of_a_subject_that_she_left_out_says_where_it_is(designer):
    assert "Biology" in designer.design(Brief("bean", subjects=("History",))).notes[0]


def test_the_grade_and_its_standards_choose_the_first_theme(designer):
    young, old = (designer.design(replace(BEANS, grade=grade)).themes[0] for grade in ("7", "10"))

    assert [(each.standard.code, each.stated) for each in young.standards] == [("M.7", False)]
    assert [each.standard.code for each in old.standards] == ["B.10"]
    assert young.fit == pytest.approx(0.7 / len(young.concepts), abs=0.001)


def test_a_stated_alignment_counts_in_full_and_a_homonym_not_at_all():
    designer = Designer(atlas_of(*STANDARDS, biology=changed(BIOLOGY, "Root", standards=("nitrogen",))))

    theme = designer.revise(designer.design(BEANS).themes[0], ["biology/root", "mathematics/solution"])

    assert [(each.standard.code, each.topics, each.stated) for each in theme.standards] == [
        ("B.10", ("biology/root",), True)
    ]
    assert theme.fit == 0.5
    assert any("no link" in note for note in theme.notes)


def test_there_is_no_fit_without_standards_for_the_grade(designer):
    design = designer.design(replace(BEANS, grade="2"))

    assert design.themes[0].fit is None
    assert "grade 2" in design.notes[-1]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.floats(0.5, 60), st.sampled_from(Goal))
def test_every_path_fills_the_hours_and_respects_prerequisites(designer, genetics, hours, goal):
    theme = designer.path(replace(genetics, brief=replace(BEANS, hours=hours)), goal)

    order = [step.topic.partition("/")[2] for step in theme.path]
    assert sum(step.minutes for step in theme.path) == round(hours * 60)
    assert min(step.minutes for step in theme.path) > 0
    assert order.index("allele") < order.index("genetic-cross")
    assert order.index("probability") < order.index("tree-diagram")


def test_another_goal_gives_another_path_or_says_that_it_cannot(designer, genetics):
    modelling, making = designer.path(genetics, Goal.MODELLING), designer.path(genetics, Goal.MAKING)

    assert (genetics.path[0].topic, modelling.path[0].topic) == ("biology/allele", "mathematics/probability")
    assert "spreadsheet" in modelling.product
    assert making.path == genetics.path
    assert "does not support" in making.notes[0]


def test_what_a_group_has_mastered_takes_less_of_the_same_hours(designer, genetics):
    path = designer.path(genetics, Goal.OVERVIEW, known={"biology/allele"}).path

    assert path[0].minutes < genetics.path[0].minutes / 2
    assert sum(step.minutes for step in path) == 240


def test_a_theme_lists_what_it_assumes_and_what_could_be_added(designer, genetics):
    assert names(genetics.assumed) == {"Gene", "Fraction"}
    assert names(designer.neighbours(genetics)) == {"Gene", "Fraction"}


def test_namesakes_are_told_apart_and_staff_resources_left_out(designer, genetics):
    theme = designer.revise(genetics, ["biology/protein", "chemistry/protein", "biology/root-nodule"])

    assert names(theme.concepts) == {"Protein (Biology)", "Protein (Chemistry)", "Root nodule"}
    assert [each.title for each in theme.readings] == ["Digging up clover"]


def test_a_saved_theme_outlives_one_of_its_courses(genetics):
    theme = Designer(join_courses({"biology": BIOLOGY})).path(genetics, Goal.OVERVIEW)

    assert [step.topic for step in theme.path] == ["biology/allele", "biology/genetic-cross", ""]


def test_the_order_of_the_courses_does_not_matter(designer):
    backwards = Designer(join_courses(dict(reversed(COURSES.items())), STANDARDS[::-1]))

    assert backwards.design(BEANS) == designer.design(BEANS)


@pytest.mark.parametrize("query", ["大豆", "为什么大豆的后代各不相同？"])
def test_chinese_courses_give_chinese_themes(query):
    biology = course(
        "生物",
        concept("基因", "基因是决定大豆性状的遗传单位。"),
        concept("杂交实验", "在大豆的杂交实验中，可以计算后代出现每种随机结果的概率。", "基因"),
    )
    mathematics = course("数学", concept("概率", "概率表示随机结果出现的可能性，可以计算。"))

    theme = Designer(join_courses({"b": biology, "m": mathematics})).design(Brief(query)).themes[0]

    assert names(theme.concepts) == {"基因", "杂交实验", "概率"}
    assert "概率" in theme.title
    assert not any(letter.isascii() and letter.isalpha() for step in theme.path for letter in step.activity)


@pytest.mark.parametrize(
    "brief", [Brief(" "), Brief("a" * 301), Brief("bean", hours=0), Brief("bean", hours=float("nan"))]
)
def test_a_brief_past_the_limits_is_refused(designer, brief):
    with pytest.raises(InputError):
        designer.design(brief)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(["bean", "root", "of", "why", "?", "(", "\\", "{x}", "豆", "é", "\u200b", "1", "s"]), min_size=1
    )
)
def test_any_query_gives_themes_or_a_reason(designer, words):
    design = designer.design(Brief(" ".join(words)[:300]))

    assert design.themes or design.notes
