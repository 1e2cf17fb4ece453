from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Concept, Text
from pathloom.web.assessments.api import set_weights, submit_work
from pathloom.web.classes.api import copy_class
from pathloom.web.grades.api import choose_concepts, grade_of, override_grade, rule_of, set_rule
from pathloom.web.learning.api import Fit, standing_of
from pathloom.web.training.api import refit
from tests.web.assessments.setups import DAY, keyed, mark, republish, set_test, set_work, sit, without_concept
from tests.web.school import PICTURE, change_task, client_of, enrol, published_class, respond, serve, small_course, task


def complete(student, *concepts):
    """Two tasks of level 3 complete a concept."""
    for concept in concepts:
        for number in (5, 6):
            respond(serve(student, f"{concept}-{number}"), True)


def date_units(klass, **days):
    """Each unit's opening and due day, counted from today."""
    today = timezone.now().date()
    klass.unit_days = {
        unit: ["" if day is None else (today + day * DAY).isoformat() for day in pair] for unit, pair in days.items()
    }
    klass.save()


def share(student, now=None):
    student.refresh_from_db()
    return grade_of(student, now or timezone.now()).share


@pytest.fixture
def term(school):
    """The student has half of the practice, two thirds of a test and 80% for her work."""
    set_rule(school.klass, practice=20, tests=30, work=50)
    complete(school.student, "costs", "margin")
    sit(set_test(school.klass, ago=DAY), school.student, "aab")
    mark(set_work(school.klass), school.student, [4, 4])
    return school


TERM = pytest.approx(0.2 * 0.5 + 0.3 * 2 / 3 + 0.5 * 0.8)


def test_a_grade_is_the_weighted_sum_that_she_reads(term):
    assert share(term.student) == TERM
    page = client_of(term.student).get(reverse("grades:mine", args=[term.klass.pk])).text
    assert "(20 × 50% + 30 × 66.7% + 50 × 80%) ÷ 100 = <b>70%</b>" in page


def test_items_count_by_their_weights_and_an_empty_part_not_at_all(school):
    first, second, trial = (set_test(school.klass, title=title, ago=DAY) for title in "ABC")
    sit(first, school.student, "aaa")
    sit(second, school.student, "bbb")
    set_weights(school.klass, {first.pk: 3, trial.pk: 0})
    assert share(school.student) == pytest.approx((30 * 0 + 40 * 0.75) / 70)


def test_a_unit_counts_from_its_due_date_or_else_from_its_opening(school):
    complete(school.student, "costs")
    date_units(school.klass, money=(-5, 2), people=(5, None))
    now = timezone.now()
    assert [share(school.student, now + days * DAY) for days in (0, 3, 6)] == [None, pytest.approx(1 / 3), 0.25]


def test_work_counts_when_returned_and_as_nothing_when_missing(school):
    set_rule(school.klass, practice=0, tests=0, work=100)
    work, late = set_work(school.klass), timezone.now() + 2 * DAY
    assert (share(school.student), share(school.student, late)) == (None, 0)
    submit_work(work, school.student, text="Plan", now=late)
    assert share(school.student, late) is None
    mark(work, school.student, [6, 2], give_back=False)
    assert share(school.student, late) is None
    mark(work, school.student, [6, 2])
    assert share(school.student, late) == pytest.approx(0.8)


def test_a_grade_holds_through_classmates_a_refit_new_settings_and_fading(term):
    def mastery():
        term.student.refresh_from_db()
        return standing_of(term.student, timezone.now()).concept("margin").mastery

    before = mastery()
    for number in range(1, 7):
        for concept in ("costs", "margin", "break-even"):
            respond(serve(term.classmate, f"{concept}-{number}"), False)
    assert share(term.student) == TERM
    refit(term.klass, timezone.now())
    assert Fit.objects.exists() and share(term.student) == TERM
    term.klass.numbers = {"prior": 0.1, "guess": 0.45}
    term.klass.save()
    assert abs(mastery() - before) > 0.01
    assert share(term.student) == share(term.student, timezone.now() + 900 * DAY) == TERM


