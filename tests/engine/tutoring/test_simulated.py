from statistics import mean

import pytest

from pathloom.engine.tutoring.simulated import AllOrNoneLearner, GradualLearner
from tests.engine.tutoring.courses import make_course, make_task

PAIR = make_course({"a": "", "b": "a"})
CHAIN = make_course({f"c{n}": [f"c{n - 1}"] if n else [] for n in range(10)})
both_kinds = pytest.mark.parametrize("kind", [GradualLearner, AllOrNoneLearner])


def cohort(kind, known=0, course=PAIR):
    return [kind(course, known=known, seed=seed) for seed in range(1000)]


def knowledge_after(students, tasks, concept):
    for student in students:
        for task in tasks:
            student.attempt(task)
    return mean(student.knowledge(concept) for student in students)


@both_kinds
def test_the_same_seed_gives_the_same_answers(kind):
    def answers(seed):
        student = kind(CHAIN, known=0.3, seed=seed)
        return [student.attempt(task) for task in CHAIN.tasks]

    assert answers(1) == answers(1) != answers(2)


@both_kinds
@pytest.mark.parametrize(("share", "count"), [(0, 0), (0.3, 3), (0.5, 5)])
def test_she_starts_by_knowing_the_stated_share(kind, share, count):
    student = kind(CHAIN, known=share, seed=3)
    assert sum(student.knowledge(key) > 0.5 for key in CHAIN.index) == count


def test_prior_knowledge_mostly_follows_the_prerequisites():
    students = cohort(AllOrNoneLearner, 0.3, CHAIN)
    assert mean(each.knowledge("c0") for each in students) > 0.95
    assert 0 < mean(each.knowledge("c9") for each in students) < 0.1


@both_kinds
def test_practice_never_lowers_knowledge_and_ends_by_teaching(kind):
    student = kind(PAIR, known=0, seed=0)
    path = [knowledge_after([student], [make_task("t", "a", 2, varied=True)], "a") for _ in range(60)]
    assert path == sorted(path)
    assert path[-1] > 0.99


@both_kinds
def test_a_missing_prerequisite_slows_learning(kind):
    def taught(concept):
        return knowledge_after(cohort(kind), [make_task("t", concept, 2, varied=True)] * 5, concept)

    assert taught("b") < 0.7 * taught("a")


@both_kinds
def test_a_repeated_task_teaches_less_than_fresh_numbers(kind):
    def taught(varied):
        return knowledge_after(cohort(kind), [make_task("t", "a", 2, varied=varied)] * 5, "a")

    assert taught(False) < taught(True) - 0.1


@pytest.mark.parametrize(("options", "chance"), [(0, 0.05), (2, 0.5), (4, 0.25)])
def test_guessing_depends_on_the_number_of_options(options, chance):
    task = make_task("t", "a", 3, options=options)
    assert mean(each.attempt(task) for each in cohort(AllOrNoneLearner)) == pytest.approx(chance, abs=0.04)


def test_a_seen_solution_can_be_parroted():
    task, students = make_task("t", "b", 3), cohort(AllOrNoneLearner)
    knowledge_after(students, [task], "b")
    second = [each.attempt(task) for each in students if not each.knowledge("b")]
    assert mean(second) == pytest.approx(1 - 0.95 * 0.4, abs=0.04)
