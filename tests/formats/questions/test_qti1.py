import pytest

from pathloom.engine.tasks.variants import draw_values
from tests.formats.questions.student import feedback_for, tells_apart


def material(text):
    return f"<material><mattext>{text}</mattext></material>"


def choices(*texts, name="r", cardinality="Single", label=""):
    labels = "".join(f'<response_label ident="i{text}" {label}>{material(text)}</response_label>' for text in texts)
    shown = f"<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="{name}" rcardinality="{cardinality}">{shown}</response_lid>'


def equal(value, name="r"):
    return f'<varequal respident="{name}">{value}</varequal>'


def rule(condition, rest="<setvar>100</setvar>"):
    return f"<respcondition><conditionvar>{condition}</conditionvar>{rest}</respcondition>"


def item(kind, shown, rules, rest="", text="Which?"):
    return (
        f'<questestinterop><item ident="q"><itemmetadata><bbmd_questiontype>{kind}</bbmd_questiontype></itemmetadata>'
        f"<presentation>{material(text)}{shown}</presentation><resprocessing>{rules}</resprocessing>{rest}"
        "</item></questestinterop>"
    )


BOX = '<response_str ident="r"><render_fib/></response_str>'
MAX = '<setvar variablename="SCORE" action="Set">SCORE.max</setvar>'
PRAISED = '<displayfeedback linkrefid="correct"/>'
PENALTY = '<setvar NegativeCreditPercent="SCORE">0</setvar>'
MATCHES = (
    '<flow class="RESPONSE_BLOCK">'
    + "".join(
        f'<flow><response_lid ident="{left}"><response_label ident="{left}1"/><response_label ident="{left}2"/>'
        f"</response_lid>{material(left)}</flow>"
        for left in ("Peru", "Chad")
    )
    + '</flow><flow class="RIGHT_MATCH_BLOCK">'
    + f"<flow>{material('Africa')}</flow><flow>{material('America')}</flow></flow>"
)


@pytest.mark.parametrize(
    ("kind", "shown", "rules", "right", "wrong"),
    [
        ("", choices("a", "b"), rule(equal("ia"), "<setvar>0</setvar>") + rule(equal("ib")), "b", "a"),
        ("", choices("a", "b"), rule(f"<not>{equal('ia')}</not>"), "b", "a"),
        ("", choices("a", "b"), rule(equal("ia"), '<setvar action="Subtract">1</setvar>') + rule(equal("ib")),
         "b", "a"),
        ("", choices("a", "b", "c", cardinality="Multiple"), rule(equal("ia")) + rule(equal("ic")), ["a", "c"], ["a"]),
        ("Multiple Answer", choices("a", "b", cardinality="Multiple"),
         rule(f"<and>{equal('ia')}<not>{equal('ib')}</not></and>", MAX) + rule(equal("", "ib")), ["a"], ["a", "b"]),
        ("Ordering", choices("a", "b", cardinality="Ordered"), rule(f"<and>{equal('ib')}{equal('ia')}</and>", MAX),
         ["b", "a"], ["a", "b"]),
        ("Either/Or", choices("yes_no.true", "yes_no.false"), rule(equal("iyes_no.false"), MAX), "No", "Yes"),
        ("Fill in the Blank", BOX, rule(equal("Hay"), f'<setvar variablename="EvaluationType">EXACT</setvar>{PRAISED}'),
         "hay", "oats"),
        ("short_answer_question", BOX, rule(equal("Hay"), "") + rule(equal("Hay") + equal("Grass")), "grass", "oats"),
        ("Numeric", BOX, rule(f"<vargte>9</vargte><varlte>11</varlte>{equal(10)}", PRAISED), "11", "11.5"),
        ("Matching", MATCHES, rule(equal("Peru2", "Peru"), PENALTY + PRAISED) + rule(equal("Chad1", "Chad"), PRAISED),
         {"Peru": "America", "Chad": "Africa"}, {"Peru": "Africa", "Chad": "America"}),
        ("fill_in_multiple_blanks_question", choices("red", "pink"), rule(equal("ired")), "pink", "blue"),
        ("fill_in_multiple_blanks_question", choices("red", "pink", label='answer_type="dropdown"'),
         rule(equal("ired")), "red", "pink"),
    ],
)  # fmt: skip
def test_the_key_is_the_authors(read, kind, shown, rules, right, wrong):
    (task,) = read("q.xml", item(kind, shown, rules)).tasks
    assert tells_apart(task, right, wrong)


@pytest.mark.parametrize(
    ("kind", "shown", "rules", "reason"),
    [
        ("", choices("a", "b"), "", "No answer is marked"),
        ("", choices("a", "b"), rule(equal("ia")) + rule(equal("ib")), "any answer"),
        ("", choices("a", "b", cardinality="Multiple"), rule(f"<or>{equal('ia')}{equal('ib')}</or>"), "one set"),
        ("Numeric", BOX, rule("<vargte>9</vargte>"), "open at one end"),
        ("fill_in_multiple_blanks_question", choices("^a+", label='scoring_algorithm="TextRegex"'), "", "pattern"),
        ("Hot Spot", "", "", "no task of this kind"),
    ],
)
def test_a_key_that_a_task_cannot_hold_is_left_out(read, kind, shown, rules, reason):
    assert reason in read("q.xml", item(kind, shown, rules)).questions[0].left_out


def test_named_blanks_each_have_their_own_answers(read):
    boxes = BOX.replace('"r"', '"x"') + BOX.replace('"r"', '"y"')
    rules = rule(f"<and><or>{equal('red', 'x')}{equal('pink', 'x')}</or><or>{equal('blue', 'y')}</or></and>", MAX)
    roses, violets = read("q.xml", item("Fill in the Blank Plus", boxes, rules, text="Roses [x], violets [y]")).tasks
    assert tells_apart(roses, "pink", "blue") and tells_apart(violets, "blue", "red")


def test_feedback_and_hints_find_their_places(read):
    rules = rule(equal("ia")) + rule(equal("ib"), '<displayfeedback linkrefid="b"/>')
    rules += rule("<other/>", '<displayfeedback linkrefid="else"/>')
    rest = (
        f'<itemfeedback ident="b">{material("Not b.")}</itemfeedback>'
        f'<itemfeedback ident="else">{material("No.")}</itemfeedback>'
        f'<itemfeedback ident="h"><hint><hintmaterial>{material("Think.")}</hintmaterial></hint></itemfeedback>'
    )
    (task,) = read("q.xml", item("", choices("a", "b", "c"), rules, rest)).tasks
    assert (feedback_for(task, "b"), feedback_for(task, "c"), task.hints[0].main) == (["Not b."], ["No."], "Think.")


@pytest.mark.parametrize("formula", ["y = log(x)</formula><formula>y + 1", "mystery(x)", "x + 1"])
def test_a_calculated_question_gives_the_answers_that_its_file_lists(read, formula):
    listed = {10: 2, 1000: 4}
    sets = "".join(f'<var_set><var name="x">{x}</var><answer>{y}</answer></var_set>' for x, y in listed.items())
    rest = f'<calculated><formulas decimal_places="0"><formula>{formula}</formula></formulas>{sets}</calculated>'
    (task,) = read("q.xml", item("calculated_question", BOX, "", rest, text="Digits of [x]?")).tasks
    assert task.prompt.main == "Digits of {{x}}?"
    for values in (draw_values(task, seed) for seed in range(6)):
        assert tells_apart(task, str(listed[values["x"]]), "3", **values)
