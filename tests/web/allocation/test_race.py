from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from time import sleep

from django.db import connection
from django.utils import timezone

from pathloom.web.allocation import api, confirming
from pathloom.web.allocation.jobs import work_on_round
from pathloom.web.placements.api import Place
from pathloom.web.projects.models import Capacity
from tests.web.allocation.making import class_project
from tests.web.school import PICTURE, company_owner, enrol, person, published_class, small_course


def test_of_two_classes_confirmed_at_once_one_is_placed_whole_and_the_other_told(transactional_db, monkeypatch):
    partner, now, rounds = company_owner("partner", "Acme Bikes"), timezone.now(), []
    projects = [class_project(partner, "Roomy"), class_project(partner, "Tight", places=1, largest_team=1)]
    for name in ("ada", "bea"):
        teacher = person(name, is_teacher=True)
        klass = published_class(teacher, small_course(), images={"box.svg": PICTURE})
        round_ = api.Round(klass=klass, title=name, closes=now.date() + timedelta(7))
        api.save_round(round_, [api.Quota(project=each, least=0, most=1) for each in projects], by=teacher, now=now)
        for project in projects:
            student = enrol(round_.klass, f"{name}{project.pk}")
            api.move_student(round_, student.user_id, project.pk, by=teacher, now=now)
        round_.refresh_from_db()
        api.confirm_round(round_, round_.revision, by=teacher, now=now)
        rounds.append(round_)
    check, start = confirming.require_sound, Barrier(2)
    monkeypatch.setattr(confirming, "require_sound", lambda board: (check(board), sleep(0.2)))  # or one would be done

    def place(round_):
        start.wait()
        try:
            work_on_round(round_.pk, now)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(place, rounds))
    won, lost = api.Round.objects.order_by("stage")
    assert (won.stage, lost.stage) == ("confirmed", "open") and "“Tight”" in lost.error
    assert list(Place.objects.values_list("placement__klass", flat=True)) == [won.klass_id] * 2
    assert list(Capacity.objects.values_list("taken", flat=True)) == [1, 1]
