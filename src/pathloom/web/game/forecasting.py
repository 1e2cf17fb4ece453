"""When a commitment calls for a forecast, and her answers to it."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.venture.dealing import level_for
from pathloom.engine.venture.forecasts import Forecast, Topic, pose, topics_due
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Area, Kind
from pathloom.engine.venture.summary import runway
from pathloom.errors import InputError
from pathloom.web.game.desks import changing_desk
from pathloom.web.game.evidence import game_row, unrehearsed
from pathloom.web.game.seats import Seat
from pathloom.web.learning.api import TRIES, append

MOST_IN_A_RUN = 5
MOST_ON_A_TOPIC = 2
TOPIC_RESTS = 3  # turns
OWNERS = {Topic.DILUTION: (Area.EQUITY, Area.DILEMMA), Topic.BREAK_EVEN: (Area.PRICE,), Topic.RUNWAY: (Area.CASH,)}


def open_topics(seat: Seat) -> list[Topic]:
    """Those on which this turn may still ask, whatever her plan. Her first round of funding is always worth one."""
    state = seat.desk.forecast
    if state and (state["done"] or state["answers"]):
        return [] if state["done"] else [Topic(state["topic"])]
    if seat.number == 1 and seat.play.scenario.kind is Kind.CAMPAIGN:
        return []
    earlier = seat.player.desks.filter(number__lt=seat.number, forecast__done=True)
    asked = list(earlier.values_list("number", "forecast__topic"))
    rested = len(asked) < MOST_IN_A_RUN and all(number < seat.number - 1 for number, _topic in asked)
    topics = []
    for topic, owners in OWNERS.items():
        turns = [number for number, about in asked if about == topic]
        fresh = len(turns) < MOST_ON_A_TOPIC and all(number < seat.number - TOPIC_RESTS for number in turns)
        if any(area in seat.areas for area in owners) and fresh and (rested or (topic is Topic.DILUTION and not turns)):
            topics.append(topic)
    return topics


def demand_forecast(seat: Seat, plan: Plan) -> Forecast | None:
    """The one that she must give before she commits this legal plan. Until her first try it follows her plan."""
    state = seat.desk.forecast
    if state and (state["done"] or state["answers"]):
        return None if state["done"] else forecast_of(seat)
    plan = plan if Area.EQUITY in seat.areas else replace(plan, equity=0)  # a colleague's round is not hers to work out
    due = topics_due(seat.position, plan)
    allowed = open_topics(seat) if due else []
    due = [topic for topic in due if topic in allowed]
    by_need = sorted(due, key=lambda each: seat.masteries[each][0] if seat.is_weak(each) else 1)
    for topic in sorted(by_need, key=lambda each: each is not Topic.DILUTION):  # a round cannot be taken back
        level = level_for([topic], seat.masteries, seat.play.klass.settings)
        forecast = pose(seat.teller, seat.position, plan, topic, level)
        if topic is Topic.RUNWAY and forecast.is_right(runway(seat.position.company) or -1):
            continue  # the top of her screen shows the answer
        with changing_desk(seat) as desk:
            if not (desk.forecast and desk.forecast["answers"]):
                hints = desk.forecast["hints"] if desk.forecast and desk.forecast["topic"] == topic else 0
                posed = {"topic": topic, "level": level, "plan": vars(plan)}
                desk.forecast = {**posed, "hints": hints, "answers": [], "done": False}
        return forecast_of(seat)
    return None


def forecast_of(seat: Seat) -> Forecast:
    state = _state(seat.desk.forecast)
    return pose(seat.teller, seat.position, Plan(**state["plan"]), Topic(state["topic"]), state["level"])


def open_forecast_hint(seat: Seat, number: int) -> None:
    """Her hints up to this one, counted from 1."""
    with changing_desk(seat) as desk:
        state = _state(desk.forecast)
        if not state["done"]:
            state["hints"] = max(state["hints"], min(number, state["hints"] + 1, len(forecast_of(seat).hints)))


def answer_forecast(seat: Seat, answer: float | None, attempt: int) -> None:
    """Log her try number `attempt`, counted from 1. The same try sent again changes nothing. None is "I don't know"."""
    with changing_desk(seat) as desk:
        seat.desk, state = desk, _state(desk.forecast)
        if state["done"] or attempt != len(state["answers"]) + 1:
            return
        right = answer is not None and forecast_of(seat).is_right(answer)
        state["answers"].append(answer)
        state["done"] = right or answer is None or attempt >= TRIES
        row = game_row(
            seat.play,
            seat.number,
            f"forecast:{state['topic']}",
            [state["topic"]],
            seat.mapping,
            response=answer,
            marked=float(right),
            level=state["level"],
            attempts=attempt,
            follow_up=attempt > 1,
            hints=state["hints"],
            occurred=seat.now,
        )
        if rows := unrehearsed(seat.play, seat.player, seat.number, [row] if row else []):
            append(seat.player.enrolment, rows, now=seat.now)


def _state(stored: dict[str, Any] | None) -> dict[str, Any]:
    if stored is None:
        raise InputError(_("No forecast has been asked for in this turn."))
    return stored
