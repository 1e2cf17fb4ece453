from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import students_of
from pathloom.web.lms.api import Identity, Person, Platform, admit
from pathloom.web.passback.api import Feed, exchange_with_lms
from pathloom.web.passback.rosters import sync_roster
from tests.web.lms.platform import INSTRUCTOR
from tests.web.lms.visits import launch, send, signed_in
from tests.web.passback.moodle import member
from tests.web.school import client_of

NAMES = ["ana", "bo", "cy", "di", "ed"]


def read(hours):
    exchange_with_lms(timezone.now() + timedelta(hours=hours, seconds=hours))


def names_in(klass):
    return sorted(students_of(klass).exclude(user__lms_identities=None).values_list("user__name", flat=True))


def test_a_paged_roster_and_a_launch_make_one_person_and_a_likeness_makes_none(school, moodle):
    context = moodle.link(school.klass)
    User.objects.filter(username="stranger").update(email="Known@example.edu")
    alike = [
        member("same-name", name="CLASSMATE"),
        member("same-mail", email="known@example.edu"),
        member("same-number", lis_person_sourcedid="Student"),
        member("nameless", name=None),
    ]
    others = [
        member("tea", INSTRUCTOR),
        member("away", status="Inactive"),
        member("x", user_id=None),
        "junk",
        member("ana"),
    ]
    moodle.members["course-1"] = [*map(member, NAMES), *alike, *others]
    early = signed_in(launch(moodle, "bo"))
    read(0)
    assert sorted(Identity.objects.values_list("subject", flat=True)) == NAMES
    report = {"students": 9, "added": 4, "dropped": 0, "expected": 4, "unreadable": 2, "held": 0}
    assert Feed.objects.get().roster_report == report
    listed = Identity.objects.get(subject="ana").user
    assert (signed_in(launch(moodle, "ana")), Identity.objects.get(subject="bo").user) == (listed, early)
    page = client_of(school.teacher).get(reverse("passback:course", args=[school.klass.pk, context.pk])).text
    assert "4 students will be linked" in page and "2 students of this class are not linked" in page

    send(launch(moodle, "same-name", client=client_of(school.classmate)), way="present")
    Platform.objects.update(trusts_numbers=True)
    read(1)
    assert Identity.objects.get(subject="same-number").user == school.student.user
    assert Identity.objects.get(subject="same-name").user == school.classmate.user
    assert students_of(school.klass).count() == 7


def test_only_a_whole_and_plausible_roster_drops_anybody(school, moodle):
    klass, context = school.klass, moodle.link(school.klass)
    teacher, url = client_of(school.teacher), reverse("passback:course", args=[klass.pk, context.pk])
    everyone = moodle.members["course-1"] = list(map(member, NAMES))
    read(0)
    answers = {
        "status 503": (503, None),
        "could not be read": (200, {"members": None}),
        "another course": (200, {"context": {"id": "last-term"}, "members": []}),
    }
    for hours, (words, answer) in enumerate(answers.items(), 1):
        moodle.trouble = lambda call, answer=answer: answer if call.query.get("from") == "2" else None
        read(hours)
        assert words in teacher.get(url).text and len(names_in(klass)) == 5

    def ana_leaves_between_pages(call):  # which moves Cy to the page that has been read
        moodle.members["course-1"] = everyone[1:]

    moodle.trouble = ana_leaves_between_pages
    read(4)
    assert len(names_in(klass)) == 5
    read(5)
    assert names_in(klass) == ["Bo", "Cy", "Di", "Ed"]

    moodle.trouble, moodle.members["course-1"] = lambda call: None, []
    read(6)
    assert "4 students are no longer" in teacher.get(url).text and len(names_in(klass)) == 4
    assert "Most students have left" in school.teacher.user.notices.get().text
    teacher.post(url, {"action": "drop"})
    read(6)
    assert names_in(klass) == [] and students_of(klass).count() == 2 and not Feed.objects.get().may_drop

    moodle.members["course-1"] = everyone
    teacher.post(url, {"action": "stop"})
    read(9)
    assert names_in(klass) == []
    teacher.post(url, {"action": "read"})
    read(9)
    assert len(names_in(klass)) == 5 and Feed.objects.get().roster_due is None


def test_a_large_roster_takes_few_queries_and_spares_who_came_during_it(
    school, moodle, django_assert_max_num_queries, monkeypatch
):
    context, now = moodle.link(school.klass), timezone.now()
    moodle.page_size, moodle.members["course-1"] = 100, [member(f"s{n}") for n in range(300)]
    with django_assert_max_num_queries(45):
        assert sync_roster(context, may_drop=0, now=now).added == 300
    monkeypatch.setattr(
        "pathloom.web.passback.rosters._certain",
        lambda context, people: admit(context, [Person("late", "Late", role="student")], now=now) and people,
    )
    assert sync_roster(context, may_drop=0, now=now).dropped == 0 and "Late" in names_in(school.klass)


def test_a_non_editing_teacher_whom_moodle_lists_as_a_learner_stays_a_teacher(school, moodle):
    moodle.link(school.klass)
    moodle.members["course-1"] = [member("ana"), member("tutor")]
    read(0)
    tutor = signed_in(launch(moodle, "tutor", INSTRUCTOR))
    read(1)
    assert (tutor.enrolments.get().role, Feed.objects.get().roster_report["students"]) == ("teacher", 1)
    launch(moodle, "tutor")
    assert tutor.enrolments.get().role == "student"


def test_whoever_the_roster_leaves_to_her_launch_is_asked_there(school, moodle):
    moodle.link(school.klass)
    User.objects.filter(username="student").update(name="李伟")
    User.objects.filter(username="classmate").update(name="Lee, Ann")
    names = {"wei": "伟 李", "ann": "Ann Lee", "nameless": None}
    moodle.members["course-1"] = [member(subject, name=name) for subject, name in names.items()]
    read(0)
    assert all("I have an account" in launch(moodle, subject, name=name).text for subject, name in names.items())
    assert not Identity.objects.exists()
