import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Relation, RelationKind, Resource, Text
from pathloom.engine.library.questions import Asks, ConceptNames, parse_question
from pathloom.engine.library.walks import coming_after, connection, needed_before


def concept(key, title, chinese="", before=()):
    return Concept(key, Text(title, {"zh-hans": chinese} if chinese else {}), "u", prerequisites=before)


COURSE = Course(
    Text("Money"),
    concepts=(
        concept("c1", "Fixed costs", "固定成本"),
        concept("c2", "Variable costs", "可变成本"),
        concept("margin", "Contribution margin", "边际贡献", ("c2",)),
        concept("even", "Break-even", "盈亏平衡", ("margin", "c1")),
        concept("pl", "Profit and loss", "利润和亏损", ("even",)),
        concept("curve", "Learning curves", "学习曲线"),
        concept("outlook", "Market outlook", "市场前景"),
    ),
    relations=(Relation("curve", RelationKind.APPLIES_TO, "c2"),),
)
NAMES = ConceptNames(COURSE)
ASKED = {
    (Asks.BEFORE, "even"): [
        "what do I need before break-even?",
        "  What should I learn before studying the BREAKEVEN ??",
        "what do i need to know to understand break even",
        "what do I need to know for break-even",
        "What does break-even build on?",
        "prerequisites of “break-even”",
        "what's needed before brake-even, please?",
        "学盈亏平衡之前需要什么？",
        "请问，在学习盈亏平衡前，我要先学哪些内容呢",
        "盈亏平衡的前置知识有哪些",
        "盈亏平衡需要什么基础",
        "学盈亏平横之前需要什么",
    ],
    (Asks.BEFORE, "curve"): ["what comes before learning curves", "学学习曲线之前需要什么"],
    (Asks.AFTER, "margin"): [
        "what comes after margin…",
        "What do I need to learn after contribution margins?",
        "what builds on margin",
        "where does margin lead?",
        "学完边际贡献之后可以学什么？",
        "学完边际贡献学什么",
    ],
    (Asks.MEANING, "pl"): ["what is profit and loss?", "What’s profit and loss", "what is PAL", "什么是利润和亏损"],
    (Asks.MEANING, "outlook"): ["what does market outlook mean", "市场前景是什么意思？", "什么是市场前景"],
    (Asks.CONNECTION, "pl", "c1"): [
        "how are profit and loss and fixed costs related?",
        "How does profit and loss relate to fixed cost",
        "what is the relationship between profit and loss and fixed costs",
        "do I need profit and loss before fixed costs?",
        "利润和亏损和固定成本有什么关系？",
    ],
}


@pytest.mark.parametrize(("meant", "typed"), [(meant, typed) for meant, forms in ASKED.items() for typed in forms])
def test_a_question_is_read_as_it_was_meant(meant, typed):
    question = parse_question(typed)
    assert (question.asks, *(each.key for each in NAMES.read(question))) == meant


@pytest.mark.parametrize("typed", ["", "break-even", "profit after tax", "what is", "市场前景", "税后利润", "?"])
def test_plain_words_are_no_question(typed):
    assert parse_question(typed) is None


def test_an_ambiguous_or_unknown_name_gets_near_concepts_and_no_guess():
    assert (NAMES.find("costs").key, NAMES.find("costs").near) == ("", ("c1", "c2"))
    assert NAMES.find("成本").near == ("c1", "c2")
    assert (NAMES.find("gross margins ratio").key, NAMES.find("gross margins ratio").near[0]) == ("", "margin")
    assert NAMES.find("photosynthesis").near == ()


def test_a_keyword_of_one_concepts_resources_names_that_concept():
    shelf = [Resource("a", Text("A"), ("even",), keywords=("保本点", "units"))]
    shelf += [Resource("b", Text("B"), ("c1",), keywords=("Units",)), Resource("c", Text("图解毛利"), ("margin",))]
    assert NAMES.through(NAMES.find("毛利"), shelf).key == "margin"
    assert NAMES.through(NAMES.find("保本点"), shelf).key == "even"
    assert NAMES.through(NAMES.find("units"), shelf).near[:2] == ("even", "c1")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(["what is {}", "how are {} related", "{}之前学什么", "{}"]), st.text(max_size=30))
def test_any_text_names_only_concepts_of_the_course(form, text):
    question = parse_question(form.format(text))
    for named in NAMES.read(question) if question else []:
        assert {named.key, *NAMES.through(named, []).near} <= {"", *COURSE.index}


def test_prerequisites_and_what_follows_come_nearest_first():
    assert list(needed_before(COURSE, "pl").items()) == [("even", 1), ("c1", 2), ("margin", 2), ("c2", 3)]
    assert coming_after(COURSE, "margin") == {"even": 1, "pl": 2}


def test_two_concepts_are_connected_by_prerequisites_or_else_by_any_links():
    def way(first, second):
        return [(link.head, link.tail) for link in connection(COURSE, first, second)]

    assert way("pl", "margin") == [("margin", "even"), ("even", "pl")]
    assert way("margin", "curve") == [("c2", "margin"), ("curve", "c2")]
    assert way("outlook", "pl") == []
