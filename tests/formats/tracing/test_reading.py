import math

import pytest

from pathloom.errors import InputError
from pathloom.formats.logs.reading import read_log
from pathloom.formats.tracing.reading import read_tracing_log

HEADER = "learner,task,concept,order,correct"


@pytest.fixture
def read(tmp_path):
    def read(*lines, **options):
        (tmp_path / "log.csv").write_text("\n".join(lines), "utf-8")
        return read_tracing_log(tmp_path / "log.csv", **options)

    return read


def answers(log):
    trails = log.timeline.answers
    return [
        (name, event.item.task, *event.item.concepts, event.score)
        for place, name in enumerate(trails.learners)
        for event in trails.events(place)
    ]


def test_rows_of_one_answer_share_a_step_and_steps_are_in_time_order(read):
    log = read(HEADER, "a,q2,Tax,9,0", "a,q1,Tax,4,1", "b,q1,Tax,5,0", "a,q1,Cash,4,1", "a,q1,Tax,4,1", "a,q3,Tax,9,1")
    assert log.step_of_row.tolist() == [1, 0, 3, 0, 0, 2]
    assert answers(log) == [
        ("a", "q1", "cash", "tax", 1),
        ("a", "q2", "tax", 0),
        ("a", "q3", "tax", 1),
        ("b", "q1", "tax", 0),
    ]


def test_rows_of_one_answer_that_disagree_are_still_one_and_are_listed(read):
    log = read(HEADER, "a,q1,Tax,4,1", "a,q1,Cash,4,0")
    assert answers(log) == [("a", "q1", "cash", "tax", 1)]
    assert log.left_out == ["Other results for the learner, task and time of an earlier row: 1 (row 3)."]


def test_without_times_a_repeat_counts_and_a_further_concept_joins(read):
    log = read(
        "learner,task,concept,correct", "a,q,Tax,0", "a,q,Cash,0", "a,q,Tax,0", "a,q,Cash,0", "a,r,Tax,1", "a,r,Tax,1"
    )
    assert log.step_of_row.tolist() == [0, 0, 1, 1, 2, 3]


def test_an_order_column_of_zeros_joins_no_answers_that_name_no_task(read):
    assert len(answers(read("learner,concept,order,correct", "a,Tax,0,1", "a,Cash,0,0"))) == 2


def test_every_row_has_a_step_but_only_those_with_learner_result_and_time_are_answers(read):
    log = read(HEADER, "a,q1,Tax,1,1", "a,q2,Tax,2,", "a,q3,Tax,,1", ",q4,Tax,3,1", "", "a,q5,,4,0", "Total,,,x,7")
    assert log.step_of_row.tolist() == [0, 1, 2, 4, 3, 5]
    assert answers(log) == [("a", "q1", "tax", 1), ("a", "q5", "-", 0)]


def test_a_row_without_a_time_has_no_history_if_her_rows_are_out_of_order(read):
    assert read(HEADER, "a,q1,Tax,5,1", "a,q2,Tax,,1", "a,q3,Tax,2,1").step_of_row.tolist() == [2, 0, 1]


def test_a_later_try_is_no_answer_even_at_the_same_time_as_the_first(read):
    header = "Anon Student Id,Problem Name,Time,Attempt At Step,Outcome,KC (Default)"
    log = read(header, "a,p,2026-03-01 10:00:01,2,CORRECT,k", "a,p,2026-03-01 10:00:01,1,INCORRECT,k")
    assert answers(log) == [("a", "p", "k", 0)]


def test_keys_do_not_depend_on_spelling_or_on_the_order_met(read):
    one = read(HEADER, "a,7,Tax~~CASH,1,1", "a,8,12,2,1")
    other = read(HEADER, "b,8.0,12.0,2,1", "b,7.0,cash~~TAX,1,1")
    assert set(one.timeline.answers.items) == set(other.timeline.answers.items)


def test_a_difficulty_column_is_not_used(read):
    log = read("StudentID,TaskID,Correct,HelpSeeking,Difficulty", "a,t,0,1,hard", "b,t,1,0,easy")
    assert [item.level for item in log.timeline.answers.items] == [2]
    assert any("“Difficulty” is not used" in note for note in log.notes)


