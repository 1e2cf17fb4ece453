from django.urls import reverse
from django.utils import timezone

from pathloom.web.assessments import api
from pathloom.web.assessments.api import Status
from pathloom.web.assessments.setting import change_test
from pathloom.web.grades.api import override_grade
from tests.web.assessments.setups import DAY, HOUR, MINUTE, result, set_test, sit
from tests.web.school import client_of


def her_pages(school, test):
    client, klass = client_of(school.student), school.klass.pk
    addresses = [reverse(name, args=[klass]) for name in ("assessments:mine", "grades:mine", "learning:today")]
    return " ".join(client.get(address).text for address in [api.student_url(test), *addresses])


def test_no_page_of_hers_shows_a_score_or_a_key_before_the_release(school):
    test = set_test(school.klass)
    sit(test, school.student, "aab")
    secrets = ["67%", "66.7%", "Solution of", "The right answer"]
    before = her_pages(school, test)
    assert [each for each in secrets if each in before] == []
    client_of(school.teacher).post(reverse("assessments:release", args=[school.klass.pk, test.pk]))
    after = her_pages(school, test)
    assert all(each in after for each in secrets)


def test_an_override_of_a_test_waits_for_the_release_too(school):
    test = set_test(school.klass)
    sit(test, school.student, "aab")
    override_grade(school.student, test, 0.83, reason="Misprint", by=school.teacher.user, now=timezone.now())
    assert "83%" not in (pages := her_pages(school, test)) and "Misprint" not in pages
    api.release_results(test, now=timezone.now())
    assert "Misprint" in her_pages(school, test)


def test_results_wait_for_the_last_extension_unless_it_is_used_up(school):
    test = set_test(school.klass)
    sit(test, school.student, "aaa")
    api.grant_extension(test, school.classmate, until=test.due + DAY, now=test.opens)
    assert result(test, school.student, test.due + HOUR).status is Status.HANDED_IN
    assert result(test, school.student, test.due + DAY + MINUTE).status is Status.DONE
    api.hand_in(api.start_sitting(test, school.classmate, now=test.due + HOUR), now=test.due + HOUR + MINUTE)
    assert result(test, school.student, test.due + 2 * HOUR).status is Status.DONE


def test_a_make_up_leaves_the_results_out_and_shows_its_student_no_task(school):
    test = set_test(school.klass, ago=DAY)
    sit(test, school.classmate, "aaa")
    assert result(test, school.student).final_share == 0
    assert "Prompt of" not in her_pages(school, test)
    api.grant_extension(test, school.student, until=timezone.now() + DAY, now=timezone.now())
    assert result(test, school.classmate).final_share == 1
    assert result(test, school.student).final_share is None
    assert "Prompt of" not in her_pages(school, test)


def test_held_results_stay_hidden_and_a_missed_test_does_not_count_yet(school):
    test = set_test(school.klass, ago=DAY, hold_results=True)
    sit(test, school.student, "aaa")
    assert [result(test, each).final_share for each in (school.student, school.classmate)] == [None, None]


def test_opening_a_closed_test_again_hides_its_results(school):
    test = set_test(school.klass, ago=DAY)
    sit(test, school.student, "aaa")
    change_test(test, tasks=test.tasks, sections=None, title="Renamed", now=timezone.now())
    assert result(test, school.student).status is Status.DONE
    change_test(test, tasks=test.tasks, sections=None, due=timezone.now() + DAY, now=timezone.now())
    assert result(test, school.student).status is Status.HANDED_IN
