from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from django.template import Context, Template
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.errors import InputError
from pathloom.web.learning.api import next_serving, standing_of
from pathloom.web.reviews.api import Review, assign_review, reviews_to_do, start_review
from pathloom.web.reviews.assigning import retake_befores
from tests.web.insights.pages import answer, get, ids, ticked, words, work
from tests.web.school import change_task, client_of, practise, respond


def assign(school, concepts, students, **options):
    return assign_review(school.klass, concepts, students, by=school.teacher.user, **{"now": timezone.now(), **options})


def post(school, who, name, *arguments, **data):
    return client_of(who).post(reverse(f"reviews:{name}", args=[school.klass.pk, *arguments]), data)


def do(student, review, results):
    round_ = start_review(student, review, now=timezone.now())
    for result in results:
        serving = next_serving(student, round_, now=timezone.now())
        while not serving.closed:
            respond(serving, result)


def today(school, who):
    return words(get(school, "learning:today", by=who))


def form(school, **changes):
    return {"key": uuid4(), "concepts": ["costs"], "students": [school.student.pk], "note": "Try <b>again", **changes}


def test_review_reaches_just_the_ticked_students_once(school):
    data = form(school, due_day="2099-03-02")
    assert post(school, school.assistant, "new", **data).url == post(school, school.assistant, "new", **data).url
    assert Review.objects.count() == 1
    assert "From Assistant Review: Costs Try <b>again" in today(school, school.student)
    assert "Review: Costs 0 of 4 tasks tried Mon 2 Mar, 23:59" in today(school, school.student)
    assert "Review: Costs" not in today(school, school.classmate)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (lambda school: {"students": []}, "Tick at least one student"),
        (lambda school: {"students": [school.other_student.pk]}, "not in the class"),
        (lambda school: {"students": [school.dropped.pk]}, "not in the class"),
        (lambda school: {"concepts": ["costs", "gone"]}, "left the course"),
        (lambda school: {"due_day": "2001-01-01"}, "That day has passed"),
        (lambda school: {"due_day": "9999-12-31"}, "too far off"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(school, changes, message):
    response = post(school, school.teacher, "new", **form(school, **changes(school)))
    assert message in words(response) and "Try <b>again" in words(response)
    assert ticked(response, "concepts") == {"costs"}
    assert not Review.objects.exists()


def test_an_ended_class_takes_no_review(school):
    school.klass.archived = True
    with pytest.raises(InputError, match="ended"):
        assign(school, ["costs"], [school.student])


def test_one_tap_starts_it_and_a_second_goes_to_the_same_round(school):
    review = assign(school, ["margin"], [school.student])
    assert post(school, school.student, "start", review.pk).url == post(school, school.student, "start", review.pk).url
    round_ = school.student.rounds.get()
    assert (round_.reason, round_.focus) == ("assigned", ["margin"])


def test_it_is_done_after_four_of_its_own_tasks_on_each_concept_right_or_wrong(school):
    review = assign(school, ["costs", "margin"], [school.student])
    do(school.student, review, [False] * 7)
    practise(school.student, "margin", [True])
    practise(school.student, "costs", [True])
    (effort,) = reviews_to_do(school.student, timezone.now())
    assert (effort.tasks, effort.needed, len(effort.left)) == (7, 8, 1)
    do(school.student, review, [False])
    assert "Review:" not in today(school, school.student)
    assert "1 of 1 done" in words(get(school, "reviews:list"))


def test_a_round_serves_what_is_owed_on_each_concept_and_no_more(school):
    review = assign(school, ["costs", "margin"], [school.student])
    do(school.student, review, [True] * 3)
    school.student.rounds.update(ended=timezone.now())
    for _ in range(3):  # so that the concept with fewer tasks owed has the next turn
        practise(school.student, school.student.servings.order_by("served")[1].concept, [True])
    round_ = start_review(school.student, review, now=timezone.now())
    shares = []
    while serving := next_serving(school.student, round_, now=timezone.now()):
        shares.append(get(school, "learning:task", serving.pk, by=school.student).context["share"])
        respond(serving, True)
    assert shares == [0, 0.2, 0.4, 0.6, 0.8]
    served = school.student.servings.filter(round__context=review.context).values_list("concept", flat=True)
    assert sorted(served) == ["costs"] * 4 + ["margin"] * 4
    assert next_serving(school.student, start_review(school.student, review, now=timezone.now()), now=timezone.now())


def test_a_round_ends_when_its_review_is_withdrawn(school):
    review = assign(school, ["costs"], [school.student])
    round_ = start_review(school.student, review, now=timezone.now())
    post(school, school.teacher, "withdraw", review.pk)
    assert next_serving(school.student, round_, now=timezone.now()) is None


@pytest.mark.parametrize(("change", "text"), [(1, "+1 point"), (-1, "-1 point"), (-2, "-2 points")])
def test_one_point_is_singular(change, text):
    assert Template("{{ change|as_points }}").render(Context({"change": change})) == text


def test_each_student_can_get_just_what_she_is_weak_on(school):
    work(school.student, "margin", "bbb")
    review = assign(school, ["costs", "margin"], [school.student, school.classmate], only_weak=True)
    focus = [start_review(each, review, now=timezone.now()).focus for each in (school.student, school.classmate)]
    assert focus == [["margin"], ["costs", "margin"]]


def test_results_set_those_who_did_it_apart_from_those_who_did_not(school):
    for student in (school.student, school.classmate):
        answer(student, {"costs-5": "b", "costs-6": "b", "costs-test": "b"})
    before = standing_of(school.student, timezone.now()).concept("costs").mastery
    review = assign(school, ["costs"], [school.student, school.classmate])
    do(school.student, review, [True] * 4)
    after = standing_of(school.student, timezone.now()).concept("costs").mastery
    page = words(get(school, "reviews:review", review.pk))
    assert f"Did it 1 {before:.0%} → {after:.0%}" in page and "No longer weak: 1 of 1" in page
    assert f"Did not, or not yet 1 {before:.0%} → {before:.0%} +0 points" in page
    assert "This is no experiment" in page
    assert "Review: Costs" in words(get(school, "student", school.student.pk))


def test_it_can_be_assigned_again_to_those_who_did_it_and_are_still_weak(school):
    work(school.classmate, "costs", "bbb")
    review = assign(school, ["costs"], [school.student, school.classmate])
    do(school.student, review, [False] * 4)
    assert ticked(get(school, "reviews:again", review.pk), "students") == ids(school.student)


def test_review_assigned_in_the_past_compares_with_that_time(school):
    then = timezone.now() - timedelta(days=5)
    work(school.student, "costs", "bbb", now=then - timedelta(days=1))
    work(school.student, "costs", "aaaaaa")
    review = assign(school, ["costs"], [school.student], now=then)
    (result,) = get(school, "reviews:review", review.pk).context["page"]
    assert (result.before.state, result.before.answers, result.after.answers) == ("weak", 3, 9)


def test_a_regrade_does_not_pass_for_the_work_of_a_review(school):
    work(school.student, "costs", "aab")
    review = assign(school, ["costs"], [school.student])
    options = school.klass.content.task_by_key["costs-3"].options
    change_task(school.klass, "costs-3", options=tuple(replace(each, correct=each.key == "b") for each in options))
    assert get(school, "reviews:review", review.pk).context["page"][0].change > 0
    retake_befores.call(*DBTaskResult.objects.get(task_path=retake_befores.module_path).args_kwargs["args"])
    assert get(school, "reviews:review", review.pk).context["page"][0].change == 0


def test_a_review_can_be_edited_withdrawn_and_restored(school):
    yesterday = timezone.now().date() - timedelta(days=1)
    review = assign(school, ["costs"], [school.student], due_day=yesterday)
    post(school, school.teacher, "edit", review.pk, note="New words", due_day=yesterday)
    post(school, school.teacher, "withdraw", review.pk)
    assert "New words" not in today(school, school.student)
    assert post(school, school.student, "start", review.pk).status_code == 400
    post(school, school.teacher, "restore", review.pk)
    assert "New words" in today(school, school.student)
