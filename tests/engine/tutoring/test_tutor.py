from itertools import groupby, pairwise, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.answers import Reason
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.tutor import is_fading, path_to
from tests.engine.tutoring.courses import DAY, Student, any_course, any_settings, make_course, make_task

ONE = make_course({"a": ""}, varied=True)
PAIR = make_course({"a": "", "b": "a"}, varied=True)
FORK = make_course({"a": "", "b": "a", "c": "", "d": "c"}, varied=True)


def runs(choices):
    return [(concept, len(list(run))) for concept, run in groupby(choice.concept for choice in choices)]


def fail(student, concept, times=3, reason=Reason.START):
    for number in range(times):
        student.answer(f"{concept}-{number}", 0, reason)


def test_she_starts_low_with_no_warning_and_then_is_offered_review():
    choices = Student(ONE).practise([0] * 4)
    assert [(each.level, each.reason, each.offer_review) for each in choices] == [
        *[(1, Reason.START, False)] * 3,
        (1, Reason.EASIER, True),
    ]


def test_she_starts_low_however_well_it_goes():
    assert [each.level for each in Student(ONE).practise([1] * 9)] == [1, 1, 1, 2]
    assert [each.level for each in Student(ONE, Settings(min_answers=2)).practise([1] * 9)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("scores", "changes", "level", "reason"),
    [
        ((0, 0, 0), {}, 1, Reason.EASIER),  # mastery by hand: 0.03
        ((0, 0, 1), {}, 2, Reason.CONTINUE),  # 0.35
        ((0, 1, 1), {}, 3, Reason.HARDER),  # 0.79
        ((0, 0, 1), {"low": 0.4}, 1, Reason.EASIER),
        ((0, 1, 1), {"high": 0.9}, 2, Reason.CONTINUE),
    ],
)
def test_the_level_follows_the_thresholds(scores, changes, level, reason):
    student = Student(ONE, Settings(**changes))
    for number, score in enumerate(scores):
        student.answer(f"a-{3 + number}", score)
    choice = student.choose()
    assert (choice.level, choice.reason, choice.offer_review) == (level, reason, level == 1)


def test_a_missing_level_is_stepped_over():
    course = make_course({"a": ""}, levels=(1, 3), varied=True)
    assert [each.level for each in Student(course).practise([1] * 9)] == [1, 1, 1, 3]


def test_a_struggling_student_keeps_to_easy_tasks_in_rotation():
    keys = [each.task.key for each in Student(make_course({"a": ""})).practise([0] * 9)]
    assert sorted(keys[:3]) == ["a-0", "a-1", "a-2"]
    assert keys == keys[:3] * 3


def test_a_struggling_student_does_not_get_one_varied_task_over_and_over():
    course = make_course({"a": []}, levels=(1, 1), extra=[make_task("varied", ["a"], 1, varied=True)])
    served = [choice.task.key for choice in Student(course).practise([0] * 10)]
    assert all(first != second for first, second in pairwise(served))


def test_a_fresh_task_of_the_next_level_beats_a_repeat():
    choices = Student(make_course({"a": ""}, levels=(1, 2, 2))).practise([1] * 9)
    assert [each.level for each in choices] == [1, 2, 2]


def test_concepts_with_a_single_task_take_turns():
    choices = Student(make_course({"a": "", "b": ""}, levels=(1,))).practise([1] * 20)
    assert "".join(each.concept for each in choices) == "abababab"


def test_a_failure_leads_to_the_weak_prerequisite_and_back():
    student = Student(make_course({"z": "", "a": "", "b": "a"}, varied=True))
    fail(student, "b")
    choices = student.practise([1] * 5)
    assert (choices[0].concept, choices[0].reason, choices[0].because) == ("a", Reason.PREREQUISITE, "b")
    assert [concept for concept, _ in runs(choices)] == ["a", "b"]


def test_a_detour_is_short_even_if_it_fails():
    student = Student(PAIR)
    fail(student, "b")
    assert runs(student.practise([0] * 9)) == [("a", 3), ("b", 3), ("a", 3)]


