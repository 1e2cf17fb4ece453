import base64

import pytest

from pathloom.engine.graph.texts import image_name, image_sources
from pathloom.engine.tasks.variants import draw_values, fill
from pathloom.errors import InputError
from tests.formats.questions.student import feedback_for, tells_apart


def quiz(kind, text, rest=""):
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<quiz><question type="{kind}"><name><text>Q</text></name>{stem}{rest}</question></quiz>'


def answer(text, fraction=100, rest=""):
    return f'<answer fraction="{fraction}"><text><![CDATA[{text}]]></text>{rest}</answer>'


def datasets(**values):
    def items(numbers):
        return "".join(
            f"<dataset_item><number>{at}</number><value>{value}</value></dataset_item>"
            for at, value in enumerate(numbers, 1)
        )

    return "".join(
        f"<dataset_definition><name><text>{name}</text></name>{items(numbers)}</dataset_definition>"
        for name, numbers in values.items()
    )


def pair(left, right):
    return f"<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"


def words(*texts):
    return "".join(f"<dragbox><text>{text}</text><group>1</group></dragbox>" for text in texts)


UNIT = "<units><unit><multiplier>1</multiplier><unit_name>kg</unit_name></unit></units>"


@pytest.mark.parametrize(
    ("kind", "text", "rest", "right", "wrong"),
    [
        ("truefalse", "Ice sinks.", answer("false") + answer("true", 0), "False", "True"),
        ("truefalse", "La glace flotte.", answer("Vrai") + answer("Faux", 0), "Vrai", "Faux"),
        ("shortanswer", "Capital?", answer("Lima") + answer("*", 0), "lima", "Quito"),
        ("numerical", "Mass?", answer("5", rest="<tolerance>0.5</tolerance>") + UNIT, "5.5 kg", "5.6"),
        ("multichoice", "Primes?", "<single>false</single>" + answer(2, 50) + answer(3, 50) + answer(4, -50),
         ["2", "3"], ["2"]),
        ("matching", "Match.", pair("a", 1) + pair("b", 2), {"a": "1", "b": "2"}, {"a": "2", "b": "1"}),
        ("ordering", "Order.", answer("b", 2) + answer("a", 1), ["a", "b"], ["b", "a"]),
        ("ddwtos", "[[2]] then [[1]]", words("b", "a"), {"(1)": "a", "(2)": "b"}, {"(1)": "b", "(2)": "a"}),
        ("cloze", "Pick {:MCS:C\\#~=F&#233;#Yes}", "", "Fé", "C#"),
    ],
)  # fmt: skip
def test_the_key_is_the_authors(read, kind, text, rest, right, wrong):
    (task,) = read("q.xml", quiz(kind, text, rest)).tasks
    assert tells_apart(task, right, wrong)


def test_each_field_of_a_cloze_is_a_task_that_gives_no_other_away(read):
    text = "{1:SA:=Lima~Quito#That is Ecuador.} is in {1:MC:Chile~%100%Peru}, at {2:NM:=150:10} m."
    city, country, height = read("q.xml", quiz("cloze", text)).tasks
    assert tells_apart(city, "Lima", "Quito") and tells_apart(country, "Peru", "Chile")
    assert tells_apart(height, "160", "161")
    assert feedback_for(city, "Quito") == ["That is Ecuador."]
    assert "Peru" not in city.prompt.main and "blank (2)" in country.prompt.main


@pytest.mark.parametrize(("kind", "right", "wrong"), [(1, "27.4", "27.6"), (2, "25.1", "25.2")])
def test_a_calculated_question_has_parameters_and_its_kind_of_tolerance(read, kind, right, wrong):
    margin = f"<tolerance>0.1</tolerance><tolerancetype>{kind}</tolerancetype>"
    rest = answer("pow({a}, 2) + pow(log10(100) * {b}, 2)", rest=margin) + datasets(a=[3, 5], b=[2, 1])
    (task,) = read("q.xml", quiz("calculated", r"{a} and \(\frac{{b}}{x^{{2}}}\), or {={a}+1}", rest)).tasks
    assert tells_apart(task, right, wrong, a=3, b=2)
    assert fill(task.prompt.main, {"a": 3, "b": 2}) == r"3 and $$\frac{2}{x^{ {2}}}$$, or 4"


def test_numbers_that_suit_the_formula_only_together_stay_together(read):
    rest = answer("sqrt({a} - {b})") + datasets(a=[5, 19], b=[1, 10])
    (task,) = read("q.xml", quiz("calculatedsimple", "{a}, {b}", rest)).tasks
    assert {fill(task.prompt.main, draw_values(task, seed)) for seed in range(20)} == {"5, 1", "19, 10"}


def test_feedback_and_hints_are_kept_without_moodles_stock_phrases(read):
    rest = (
        answer("a") + answer("b", 0, "<feedback><text>Not b.</text></feedback>")
        + "<generalfeedback><text>Because.</text></generalfeedback><hint><text>Think.</text></hint>"
        + "<correctfeedback><text>Your answer is correct.</text></correctfeedback>"
    )  # fmt: skip
    (task,) = read("q.xml", quiz("multichoice", "Which?", rest)).tasks
    assert (feedback_for(task, "a"), feedback_for(task, "b")) == ([], ["Not b."])
    assert (task.solution.main, task.hints[0].main) == ("Because.", "Think.")


def test_options_keep_their_own_pictures_of_the_same_name(read, png):
    def option(colour, fraction):
        file = f'<file name="a b.png" path="/" encoding="base64">{base64.b64encode(png(colour)).decode()}</file>'
        return answer('<img src="@@PLUGINFILE@@/a%20b.png">', fraction, file)

    bank = read("q.xml", quiz("multichoice", "Red?", option("blue", 0) + option("red", 100)))
    shown = {each.correct: image_name(image_sources(each.text.main)[0]) for each in bank.tasks[0].options}
    assert (bank.images[shown[True]], bank.images[shown[False]]) == (png("red"), png("blue"))


def test_letter_case_is_noted_and_leaves_out_a_question_that_turns_on_it(read):
    rest = "<usecase>1</usecase>" + answer("Co")
    assert read("q.xml", quiz("shortanswer", "Cobalt?", rest)).questions[0].notes == ("Letter case no longer counts.",)
    assert "letter case" in read("q.xml", quiz("shortanswer", "Cobalt?", rest + answer("CO", 0))).questions[0].left_out


@pytest.mark.parametrize(("declared", "saved"), [("GBK", "gbk"), ("UTF-16", "utf-16"), ("utf-16", "utf-8")])
def test_a_declared_encoding_is_read(read, declared, saved):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + quiz("shortanswer", "首都？", answer("北京"))
    assert tells_apart(read("q.xml", text.encode(saved)).tasks[0], "北京", "上海")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<quiz><question></quiz>", "q.xml is damaged XML: mismatched tag: line 1"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "defines XML entities"),
        ("<quiz/>", "holds no questions"),
        ("<rss/>", "is not GIFT, Moodle XML"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read("q.xml", text)
