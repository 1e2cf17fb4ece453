"""The game's pictures on the pages of the scenarios, whose app is below this one."""

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html

from pathloom.engine.venture.scenario import Kind, Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.web.game.art import Picture, draw_portrait, draw_scene
from pathloom.web.ui.api import register_slot


def register_covers() -> None:
    register_slot(
        "scenario-art", lambda request: format_html('<link rel="stylesheet" href="{}">', static("game/art.css"))
    )
    register_slot("scenario-cover", _cover)
    register_slot("portrait", lambda request, who, size: draw_portrait(who, size=size))


def _cover(request: HttpRequest, scenario: Scenario) -> str:
    """A campaign as it may turn out, and a case as it starts."""
    start, thriving = scenario.start, scenario.kind is Kind.CAMPAIGN
    staff = 6 if thriving else 2 + start.builders + start.sellers
    picture = Picture(
        look=scenario.look,
        name=Teller(scenario).name("company"),
        stage=min(staff // 3, 3),
        staff=staff,
        crowd=0.7 if thriving else 0.3,
        morale=0.9 if thriving else start.morale / 2,
        quality=0.8 if thriving else start.quality,
        marketing=0.7 if thriving else 0.1,
        stock=0.5 * scenario.economy.stocked,
        rivals=(start.giant, start.discounter),
    )
    return draw_scene(picture)
