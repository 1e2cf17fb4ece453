"""Set games for tests."""

from dataclasses import replace
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.scenario import Area
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Desk, Mode
from pathloom.web.game.evidence import verdicts_to_json
from pathloom.web.hosting.api import Grading, set_game
from pathloom.web.scenarios.models import ConceptMap
from tests.web.game.playing import begin, play_turns
from tests.web.school import client_of

HOUR = timedelta(hours=1)


def short_campaign(turns=4):
    """So rich that no bot goes bankrupt in it."""
    scenario = built_in_scenarios()["software"]
    opens = {area: min(turn, turns) for area, turn in scenario.opens.items()}
    return replace(scenario, turns=turns, opens=opens, script={}, start=replace(scenario.start, cash=5_000_000))


def host(klass, scenario=None, **fields):
    usual = {"title": "The venture", "seed": 7, "opens": timezone.now() - 24 * HOUR, "mode": Mode.FIXED}
    return set_game(klass, scenario or short_campaign(), **usual | fields)


def graded(klass, *, closed=True, grading=Grading(), **fields):  # noqa: B008
    closes = timezone.now() + (-HOUR if closed else HOUR)
    return host(klass, **{"mode": Mode.RANKED, "closes": closes, "grading": grading} | fields)


def played(student, game, turns=99, **options):
    """An hour after it opened."""
    then = game.opens + HOUR
    return play_turns(begin(student, then, game=game), then, turns, **options)


def judged(play, *turns, student=None):
    """Replace the judge's verdicts: for each turn, the scores of the decisions on price that mattered."""
    desks = Desk.objects.filter(player__play=play, **({"player__enrolment": student} if student else {}))
    idle = Verdict(Area.BUILD, ("minimum-viable-product",), 0, 0, 0, False)
    for desk, scores in zip(desks.order_by("number"), turns, strict=True):
        better = {"price": desk.plan["price"] * 1.2}
        found = [Verdict(Area.PRICE, ("pricing",), x, 3 * (1 - x), 3, True, better if x < 0.75 else {}) for x in scores]
        desk.verdicts = verdicts_to_json([*found, idle])
        desk.save()


def map_pricing(klass):
    ConceptMap.objects.update_or_create(course_id=klass.course_id, defaults={"pairs": {"pricing": "margin"}})


def url(name, game, *more):
    return reverse(f"hosting:{name}", args=[game.klass_id, game.pk, *more])


def page(who, address, **query):
    response = client_of(who).get(address, query)
    assert response.status_code == 200
    return response.text
