"""Each expected answer was read from the file's own text."""

from dataclasses import replace

import pytest

from pathloom.engine.graph.checks import check_task
from pathloom.formats.questions.reading import holds_questions, read_questions
from tests.formats.questions.student import tells_apart


def pairs(**right):
    first, second, *_rest = right
    return right, right | {first: right[second], second: right[first]}


GRANT, NAZARETH, PI = ("no one", "Grant"), ("Nazareth", "Bethlehem"), ("3.1412", "3.143")
FALSE, FEEDBACK = ("False", "True"), ("right answer", "wrong answer")
PLAYS = {
    "Capulet": "Romeo and Juliet",
    "Demetrius": "A Midsummer-Night's Dream",
    "Lysander": "A Midsummer-Night's Dream",
    "Prospero": "The Tempest",
}
ACTIVITIES = {
    "An activity supporting asynchronous discussions.": "Forum",
    "A teacher asks a question and specifies a choice of multiple responses.": "Choice",
    "A bank of record entries which participants can add to.": "Database",
    "A collection of web pages that anyone can add to or edit.": "Wiki",
}
DRIVERS = ["Michael Schumacher", "Rubens Barrichello", "Jenson Button"]
TABLE = "the good answer is obviously a weird table\\\nstuff1 | stuff2\\\n$$x^2$$ | bold **text**"

# A right and a wrong answer for each task, or words from the reason why the question is left out.
FILES = {
    "gift/escapeAll.gift": [("\\\\", "{")],
    "gift/giftFormatPhpExamples.gift": [
        GRANT,
        ("entombed", "buried"),
        FALSE,
        ("Nobody", "Grant"),
        ("1827", "1828"),
        pairs(Canada="Ottawa", Italy="Rome", Japan="Tokyo"),
        ("entombed", "living"),
        ("full credit answer", "half credit answer"),
        NAZARETH,
        ("1822", "1823"),
    ],
    "gift/multiLineFeedback1.gift": [FEEDBACK, ("ContrôleurAbonnement", "Client")],
    "gift/numerical1.gift": [
        ("1822", "1821"),
        ("-1", "1"),
        PI,
        ("-3.141", "-3.1435"),
        "same as the earlier",
        ("-3.142", "-3.143"),
        ("5", "5.1"),
        ("-5", "6"),
        "same as the earlier",
        ("9", "5"),
    ],
    "gift/options1.gift": [
        ("4", "5"),
        ("china", "Korea"),
        ("fourth", "third"),
        FEEDBACK,
        GRANT,
        GRANT,
        FALSE,
        ("full credit answer", "wrong answer"),
        NAZARETH,
        NAZARETH,
        (["Grant", "Grant's wife"], ["Grant"]),
        "same as the earlier",
        ("= 2 + 3", "= 2 + 2"),
        ("\\\\", "}"),
    ],
    "gift/totara_moodle_match.gift": [pairs(**ACTIVITIES)],
    "moodle-xml/moodle-bank-exemple.xml": [
        "person must mark",
        ("This is the good *underlined* answer.", "This a wrong **bold** answer."),
        (TABLE, "wrong answer"),
        ("the good answer", "wrong answer"),
        "asks nothing",
        ("150", "151"),
        ("3.141", "3.14"),
        ("2", "3"),
        ("1.414", "1.4"),
        ("58.96", "15.5", {"a": 6.7, "b": 8.8}),
        "no function “sin”",
        ("**perhaps**", "non"),
        ("yes", "**no**"),
    ],
    "moodle-xml/numerical.xml": [
        ("150", "149"),
        ("150", "150.5"),
        ("3.12", "3.1"),
        ("3.14159", "3.1415"),
        ("3.14159", "3.142"),
    ],
    "qti-2.1/choice_multiple.xml": [(["Hydrogen", "Oxygen"], ["Hydrogen", "Oxygen", "Chlorine"])],
    "qti-2.1/feedbackInline.xml": [("True", "False")],
    "qti-2.1/gap_match.xml": [("winter", "summer"), ("summer", "winter")],
    "qti-2.1/inline_choice.xml": [("York", "Lancaster")],
    "qti-2.1/match.xml": [pairs(**PLAYS)],
    "qti-2.1/modalFeedback.xml": [("True", "False")],
    "qti-2.1/order.xml": [(DRIVERS, DRIVERS[::-1])],
    "qti-2.1/text_entry.xml": [("York", "Lancaster")],
    "common-cartridge/all-question-types.imscc": [
        ("3", "4"),
        FALSE,
        (["A", "B", "C"], ["A", "B", "C", "1"]),
        ("RED", "BLACK"),
        ("BLUE", "SILVER"),
        pairs(Toyota="Corolla", Honda="Civic", Mitsubishi="Lancer"),
        ("33.34", "33.3"),
        ("15", "14", {"x": 10}),
        "person must mark",
        "asks nothing",
        "person must mark",
    ],
    "common-cartridge/allyworkshop.imscc": [],
}


@pytest.fixture
def folder(public_data):
    return public_data / "curriculum" / "questions"


def test_every_public_file_is_listed_here(folder):
    assert {path.relative_to(folder).as_posix() for path in folder.glob("*/*")} == set(FILES)


@pytest.mark.parametrize("name", FILES)
def test_each_question_is_marked_as_its_file_says_or_is_named_with_a_reason(folder, name):
    assert holds_questions(folder / name, name)
    bank = read_questions(folder / name, name)
    assert len({task.key for task in bank.tasks}) == len(bank.tasks)
    for question, expected in zip(bank.questions, FILES[name], strict=True):
        assert question.name
        if isinstance(expected, str):
            assert question.task is None and expected in question.left_out
            continue
        right, wrong, values = (*expected, {})[:3]
        assert tells_apart(question.task, right, wrong, **values), question.name
        assert not any(problem.blocking for problem in check_task(replace(question.task, concepts=("any",))))


def test_a_course_gives_its_twelve_pages(folder):
    pages = read_questions(folder / "common-cartridge" / "allyworkshop.imscc", "ally.imscc").pages
    assert len(pages) == 12
    assert "<title>Accessibility FAQ" in pages["accessibility-faq.html"]
