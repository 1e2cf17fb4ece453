import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.engine.careers.occupation import Basis
from pathloom.web.assessments.api import release_results
from pathloom.web.classes.api import add_member
from pathloom.web.game.api import Play
from pathloom.web.groupwork.api import Status, hand_in, mark_step
from pathloom.web.profiles import api
from pathloom.web.registry import api as registry
from tests.web.assessments.setups import set_test, sit
from tests.web.game.playing import begin
from tests.web.groupwork.setups import begun
from tests.web.school import client_of, practise

WRITING, SPEAKING = "2.A.1.c", "2.A.1.d"


def evidence(student, basis):
    return [each for each in api.profile_of(student.user, timezone.now()).evidence if each.basis is basis]


@pytest.fixture
def her(school):
    student = registry.add_student("007", user=school.student.user, gender="female", origin="Northshire")
    registry.add_listings(
        [Listing("W1", "Essays", skills={WRITING: 0.6}), Listing("S1", "Talks", skills={SPEAKING: 1})]
    )
    grades = [("W1", "2022 Autumn", Result.FAILED, 0.4), ("W1", "2023 Autumn", Result.PASSED, 0.8)]
    registry.add_grades((student, *each) for each in [*grades, ("S1", "2023 Autumn", Result.FAILED, 0.5)])
    registry.add_activity(student, "Debating", hours=20, skills={SPEAKING: 0.5})
    registry.add_internship(student, "Acme", "Clerk", score=0.9, comment="Punctual", skills={WRITING: 0.5})
    return student


def test_records_become_evidence_and_her_own_word_stays_apart(school, her):
    client_of(school.student).post(reverse("profiles:edit"), {SPEAKING: "0.8", "title0": "合唱团", "topics": "music"})
    profile = api.profile_of(school.student.user, timezone.now())
    assert {(each.basis, each.skill, each.score, each.weight) for each in profile.shown} == {
        (Basis.COURSE, WRITING, 0.8, 0.6),
        (Basis.ACTIVITY, SPEAKING, 0.7, 0.25),
        (Basis.INTERNSHIP, WRITING, 0.9, 0.5),
    }
    assert [(each.skill, each.score) for each in evidence(school.student, Basis.SELF)] == [(SPEAKING, 0.8)]
    assert (profile.topics, profile.own_activities[0].title) == ("music", "合唱团")
    assert profile.only([]).evidence == ()
    with CaptureQueriesContext(connection) as queries:
        api.profile_of(school.student.user, timezone.now())
    assert len(queries) <= 12
    assert not any("background" in each["sql"] for each in queries)


def test_mastery_counts_across_her_classes_by_the_teachers_mapping(school):
    elsewhere = add_member(school.other_class, school.student.user, "student", now=timezone.now())
    practise(school.student, "costs", [True] * 4)
    practise(elsewhere, "pitch", [True] * 4)
    assert {each.source for each in evidence(school.student, Basis.PRACTICE)} == {"Costs", "Pitching"}
    url = reverse("profiles:skills", args=[school.course.pk]) + "?concept=costs"
    client_of(school.teacher).post(url, {"skill0": WRITING, "weight0": 25})
    [costs] = [each for each in evidence(school.student, Basis.PRACTICE) if each.source == "Costs"]
    assert (costs.skill, costs.weight) == (WRITING, 0.25) and costs.score > 0.8
    client_of(school.teacher).post(url, {"reset": ""})
    assert WRITING not in api.concept_skills(school.course)["costs"]


def test_held_results_stay_out(school):
    practise(school.student, "costs", [True] * 4)
    before, test = evidence(school.student, Basis.PRACTICE)[0].score, set_test(school.klass)
    sit(test, school.student, "bbb")
    assert evidence(school.student, Basis.PRACTICE)[0].score == pytest.approx(before, abs=1e-4)
    release_results(test, now=timezone.now())
    assert evidence(school.student, Basis.PRACTICE)[0].score < before - 0.01


def test_finished_runs_and_handed_in_projects_count(school):
    now, student = timezone.now(), school.student
    begin(student, now)
    group = begun(school)
    mark_step(student, group, group.path[0].key, Status.DONE, now=now)
    assert api.profile_of(student.user, now).evidence == ()
    Play.objects.update(finished=now, score=64)
    hand_in(student, group, "Our poster", now=now)
    assert {each.score for each in evidence(student, Basis.GAME)} == {0.64}
    assert evidence(student, Basis.TEAMWORK)[0].weight == pytest.approx(0.3 / len(group.path))
    assert evidence(school.classmate, Basis.TEAMWORK) == []
    assert "1 of 3 steps" in client_of(student).get(reverse("profiles:profile")).text
    Play.objects.update(replay=True)
    assert evidence(student, Basis.GAME) == []


def test_each_viewer_sees_what_she_shares_and_her_preview_agrees(school, her):
    user, client = school.student.user, client_of(school.student)
    api.set_topics(user, "astronomy")
    signs = {"Essays", "Debating", "Punctual", "astronomy", "Northshire"}

    def seen(viewer, audience):
        pages = (
            client_of(viewer).get(reverse("profiles:student", args=[user.pk])).text,
            client.get(reverse("profiles:profile"), {"as": audience}).text,
        )
        theirs, previewed = ({sign for sign in signs if sign in page} for page in pages)
        assert theirs == previewed
        return theirs

    assert all(sign in client.get(reverse("profiles:profile")).text for sign in signs)
    assert seen(school.teacher, "teachers") == set()
    assert seen(school.adviser, "adviser") == {"Essays", "Debating", "Punctual"}
    client.post(
        reverse("profiles:sharing"), {"teachers": ["activities"], "adviser": ["interests"], "staff": ["interests"]}
    )
    assert seen(school.teacher, "teachers") == {"Debating"}
    assert seen(school.adviser, "adviser") == {"astronomy"}
    assert seen(school.staff, "staff") == {"Essays", "Debating", "Punctual"}
    assert not api.may_see(school.assistant.user, user, "activities")


def test_an_adviser_sees_only_hers_and_only_while_she_has_the_role(school):
    client, user = client_of(school.adviser), school.student.user
    home = client.get(reverse("registry:home")).text
    assert reverse("profiles:student", args=[user.pk]) in home and "Classmate" not in home
    assert client.get(reverse("profiles:student", args=[school.classmate.user_id])).status_code == 404
    school.adviser.is_adviser = False
    assert not api.may_see(school.adviser, user, "courses")


def test_her_preview_shows_other_apps_cards_as_the_viewer_gets_them(school, her):
    user = school.student.user
    api.set_sharing(user, api.Audience.ADVISER, {"shortlist"})
    theirs = client_of(school.adviser).get(reverse("profiles:student", args=[user.pk]))
    previewed = client_of(school.student).get(reverse("profiles:profile"), {"as": "adviser"})
    assert previewed.context["more_cards"] == theirs.context["more_cards"]
    assert "No course is shortlisted" in previewed.text
