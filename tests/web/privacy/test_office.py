from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.accounts.api import User, password_path
from pathloom.web.audit.models import Entry
from pathloom.web.notices.api import Notice, notify
from pathloom.web.privacy.retention import expire, periods, sweep_retention
from pathloom.web.registry.api import Status, add_student
from tests.web.hosting.hosts import host, played
from tests.web.rest.clients import token_client
from tests.web.routing import known_routes
from tests.web.school import client_of, enrol, practise

DAY = timedelta(days=1)


def test_staff_opening_her_data_is_logged_and_she_sees_who(school):
    her, klass, teacher = school.student, school.klass.pk, client_of(school.teacher)
    record = add_student("007", "Student", user=her.user)
    teacher.get(reverse("grades:student", args=[klass, her.pk]))
    teacher.get(reverse("grades:export", args=[klass]))
    teacher.post(reverse("classes:password_link", args=[klass, her.pk]))
    client_of(school.adviser).get(reverse("profiles:student", args=[her.user_id]))
    client_of(school.staff).get(reverse("registry:student", args=[record.pk]))
    token_client(school.assistant).get(f"/api/v1/students/{her.pk}/mastery")
    # None of these is an opening of somebody else's data.
    token_client(her).get(f"/api/v1/students/{her.pk}/mastery")
    client_of(school.other_teacher).get(reverse("grades:student", args=[klass, her.pk]))
    teacher.get(password_path(her.user, school.teacher.user))
    assert list(Entry.objects.order_by("pk").values_list("actor__username", "action", "person__username")) == [
        ("teacher", "access.opened", "student"),
        ("teacher", "access.downloaded", None),
        ("teacher", "access.unlocked", "student"),
        ("adviser", "access.opened", "student"),
        ("staff", "access.opened", "student"),
        ("assistant", "access.opened", "student"),
    ]
    assert "2 times" in client_of(her).get(reverse("privacy:mine")).text
    assert "Nobody has opened" in client_of(school.classmate).get(reverse("privacy:mine")).text


def test_reading_a_list_of_people_is_logged_once_a_day_and_a_poll_adds_nothing(school):
    klass, teacher, game = school.klass.pk, client_of(school.teacher), host(school.klass)
    lists = [reverse(name, args=[klass]) for name in ("grades:gradebook", "insights:heat_map", "classes:roster")]
    lists += [reverse("alerts:class", args=[klass]), reverse("hosting:game", args=[klass, game.pk])]
    for url in [*lists, f"{lists[0]}?page=2", reverse("hosting:board", args=[klass, game.pk])]:
        assert teacher.get(url).status_code == 200
    teacher.get(reverse("classes:settings", args=[klass]))
    client_of(school.student).get(reverse("grades:mine", args=[klass]))
    client_of(school.other_teacher).get(lists[0])
    client_of(school.assistant).get(lists[2])
    client_of(school.staff).get(reverse("registry:students"))
    for _twice in range(2):
        token_client(school.teacher).get("/api/v1/mastery")
    assert list(Entry.objects.order_by("pk").values_list("actor__username", "subject")) == [
        *(("teacher", url) for url in lists),
        ("assistant", lists[2]),
        ("staff", "/advising/records/"),
        ("teacher", f"/api/v1/mastery (/classes/{klass}/)"),
    ]
    Entry.objects.update(at=timezone.now() - DAY)
    teacher.get(lists[0])
    assert Entry.objects.filter(action="access.listed", subject=lists[0]).count() == 2


def test_on_a_full_disk_a_list_is_shown_and_one_persons_data_is_not(school, monkeypatch, caplog):
    def full(*_given, **_named):
        raise OperationalError("database or disk is full")

    klass, teacher = school.klass.pk, client_of(school.teacher)
    teacher.raise_request_exception = False
    monkeypatch.setattr(Entry, "save", full)
    assert school.classmate.user.name in teacher.get(reverse("grades:gradebook", args=[klass])).text
    assert f"account {school.teacher.user_id} read grades:gradebook" in caplog.text
    assert teacher.get(reverse("grades:student", args=[klass, school.student.pk])).status_code == 503
    assert teacher.get(reverse("classes:sign_in_links", args=[klass])).status_code == 503


