import pytest

from tests.formats.questions.student import feedback_for, tells_apart


def item(body, correct="", base="identifier", rest="", cardinality="single"):
    values = "".join(f"<value>{value}</value>" for value in correct.split(",") if value)
    return (
        '<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" title="Q">'
        f'<responseDeclaration identifier="R" cardinality="{cardinality}" baseType="{base}">'
        f"<correctResponse>{values}</correctResponse></responseDeclaration>"
        '<outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"/>'
        f"<itemBody><p>Which?</p>{body}</itemBody>{rest}</assessmentItem>"
    )


def when(test, outcome="SCORE", value='<baseValue baseType="float">1</baseValue>'):
    change = f'<setOutcomeValue identifier="{outcome}">{value}</setOutcomeValue>'
    return f"<responseCondition><responseIf>{test}{change}</responseIf></responseCondition>"


def rules(*conditions):
    return f"<responseProcessing>{''.join(conditions)}</responseProcessing>"


def within(tag, attributes):
    return rules(when(f'<{tag} {attributes}><variable identifier="R"/><correct identifier="R"/></{tag}>'))


def named(value):
    return f'<baseValue baseType="identifier">{value}</baseValue>'


BOX = '<textEntryInteraction responseIdentifier="R"/>'
CHOICE = (
    '<choiceInteraction responseIdentifier="R"><simpleChoice identifier="A">a</simpleChoice>'
    '<simpleChoice identifier="B">b</simpleChoice></choiceInteraction>'
)
IS_B = f'<match><variable identifier="R"/>{named("B")}</match>'


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (item(CHOICE, rest=rules(when(IS_B))), "b", "a"),
        (item(CHOICE, "A", rest=rules(when(IS_B))), "b", "a"),
        (item(CHOICE, "B", rest=rules(when("<customOperator/>"))), "b", "a"),
        (item(BOX, "200", "float", within("equal", 'toleranceMode="absolute" tolerance="5 5"')), "205", "206"),
        (item(BOX, "200", "float", within("equal", 'toleranceMode="relative" tolerance="5"')), "210", "211"),
        (item(BOX, "3.14", "float", within("equalRounded", 'figures="3"')), "3.1416", "3.15"),
    ],
)
def test_the_key_is_what_the_items_rules_give_credit_for(read, text, right, wrong):
    assert tells_apart(read("q.xml", text).tasks[0], right, wrong)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (item(CHOICE, "C"), "not among its options"),
        (item(CHOICE), "No answer is marked"),
        (item('<extendedTextInteraction responseIdentifier="R"/>'), "person must mark"),
        (item('<hotspotInteraction responseIdentifier="R"/>', "A"), "no task of this kind"),
        (item(BOX, "1", "float", within("equal", 'toleranceMode="absolute" tolerance="1 2"')), "wider on one side"),
        (item("<div>" * 2000 + CHOICE + "</div>" * 2000, "A"), "nested too deeply"),
    ],
    ids=range(6),
)
def test_an_item_that_a_task_cannot_hold_is_left_out(read, text, reason):
    assert reason in read("q.xml", text).questions[0].left_out


def test_feedback_and_the_scorers_rubric_stay_out_of_the_question(read):
    body = f'<rubricBlock view="scorer">It is a.</rubricBlock>{CHOICE}'
    body += '<feedbackBlock outcomeIdentifier="F" identifier="no" showHide="show">Not b.</feedbackBlock>'
    (task,) = read("q.xml", item(body, "A", rest=rules(when(IS_B, "F", named("no"))))).tasks
    assert (task.prompt.main, feedback_for(task, "b"), feedback_for(task, "a")) == ("Which?", ["Not b."], [])


def test_a_template_becomes_parameters(read):
    rest = (
        '<templateDeclaration identifier="N"/><templateProcessing>'
        '<setTemplateValue identifier="N"><randomInteger min="2" max="8" step="2"/></setTemplateValue>'
        '<setCorrectResponse identifier="R"><product><variable identifier="N"/>'
        '<baseValue baseType="integer">3</baseValue></product></setCorrectResponse></templateProcessing>'
    )
    (task,) = read("q.xml", item(f'<p>Treble <printedVariable identifier="N"/></p>{BOX}', "", "integer", rest)).tasks
    assert task.prompt.main == "Which?\n\nTreble {{N}}" and tells_apart(task, "12", "4", N=4)
