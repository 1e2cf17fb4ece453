from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.models import Entry
from pathloom.web.classes.api import Enrolment, Role, add_member
from pathloom.web.grades.api import grade_of
from pathloom.web.learning.api import LogRow, append, learner_of, replay_log, warm_states
from pathloom.web.learning.log import log_view
from pathloom.web.lms.api import Identity
from pathloom.web.merging import rules
from pathloom.web.merging.api import closed_accounts_of, merge_accounts
from pathloom.web.merging.rows import references_to
from pathloom.web.notices.api import notify
from pathloom.web.privacy.api import erase_person
from pathloom.web.surveys.models import Box, Consent
from pathloom.web.teams.api import enter_team
from tests.web.assessments.setups import DAY, mark, set_test, set_work, sit
from tests.web.school import client_of, enrol, person, practise
from tests.web.surveys.setups import opened
from tests.web.teams.teaming import seated, skip_to, team_game

URL = reverse("merging:merge")


def merge(school, keep, close):
    return merge_accounts(keep, close, by=school.admin, now=timezone.now())


def test_two_accounts_become_the_student_that_one_would_have_been(school):
    now, kept, double, whole = timezone.now(), school.student, enrol(school.klass, "lms-1"), school.classmate
    User.objects.filter(pk=double.user_id).update(name="STUDENT", email="s@example.edu")
    Identity.objects.create(issuer="https://lms.example.edu", subject="7", user=double.user)
    elsewhere = add_member(school.other_class, double.user, Role.STUDENT, now=now)
    for hour, (who, results) in enumerate([(double, [False, True]), (kept, [False]), (double, [True, True])]):
        practise(who, "costs", results, now=now - timedelta(hours=9 - hour))
    mark(set_work(school.klass), double, [6, 2])
    for who, agrees, days in ((kept, True, 2), (double, False, 1)):
        log_view(who, "costs", now=now)
        notify([who.user], lambda: "Hello", "/", now=now, key="hello")
        Consent.objects.create(enrolment=who, research=agrees, changed=now - days * DAY)
    box = Box.objects.update_or_create(wave=opened(school.klass, "anonymous"), defaults={"answered": [double.pk]})[0]
    for row in LogRow.objects.filter(enrolment__in=[kept, double], kind="answer").order_by("occurred"):
        row.pk, row.enrolment, row.sequence = None, whole, whole.log.count() + 1  # one account that did it all
        row.save()
    signed_in, admin, pair = client_of(double), client_of(school.admin), "?keep=+Student&close=lms-1"

    assert "?keep=student&amp;close=lms-1" in admin.get(URL).text
    preview = admin.get(URL + pair).text
    assert "“Spring term” become one" in preview and "“Other class” moves" in preview and "6 answers move" in preview
    assert "required" in admin.post(URL + pair, {"reason": " "}).text
    assert double.log.count() == 7 and not Entry.objects.exclude(action="access.listed").exists()
    assert "is merged into" in admin.post(URL + pair, {"reason": "She showed her card"}, follow=True).text

    user = User.objects.get(pk=kept.user_id)
    assert not User.objects.filter(username="lms-1").exists() and signed_in.get("/").status_code == 302
    assert (Identity.objects.get().user, Enrolment.objects.get(pk=elsewhere.pk).user) == (user, user)
    assert (user.email, user.notices.filter(key="hello").count(), kept.submissions.count()) == ("s@example.edu", 1, 1)
    box.refresh_from_db()
    assert box.answered == [kept.pk] and not Consent.objects.get(enrolment=kept).research
    assert Entry.objects.exclude(action="access.listed").values_list("person", "reason").get() == (
        user.pk,
        "She showed her card",
    )
    assert learner_of(kept) == replay_log(whole).learner and replay_log(kept).answers == 7
    warm_states(school.klass)
    practise(kept, "costs", [True] * 6)  # whose numbers must be new to the joined log
    assert learner_of(kept) == replay_log(kept).learner and kept.log.count() == 14