def test_traits_are_those_of_her_first_answer_and_text_and_group_the_first_given(read):
    header = f"{HEADER},Entrepreneurial Awareness,drive,Question Text,school"
    rows = "a,q,k,3,1,9,,,B", "a,q,k,1,1,,70%,What is tax?,", "a,q,k,2,1,4,20%,Other,A", "b,q,k,1,1,,,,B"
    log = read(header, *rows, columns={"intention": "drive"}, by="school")
    awareness, ability, intention = log.timeline.answers.traits[0]
    assert (math.isnan(awareness), math.isnan(ability), intention) == (True, True, 0.7)
    assert log.groups == {"a": "A", "b": "B"}
    assert any("intention that is left out: 1." in note for note in log.notes)
    assert {item.text for item in log.timeline.answers.items} == {"What is tax?"}
    assert sum("first" in note for note in log.notes) == 2


def test_a_trait_that_is_no_number_is_refused_by_row_and_column(read):
    with pytest.raises(InputError, match="row 3, column “ability”: cannot read “high”"):
        read(f"{HEADER},ability", "a,q,k,1,1,2", "b,q,k,1,1,high")


@pytest.mark.parametrize("role", ["ability", "text", "task", "concept", "time"])
def test_a_result_cannot_stand_for_what_is_known_beforehand(read, role):
    with pytest.raises(InputError, match="known only after an answer"):
        read(HEADER, "a,q,k,1,1", columns={role: "correct", "correct": "correct"})


def test_copies_that_cannot_be_told_from_repeats_are_pointed_out(read):
    rows = [f"a,q{task},k,{task % 2}" for task in range(40) for _copy in range(2)]
    assert "40 rows look like copies" in read("learner,task,concept,correct", *rows).warnings[0]
    assert not read("learner,task,concept,correct", *(f"a,q,k,{turn % 3 % 2}" for turn in range(80))).warnings


def test_further_concepts_join_wherever_they_stand_and_retries_pair_off_in_order(read):
    rows = "a,q,Tax,0", "a,r,Tax,1", "a,q,Tax,1", "b,q,Cash,1", "a,q,Cash,1", "a,r,Cash,1", "a,q,Cash,0"
    assert read("learner,task,concept,correct", *rows).step_of_row.tolist() == [0, 1, 2, 3, 0, 1, 2]


def test_a_further_concept_on_another_date_is_another_answer(read):
    rows = "a,q,Tax,2026-03-01,0", "a,q,Cash,2026-03-02,0"
    assert len(answers(read("learner,task,concept,time,correct", *rows))) == 2


def test_a_column_named_text_is_the_text(read):
    assert read(f"{HEADER},text", "a,q,k,1,1,What is tax?").timeline.answers.items[0].text == "What is tax?"


def test_too_many_tasks_without_concepts_are_refused_with_the_cause(read):
    with pytest.raises(InputError, match=r"no concept column, so each task became a concept.*Add a concept column"):
        read("learner,task,correct", *(f"a,q{task},1" for task in range(5001)))


@pytest.mark.parametrize(("by", "cause"), [("concept", "1 of 1 have more"), ("correct", "only after an answer")])
def test_a_column_that_does_not_divide_learners_is_refused_as_groups(read, by, cause):
    with pytest.raises(InputError, match=cause):
        read(HEADER, "a,q,Tax,1,1", "a,r,Cash,2,0", by=by)


def test_a_quiz_gives_an_answer_for_each_question(read):
    log = read("Username,Group,Q. 1 /1.00,Q. 2 /2.00", "a,X,1,1", by="Group")
    assert ([each[-1] for each in answers(log)], log.groups, log.step_of_row) == ([1, 0.5], {"a": "X"}, None)


def test_a_real_log_gives_the_same_answers_as_it_does_for_diagnosis(public_data):
    path = public_data / "tracing" / "forget_se" / "forget_se.csv.gz"
    expected = [(name, each.task, *each.concepts, each.score) for name, own in read_log(path).answers() for each in own]
    log = read_tracing_log(path)
    assert (answers(log), log.warnings) == (expected, [])
