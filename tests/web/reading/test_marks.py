from datetime import timedelta

from django.utils import timezone

from pathloom.web.learning.api import LogRow, read_state, replay_log
from pathloom.web.reading.api import Rating, marks_of, ratings_of, record_finish, record_view, set_mark
from tests.web.reading.shelf import OPEN, url
from tests.web.school import change_task, client_of, enrol, practise


def logged():
    return list(LogRow.objects.order_by("pk").values_list("kind", "task"))


def test_a_view_and_a_finish_are_logged_once_and_a_prefetch_staff_or_an_ended_class_log_nothing(school):
    client, page, mark = client_of(school.student), url(school, "resource", "sheet"), url(school, "mark", "sheet")
    client.get(page, headers={"Sec-Purpose": "prefetch;prerender"})
    client.head(page)
    client_of(school.teacher).get(page)
    assert logged() == []
    for value in "1101":
        client.get(page)
        client.post(mark, {"finished": value})
        assert ("sheet" in marks_of(school.student).finished) == (value == "1")
    assert logged() == [("view", "resource:sheet"), ("finish", "resource:sheet")]
    school.klass.archived = True
    school.klass.save()
    assert client.get(url(school, "resource", "talk")).status_code == 200
    client.post(url(school, "mark", "talk"), {"finished": "1", "viewed": "1"})
    assert len(logged()) == 2


def test_reading_is_no_answer_to_any_reader_of_the_log_and_shows_in_her_history(school):
    student, teacher, now = school.student, client_of(school.teacher), timezone.now()
    practise(student, "costs", [True, False])
    before = read_state(student)
    for days, key in enumerate(OPEN):
        record_view(student, key, now=now - timedelta(days=days))
    record_finish(student, "sheet", now=now + timedelta(seconds=1))
    after = read_state(student)
    kept = ("answers", "last_answer", "beliefs", "progress", "history", "stamp", "rewrites")
    assert [getattr(after, name) for name in kept] == [getattr(before, name) for name in kept]
    assert replay_log(student).answers == student.log.answers().count() == 2
    assert marks_of(student).viewed == ("site", "book", "chart", "talk", "sheet")
    change_task(school.klass, "costs-1", prompt=school.klass.content.title)
    history = teacher.get(url(school, "insights:student", student.pk))
    assert history.context["answers"] == len(history.context["entries"]) == 2
    assert "5 opened, 1 finished" in history.text and "A chapter" in history.text
    for name in ("insights:overview", "insights:tasks", "insights:heat_map", "training:forecast", "grades:gradebook"):
        page = teacher.get(url(school, name))
        assert page.status_code == 200 and "resource:" not in page.text


def test_marks_change_one_at_a_time_and_bad_ones_change_nothing(school):
    client, mark = client_of(school.student), url(school, "mark", "talk")
    for said in ({"bookmarked": "1"}, {"rating": "4"}, {"dismissed": "1"}, {"dismissed": "0"}, {"position": "70"}):
        assert client.post(mark, {**said, "next": "//example.org/"}).url == url(school, "resource", "talk")
    for said in ({"rating": "6"}, {"rating": "-1"}, {"rating": "x"}, {"position": "9" * 20}, {"bookmarked": "maybe"}):
        assert client.post(mark, said).status_code == 400
    marks = marks_of(school.student)
    assert (marks.bookmarked, marks.dismissed, marks.ratings, marks.positions) == (
        {"talk"},
        set(),
        {"talk": 4},
        {"talk": 70},
    )
    assert not marks_of(school.classmate).bookmarked


def test_an_average_shows_from_three_present_raters_on(school):
    now = timezone.now()
    for student, rating in ((school.student, 5), (school.classmate, 4), (school.dropped, 1)):
        set_mark(student, "talk", now=now, rating=rating)
    assert ratings_of(school.klass) == {}
    set_mark(enrol(school.klass, "third"), "talk", now=now, rating=3)
    assert ratings_of(school.klass) == {"talk": Rating(4, 3)}
    assert "Rated 4.0 out of 5 by 3 students" in client_of(school.student).get(url(school, "library")).text