def test_work_that_both_have_stays_with_the_closed_account_and_counts_once(school):
    kept, double = school.student, enrol(school.klass, "double")
    both, one = set_test(school.klass, ago=DAY), set_test(school.klass, ago=DAY, title="Second")
    sit(both, kept, "a--")
    sit(both, double, "aaa")
    sit(one, double, "aab")
    practise(double, "pitch", [True])
    for who in (kept, double):
        row = LogRow(key="from a game", source="api", concepts=["costs"], occurred=timezone.now())
        append(who, [row], now=timezone.now())
    own, admin = kept.log.count(), client_of(school.admin)
    assert "A sitting of a test · Quiz" in admin.get(URL + "?keep=student&close=double").text

    merge(school, kept.user, double.user)
    double = Enrolment.objects.get(pk=double.pk)
    assert [item.share for item in grade_of(kept, timezone.now()).tests.items] == pytest.approx([1 / 3, 2 / 3])
    assert (kept.log.count(), double.log.count(), double.sittings.get().test) == (own + 4, 4, both)
    assert double.dropped and not double.user.is_active and list(closed_accounts_of(kept.user)) == [double.user]
    assert merge(school, kept.user, double.user).answers == 0
    merge(school, school.classmate.user, kept.user)
    assert double.user in closed_accounts_of(school.classmate.user)
    erase_person(school.classmate.user, by=school.admin, now=timezone.now())
    assert not User.objects.filter(username__in=["student", "double", "classmate"]).exists()


def test_a_seat_in_a_team_moves_unless_she_has_one_in_that_game(school):
    now = timezone.now()
    game = team_game(school.klass, now)
    first, second = (seated(game, now, 2, names) for names in (["ada", "ben"], ["cleo", "dev"]))
    for members in (first, second):
        skip_to(members, 2, now)
    type(second[0].team).objects.filter(pk=second[0].team_id).update(caller=second[0].enrolment)
    ada, cleo = first[0].enrolment, second[0].enrolment

    merge(school, ada.user, cleo.user)
    second[0].team.refresh_from_db()
    assert second[0].team.caller == cleo and enter_team(game, ada, now=now).team == first[0].team
    merge(school, school.student.user, second[1].enrolment.user)
    assert enter_team(game, school.student, now=now).pk == second[1].pk
    for who in (ada, school.student, first[1].enrolment):
        assert (
            client_of(who).get(reverse("game:enter", args=[school.klass.pk, game.pk]), follow=True).status_code == 200
        )


def test_a_teacher_keeps_her_course_and_class_and_what_cannot_be_merged_is_refused(school):
    student, teacher, fresh = school.student.user, school.teacher.user, person("fresh")
    refusals = {
        "different accounts": (student, student),
        "different roles in “Spring term”": (student, teacher),
        "company": (student, school.partner),
        "signed in": (student, school.admin),
        "imported log": (student, person("import:1")),
        "able to sign in": (person("gone", is_active=False), student),
    }
    for words, pair in refusals.items():
        with pytest.raises(InputError, match=words):
            merge(school, *pair)
    admin = client_of(school.admin)
    assert "Nobody has this username" in admin.get(URL + "?keep=student&close=nobody").text
    assert "different roles" in admin.post(URL + "?keep=student&close=teacher", {"reason": "x"}).text
    assert "Teacher: makes courses" in admin.get(URL + "?keep=fresh&close=teacher").text

    merge(school, fresh, teacher)
    fresh.refresh_from_db()
    assert fresh.is_teacher and list(school.course.editors.all()) == [fresh]
    assert fresh.enrolments.get().role == Role.TEACHER
    with pytest.raises(InputError, match="no longer exists"):
        merge(school, fresh, teacher)
    merge(school, school.dropped.user, school.assistant.user)
    assert list(school.dropped.user.enrolments.values_list("role", "dropped")) == [(Role.ASSISTANT, None)]


def test_the_rules_fit_the_models():
    references = [*references_to(User), *references_to(Enrolment)]
    labels = {each.model._meta.label for each in references}
    assert {*rules.CACHES, *rules.REPEATS, *rules.LATEST, *rules.TIED, *rules.NAMES} <= labels
    for label, (anchor, path, name) in rules.TIED.items():
        apps.get_model(label).objects.filter(**{f"{path}__in": []})
        assert apps.get_model(anchor)._meta.get_field(name).is_relation
    # Such a row's key changes as it moves, which would orphan any row that names it.
    assert [each.model for each in references if each.primary_key and references_to(each.model)] == []
