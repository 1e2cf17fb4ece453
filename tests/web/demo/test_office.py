import re

from django.test import Client
from django.utils import timezone

from pathloom.web.accounts.api import find_user
from pathloom.web.classes.api import apply_roster, students_of
from pathloom.web.demo.office import DOUBLED, LEAVER, run_office
from pathloom.web.demo.people import roster


def test_each_stop_of_the_tour_has_something_to_show(school, settings):
    settings.DEMO, klass, now = True, school.klass, timezone.now()
    klass.simulated = school.teacher.user.is_admin = True
    klass.save()
    school.teacher.user.save()
    apply_roster(klass, [each for each in roster() if each.username in (LEAVER, DOUBLED)], now=now)
    size = students_of(klass).count()
    for _again in range(2):
        run_office.call(klass.pk, now.isoformat())
    assert students_of(klass).count() == size

    client = Client()
    stops = re.findall(r'name="next" value="([^"]+)"', client.get("/demo/tour/").text)
    export, privacy, merge, log = (client.post("/demo/teacher/", {"next": each}, follow=True).text for each in stops)
    leaver = find_user(LEAVER).name
    assert "xAPI" in export and leaver in privacy and merge.count(">Compare<") == 1
    assert re.search(rf"Opened a person(&#x27;|')s data((?!</tr>).)*{leaver}", log, re.DOTALL)
    assert client.post("/demo/teacher/", {"next": "//elsewhere.example/"}).url == f"/classes/{klass.pk}/"