def test_the_detour_goes_to_the_root_cause():
    student = Student(make_course({"a": "", "b": "a", "c": "b"}))
    fail(student, "a", reason=Reason.NONE)
    fail(student, "c")
    assert (student.choose().concept, student.choose().because) == ("a", "c")


def test_there_is_no_detour_too_early_or_to_a_strong_or_closed_prerequisite():
    early, strong, closed = Student(PAIR), Student(PAIR), Student(PAIR)
    fail(early, "b", times=2)
    strong.practise([1] * 4)
    fail(strong, "b")
    fail(closed, "b")
    choices = early.choose(), strong.choose(), closed.choose(open_concepts=frozenset("b"))
    assert [each.concept for each in choices] == ["b", "b", "b"]


@pytest.mark.parametrize("adaptive", [True, False])
def test_a_student_who_fails_everything_still_meets_every_concept(adaptive):
    choices = Student(FORK, Settings(adaptive=adaptive)).practise([0] * 200)
    assert {each.concept for each in choices} == set("abcd")
    assert max(length for _, length in runs(choices)) <= 15
    assert sum(concept == "a" for concept, _ in runs(choices)) > 1


def test_while_a_concept_rests_she_gets_one_that_does_not_build_on_it():
    assert runs(Student(FORK).practise([0] * 13)) == [("a", 12), ("c", 1)]


def test_a_fading_concept_comes_back_and_stays_complete():
    student = Student(ONE)
    student.practise([1] * 4)
    student.now += 10 * DAY
    assert student.choose() is None
    student.now += 170 * DAY
    assert is_fading(student.model, student.learner, "a", student.now)
    assert [each.reason for each in student.practise([1] * 5)] == [Reason.FADING]
    assert student.completed() == {"a"}


def test_a_failed_review_goes_on_until_she_recovers():
    student = Student(ONE)
    student.practise([1] * 4)
    student.now += 180 * DAY
    assert len(student.practise([0, 0, 1, 1, 1, 1])) == 4


def test_review_does_not_crowd_out_new_work():
    student = Student(make_course(dict.fromkeys("abcdef", ""), varied=True))
    student.practise([1] * 12)
    student.now += 180 * DAY
    assert [each.reason is Reason.FADING for each in student.practise([1] * 10)] == [True, *[False] * 4] * 2


def test_a_presumed_concept_is_confirmed_with_one_hard_task():
    choices = Student(PAIR).practise([1] * 9)
    assert runs(choices) == [("a", 4), ("b", 1)]
    assert (choices[-1].reason, choices[-1].level) == (Reason.CONFIRM, 3)


def test_answers_further_on_lead_to_a_check_of_the_prerequisite():
    student = Student(make_course({"a": "", "b": "a", "c": "a"}))
    for task in ("b-3", "c-3"):
        student.answer(task, 1, Reason.PLACEMENT)
    assert (student.choose().concept, student.choose().reason) == ("a", Reason.CONFIRM)


def test_a_failed_check_is_followed_by_easy_practice():
    choices = Student(PAIR).practise([1, 1, 1, 1, 0, 1])
    assert (choices[-1].concept, choices[-1].reason, choices[-1].level) == ("b", Reason.START, 1)


def test_learning_a_prerequisite_here_does_not_skip_what_follows():
    choices = Student(PAIR).practise([0, *[1] * 20])
    assert Reason.CONFIRM not in {each.reason for each in choices}


def test_a_coin_toss_is_never_a_check():
    choices = Student(make_course({"a": "", "b": "a"}, options=2)).practise([1] * 20)
    assert runs(choices) == [("a", 4), ("b", 4)]


def test_a_check_cannot_complete_a_concept_that_is_not_presumed():
    tasks = [make_task("a", "a", 1, varied=True), make_task("shared", "bc", 3)]
    student = Student(make_course({"a": "", "b": "a", "c": ""}, levels=(), extra=tasks))
    student.practise([1] * 5)
    assert student.completed() == {"a"}


