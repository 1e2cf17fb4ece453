import pytest

from pathloom.engine.course import Concept, Course, Task, TaskKind, Text
from pathloom.errors import InputError
from pathloom.formats.logs.reading import MissingColumnError, read_log

MOODLE = (
    '\ufeff"Last name","First name","ID number","Email address",Status,Started,Completed,Duration,Grade/3.00,'
    '"Q. 1 /1.00","Q. 2 /2.00"',
    "Lee,Ann,007,a@example.edu,Finished,2 March 2026  1:00 PM,2 March 2026  1:10 PM,10 mins,3.00,1.00,2.00",
    "Lee,Ann,007,a@example.edu,Finished,1 March 2026  9:00 AM,1 March 2026  9:10 AM,10 mins,0.25,-0.25,0.50",
    "Diaz,Bo,,Bo@example.edu,Finished,1 March 2026  9:00 AM,1 March 2026  9:30 AM,30 mins,-,1.00,Requires grading",
    "Young,Cy,,cy@example.edu,In progress,1 March 2026  9:00 AM,-,-,-,-,-",
    "Overall average,,,,,,,,1.63,0.58,1.25",
)


def test_the_role_names_read_in_any_case_and_order(read, fields):
    log = read("HELP,Hints,Attempts,Time,Correct,Concept,Task,Learner", "yes,2,3,2026-01-01T00:00:10Z,0.5,c,t,007")
    assert log.learners == ["007"]
    assert fields(log, "task", "concepts", "score", "time", "attempts", "hints", "help") == [
        ("t", ("c",), 0.5, 1767225610, 3, 2, True)
    ]


def test_assistments_is_ordered_by_order_id_with_one_answer_for_each(read, fields):
    log = read(
        "order_id,user_id,problem_id,correct,attempt_count,sequence_id,skill_id,skill_name,hint_count",
        "35000030,u,p2,1,0,9,1,Area ,0",
        "35000010,u,p1,0,3,9,1,Area ,2",
        "35000010,u,p1,0,3,9,1,Area ,2",
        "35000040,u,p3,1,1,9,173,,0",
        "35000050,u,p4,1,1,9,,,0",
        '35000010,u,p1,0,3,9,2,"Mean, median",2',
    )
    assert (log.layout, log.rows, log.count, log.timed) == ("ASSISTments", 6, 3, False)
    assert fields(log, "task", "concepts", "attempts", "hints", "time") == [
        ("p1", ("Area", "Mean, median"), 3, 2, 0),
        ("p2", ("Area",), 1, 0, 0),
        ("p3", ("173",), 1, 0, 0),
    ]
    assert log.left_out == [
        "Answers without a concept: 1 (row 6).",
        "Duplicates of an answer on another row: 1 (row 4).",
    ]


def test_datashop_steps_split_their_skills_and_keep_ties_apart(read, fields):
    log = read(
        "Row\tAnon Student Id\tProblem Name\tStep Name\tStep Start Time\tFirst Transaction Time\t"
        "Correct First Attempt\tHints\tKC(Default)",
        "1\ts\tP\tx=3\t\t2006-10-26 09:53:41.0\t1\t0\t[Rule: a*x+b; {c, d}]~~Add",
        "2\ts\tP\tR1\t\t2006-10-26 09:52:30.0\t0\t1\tAdd",
        "3\ts\tP\tR2\t\t2006-10-26 09:52:30.0\t0\t1\tAdd",
    )
    assert log.timed
    assert fields(log, "task", "concepts") == [
        ("P / R1", ("Add",)),
        ("P / R2", ("Add",)),
        ("P / x=3", ("[Rule: a*x+b; {c, d}]", "Add")),
    ]


def test_datashop_transactions_count_the_first_try_at_each_step(read, fields):
    lines = (
        "Anon Student Id\tTime\tProblem Name\tStep Name\tAttempt At Step\tOutcome\t"
        "KC (Single-KC)\tKC (Fine)\tKC (Fine)",
        "s\t2011-09-01 10:00:01\tP\ta\t1\tHINT\tall\tForce\tMoment",
        "s\t2011-09-01 10:00:09\tP\ta\t2\tCORRECT\tall\tForce\tMoment",
        "s\t2011-09-01 10:00:20\tP\tb\t1\tCORRECT\tall\tForce\t",
        "s\t2011-09-01 10:00:30\tP\t\t\t\t\t\t",
    )
    log = read(*lines)
    assert fields(log, "concepts", "score") == [(("Force", "Moment"), 0), (("Force",), 1)]
    assert log.left_out == [
        "Later tries at a step, since the first one counts: 1 (row 3).",
        "Tasks not answered or not marked: 1 (row 5).",
    ]
    assert read(*lines, columns={"concept": "KC (Single-KC)"}).concepts == ["all"]
    assert read(*lines, columns={"concept": "KC (Fine)"}).concepts == ["Force", "Moment"]


