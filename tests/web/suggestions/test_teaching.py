from datetime import date

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.recommend.advice.fuzzy import Weights
from pathloom.engine.recommend.advice.reasons import Cause
from pathloom.engine.recommend.ease_markov import EaseMarkov
from pathloom.web.classes.api import copy_class
from pathloom.web.reading.api import record_finish, record_view, set_mark
from pathloom.web.suggestions.api import JOB, set_interests, set_weights, suggestions_for
from pathloom.web.suggestions.choices import weights_of
from pathloom.web.suggestions.trial import sizes
from pathloom.web.training.models import Seat
from tests.web.school import client_of, practise
from tests.web.suggestions.stock import contest, read_in_turn, stock, text


def url(name, school):
    return reverse(f"suggestions:{name}", args=[school.klass.pk])


def test_weights_are_previewed_checked_saved_copied_and_reset(school):
    stock(school.klass)
    practise(school.student, "costs", [False] * 3)
    set_interests(school.student, "pitching")
    teacher, assistant, page = client_of(school.teacher), client_of(school.assistant), url("weights", school)
    liking = {"interest": 90, "need": 10, "readiness": 0, "fit": 0, "student": school.student.pk}
    assert (
        teacher.post(page, liking | {"interest": 0, "preview": ""}).context["suggestions"][0].resource.key == "costs-1"
    )
    assert assistant.post(page, liking | {"preview": ""}).context["suggestions"][0].resource.key == "pitch-1"
    assert assistant.post(page, liking).status_code == 403
    assert "at least one must be above 0" in teacher.post(page, liking | {"interest": 0, "need": 0}).text
    assert teacher.post(page, liking | {"fit": 101}).context["form"].errors
    assert weights_of(school.klass) == Weights()
    teacher.post(page, liking)
    again = copy_class(school.klass, school.teacher.user, name="Autumn", starts=date(2030, 1, 1), now=timezone.now())
    assert weights_of(school.klass) == weights_of(again) == Weights(90, 10, 0, 0)
    teacher.post(page, {"reset": ""})
    assert weights_of(school.klass) == Weights()


def test_use_is_counted_by_student_and_section_in_the_same_few_queries(school):
    stock(school.klass, each=2)
    now, teacher, page = timezone.now(), client_of(school.teacher), url("usage", school)
    for _twice in range(2):
        client_of(school.student).get(f"{url('mine', school)}resources/costs-1/?place=today", follow=True)
    record_finish(school.student, "costs-1", now=now)
    record_view(school.classmate, "costs-1", now=now)
    set_mark(school.classmate, "costs-1", dismissed=True, rating=2, now=now)
    with CaptureQueriesContext(connection) as few:
        context = teacher.get(page).context
    queries, (use,) = len(few), context["page"]
    assert (use.opened, use.finished, use.followed, use.dismissed, use.raters, use.rating) == (2, 1, 1, 1, 1, None)
    assert context["places"] == [("Home page", 1)]
    assert len(teacher.get(page, {"show": "unused"}).context["page"]) == 7
    read_in_turn(school.klass, students=6)
    with CaptureQueriesContext(connection) as many:
        assert teacher.get(page).context["readers"] == 8
    assert len(many) == queries
    totals = teacher.get(page, {"section": school.classmate.section_id}).context["totals"]
    assert totals == {"opened": 1, "finished": 0, "followed": 0}


def test_a_model_wins_serves_newcomers_and_yields_when_it_fails(school, monkeypatch):
    def first():
        return suggestions_for(school.student, 1, now=timezone.now())[0]

    stock(school.klass, each=6)
    teacher, page = client_of(school.teacher), url("model", school)
    assert "used too little" in teacher.get(page).text and not sizes()
    trail = read_in_turn(school.klass)
    assert sizes() == {school.course.pk: 24 * 8}
    at = next(at for at, key in enumerate(trail) if {key[:-2], trail[at + 1][:-2]} == {"pitch", "costs"})
    record_finish(school.student, trail[at], now=timezone.now())
    set_weights(school.klass, Weights(1, 0, 0, 0))
    by_graph = first()
    assert (by_graph.resource.key[:-2], by_graph.reason.cause) == (trail[at][:-2], Cause.OPENED)

    contest(school.klass)
    seat = Seat.objects.get(job=JOB)
    assert {each.name for each in seat.editions.all()} == {"popular", "item-knn", "ease-markov"}
    assert seat.champion.name == "ease-markov" and "Won" in teacher.get(page).text
    assert (first().resource.key, first().reason.cause) == (trail[at + 1], Cause.LEARNT)
    assert client_of(school.assistant).post(f"{page}?do=pin", {"model": "default"}).status_code == 403
    teacher.post(f"{page}?do=pin", {"model": "default"})
    assert first() == by_graph
    teacher.post(f"{page}?do=unpin")

    stock(school.klass, text("late", "margin"), each=6)
    assert first().resource.key == trail[at + 1]
    assert "late" in [each.resource.key for each in suggestions_for(school.student, 50, now=timezone.now())]
    with monkeypatch.context() as patch:
        patch.setattr(EaseMarkov, "scorer", lambda self, catalogue: lambda queries: [[float("nan")] * 24])
        stock(school.klass, each=6)
        assert first() == by_graph
    seat.champion.path.write_bytes(b"damaged")
    assert "was retired" in teacher.get(page).text
    assert first() == by_graph
