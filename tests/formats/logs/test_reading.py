from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Task, TaskKind, Text, Unit
from pathloom.engine.graph.checks import check_course
from pathloom.errors import InputError
from pathloom.formats.logs import concepts
from pathloom.formats.logs.course import course_from_log

HEADER = "learner,task,concept,correct,time"
COURSE = Course(
    Text("Money"),
    units=(Unit("u", Text("U")),),
    concepts=(Concept("margin", Text("Gross margin", {"zh-hans": "毛利"}), "u"), Concept("cash", Text("Cash"), "u")),
    tasks=(Task("q1", TaskKind.TEXT, ("cash", "margin"), 3, Text("?")),),
)


def identities(log):
    return {(learner, each.identity) for learner, answers in log.by_learner() for each in answers}


@pytest.mark.parametrize(
    ("text", "score"),
    [("TRUE", 1), ("incorrect", 0), ("对", 1), ("70%", 0.7), ('"0,25"', 0.25), ("1.0000000000000002", 1)],
)
def test_scores_are_words_shares_or_percentages(read, fields, text, score):
    assert fields(read(HEADER, f"a,t,c,{text},"), "score") == [score]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a,c,85,1,0", "log.csv, row 4, column “correct”: cannot read “85”: a score is"),
        ("a,c,1,-1,0", "row 4, column “attempts”: cannot read “-1”"),
        ("a,c,1,1,maybe", "row 4, column “help”: cannot read “maybe”"),
        ("2.02E+11,c,1,1,0", "row 4, column “learner”.*a spreadsheet has rounded this id"),
    ],
)
def test_an_unreadable_value_names_its_row_and_column(read, row, message):
    with pytest.raises(InputError, match=message):
        read("learner,concept,correct,attempts,help", "a,c,1,1,0", "", row)


def test_answers_come_in_time_order_and_ties_in_file_order(read, fields):
    log = read(HEADER, "a,late,c,1,30", "b,other,c,1,5", "a,z,c,1,10", "a,y,c,0,10")
    assert fields(log, "task") == ["z", "y", "late", "other"]


@pytest.mark.parametrize(("time", "count"), [("2026-03-01 10:00:05", 1), ("17", 1), ("2026-03-01", 2), ("", 2)])
def test_equal_rows_are_one_answer_only_where_the_time_is_fine_enough_to_say(read, time, count):
    assert read(HEADER, f"a,t,c,0,{time}", "b,t,c,0," + time.replace("17", "18"), f"a,t,c,0,{time}").count == count + 1


def test_another_outcome_at_the_same_time_is_another_answer(read, fields):
    assert fields(read(HEADER, "a,t,c,0,1773502200", "a,t,c,1,1773502200"), "score") == [0, 1]


def test_rows_without_a_task_are_never_taken_for_duplicates(read):
    assert read("learner,concept,correct,time", "a,c,1,1773502200", "a,c,1,1773502200").count == 2


def test_without_times_only_neighbouring_rows_join_their_skills(read, fields):
    log = read(HEADER, "a,t,x,1,", "a,t,y,1,", "a,t,x,1,", "a,t,y,1,", "a,u,x,1,", "a,t,z,1,")
    assert fields(log, "concepts") == [("x", "y"), ("x", "y"), ("x",), ("z",)]


def test_concepts_match_keys_titles_and_translations_in_any_case(read, fields):
    log = read(HEADER, "a,1,CASH,1,", "a,2,gross  MARGIN,1,", "a,3,毛利~~Tax,1,", "a,4,Tax,1,", course=COURSE)
    assert fields(log, "concepts") == [("cash",), ("margin",), ("margin",)]
    assert log.concepts == ["margin", "cash"]
    assert log.left_out == [
        "Answers on something that is not in the course: 1 (row 5).",
        "Names that are not in the course: 1 (“Tax”).",
    ]


@pytest.mark.parametrize("lines", [("learner,task,correct", "a,Q1,1"), ("Username,Q. 1 /1.00", "a,1.00")])
def test_the_course_s_tasks_supply_concepts(read, fields, lines):
    assert fields(read(*lines, course=COURSE), "task", "concepts", "level") == [("q1", ("cash", "margin"), 3)]


def test_a_log_for_another_course_is_refused(read):
    with pytest.raises(InputError, match=r"no answers that can be used.*“Tax”"):
        read(HEADER, "a,t,Tax,1,", course=COURSE)


def test_too_many_concepts_are_refused(read, monkeypatch):
    monkeypatch.setattr(concepts, "MAX_CONCEPTS", 2)
    with pytest.raises(InputError, match="limit of 2 concepts"):
        read(HEADER, "a,t,x~~y~~z,1,")


def test_long_task_names_fit_a_key_and_stay_distinct(read, fields):
    first, second = fields(read(HEADER, f"a,{'x' * 300}1,c,1,", f"a,{'x' * 300}2,c,1,"), "task")
    assert first != second
    assert len(first) == len(second) == 100


@given(st.lists(st.text("aA1 -+*[é张", min_size=1, max_size=120).map("c{}".format), min_size=1, max_size=8))
def test_the_course_of_a_log_is_publishable_and_matches_every_concept(read, names):
    lines = ["learner,concept,correct", *(f"a,{name},1" for name in names)]
    course = course_from_log(read(*lines), "Imported")
    assert not [problem for problem in check_course(course, []) if problem.blocking]
    again = read(*lines, course=course)
    assert (again.count, again.concepts, again.left_out) == (len(names), list(course.index), [])


@given(
    rows=st.lists(st.tuples(*map(st.sampled_from, ("ab", "tu", "xy", "01")), st.integers(1, 4)), min_size=1),
    time=st.sampled_from(["", "2026-03-0{}", "177350220{}"]),
    cut=st.integers(1, 20),
)
def test_a_longer_export_keeps_the_identities_of_the_shorter(read, rows, time, cut):
    lines = [",".join([*cells, time.format(moment)]) for *cells, moment in rows]
    longer = read(HEADER, *lines)
    assert identities(read(HEADER, *lines[:cut])) <= identities(longer)
    assert len(identities(longer)) == longer.count
    assert all(len(identity) <= 40 for _learner, identity in identities(longer))


@given(st.permutations([f"{who},t{n},c,{n % 2},{1773502200 + n}" for who in "ab" for n in range(4)]))
def test_the_order_of_timed_rows_does_not_matter(read, lines):
    for _learner, answers in read(HEADER, *lines).answers():
        assert [answer.task for answer in answers] == ["t0", "t1", "t2", "t3"]


@given(st.lists(st.lists(st.text("01.-/:%e~ aT²", max_size=12) | st.just("1"), min_size=5, max_size=5), max_size=4))
def test_any_cells_give_sound_answers_or_a_message(read, fields, rows):
    with suppress(InputError):
        log = read(HEADER, *map(",".join, rows))
        assert all(0 <= score <= 1 and time <= log.end for score, time in fields(log, "score", "time"))