def test_a_timestamp_that_is_always_zero_leaves_file_order_and_true_repeats(read, fields):
    log = read("user_id\titem_id\ttimestamp\tcorrect\tskill_id", *(f"1\t{item}\t0\t1\t5" for item in (9, 9, 3)))
    assert fields(log, "task") == ["9", "9", "3"]
    assert log.notes == ["“timestamp” never changes. File order counts, with no time between answers."]


def test_without_a_concept_column_each_task_is_its_own_concept(read, fields):
    log = read("StudentID,TaskID,Correct,HelpSeeking,Attempts,Difficulty", "S1,T1,1,1,2,Hard", "S1,T2,0,0,1,0.37")
    assert fields(log, "concepts", "help", "attempts", "level") == [(("T1",), True, 2, 3), (("T2",), False, 1, 2)]
    assert "There is no concept column, so each task is its own concept." in log.notes


def test_a_moodle_quiz_gives_an_answer_for_each_marked_question_of_each_attempt(read, fields):
    log = read(*MOODLE)
    assert (log.layout, log.learners, log.rows) == ("Moodle quiz", ["007", "bo@example.edu"], 5)
    assert fields(log, "task", "score") == [("Q. 1", 0), ("Q. 2", 0.25), ("Q. 1", 1), ("Q. 2", 1), ("Q. 1", 1)]
    assert log.left_out == [
        "Tasks not answered or not marked: 3 (rows 4, 5).",
        "Rows without a learner, or of totals or averages: 1 (row 6).",
    ]


def test_a_moodle_quiz_names_its_learners(read):
    log = read(*MOODLE)
    assert [log.full_names[learner] for learner in log.learners] == ["Ann Lee", "Bo Diaz"]


@pytest.mark.parametrize(("quiz", "task"), [("", "q1"), ("Week 2", "week-2-q1")])
def test_a_quizs_name_chooses_among_a_courses_tasks(read, fields, quiz, task):
    tasks = tuple(Task(key, TaskKind.TEXT, ("c",), 1, Text("?")) for key in ("q1", "week-2-q1"))
    course = Course(Text("C"), concepts=(Concept("c", Text("C"), "u"),), tasks=tasks)
    assert set(fields(read(*MOODLE, course=course, quiz=quiz), "task")) == {task}


def test_a_moodle_quiz_with_decimal_commas_and_only_names(read, fields):
    log = read("Nachname;Vorname;Bewertung/2,00;F 1 /2,00", "Weber;Jan;1,50;1,50", "Weber;Eva;2,00;2,00")
    assert (log.learners, fields(log, "score")) == (["Jan Weber", "Eva Weber"], [0.75, 1])


def test_a_mark_above_the_maximum_names_its_question(read):
    with pytest.raises(InputError, match=r"row 2, column “Q\. 1 /1\.00”: cannot read “5”"):
        read("Email address,Q. 1 /1.00", "a@example.edu,5")


def test_forget_se_reads_as_its_authors_describe_it(public_data, fields):
    log = read_log(public_data / "tracing/forget_se/forget_se.csv.gz")
    assert (log.count, len(log.learners), len(log.concepts), log.left_out) == (10_873, 186, 10, [])
    scores = fields(log, "score")
    assert sum(scores) / len(scores) == pytest.approx(0.590, abs=5e-4)
    assert 0.7000000000000001 not in scores
    assert not log.timed
    assert 12 < (log.end - log.start) / (7 * 86_400) < 14  # weeks


def test_a_missing_column_says_what_was_found(read):
    with pytest.raises(MissingColumnError, match=r"no column for: learner, concept\. Its columns are: who") as error:
        read("who,what,correct", "a,b,1")
    assert (error.value.header, error.value.missing) == (["who", "what", "correct"], ["learner", "concept"])
    assert error.value.found == {"correct": "correct"}


def test_chosen_columns_win_and_none_turns_a_role_off(read):
    log = read("Title", "who,learner,task,correct,time", "a,x,t,1,soon", columns={"learner": "WHO", "time": "none"})
    assert (log.learners, log.columns) == (["a"], {"learner": "who", "task": "task", "correct": "correct"})


@pytest.mark.parametrize(
    ("header", "columns", "message"),
    [
        ("learner,concept,correct", {"time": "when"}, "no column named “when”"),
        ("learner,concept,correct", {"pupil": "learner"}, "“pupil” is not a role"),
        ("learner,concept,correct,Correct,correct", {}, "two columns named “correct”"),
    ],
)
def test_a_wrong_or_ambiguous_choice_is_refused(read, header, columns, message):
    with pytest.raises(InputError, match=message):
        read(header, "a,c,1", columns=columns)
