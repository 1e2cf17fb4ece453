"""Work that does not go to plan."""

from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.partners.api import suspend_company, withdraw_post
from pathloom.web.placements import api
from pathloom.web.placements.api import Stage, Verdict
from pathloom.web.placements.steps import awaiting
from pathloom.web.projects.api import Capacity
from tests.web.assessments.test_held import together
from tests.web.placements.making import assess, assessing, handed_in, placed, rate, working
from tests.web.school import build_school, client_of

DAY = timedelta(days=1)


def told(user, words):
    return user.notices.filter(text__contains=words).count()


def stage_and_taken(placement):
    placement.refresh_from_db()
    return placement.stage, Capacity.objects.get(project=placement.project_id).taken


def next_steps(user, days=0):
    return [step.label for _sight, step in awaiting(user, timezone.now() + days * DAY)]


def test_each_place_is_freed_once_and_the_last_to_leave_cancels(school):
    placement, now = placed(school, unconfirmed=[school.classmate]), timezone.now()
    hers, mates = placement.team
    for each in (school.partner, school.teacher.user, hers.student):
        api.accept_agreement(placement, 1, by=each, now=now)
    assert stage_and_taken(placement) == (Stage.AGREEING, 2)
    for outsider in (school.partner, hers.student):
        with pytest.raises(PermissionDenied):
            api.withdraw_place(mates, by=outsider, now=now)
    for _twice in range(2):
        api.withdraw_place(mates, "No answer", by=school.teacher.user, now=now)
    assert stage_and_taken(placement) == (Stage.WORKING, 1)
    with pytest.raises(InputError, match="given up"):
        api.confirm_place(mates, by=mates.student, now=now)
    api.withdraw_place(hers, by=hers.student, now=now)
    assert stage_and_taken(placement) == (Stage.CANCELLED, 0)
    assert stage_and_taken(placed(school, project=placement.project)) == (Stage.AGREEING, 2)


def test_a_company_can_cancel_but_cannot_blame_the_students(school):
    placement, company = working(school), client_of(school.partner)
    for _twice in range(2):
        company.post(reverse("placements:cancel", args=[placement.pk]), {"reason": "Budget cut", "at_fault": "on"})
    assert stage_and_taken(placement) == (Stage.CANCELLED, 0)
    assert told(school.student.user, "cancelled") == 1
    page = client_of(school.student).get(placement.get_absolute_url()).text
    assert "Budget cut" in page and "no fault of the students" in page and "Find another project" in page
    with pytest.raises(InputError, match="is over"):
        handed_in(school, placement)


def test_withdrawing_a_project_cancels_only_work_that_has_not_started(school):
    started = working(school, students=[school.student])
    unsigned = placed(school, students=[school.classmate], project=started.project)
    withdraw_post(started.project, by=school.partner, now=timezone.now())
    assert [stage_and_taken(each) for each in (started, unsigned)] == [(Stage.WORKING, 1), (Stage.CANCELLED, 1)]
    assert client_of(school.student).get(reverse("projects:page", args=[started.project_id])).status_code == 200


def test_a_silent_company_is_reminded_and_then_the_supervisor_stands_in(school):
    placement, teacher, start = working(school, students=[school.student]), school.teacher.user, timezone.now()
    work = handed_in(school, placement, start)
    with pytest.raises(InputError, match="The company reviews"):
        api.review_work(work, Verdict.ACCEPTED, by=teacher, now=start)
    for day, reminders, reports in ((6, 0, 0), (7, 1, 0), (13, 1, 0), (14, 1, 1), (15, 1, 1)):
        api.sweep_placements(start + day * DAY)
        assert (told(school.partner, "waited a week"), told(school.staff, "gone silent")) == (reminders, reports)
    assert next_steps(teacher) == next_steps(school.staff) == ["Review the work"]

    now, place = start + 15 * DAY, placement.team[0]
    api.review_work(work, Verdict.ACCEPTED, by=teacher, now=now)
    api.finish_work(placement, by=teacher, now=now)
    assert assess(place, teacher, now, comment="From the teacher").stand_in
    rate(place)
    assert stage_and_taken(placement) == (Stage.COMPLETED, 1)
    path = reverse("placements:feedback", args=[placement.pk])
    assert "From the teacher" in client_of(school.student).get(path).text
    assert "From the teacher" not in client_of(school.partner).get(path).text

    api.dispute_assessment(place, "Unfair", by=place.student, now=now)
    assert (next_steps(teacher), next_steps(school.staff)) == ([], ["Decide"])
    with pytest.raises(InputError, match="somebody else must decide"):
        api.rule_on_dispute(place, "It is fair", set_aside=False, by=teacher, now=now)