def test_a_sheet_of_password_links_is_logged_each_time_and_a_secret_address_never(school):
    staff = client_of(school.staff)
    for name in ("graduates:answer", "classes:join"):
        assert staff.get(known_routes()[name].url(name, school)).status_code == 200
    for _twice in range(2):
        client_of(school.teacher).get(reverse("classes:sign_in_links", args=[school.klass.pk]))
    assert list(Entry.objects.values_list("action", flat=True)) == ["access.unlocked"] * 2


def test_opening_a_students_run_is_an_opening_of_her_data(school):
    play = played(school.student, host(school.klass), 1)
    client_of(school.teacher).get(reverse("game:debrief", args=[school.klass.pk, play.pk]))
    assert Entry.objects.values_list("action", "person").get() == ("access.opened", school.student.user_id)


def test_a_request_reaches_the_administrator_who_may_decline_it(school):
    her, admin = client_of(school.student), client_of(school.admin)
    for _twice in range(2):
        assert "an administrator will decide" in her.post(reverse("privacy:mine"), {"action": "ask"}, follow=True).text
    assert Notice.objects.get().user == school.admin
    url = reverse("privacy:person", args=[school.student.user_id])
    assert url in admin.get(reverse("privacy:office")).text
    admin.post(url, {"action": "decline", "reason": "Grades are kept for five years."})
    assert "five years" in school.student.user.notices.get().text
    assert url not in admin.get(reverse("privacy:office")).text
    assert url in admin.get(reverse("privacy:office"), {"q": "stud"}).text
    inventory = b"".join(admin.get(reverse("privacy:inventory"), {"format": "csv"}).streaming_content).decode()
    assert "registry_background" in inventory and "birth_year" in inventory and "courses_image" not in inventory


def test_retention_deletes_only_what_was_previewed_and_is_old(school):
    now, admin, url = timezone.now(), client_of(school.admin), reverse("privacy:retention")
    long_ago = now - 800 * DAY
    gone, answering, studying = (enrol(school.other_class, name) for name in ("gone", "answering", "studying"))
    practise(answering, "costs", [True])
    add_student("studying", user=studying.user, status=Status.CURRENT)
    school.other_class.enrolments.update(joined=long_ago)
    school.klass.enrolments.update(joined=long_ago)
    school.other_class.archived = True
    school.other_class.save()
    User.objects.update(joined=long_ago)
    User.objects.filter(username="stranger").update(last_login=now)
    for made in (long_ago, now):
        notify([school.staff], lambda: "Hello", "/", now=made)
    everybody = set(User.objects.all())
    expire(now)
    assert Notice.objects.count() == 2 and set(User.objects.all()) == everybody

    assert "greater than or equal to 365" in admin.post(url, {"accounts": 7}).text
    wanted = {"accounts": 730, "notices": 90}
    preview = admin.post(url, wanted)
    assert [count for _label, count in preview.context["losses"]] == [1, 1]
    admin.post(url, {**wanted, "notices": 30, "confirmed": preview.context["confirmed"]})
    assert periods() == {}
    admin.post(url, {**wanted, "confirmed": preview.context["confirmed"]})
    for moment, jobs in ((now, 0), (now + 2 * DAY, 1), (now + 2 * DAY, 1)):
        sweep_retention(moment)
        assert DBTaskResult.objects.filter(task_path__endswith="apply_retention").count() == jobs
    expire(now)
    assert Notice.objects.get().created == now
    assert everybody - set(User.objects.all()) == {gone.user}
    sweep_retention(now + 30 * DAY)
    assert not Session.objects.exists()
