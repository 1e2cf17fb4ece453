"""The game's pictures on the pages of the scenarios, whose app is below this one."""

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html

from pathloom.engine.venture.scenario import Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.web.game.art import draw_portrait, draw_scene
from pathloom.web.game.screen.pictures import cover_of
from pathloom.web.ui.api import register_slot


def register_covers() -> None:
    register_slot(
        "scenario-art", lambda request: format_html('<link rel="stylesheet" href="{}">', static("game/art.css"))
    )
    register_slot("scenario-cover", _cover)
    register_slot("portrait", lambda request, who, size: draw_portrait(who, size=size))


def _cover(request: HttpRequest, scenario: Scenario) -> str:
    return draw_scene(cover_of(Teller(scenario)))
