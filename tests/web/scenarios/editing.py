"""A small scenario whose numbers the tests know, and a way to fill in the editor's forms as a browser would."""

from contextlib import suppress
from dataclasses import replace
from html.parser import HTMLParser

from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import NAMES
from pathloom.engine.venture.scenario import (
    Area,
    Character,
    Choice,
    Dilemma,
    Economy,
    Effects,
    Headline,
    Kind,
    Look,
    Partner,
    Scenario,
    Segment,
    Trend,
)
from pathloom.web.scenarios.api import copy_scenario, find_offer
from pathloom.web.scenarios.reports import measure_scenario
from tests.web.school import client_of

HAGGLE = Choice(
    "haggle",
    Text("Haggle", {"de": "Feilschen"}),
    effects=Effects(investment=8, cost=1 / 3),
    level=3,
    chance=0.4,
    twist=Effects(valuation=0.5),
)
ANGEL = Dilemma(
    "angel",
    Text("An angel calls"),
    Text("{investor} likes {company}.\n\nShe wants an answer. "),
    Character.INVESTOR,
    ("term-sheets",),
    (Choice("accept", Text("Accept"), effects=Effects(investment=8)), Choice("decline", Text("Decline")), HAGGLE),
    earliest=2,
)
SMALL = Scenario(
    key="small",
    kind=Kind.CAMPAIGN,
    look=Look.SOFTWARE,
    title=Text("Tills", {"zh-hans": "收银机"}),
    summary=Text("Tills for cafés."),
    story=Text("{cofounder} has an idea."),
    names={str(who): Text(who.title()) for who in NAMES},
    unit=Text("till"),
    currency="€",
    segments=(Segment("cafes", Text("Cafés"), size=20_000), Segment("bars", Text("Bars"), price=300)),
    opens={Area.MARKET: 1, Area.PRICE: 2, Area.MARKETING: 2, Area.DILEMMA: 2, Area.PARTNERS: 3},
    turns=4,
    economy=Economy(salary=10_000, interest=0.03),
    partners=(Partner("agent", Text("An agent"), reach=0.02, commission=0.1),),
    dilemmas=(ANGEL,),
    script={3: "angel"},
    headlines=(
        Headline(Trend.QUIET, Text("All is quiet.", {"de": "Alles ruhig."})),
        Headline(Trend.GIANT, Text("{giant} grows.")),
        Headline(Trend.QUIET, Text("Still quiet.")),
    ),
)


def own_copy(user, scenario=SMALL, **changes):
    return copy_scenario(user, replace(scenario, **changes), now=timezone.now())


def run_jobs():
    """As the worker does: a job that fails is over too."""
    for job in DBTaskResult.objects.ready().filter(task_path=measure_scenario.module_path):
        with suppress(ArithmeticError):
            measure_scenario.call(*job.args_kwargs["args"])
        job.delete()


class Fields(HTMLParser):
    """What a browser would send from a page that nobody touched."""

    def __init__(self, response):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and attrs.get("type") == "checkbox":
            self.values |= {attrs["name"]: "on"} if "checked" in attrs else {}
        elif tag == "input":
            self.values[attrs["name"]] = attrs.get("value", "")
        elif tag in ("select", "textarea"):
            self.name, self.open = attrs["name"], tag
        elif tag == "option" and self.open == "select" and ("selected" in attrs or self.name not in self.values):
            self.values[self.name] = attrs.get("value")

    def handle_data(self, data):
        if self.open == "textarea":
            self.values[self.name] = data.removeprefix("\n").replace("\n", "\r\n")
        elif self.open == "select" and self.values.get(self.name, "") is None:
            self.values[self.name] = data

    def handle_endtag(self, tag):
        if tag == self.open:
            self.open = None


class Tab:
    """One open page. Saving leaves it on the page that comes back, unless that is a redirect."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.show(client.get(url))

    def show(self, response):
        self.response, self.values = response, Fields(response).values

    def save(self, typed=None):
        """The errors by field; none if it was saved."""
        assert set(typed or ()) <= {*self.values, "economy.stocked"}
        response = self.client.post(self.url, self.values | (typed or {}))
        if response.status_code == 302:
            self.next = response.url
            return {}
        self.show(response)
        return {name: " ".join(errors) for name, errors in response.context["form"].errors.items()}


class Editor:
    """A teacher at work on one copy."""

    def __init__(self, user, scenario=SMALL, **changes):
        self.user, self.client, self.ref = user, client_of(user), own_copy(user, scenario, **changes).ref

    @property
    def offer(self):
        return find_offer(self.user, self.ref)

    @property
    def scenario(self):
        return self.offer.scenario

    def url(self, route, *keys):
        return reverse(f"scenarios:{route}", args=[self.ref, *keys])

    def open(self, route, *keys):
        return Tab(self.client, self.url(route, *keys))

    def read(self, route, *keys, **query):
        return self.client.get(self.url(route, *keys), query).text

    def press(self, route, *keys, **data):
        return self.client.post(self.url(route, *keys), data, follow=True).text
