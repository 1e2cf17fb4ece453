from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import pathloom
from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import Concept, Course, Passage, Relation, RelationKind, Text
from pathloom.engine.themes.activities import stands_alone
from pathloom.engine.themes.designing import Designer
from pathloom.engine.themes.theme import Brief, Goal, Theme
from pathloom.formats.courses.reading import read_course

ABBEY, CROSSES, CHI = "history/mendels-abbey", "biology/mendels-crosses", "mathematics/chi-square"
CHANCE, POLLEN, ENZYMES = "mathematics/probability", "biology/pollination", "biology/enzymes"


@pytest.fixture(scope="module")
def designer():
    return Designer(join_courses({"peas": read_course(Path(pathloom.__file__).parent / "content/peas").course}))


def theme_of(designer, topics, goal=Goal.OVERVIEW):
    return designer.revise(Theme("", "", Brief("pea", goal=goal), (), (), ()), topics)


def activities(theme):
    return {step.topic: step.activity for step in theme.path}


@pytest.mark.parametrize("goal", Goal)
def test_a_path_keeps_the_course_order_puts_tools_first_and_ends_with_the_product(designer, goal):
    path = theme_of(designer, [ENZYMES, CROSSES, ABBEY, POLLEN, CHANCE], goal).path

    order = [step.topic for step in path]
    assert [each for each in order if each.startswith("biology")] == [POLLEN, CROSSES, ENZYMES]
    assert order.index(CHANCE) < order.index(CROSSES)
    assert order[-1] == ""
    assert path[-1].minutes == pytest.approx(0.15 * 480, abs=5)


def test_a_step_does_the_activity_that_the_course_has_for_the_goal(designer):
    inquiry, modelling = (theme_of(designer, [CROSSES, CHI, CHANCE], goal) for goal in (Goal.INQUIRY, Goal.MODELLING))

    assert "Do the activity “Is this die fair?” Roll" in activities(inquiry)[CHI]
    assert "Do the activity “Simulate a cross with two coins”" in activities(modelling)[CHANCE]


def test_without_resources_only_suitable_concepts_get_the_goals_tasks_and_the_others_vary(designer):
    theme = replace(theme_of(designer, [CROSSES, CHI, CHANCE, ABBEY, POLLEN, ENZYMES]), readings=())

    written = activities(designer.path(theme, Goal.INQUIRY))

    for topic in (CHI, ABBEY):
        assert not any(cue in written[topic] for cue in ("fair test", "an observation", "one prediction"))
    assert max(Counter(text[-25:] for text in written.values()).values()) <= 2


@pytest.mark.parametrize(
    ("sentence", "alone"),
    [
        ("Enzymes work fastest in a narrow range of temperatures.", True),
        ("Beyond that the enzyme loses its shape.", False),
        ("Mendel counted these seeds by hand.", False),
        ("因此，酶在高温下会失去原有的形状和活性。", False),
    ],
)
def test_only_a_sentence_that_stands_alone_is_quoted(sentence, alone):
    assert stands_alone(sentence) is alone


def test_a_heading_does_not_echo_its_keyword(designer):
    for theme in designer.design(Brief("Mendel")).themes:
        assert theme.title.count("Mendel") == theme.question.count("Mendel") == 1


def test_a_chinese_product_names_no_subject_in_english(designer):
    assert not any(each.isascii() for each in designer.design(Brief("豌豆")).themes[0].product)


def test_a_heading_follows_the_concepts_unless_she_wrote_it(designer):
    theme = designer.design(Brief("pea")).themes[0]
    named = next(each for each in theme.concepts if each.name.lower() in theme.title.lower())
    rest = [each.id for each in theme.concepts if each is not named]

    new = designer.retitle(theme, rest)

    assert named.name.lower() not in f"{new.title} {new.question}".lower()
    assert designer.retitle(replace(theme, title="Mine"), rest).title == "Mine"


def test_a_draft_teaches_a_basic_term_first_and_shows_no_stray_text():
    def drafted(name, text):
        return Concept(name.lower(), Text(name), "u", passages=(Passage(text),), draft_lesson=True)

    concepts = (
        drafted("Cross", "A cross of peas mixes the genes of two plants."),
        drafted("Gene", "Note that when many forms exist for one gene, the commonest is the wild type."),
    )
    link = Relation("cross", RelationKind.RELATED, "gene", evidence=(Passage("A cross mixes genes ([ref])."),))
    designer = Designer(join_courses({"b": Course(Text("Biology"), concepts=concepts, relations=(link,))}))

    theme = theme_of(designer, ["biology/cross", "biology/gene"])

    assert [step.topic for step in theme.path] == ["biology/gene", "biology/cross", ""]
    assert theme.concepts[1].summary == ""
    assert theme.links[0].evidence[0].text == "A cross mixes genes."
