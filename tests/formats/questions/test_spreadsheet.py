import pytest

from pathloom.errors import InputError
from pathloom.formats.intake import read_source
from pathloom.formats.questions.reading import holds_questions
from pathloom.formats.questions.spreadsheet import TEMPLATE
from pathloom.formats.tables.writing import table_bytes
from tests.formats.questions.student import tells_apart

LETTERED = "Question,Option A,Option B,Option C,Correct answer\n"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_template_imports_whole(read, suffix):
    bank = read(f"template{suffix}", table_bytes(*TEMPLATE, suffix))
    steps, kinds = ["Revenue", "Gross profit", "Net profit"], {"Oven": "Asset", "Loan": "Liability", "Rent": "Expense"}
    answers = [
        ("Rent", "Flour"),
        (["Flour", "Packaging"], ["Flour", "Rent"]),
        ("False", "True"),
        ("€2.36", "2.4"),
        ("Net income", "revenue"),
        (steps, steps[::-1]),
        (kinds, kinds | {"Rent": "Asset"}),
    ]
    assert all(tells_apart(task, *pair) for task, pair in zip(bank.tasks, answers, strict=True))
    assert (bank.questions[0].category, bank.tasks[1].level, bank.notes) == ("Costs", 2, ())
    assert bank.tasks[0].hints and bank.tasks[0].solution


@pytest.mark.parametrize(
    ("table", "right", "wrong"),
    [
        *((f"{LETTERED}Q,fig,plum,pear,{answer}", "plum", "fig")
          for answer in ("b", "2", "PLUM", "(B)", "B. plum", "Ｂ")),
        *((f"{LETTERED}Q,fig,plum,pear,{answer}", ["fig", "pear"], ["fig"]) for answer in ("AC", "1;3", "fig|pear")),
        (f"{LETTERED}Q,fig,,pear,C", "pear", "fig"),
        (f"{LETTERED}Q,A. fig,B. plum,C. pear,C", "pear", "fig"),
        (f"{LETTERED}Q,2,4,6,2\nR,5,7,9,7", "2", "4"),
        (f"{LETTERED}Q,2,4,6,2\nR,x,y,z,3", "4", "2"),
        (f"{LETTERED}Q,B,A,O,A\nR,x,y,z,C", "B", "A"),
        ("Quiz 1\n\nQUESTION;Wrong answer 1;Answer (required)\nQ;fig;plum", "plum", "fig"),
        ("题型,题干,选项,答案\n多选题,哪些是水果？,A.梨 B.米 C.桃,A、C", ["梨", "桃"], ["米"]),
        ("题型,题目,正确答案\n判断题,冰比水重。,×", "错误", "正确"),
        ("Type,Question,A,B,C,Answer\nordering,Q,x,y,z,C > A > B", ["z", "x", "y"], ["x", "y", "z"]),
        ("Question;Answer;Tolerance\nQ;2,5;10%", "2.75", "2.8"),
        ("Question,Answer,Tolerance\nQ,3,n/a", "3", "3.1"),
        ("Question,Answer\nQ,25%", "25%", "0.25"),
        ("Question,Answer\nQ,1..5", "5", "6"),
        ("Question,Answer\nQ,007", "007", "7"),
        ("Question,Answer\nQ,|x|", "|x|", "x"),
        ("Question,Answer\nThe symbol for fluorine?,F", "F", "False"),
    ],
)  # fmt: skip
def test_an_answer_is_read_as_its_author_means_it(read, table, right, wrong):
    assert tells_apart(read("q.csv", table).questions[0].task, right, wrong)


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (f"{LETTERED}Q,2,4,6,2", "one option's text and another's place"),
        (f"{LETTERED}Q,x,y,z,1\nR,x,y,z,0", "from 0"),
        (f"{LETTERED}Q,x,y,z,D", "not the letter, number or text"),
        (f"{LETTERED}Q,x,y,z,", "no answer"),
        ("Type,Question,A,B,Answer\nsingle,Q,x,y,AB", "names several"),
        ("题型,题目,答案\n简答题,为什么？,因为", "person must mark"),
        ('Question,Answer\nQ,"1,250"', "two ways"),
        (f"Question,Answer\nQ,{'word ' * 30}", "too long to be typed"),
    ],
)
def test_a_doubtful_answer_is_never_guessed(read, table, reason):
    question = read("q.csv", table).questions[0]
    assert question.name.startswith("Row 2") and reason in question.left_out


def test_semicolons_part_the_blanks(read):
    first, second = read("q.csv", "题目,答案\n水由____和____组成。,氢|H；氧").tasks
    assert tells_apart(first, "H", "氧") and tells_apart(second, "氧", "氢")
    assert second.prompt.main.endswith("第（2）空应填什么？")


def test_a_row_with_too_many_cells_costs_only_itself(read):
    bank = read("q.csv", "Question,Answer\nQ,a\nR,b,c\nS,d\nT,e\n")
    assert [task.prompt.main for task in bank.tasks] == ["Q", "S", "T"] and "row 3" in bank.questions[0].left_out


def test_a_table_without_the_two_columns_names_its_own(read, tmp_path):
    with pytest.raises(InputError, match="It has: term, definition"):
        read("q.csv", "term,definition\na,b")
    assert not holds_questions(tmp_path / "upload", "q.csv")


def test_a_column_that_is_not_read_is_named_to_the_teacher(tmp_path):
    (tmp_path / "q.csv").write_text("Question,Answer,Points\nQ,a,2\n")
    assert read_source(tmp_path / "q.csv", "q.csv").notes == ("These columns are not read: Points.",)
