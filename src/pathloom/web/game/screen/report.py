"""A turn's report: what changed and why, and the mentor's review of her decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.venture.company import value_created
from pathloom.engine.venture.judging import NEGLIGIBLE, Verdict
from pathloom.engine.venture.knowledge import Signal
from pathloom.engine.venture.mentor import review
from pathloom.engine.venture.plans import LEVERS, Plan
from pathloom.engine.venture.runs import Position, Run
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.score import people_served
from pathloom.engine.venture.summary import earned
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.translation import comma_list
from pathloom.web.game.art.picture import PREMISES
from pathloom.web.game.evidence import verdicts_from_json
from pathloom.web.game.screen.cards import Range, segment_ranges
from pathloom.web.game.screen.figures import Fact, Say, count, short_money, signed
from pathloom.web.game.screen.lessons import Lesson, lessons_on
from pathloom.web.game.screen.notes import notes_for
from pathloom.web.game.screen.panels import ICONS
from pathloom.web.game.screen.pictures import picture_of
from pathloom.web.game.screen.playing import frame_context
from pathloom.web.game.seats import Info, Seat
from pathloom.web.game.turns import desk_of

MOST_REVIEWED = 5


@dataclass(frozen=True)
class Reviewed:
    name: str
    icon: str
    sound: bool
    mattered: bool
    decision: str
    text: str
    lessons: list[Lesson]


def reviewed(teller: Teller, position: Position, plan: Plan, verdict: Verdict, lessons: list[Lesson]) -> Reviewed:
    area = verdict.area
    if position.dilemma and area is Area.DILEMMA:
        decision = teller.say(position.dilemma.choices[plan.choice].text)
    elif area is Area.RESEARCH:
        text = _("%d interviews and an experiment") if plan.experiment else _("%d interviews")
        decision = text % plan.interviews
    elif area is Area.TEAM:
        values = {"staff": plan.builders + plan.sellers, "pace": teller.lever("pace", plan.pace)}
        decision = _("%(staff)d staff, at a pace of %(pace)s") % values
    elif area is Area.CASH:
        decision = _("You kept enough in hand") if verdict.sound else ""
    else:
        decision = comma_list(teller.lever(lever, getattr(plan, lever)) for lever in LEVERS[area])
    text = review(teller, position, plan, verdict)
    return Reviewed(area_name(area), ICONS[area], verdict.sound, verdict.stakes >= NEGLIGIBLE, decision, text, lessons)


def report_context(seat: Seat, number: int) -> dict[str, Any]:
    """For game/report.html, on a turn that has been played. The template also needs `onward`, an address."""
    seat = replace(seat, seen=seat.run.until(number))
    teller, run, before = seat.teller, seat.run, seat.run.until(number - 1)
    turn, notes = run.turns[-1], notes_for(seat)
    dilemma = run.scenario.dilemma_by_key[turn.served.key] if turn.served else None
    milestones = list(_milestones(teller, run))
    rose = run.card.total >= before.card.total
    context = {
        **frame_context(seat),
        "number": number,
        "bankrupt": run.bankrupt,
        "before": picture_of(teller, before, turn.plan, seat.infos),
        "picture": picture_of(teller, run, infos=seat.infos),
        "changes": [fact for info, fact in _changes(teller, before, run) if info is None or info in seat.infos],
        "milestones": milestones,
        "notes": [(note, ICONS.get(note.area or Area.CASH)) for note in notes if note.area is not Area.DILEMMA],
        "learnt": _learnt(seat, before, run),
        "reviews": _reviews(seat, before.position(turn.served)),
        "sound": "bust" if run.bankrupt else "grow" if milestones else "good" if rose else "news",
    }
    if dilemma:
        choice = dilemma.choices[turn.plan.choice]
        context["dilemma"] = {
            "title": teller.say(dilemma.title),
            "host": str(dilemma.character),
            "choice": teller.say(choice.text),
            "outcome": next((note.text for note in notes if note.area is Area.DILEMMA), ""),
            "odds": f"{choice.chance:.0%}" if choice.chance else "",
            "twisted": turn.quarter.twisted,
        }
    return context


def _changes(teller: Teller, before: Run, run: Run) -> Iterator[tuple[Info | None, Fact]]:
    def change(label: str, now: float, was: float, say: Say) -> Fact:
        return Fact(label, say(now), signed(now - was, say), "good" if now > was else "bad")

    money, now, was = short_money(teller), run.company, before.company
    profit = run.turns[-1].quarter.profit
    yield Info.CASH, change(_("Cash"), now.cash, was.cash, money)
    if len(run.turns) >= run.scenario.launch:
        yield Info.CUSTOMERS, change(_("Customers"), now.customers, was.customers, count)
        yield Info.CUSTOMERS, change(_("Sales"), now.sales, was.sales, money)
    yield Info.CASH, change(_("Profit"), profit, before.turns[-1].quarter.profit if before.turns else profit, money)
    yield None, change(_("Score"), run.card.total, before.card.total, "{:.1f}".format)


def _milestones(teller: Teller, run: Run) -> Iterator[str]:
    """Each comes once in a run."""
    if run.bankrupt:
        return
    scenario, goals = run.scenario, run.scenario.goals
    earlier = [run.until(turns) for turns in range(len(run.turns))]
    stage = picture_of(teller, run).stage
    if stage > max(picture_of(teller, each).stage for each in earlier):
        yield _("You moved into %s") % PREMISES[scenario.look][stage]
    firsts = {
        _("First customers"): lambda each: each.company.customers > 0,
        _("First hire"): lambda each: each.company.staff > 0,
        _("First profit"): lambda each: bool(each.turns) and earned(each.turns[-1].quarter),
        _("Goal reached: people served"): lambda each: people_served(scenario, each.company) >= goals.people,
        _("Goal reached: value"): lambda each: value_created(scenario, each.company) >= goals.value,
    }
    yield from (name for name, reached in firsts.items() if reached(run) and not any(map(reached, earlier)))


def _learnt(seat: Seat, before: Run, run: Run) -> list[tuple[str, list[Range]]]:
    """The ranges that her research narrowed."""
    if Info.MARKET not in seat.infos:
        return []
    found = [each for each in run.turns[-1].findings if each.signal is not Signal.SALES]
    was, now = (each.position().knowledge for each in (before, run))
    return [
        (seat.teller.lever("segment", place), segment_ranges(seat.teller, place, now, was))
        for place in sorted({each.segment for each in found})
    ]


def _reviews(seat: Seat, position: Position) -> list[Reviewed]:
    desk = desk_of(seat.player, position.turn)
    last = position.turn == position.scenario.turns  # its levers are no evidence, but she should still hear of them
    verdicts = [
        each
        for each in verdicts_from_json(desk.verdicts)
        if each.counts or each.area is Area.DILEMMA or (last and not each.sound)
    ]
    return [
        reviewed(
            seat.teller,
            position,
            Plan(**desk.plan or {}),
            each,
            lessons_on(seat.play.klass, seat.mapping, seat.language, each.concepts),
        )
        for each in verdicts[:MOST_REVIEWED]
    ]
