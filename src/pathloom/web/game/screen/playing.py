"""The play screen, and its answer to each thing that she does on it."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pathloom.engine.tasks.numbers import format_number, read_number
from pathloom.engine.venture.outlook import outlook
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.summary import news
from pathloom.errors import InputError
from pathloom.web.classes.api import require_running
from pathloom.web.game.art import draw_scene
from pathloom.web.game.desks import ask_mentor, mentor_requests, open_hint, save_draft
from pathloom.web.game.forecasting import answer_forecast, demand_forecast, forecast_of, open_forecast_hint
from pathloom.web.game.plays import why_held
from pathloom.web.game.screen.books import statements
from pathloom.web.game.screen.cards import gauges, project, score_lines, segment_cards, shortfall
from pathloom.web.game.screen.facts import facts_of
from pathloom.web.game.screen.figures import short_money
from pathloom.web.game.screen.lessons import lessons_on
from pathloom.web.game.screen.notes import notes_for
from pathloom.web.game.screen.panels import hint_of, panel_of, setting_of
from pathloom.web.game.screen.pictures import picture_of
from pathloom.web.game.seats import Info, Seat

Reply = dict[str, Any]
Commit = Callable[[Plan], str]  # is given her legal plan, and returns the address to go to


def frame_context(seat: Seat) -> dict[str, Any]:
    """For game/stage.html: the figures at the top, the score card and the books."""
    run, teller = seat.run, seat.teller
    return {
        "title": teller.name("company"),
        "play": seat.play,
        "number": min(seat.number, run.scenario.turns),
        "quarters": range(1, run.scenario.turns + 1),
        "gauges": gauges(seat),
        "score": run.card.total,
        "score_lines": score_lines(teller, run, seat.infos),
        "lines_hidden": not {Info.CASH, Info.TEAM} <= set(seat.infos),
        "statements": statements(teller, run) if Info.CASH in seat.infos else [],
        "picture": picture_of(teller, run, infos=seat.infos),
        "mentor": teller.name("mentor"),
    }


def screen_context(seat: Seat) -> dict[str, Any]:
    """For game/play.html, which also needs `action`, the address whose view calls `act`."""
    parts = _live_parts(seat, seat.plan)
    notes = notes_for(seat)
    panels = [panel_of(seat, area, notes) for area in seat.open_areas]
    pressing = sorted(panels, key=lambda each: (not each.new, not each.worries))
    picture = picture_of(seat.teller, seat.run, seat.plan, seat.infos)
    shows_market = Info.MARKET in seat.infos and Area.MARKET not in seat.open_areas
    return {
        **frame_context(seat),
        **_advice(seat),
        "picture": picture,
        "drawn": str(picture),
        "news": news(seat.teller, seat.run) if Info.NEWS in seat.infos else [],
        "segments": segment_cards(seat) if shows_market else [],
        "panels": [(each, setting_of(seat, each.area, seat.plan), parts[f"facts-{each.area}"]) for each in panels],
        "first": pressing[0].area if panels else None,
        "resumed": seat.desk.plan is not None,
        "parts": parts,
    }


def act(seat: Seat, posted: Mapping[str, str], commit: Commit) -> JsonResponse:
    """Does what `do` names. The reply may hold `parts` and `texts` by id, a `dialog` to open, `go` or `reload`."""
    if seat.play.finished or posted.get("turn") != str(seat.number):
        return JsonResponse({"reload": True})
    try:
        require_running(seat.play.klass)
        save_draft(seat, seat.read_plan(posted, draft=True))
        reply = {"reload": True} if why_held(seat.play, seat.now) else _do(seat, posted, commit)
    except InputError as error:
        return JsonResponse({"problem": str(error)}, status=422)
    return JsonResponse(reply)


def _do(seat: Seat, posted: Mapping[str, str], commit: Commit) -> Reply:
    match posted.get("do", "").partition(":"):
        case "draft", _colon, _rest:
            return _redraw(seat, posted.get("drawn", ""))
        case "hint", _colon, area if area in list(Area):
            open_hint(seat, Area(area))
            hint = render_to_string("game/parts/hint.html", {"hint": hint_of(seat, Area(area))})
            return {"parts": {f"hint-{area}": hint}}
        case "mentor", _colon, number:
            ask_mentor(seat, seat.read_plan(posted), _counted(number))
            return {"parts": {"advice": render_to_string("game/parts/advice.html", _advice(seat))}, "dialog": "mentor"}
        case "commit", _colon, _rest:
            plan = seat.check(seat.read_plan(posted))
            return _forecast(seat) if demand_forecast(seat, plan) else {"go": commit(plan)}
        case "nudge", _colon, number:
            open_forecast_hint(seat, _counted(number))
            return _forecast(seat)
        case ("answer" | "pass") as deed, _colon, number:
            answer = _typed(seat, posted.get("answer", "")) if deed == "answer" else None
            answer_forecast(seat, answer, _counted(number))
            return _forecast(seat)
    raise InputError(_("The game does not know that action."))


def _counted(number: str) -> int:
    return int(number) if number in tuple("123456789") else 0


def _typed(seat: Seat, text: str) -> float:
    if not text.strip():
        raise InputError(_("Type a number, or choose “I don't know”."))
    return read_number(text, [forecast_of(seat).unit]).value


def _live_parts(seat: Seat, plan: Plan) -> dict[str, str]:
    view, short = outlook(seat.position, plan), shortfall(seat, plan)
    context = {
        "projection": project(seat, view) if Info.CASH in seat.infos else None,
        "short": seat.teller.money(short) if short > 0 else "",
        "spare": short_money(seat.teller)(-short),
    }
    parts: dict[str, str] = {
        name: render_to_string(f"game/parts/{name}.html", context) for name in ("projection", "bottom")
    }
    for area in seat.open_areas:
        parts[f"facts-{area}"] = render_to_string("game/parts/facts.html", {"facts": facts_of(seat, area, plan, view)})
    return parts


def _redraw(seat: Seat, drawn: str) -> Reply:
    """The scene is large, so it is sent only if it differs from the one that she has."""
    picture, parts = picture_of(seat.teller, seat.run, seat.plan, seat.infos), _live_parts(seat, seat.plan)
    if str(picture) != drawn:
        parts["scene"] = draw_scene(picture)
    texts = {f"setting-{area}": setting_of(seat, area, seat.plan) for area in seat.open_areas}
    return {"parts": parts, "texts": texts, "drawn": str(picture)}


def _advice(seat: Seat) -> dict[str, Any]:
    said = [
        {**each, "lessons": lessons_on(seat.play.klass, seat.mapping, seat.language, each["concepts"])}
        for each in seat.desk.advice
    ]
    left = mentor_requests(seat) - len(said)
    return {"advice": said, "requests_left": left, "next_request": len(said) + 1, "mentor": seat.teller.name("mentor")}


def _forecast(seat: Seat) -> Reply:
    forecast, state = forecast_of(seat), seat.desk.forecast or {}
    last = state["answers"][-1] if state["answers"] else None
    right = last is not None and forecast.is_right(last)
    context = {
        "name": seat.teller.name("accountant"),
        "question": forecast.question,
        "givens": forecast.givens,
        "unit": forecast.unit,
        "hints": forecast.hints[: state["hints"]],
        "next_hint": state["hints"] + 1 if state["hints"] < len(forecast.hints) else 0,
        "attempt": len(state["answers"]) + 1,
        "typed": "" if last is None else format_number(last),
        "right": right,
        "working": forecast.working if state["done"] else "",
        "lessons": lessons_on(seat.play.klass, seat.mapping, seat.language, [forecast.topic]),
    }
    return {"parts": {"question": render_to_string("game/parts/forecast.html", context)}, "dialog": "forecast"}
