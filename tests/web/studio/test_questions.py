import base64
import html
import re

import pytest

from pathloom.web.authoring.api import images_in
from pathloom.web.courses.api import image_names
from pathloom.web.studio.api import questions_of
from tests.web.school import PICTURE
from tests.web.studio.building import COSTS, PROFIT

BANK = """::Rent::Which of these is a fixed cost?{=Rent ~Flour ~Boxes}

::Zero::At the break-even point, profit is zero.{T}

::Capital::Name Peru's capital.{=Lima}

::Plan::Describe your plan.{}
"""


@pytest.fixture
def ids(desk):
    """Of the questions, in the bank's order."""
    desk.add({"1.md": COSTS, "2.md": PROFIT, "quiz.gift": BANK})
    return list(questions_of(desk.course).values_list("pk", flat=True))


def ticked(desk):
    return re.findall(r'name="concepts-\d+" value="([\w-]+)" checked', desk.page("questions"))


def test_each_question_is_reported_and_none_is_in_the_draft_yet(desk, ids):
    page = desk.page("questions", show="left-out")
    assert "Plan" in page and "A person must mark its answer." in page and "Rent" not in page
    report = desk.client.get(desk.url("questions"), {"download": "report", "format": "csv"}).getvalue().decode()
    assert len(report.splitlines()) == 5 and "Left out,A person must mark" in report
    assert desk.draft().tasks == ()


def test_suggestions_follow_the_accepted_concepts_and_can_all_be_taken(desk, ids):
    assert ticked(desk) == []
    desk.accept("fixed-cost")
    assert ticked(desk) == ["fixed-cost"]
    desk.accept("break-even-point")
    for _twice in range(2):
        desk.post("questions", {"add": "suggested"})
    assert [each.concepts for each in desk.draft().tasks] == [("fixed-cost",), ("break-even-point",)]


def test_she_gives_concepts_singly_and_in_bulk(desk, ids):
    desk.accept()
    assert "Give “Capital” a concept first." in desk.post("questions", {"add": ids[2]})
    desk.post("questions", {"add": ids[0], f"concepts-{ids[0]}": "fixed-cost", f"other-{ids[0]}": "Variable cost"})
    assert [each.concepts for each in desk.draft().tasks] == [("variable-cost", "fixed-cost")]
    desk.post("questions", {"add": "ticked", "ticked": ids[:3], "concept": "Sunk cost"})
    assert [each.concepts for each in desk.draft().tasks] == [("sunk-cost",)] * 3


def test_an_answer_that_the_file_corrects_is_pointed_out_and_taken_on_request(desk, ids):
    desk.accept()
    desk.post("questions", {"add": "ticked", "ticked": ids[2], "concept": "Sunk cost"})
    assert "differs from this one" not in desk.page("questions")
    desk.add({"quiz.gift": BANK.replace("Lima", "Cusco")})
    assert "differs from this one" in desk.page("questions")
    pk = questions_of(desk.course)[2].pk
    for button, answer in [("add", "Lima"), ("renew", "Cusco")]:
        desk.post("questions", {button: pk, f"concepts-{pk}": "sunk-cost"})
        assert [each.accepted[0].main for each in desk.draft().tasks] == [answer]


def test_an_image_shows_in_the_preview_and_joins_the_course_with_its_question(desk):
    bank = f"""<quiz><question type="shortanswer"><name><text>Chart</text></name><questiontext format="html">
    <text><![CDATA[Which cost is this? <img src="@@PLUGINFILE@@/a.svg" alt="A line">]]></text>
    <file name="a.svg" path="/" encoding="base64">{base64.b64encode(PICTURE).decode()}</file></questiontext>
    <answer fraction="100"><text>fixed cost</text></answer></question></quiz>"""
    desk.add({"1.md": COSTS, "bank.xml": bank})
    desk.accept()
    shown = desk.client.get(html.unescape(re.search(r'<img src="([^"]+\?image=[^"]+)"', desk.page("questions"))[1]))
    assert shown.content == PICTURE and shown["Content-Security-Policy"].startswith("sandbox")
    assert image_names(desk.course) == set()
    desk.post("questions", {"add": "suggested"})
    assert len(image_names(desk.course)) == 1 and images_in(desk.draft()) == image_names(desk.course)


def test_the_template_imports_whole(desk):
    desk.add({"Questions.xlsx": desk.client.get(desk.url("questions"), {"download": "template"}).getvalue()})
    counts = desk.file("Questions.xlsx").counts
    assert (counts["questions"], counts["left_out"]) == (7, 0)


def test_adding_all_leaves_a_question_that_only_shares_a_word_with_a_concept(desk):
    desk.add(
        {
            "1.md": COSTS,
            "quiz.gift": BANK + "\n::Bread::Does flour rise in a warm bakery overnight when yeast is added?{T}",
        }
    )
    desk.accept()
    assert 'value="variable-cost">' in desk.page("questions").partition("Bread")[2]
    assert "Left for you" in desk.post("questions", {"add": "suggested"})
    assert [each.concepts for each in desk.draft().tasks] == [("fixed-cost",)]
