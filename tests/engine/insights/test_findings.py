import numpy as np
import pytest

from pathloom.engine.course import Concept, Course, Text, Unit
from pathloom.engine.diagnosis.filter import Belief
from pathloom.engine.diagnosis.mastery import Diagnosis
from pathloom.engine.insights.grid import Grid
from pathloom.engine.insights.reteach import choose_reteach, examine
from pathloom.engine.insights.students import Recent, find_absent, find_absent_in_log, find_struggling
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.completion import Progress

DAY = 86_400
NOW = 100 * DAY
# Weak, weak after many answers, developing, strong, just started, unseen;
# complete after one answer, and weak after three of which two were in the placement check.
CELLS = {"w": (0.2, 3), "W": (0.2, 9), "d": (0.6, 3), "s": (0.9, 3), "o": (0.1, 1), ".": (0.3, 0)}
CELLS |= {"c": (0.9, 1), "p": (0.1, 3)}


def grid_of(rows, prerequisites=None, importance=None):
    """`rows` gives each concept a letter for each learner."""
    concepts = tuple(
        Concept(
            key,
            Text(key),
            "unit",
            prerequisites=tuple((prerequisites or {}).get(key, "")),
            importance=(importance or {}).get(key, 1),
        )
        for key in rows
    )
    cells = np.array([[CELLS[letter] for letter in row] for row in rows.values()]).reshape(len(rows), -1, 2)
    mastery, answers = cells[..., 0], cells[..., 1].astype(int)
    course = Course(Text(), units=(Unit("unit", Text()),), concepts=concepts)
    letters = np.array([list(row) for row in rows.values()])
    return Grid(course, Settings(), Diagnosis(mastery, mastery, mastery, answers), letters == "c", 2 * (letters == "p"))


def beliefs_of(grid, old=""):
    return [{key: Belief(0.2, 3, 0 if key in old else NOW) for key in grid.course.index}] * grid.learners


def reteach(grid, old=""):
    return [each.concept.key for each in choose_reteach(grid, beliefs_of(grid, old), NOW)]


def test_a_class_mean_counts_only_students_with_enough_answers():
    column = grid_of({"a": "wdssoc."}).concept("a")
    judged = {"judged": 4, "weak": 1, "developing": 1, "strong": 2}
    assert column.counts == {**judged, "complete": 1, "starting": 1, "unseen": 1}
    assert [column.mark_at(learner) for learner in (3, 4, 5)] == ["strong", "starting", "complete"]
    assert column.mean == pytest.approx(0.65)
    assert column.state == "developing"


def test_two_students_do_not_stand_for_a_class():
    column = grid_of({"a": "ww...."}).concept("a")
    assert (column.mean, column.state) == (None, "starting")


@pytest.mark.parametrize(("row", "few", "state"), [("www...", False, "weak"), ("www....", True, "starting")])
def test_an_average_of_under_half_of_the_class_is_not_judged(row, few, state):
    column = grid_of({"a": row}).concept("a")
    assert (column.mean, column.rests_on_few, column.state) == (pytest.approx(0.2), few, state)


@pytest.mark.parametrize(
    ("hers", "state"),
    [("oooo", "starting"), ("pp..", "starting"), ("wo..", "weak"), ("cc..", "developing"), ("c...", "starting")],
)
def test_a_unit_waits_for_one_concept_that_is_judged_or_complete(hers, state):
    assert grid_of(dict(zip("abcd", hers, strict=True))).unit("unit").state_at(0) == state


def test_students_without_evidence_sort_last_both_ways():
    column = grid_of({"a": "os.wd"}).concept("a")
    assert column.ranking() == [3, 4, 1, 0, 2]
    assert column.ranking(weakest_first=False) == [1, 4, 3, 0, 2]


def test_a_unit_is_weighted_by_importance_and_judged_from_half_of_its_concepts():
    unit = grid_of({"a": "ss.", "b": "w..", "c": "..."}, importance={"a": 2}).unit("unit")
    assert unit.mastery[0] == pytest.approx((2 * 0.9 + 0.2 + 0.3) / 4)
    assert [unit.state_at(learner) for learner in range(3)] == ["developing", "starting", "unseen"]


def test_the_three_concepts_with_the_most_weak_students_are_retaught():
    assert reteach(grid_of({"a": "wwss", "b": "wwww", "c": "wwws", "d": "wwss"}, importance={"d": 2})) == list("bcd")


def test_one_weak_student_or_many_who_just_started_are_no_reason_to_reteach():
    assert reteach(grid_of({"a": "wsss", "b": "oooo", "c": "pppp"})) == []


def test_what_students_are_working_on_outranks_an_old_weakness():
    assert reteach(grid_of({"a": "wwww", "b": "wwws"}), old="a") == ["b", "a"]


@pytest.mark.parametrize(
    ("first", "second", "cause", "shared"),
    [
        ("ssssss", "wwwsss", "b", 3),
        ("wwssss", "wwwwss", "a", 2),  # the earliest that half of them share
        ("www...", "......", "a", 3),  # past a concept that nobody has tried
        ("ssssww", "wsssww", None, 0),  # other students are weak on those
        ("oooooo", "oooooo", None, 0),
    ],
)
def test_a_root_cause_is_a_prerequisite_on_which_the_same_students_are_weak(first, second, cause, shared):
    grid = grid_of({"a": first, "b": second, "c": "wwwwss"}, {"b": "a", "c": "b"})
    found = examine(grid, "c", beliefs_of(grid), NOW)
    assert (found.cause and found.cause.key, found.shared) == (cause, shared)


@pytest.mark.parametrize(("earlier", "judged"), [("ssss", True), ("..ss", False)])
def test_no_cause_is_told_apart_from_no_evidence(earlier, judged):
    grid = grid_of({"a": earlier, "b": "wwss"}, {"b": "a"})
    assert examine(grid, "b", beliefs_of(grid), NOW).prerequisites_judged is judged


@pytest.mark.parametrize(
    ("hers", "recent", "struggling"),
    [
        ("wwss", None, True),
        ("wwsss", None, False),
        ("pppp", None, False),
        ("w...", None, False),
        ("W...", None, True),
        ("Wsss", None, False),
        ("w" * 5 + "s" * 15, None, True),
        ("w" * 5 + "s" * 16, None, False),
        ("ssss", Recent(12, 0.3), True),
        ("ssss", Recent(11, 0.0), False),
        ("ssss", Recent(40, 0.5), False),
    ],
)
def test_who_is_struggling(hers, recent, struggling):
    grid = grid_of({str(place): letter for place, letter in enumerate(hers)})
    assert find_struggling(grid, {0: recent} if recent else {}, []) == [0] * struggling


def test_an_absent_student_is_not_also_struggling_and_the_weakest_come_first():
    assert find_struggling(grid_of({"a": "www", "b": "www", "c": "sww"}), {}, [2]) == [1, 0]


def test_silence_is_absence_only_with_open_work_left():
    done, week_ago = {"a": Progress(8, 0)}, NOW - 8 * DAY
    last, progress = [NOW - DAY, week_ago, week_ago, None, 0], [{}, {}, done, {}, {"a": Progress(4)}]
    assert find_absent(last, progress, now=NOW, open_now="ab", open_all_week="a") == [3, 4, 1]
    assert find_absent(last, progress, now=NOW, open_now="", open_all_week="") == []


def test_in_a_log_one_late_answer_does_not_make_everybody_absent():
    assert find_absent_in_log([30 * DAY, 29 * DAY, 30 * DAY, 90 * DAY, DAY, None]) == [5, 4]
