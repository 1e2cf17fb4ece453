import re

import pytest
from django.test import Client
from django.urls import reverse

from pathloom.web.demo.people import DOORS


@pytest.mark.parametrize(
    ("demo", "origin", "opens"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"REMOTE_ADDR": "192.0.2.7"}, False),
        (True, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}, False),
    ],
)
def test_one_click_entry_is_for_the_demo_on_this_computer_alone(school, settings, demo, origin, opens):
    settings.DEMO = demo
    client = Client(**origin)
    assert ("Enter as the teacher" in client.get(reverse("accounts:sign_in")).text) is opens
    client.post(reverse("demo:enter", args=["teacher"]))
    assert (client.get(reverse("classes:new")).status_code == 200) is opens


def test_the_banner_leads_to_every_other_door(school, settings):
    settings.DEMO = True
    client = Client()
    page = client.post(reverse("demo:enter", args=["teacher"]), follow=True).text
    assert re.findall(r'formaction="/demo/(\w+)/"', page) == [who for who in DOORS if who != "teacher"]
