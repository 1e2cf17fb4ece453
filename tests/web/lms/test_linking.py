from django.urls import reverse

from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.lms.api import Context, Identity, Platform
from tests.web.hosting.hosts import host
from tests.web.lms.platform import DL, INSTRUCTOR
from tests.web.lms.visits import launch, send, signed_in
from tests.web.school import PICTURE, client_of, small_course
from tests.web.surveys.setups import opened

NEW = {"name": "Autumn", "starts": "2030-09-01", "time_zone": "UTC"}


def as_teacher(school, lms, course="course-1", **claims):
    Identity.objects.get_or_create(issuer=lms.url, subject="tea", user=school.teacher.user)
    return launch(lms, "tea", INSTRUCTOR, course, **claims)


def test_a_teacher_links_several_courses_to_one_of_her_own_classes(school, lms):
    early = launch(lms, "ana")
    assert "not ready yet" in early.text and not Identity.objects.exists()
    page = as_teacher(school, lms)
    for kind in ("class", "copy"):
        assert "valid choice" in send(page, choice=f"{kind}:{school.other_class.pk}", **NEW).text
    ours = {"choice": f"class:{school.klass.pk}", **NEW}
    assert "now opens the class" in send(page, **ours).text
    page = as_teacher(school, lms, "course-2")
    assert "taught together" in send(page, **ours).text
    send(page, **ours, same_term="on", own_section="on")
    place = signed_in(launch(lms, "ana", course="course-2")).enrolments.get()
    assert (place.klass, place.section.name) == (school.klass, "Title of course-2")

    second, url = Context.objects.get(key="course-2"), reverse("lms:courses", args=[school.klass.pk])
    assert (second.roster_url, second.columns_url) == (lms.roster_url("course-2"), lms.columns_url("course-2"))
    client_of(school.other_teacher).post(reverse("lms:courses", args=[school.other_class.pk]), {"unlink": second.pk})
    assert "1 student" in page.client.get(url).text
    page.client.post(url, {"unlink": second.pk})
    assert "not ready yet" in launch(lms, "ana", course="course-2").text
    assert school.klass.enrolments.filter(pk=place.pk, dropped=None).exists()


def test_an_instructor_makes_classes_only_if_the_administrator_allows(school, lms, monkeypatch):
    small = CourseBundle(small_course(), {"box.svg": PICTURE}, [])  # the built-in course takes seconds to read
    monkeypatch.setattr("pathloom.web.courses.publishing.read_course", lambda folder: small)
    Platform.objects.update(makes_teachers=False)
    page = send(launch(lms, "new", INSTRUCTOR), way="new")
    assert "no class to link" in page.text and not signed_in(page).is_teacher
    Platform.objects.update(makes_teachers=True)
    page = send(launch(lms, "new", INSTRUCTOR), choice="built-in", **NEW)
    place = signed_in(page).enrolments.get()
    assert (place.role, place.klass.name, place.klass.joining) == ("teacher", "Autumn", False)
    send(as_teacher(school, lms, "course-2"), choice=f"course:{school.course.pk}", **NEW)
    assert [each.klass.course for each in Context.objects.all()] == [place.klass.course, school.course]


def test_deep_links_open_their_targets_and_in_a_copied_course_those_of_the_copy(school, lms):
    old = lms.link(school.klass)
    game, wave = host(school.klass), opened(school.klass, "named")
    page = as_teacher(school, lms, picking=True)
    assert "Choose what" in send(page).text
    targets = ["unit:people", f"game:{game.pk}", f"survey:{wave.survey_id}"]
    back = send(page, targets=targets)
    assert f"form-action 'self' {lms.url}" in back["Content-Security-Policy"]
    sent = lms.from_tool(back.context["token"], lms.url)
    links = [item["custom"] for item in sent[DL + "content_items"]]
    assert (sent[DL + "data"], sent[DL + "content_items"][0]["title"]) == ("round trip", "People")
    assert lms.from_tool(send(page, cancel="").context["token"], lms.url)[DL + "content_items"] == []
    assert launch(lms, "ana", picking=True).status_code == 403

    def landings(subject, course):
        return [launch(lms, subject, course=course, custom=link).redirect_chain[-1][0] for link in links]

    def pages_of(klass):
        return [
            f"/classes/{klass.pk}/map/#unit-people",
            reverse("game:enter", args=[klass.pk, klass.games.get().pk]),
            reverse("surveys:answer", args=[klass.pk, klass.surveys.get().waves.first().pk]),
        ]

    assert landings("ana", "course-1") == pages_of(school.klass)
    last_term = set(school.klass.enrolments.all())
    assert "not ready yet" in launch(lms, "bo", course="copied", custom=links[1]).text
    page = as_teacher(school, lms, "copied", custom=links[1])
    assert page.context["form"]["choice"].value() == f"copy:{school.klass.pk}"
    send(page, choice=f"copy:{school.klass.pk}", **NEW | {"starts": school.klass.starts})
    copy = Context.objects.get(key="copied").klass
    assert copy != school.klass and landings("bo", "copied") == pages_of(copy)
    assert set(school.klass.enrolments.all()) == last_term
    assert Context.objects.get(pk=old.pk).columns_url == lms.columns_url("course-1")

    copy.surveys.get().waves.update(opens=None)
    assert "not open to you" in launch(lms, "bo", course="copied", custom=links[2]).text
    for target in ("unit:gone", f"game:{host(school.other_class).pk}", "survey:" + "9" * 30):
        assert "not in this class" in launch(lms, "bo", course="copied", custom={"pathloom_target": target}).text
    history = {"pathloom_history": "unknown,course-1"}
    assert as_teacher(school, lms, "again", custom=history).context["earlier"] == school.klass
