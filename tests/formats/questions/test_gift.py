import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pathloom.errors import InputError
from pathloom.formats.questions import collecting
from pathloom.formats.questions.reading import holds_questions
from tests.formats.questions.student import feedback_for, tells_apart


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Ice floats.{T}", "True", "False"),
        ("Ice sinks.{false}", "False", "True"),
        ("Capital of Peru?{Lima}", "lima", "Quito"),
        ("Half of 3?{#1,5:0,1}", "1.6", "1.7"),
        ("A root of 4?{#=2 =-2}", "-2", "0"),
        ("From 1 to 9?{#=1..5 =4..9}", "9", "9.5"),
        ("Double x?{=2*x}", "2 * x", "2x3"),
        ("The capital?{=*Lima*}", "Lima", "Quito"),
        ("A star?{=a\\*}", "a*", "a"),
        ("Primes?{~%50%2 ~%50%3 ~%-100%4}", ["2", "3"], ["2", "4"]),
        ("Solve.{\n~x = 2 # as 1 + 1 = 2\n=x = 3\n}", "x = 3", "x = 2"),
        ("Pick.{\n\n=yes\n\n~no\n\n}", "yes", "no"),
        ("Is $$\\frac{1}{2} \\neq A^{T}$$?{=yes ~no}", "yes", "no"),
        ("Which type?{=List<String> ~List<int>}", "List\\<String>", "List\\<int>"),
        ("Fruit?{~fig ~plum =Both A and B}", "Both “fig” and “plum”", "fig"),
        ("水果？{~梨 ~桃 =A和B都对}", "“梨”和“桃”都对", "梨"),
        ("Blood group?{~A ~B =A and B}", "A and B", "A"),
    ],
)
def test_the_key_is_the_authors(read, text, right, wrong):
    (task,) = read("q.gift", text).tasks
    assert tells_apart(task, right, wrong)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Discuss.{}", "person must mark"),
        ("Only words.", "asks nothing"),
        ("Broken {=a ~b", "both a { and a }"),
        ("None?{~a ~b}", "No answer is marked"),
        ("Solve.{~x=2 =x=3}", "not clear which ="),
        ("Process?{=photo*}", "wildcard"),
        ("Anything?{=*}", "any answer"),
        ("Spelling?{=a lot =%0%alot}", "differ only in letter case or spacing"),
        ("Number?{#many}", "“many” is not a number"),
        ("Two ranges?{#=1:1 =9:1}", "several right numbers"),
        ("Not five.{#=%0%5 =5:3}", "inside the range"),
        ("Twins?{=a ~a}", "Two options read “a”"),
    ],
)
def test_a_bad_question_is_named_and_the_others_go_on(read, text, reason):
    first, bad, last = read("q.gift", f"One.{{T}}\n\n::Bad::{text}\n\nTwo.{{F}}").questions
    assert (bad.name, bad.task) == ("Bad", None) and reason in bad.left_out
    assert first.task and last.task


def test_true_or_false_has_the_feedback_for_the_wrong_answer_first(read):
    (task,) = read("q.gift", "Ice floats.{T#Try it.#Yes.####It is less dense.}").tasks
    assert (feedback_for(task, "False"), feedback_for(task, "True")) == (["Try it."], ["Yes."])
    assert task.solution.main == "It is less dense."


def test_questions_need_no_blank_line_between_them_and_take_their_category(read):
    bank = read("q.gift", "$CATEGORY: $course$/top/Water/In//out\nIce floats.{T}\nIce sinks.{F}\n::Steam::Hot.{T}")
    assert [(each.name, each.category) for each in bank.questions] == [
        (name, "Water / In/out") for name in ("Ice floats.", "Ice sinks.", "Steam")
    ]


def test_a_second_right_option_is_not_offered_as_wrong(read):
    (question,) = read("q.gift", "Even?{=2 =4 ~5}").questions
    assert [option.text.main for option in question.task.options] == ["2", "5"]
    assert question.notes == ("“4” is right too, so it is no longer offered.",)


def test_a_key_survives_a_new_name_a_new_place_and_a_corrected_answer(read):
    (before,) = read("a.gift", "::Old::Ice floats.{F}").tasks
    other, after = read("b.gift", "Ice sinks.{F}\n\n::New::Ice floats.{T}").tasks
    assert before.key == after.key != other.key


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_text_file_is_recognised_however_it_was_saved(read, tmp_path, encoding):
    data = "::首都::中国的首都是哪座城市？{=北京 ~上海}\r\n\r\n水在零度结冰。{T}\r\n".encode(encoding)
    assert tells_apart(read("题库.TXT", data).tasks[0], "北京", "上海")
    assert holds_questions(tmp_path / "upload", "题库.TXT")


def test_old_mac_line_ends_do_not_hide_the_questions(read):
    assert len(read("q.txt", "// Ice\rIce floats.{T}\r\rIce sinks.{F}\r").tasks) == 2


def test_notes_with_braces_are_not_questions(tmp_path):
    (tmp_path / "a").write_text("Sets\n\nThe set {1, 2} has two members.\n\nLet A = {T} be one.\n\nThe end.")
    assert not holds_questions(tmp_path / "a", "notes.txt")


def test_too_many_questions_are_refused(read, monkeypatch):
    monkeypatch.setattr(collecting, "MAX_QUESTIONS", 2)
    with pytest.raises(InputError, match="more than the limit of 2 questions"):
        read("q.gift", "A{T}\n\nB{T}\n\nC{T}")


PIECES = [*"{}=~#:\\*1a \n", "->", "::", "..", "%50%", "####", "[html]", "[markdown]", "<b>", "$$", "T", "Q{="]


@settings(max_examples=50, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_answers_give_a_task_or_a_reason(read, inside):
    questions = read("q.gift", f"Q{{{inside}}}").questions
    assert questions and all(bool(each.task) != bool(each.left_out) for each in questions)