def test_a_company_that_answers_again_takes_its_part_back(school):
    placement, start = working(school), timezone.now()
    handed_in(school, placement, start)
    for day in (7, 14):
        api.sweep_placements(start + day * DAY)
    api.add_comment(placement, "Sorry, I was away", by=school.partner, now=start + 15 * DAY)
    placement.refresh_from_db()
    assert not placement.lacks_company and placement.waiting_since == start + 15 * DAY


def test_suspension_shuts_the_company_out_at_once_and_the_work_goes_on(school):
    placement, company, now = working(school), client_of(school.partner), timezone.now()
    work = handed_in(school, placement)
    suspend_company(school.company, "A complaint", by=school.staff, now=now)
    notices = school.partner.notices.count()
    assert company.get(reverse("placements:file", args=[placement.pk, work.pk])).status_code == 403
    with pytest.raises(PermissionDenied):
        api.review_work(work, Verdict.ACCEPTED, by=school.partner, now=now)
    api.review_work(work, Verdict.ACCEPTED, by=school.teacher.user, now=now)
    api.add_comment(placement, "We go on", by=school.student.user, now=now)
    assert school.partner.notices.count() == notices and told(school.student.user, "is suspended") == 1
    assert next_steps(school.teacher.user) == ["End the work"]


def test_feedback_closes_by_itself_and_the_company_cannot_answer_back(school):
    placement = assessing(school)
    hers, mates = placement.team
    rate(hers, "They never answered")
    path, company = reverse("placements:feedback", args=[placement.pk]), client_of(school.partner)
    api.sweep_placements(timezone.now() + 20 * DAY)
    assert "They never answered" not in company.get(path).text
    api.sweep_placements(timezone.now() + 21 * DAY)
    assert "They never answered" in company.get(path).text
    for late in (lambda: assess(hers, school.partner), lambda: rate(mates)):
        with pytest.raises(InputError, match="not open to you"):
            late()
    assert next_steps(school.teacher.user) == ["Assess Student"]
    assert assess(hers, school.teacher.user).stand_in


def test_a_silent_student_or_supervisor_comes_to_somebodys_notice(school):
    placement, teacher, now = placed(school, students=[school.student]), school.teacher.user, timezone.now()
    assert (next_steps(school.staff, 6), next_steps(school.staff, 7)) == ([], ["Choose a supervisor"])
    api.accept_agreement(placement, 1, by=teacher, now=now)
    assert (next_steps(teacher, 6), next_steps(teacher, 7)) == ([], ["Take off the project"])
    for each in (school.student.user, school.partner):
        api.accept_agreement(placement, 1, by=each, now=now)
    for day, reminders in ((87, 0), (88, 1), (89, 1)):  # it is due on day 90
        api.sweep_placements(now + day * DAY)
        assert told(school.student.user, "coming due") == reminders
    assert (next_steps(teacher, 96), next_steps(teacher, 97)) == ([], ["Write to the team"])


def test_acting_at_once_neither_strands_an_agreement_nor_frees_a_place_twice(transactional_db):
    school, now = build_school(), timezone.now()
    placement = placed(school)
    people = (school.partner, school.teacher.user, school.student.user, school.classmate.user)
    together(*(lambda each=each: api.accept_agreement(placement, 1, by=each, now=now) for each in people))
    assert stage_and_taken(placement) == (Stage.WORKING, 2)
    leaving = [lambda each=each: api.withdraw_place(each, by=each.student, now=now) for each in placement.team]
    together(*leaving, lambda: api.cancel_placement(placement, "Budget cut", by=school.partner, now=now))
    assert stage_and_taken(placement) == (Stage.CANCELLED, 0)