def test_assigned_review_keeps_to_its_concepts_in_turn():
    choices = Student(FORK).practise([0] * 30, focus=("b", "d"), focus_reason=Reason.ASSIGNED)
    assert {each.reason for each in choices} == {Reason.ASSIGNED}
    assert {(one.concept, other.concept) for one, other in pairwise(choices)} == {("b", "d"), ("d", "b")}


def test_a_concept_that_she_picks_is_left_only_for_its_prerequisite():
    assert runs(Student(FORK).practise([0] * 7, focus=("d",))) == [("d", 3), ("c", 3), ("d", 1)]


def test_a_focus_has_tasks_even_when_complete():
    assert runs(Student(FORK).practise([1] * 20, focus=("c", "gone"))) == [("c", 20)]


def test_a_goal_comes_first_and_then_the_rest():
    assert [concept for concept, _ in runs(Student(FORK).practise([1] * 30, goal="d"))] == list("cdab")


def test_the_path_to_a_goal_leaves_out_what_is_done_until_it_proves_weak():
    student = Student(make_course({"c": "b", "b": "a", "a": "", "z": ""}))

    def path(goal):
        return path_to(student.model, student.learner, student.diagnosis, goal)

    assert (path("c"), path("gone")) == (["a", "b", "c"], [])
    student.practise([1] * 4)
    assert path("c") == ["b", "c"]
    fail(student, "a", times=6, reason=Reason.NONE)
    assert path("c") == ["a", "b", "c"]


def test_fixed_order_has_no_checks_detours_goals_or_review():
    student = Student(FORK, Settings(adaptive=False))
    choices = student.practise([1] * 4 + [0] * 4 + [1] * 50, goal="d")
    assert [concept for concept, _ in runs(choices)] == list("abcd")
    assert {each.reason for each in choices} == {Reason.FIXED_ORDER}
    student.now += 900 * DAY
    assert student.choose() is None


@pytest.mark.parametrize("misses", [0, 1])
def test_nothing_is_presumed_known_before_a_right_answer_of_her_own(misses):
    student = Student(make_course({"a": "", "z": ""}, varied=True), Settings(prior=0.9))
    fail(student, "z", misses, Reason.PLACEMENT)
    assert student.choose().reason is Reason.START
    for _ in range(3):
        student.answer("z-7", 1, Reason.NONE)
    assert student.choose().reason is Reason.CONFIRM


def test_history_from_another_version_of_the_course_is_harmless():
    student = Student(PAIR)
    for _ in range(3):
        student.answer(make_task("old", ["gone"], 1), 0)
    assert student.choose(goal="gone").concept == "a"


@settings(max_examples=200)
@given(any_course(), any_settings(), st.sets(st.sampled_from("abcdefg")))
def test_a_perfect_learner_finishes_what_is_open_and_then_the_whole_course(course, class_settings, closed):
    student, everything = Student(course, class_settings), set(course.index)
    for open_concepts in (frozenset(everything - closed), frozenset(everything)):
        choices = student.practise(repeat(1, 4 * len(everything)), open_concepts=open_concepts)
        assert student.choose(open_concepts=open_concepts) is None
        assert student.completed() >= open_concepts
        assert all(each.concept in open_concepts for each in choices)


@settings(max_examples=100)
@given(any_course(), any_settings(), st.lists(st.sampled_from([0, 0, 0.5, 1]), min_size=10, max_size=50))
def test_any_bad_start_gets_only_practice_tasks_and_can_be_made_good(course, class_settings, scores):
    student = Student(course, class_settings)
    choices = student.practise([*scores, *[1] * 100])
    assert student.completed() == set(course.index)
    assert student.choose() is None
    assert all(each.concept in each.task.concepts and not each.task.held_out for each in choices)


def test_a_chain_of_five_thousand_concepts_starts_at_its_root():
    graph = {f"c{n}": [f"c{n - 1}"] if n else [] for n in reversed(range(5000))}
    assert Student(make_course(graph, levels=(1,))).choose(goal="c4999").concept == "c0"
