"""A made-up business whose sums are easy, and a student at its screen."""

import html
import re
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import (
    Area,
    Character,
    Choice,
    Dilemma,
    Economy,
    Effects,
    Kind,
    Segment,
    Start,
)
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Game, Mode, start_play
from pathloom.web.scenarios.api import keep_scenario
from pathloom.web.scenarios.models import ConceptMap
from tests.web.school import client_of

MAPPED = {"runway": "costs", "pricing": "margin", "break-even": "break-even", "dilution": "pitch"}
GIFT = Dilemma(
    "gift",
    Text("A gift for {company}"),
    Text("<b>Take it</b> or leave it."),
    Character.CUSTOMER,
    ("pricing",),
    (
        Choice("take", Text("Take it."), effects=Effects(cost=-15), chance=0.25, twist=Effects(morale=-0.1)),
        Choice("burn", Text("Pay for a party."), effects=Effects(cost=8, veto=0.6)),
    ),
    hint=Text("Money is useful."),
)


def business(**changes):
    """It has 600,000 in the bank and pays 30,000 a quarter. Sales begin in turn 2, at a unit cost of 20."""
    fields = {
        "kind": Kind.CAMPAIGN,
        "currency": "€",
        "turns": 12,
        "economy": Economy(salary=10_000, overhead=30_000),
        "start": Start(cash=600_000, team_share=0.2),
        "segments": (Segment("near", Text("Near"), price=100, unit_cost=20), Segment("far", Text("Far"), price=1000)),
        "opens": {Area.MARKET: 1, Area.RESEARCH: 1, Area.BUILD: 1, Area.PRICE: 2, Area.MARKETING: 2, Area.EQUITY: 2},
        "partners": (),
        "dilemmas": (GIFT,),
        "script": {},
    }
    return replace(built_in_scenarios()["software"], **fields | changes)


def map_concepts(klass):
    ConceptMap.objects.update_or_create(course_id=klass.course_id, defaults={"pairs": MAPPED})


def set_business(klass, scenario=None, **fields):
    usual = {"title": "Week 3", "seed": 987_654_321, "opens": timezone.now()}
    return Game.objects.create(klass=klass, version_id=keep_scenario(scenario or business()), **usual | fields)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Screen:
    """One student's browser, on a run that it starts."""

    def __init__(self, student, scenario=None, *, mode=Mode.ADAPTIVE, game=None):
        map_concepts(student.klass)
        version = game.version_id if game else keep_scenario(scenario or business())
        seed, mode = (game.seed, game.mode) if game else (987_654_321, mode)
        self.student, self.client = student, client_of(student)
        self.play = start_play(student.klass, [student], version, seed=seed, mode=mode, game=game, now=timezone.now())

    def url(self, route, *more):
        return reverse(f"game:{route}", args=[self.student.klass_id, self.play.pk, *more])

    def page(self, route="play", *more, **query):
        return self.client.get(self.url(route, *more), query, follow=True).text

    def do(self, deed, **fields):
        reply = self.client.post(self.url("act"), {"turn": self.play.turns + 1, "do": deed, **fields}).json()
        self.play.refresh_from_db()
        return reply

    def question(self, deed="commit", **fields):
        return text_of(self.do(deed, **fields)["parts"]["question"])

    def end_turn(self, **levers):
        """Passes on any forecast, and says whether there was one."""
        asked = "dialog" in self.do("commit", **levers)
        if asked:
            self.do("pass:1", **levers)
            assert "go" in self.do("commit", **levers)
        return asked

    def finish(self, **levers):
        while not self.play.finished:
            turn = self.play.turns
            self.end_turn(**levers)
            assert self.play.turns > turn
        return self

    def desk(self):
        return self.play.players.get().desks.order_by("number").last()