def test_a_fixed_key_gives_the_grade_of_a_class_that_always_had_it(school):
    right = keyed(school.klass, "margin-test", "b")
    course = small_course()
    tasks = tuple(replace(each, options=right) if each.key == "margin-test" else each for each in course.tasks)
    twin = published_class(school.teacher.user, replace(course, tasks=tasks), "Twin", {"box.svg": PICTURE})
    pairs = [(school.student, enrol(twin, "one")), (school.classmate, enrol(twin, "two"))]
    for place, klass in enumerate([school.klass, twin]):
        test = set_test(klass, ago=DAY)
        sit(test, pairs[0][place], "aba")
        sit(test, pairs[1][place], "aa-")
    assert share(school.student) != share(pairs[0][1])
    change_task(school.klass, "margin-test", options=right)
    expected = pytest.approx([40 / 70, 40 / 70 / 3])
    assert [share(ours) for ours, _ in pairs] == expected
    assert [share(theirs) for _, theirs in pairs] == expected


def with_tax(draft):
    tasks = [task(f"tax-{number}", "tax", level=(number + 1) // 2) for number in range(1, 7)]
    concept = Concept("tax", Text("Tax"), "money", Text("Lesson"))
    return replace(draft, concepts=(*draft.concepts, concept), tasks=(*draft.tasks, *tasks))


def test_a_new_concept_counts_only_when_the_teacher_adds_it(term):
    assert "count in the grade only if you add them under Gradebook, Grading rule: Tax" in republish(
        term.klass, with_tax
    )
    assert share(term.student) == TERM
    client, book = client_of(term.teacher), reverse("grades:gradebook", args=[term.klass.pk])
    assert "1 new concept" in client.get(book).text
    client.post(reverse("grades:concepts", args=[term.klass.pk]), {"concepts": list(term.klass.content.index)})
    assert share(term.student) == pytest.approx(0.2 * 2 / 5 + 0.6)
    assert "new concept" not in client.get(book).text


def test_a_removed_concept_keeps_its_credit_and_is_excused_for_the_rest_even_if_it_returns(school):
    complete(school.student, "costs", "break-even")
    complete(school.classmate, "costs")
    said = republish(school.klass, without_concept("break-even"))
    assert "Break-even. Students who completed them keep the credit" in said
    assert (share(school.student), share(school.classmate)) == pytest.approx((2 / 4, 1 / 3))
    republish(school.klass, lambda draft: small_course())
    assert (share(school.student), share(school.classmate)) == pytest.approx((2 / 4, 1 / 3))


@pytest.mark.parametrize(("concept", "unit"), [("pitch", "money"), ("break-even", "people")])
def test_moving_a_concept_between_a_due_unit_and_a_later_one_moves_no_grade(school, concept, unit):
    date_units(school.klass, money=(-9, -2), people=(3, 9))
    complete(school.student, "costs")

    def move(draft):
        return replace(draft, concepts=tuple(replace(c, unit=unit) if c.key == concept else c for c in draft.concepts))

    assert "move to another unit" in republish(school.klass, move)
    assert share(school.student) == pytest.approx(1 / 3)
    assert share(school.student, timezone.now() + 11 * DAY) == 0.25


def test_excusing_and_overriding_change_her_sum_alone(term):
    test = term.klass.assessments.get(title="Quiz")
    options = {"reason": "Ill", "by": term.teacher.user, "now": timezone.now()}
    override_grade(term.student, test, None, **options)
    assert share(term.student) == pytest.approx((20 * 0.5 + 50 * 0.8) / 70)
    override_grade(term.student, test, 1, **options)
    override_grade(term.student, "practice", 0, **options)
    assert share(term.student) == pytest.approx(0.3 + 0.4)
    override_grade(term.student, "total", 0.95, **options)
    assert (share(term.student), share(term.classmate)) == (0.95, 0)


def test_a_copy_has_the_rule_and_leaves_out_the_same_concepts(term):
    choose_concepts(term.klass, ["costs", "margin", "break-even"])
    republish(term.klass, with_tax)
    copy = copy_class(term.klass, term.teacher.user, name="Next", starts=date(2040, 1, 1), now=timezone.now())
    rule = rule_of(copy)
    assert (rule.practice, rule.tests, rule.work) == (20, 30, 50)
    counted = set(copy.graded_concepts.filter(counted=True).values_list("key", flat=True))
    assert counted == {"costs", "margin", "break-even", "tax"}
