import json
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.diagnosis.filter import replay_beliefs
from pathloom.engine.tutoring.learner import (
    Learner,
    TaskRecord,
    TaskRecords,
    learner_from_json,
    learner_to_json,
    observe,
    replay,
)
from tests.engine.tutoring.courses import DAY, DEFAULTS, any_settings

any_answers = st.lists(
    st.builds(
        Answer,
        task=st.sampled_from(["t1", "t2", "t3", "007", ""]),
        concepts=st.lists(st.sampled_from("abc"), max_size=3).map(tuple),
        score=st.just(1.0) | st.floats(0, 1),
        time=st.floats(0, 400 * DAY),
        hints=st.sampled_from([0, 0, 0, 2]),
        level=st.integers(1, 3),
        follow_up=st.sampled_from([False, False, False, True]),
        varied=st.booleans(),
        reason=st.sampled_from(Reason),
    ),
    min_size=5,
    max_size=40,
)


@given(any_answers, any_settings())
def test_replay_equals_the_live_state_stored_as_json_after_each_answer(answers, settings):
    live = Learner()
    for answer in answers:
        live = learner_from_json(json.loads(json.dumps(learner_to_json(observe(live, answer, settings)))))
    assert live == replay(answers, settings)


@given(any_answers, any_settings())
def test_beliefs_are_those_of_the_filter_alone(answers, settings):
    assert replay(answers, settings).beliefs == replay_beliefs(answers, settings)


@given(any_answers, any_settings())
def test_progress_does_not_depend_on_imports_tests_or_marked_work(answers, settings):
    practice = [answer for answer in answers if answer.reason is not Reason.NONE]
    assert replay(answers, settings).progress == replay(practice, settings).progress


def test_an_imported_miss_does_not_cheapen_her_later_solution():
    solved = Answer("t", ("a",), 1, DAY, level=3, reason=Reason.START)
    assert replay([Answer("t", ("a",), 0, 0), solved], DEFAULTS).progress["a"].points == 4


@given(any_answers, any_settings())
def test_progress_does_not_depend_on_the_settings(answers, settings):
    assert replay(answers, settings).progress == replay(answers, DEFAULTS).progress


@given(any_answers)
def test_observing_leaves_the_earlier_state_alone(answers):
    learner = replay(answers[:-1], DEFAULTS)
    before = deepcopy(learner)
    observe(learner, answers[-1], DEFAULTS)
    assert learner == before


def test_the_state_does_not_grow_with_the_number_of_answers():
    answers = [Answer(f"t{n % 3}", ("a",), n % 2, n, reason=Reason.CONTINUE) for n in range(5000)]
    assert len(json.dumps(learner_to_json(replay(answers, DEFAULTS)))) < 600


def test_a_retry_is_part_of_its_serving():
    first = Answer("t", ("a",), 0, 0, reason=Reason.START)
    retry = Answer("t", ("a",), 1, 9, attempts=2, follow_up=True, reason=Reason.START)
    learner = replay([first, retry], DEFAULTS)
    assert (learner.tasks["t"].times, learner.record("a").tasks, len(learner.recent)) == (1, 1, 1)


@given(st.builds(TaskRecord, st.integers(0, 2**31 - 1), st.integers(0, 2**31 - 1), st.booleans()))
def test_a_task_record_comes_back_as_it_was_packed(record):
    records = TaskRecords()
    records["t"] = record
    assert dict(records) == {"t": record}
