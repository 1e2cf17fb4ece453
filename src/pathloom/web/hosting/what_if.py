"""One company's run with one decision changed, on the same seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.utils.translation import gettext as _

from pathloom.engine.venture.classroom import Entrant, score_path
from pathloom.engine.venture.company import value_created
from pathloom.engine.venture.hindsight import what_if
from pathloom.engine.venture.plans import AREA_OF, IN_HUNDREDTHS, LEVERS, lever_name, limits
from pathloom.engine.venture.runs import Run, Turn
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.score import people_served
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.errors import InputError
from pathloom.translation import semicolon_list
from pathloom.web.hosting.board import company_label
from pathloom.web.hosting.charts import Axis, Plot, round_ticks, turn_axis

CHANGEABLE = {**LEVERS, Area.CASH: ("build", "marketing", "builders", "sellers", "loan", "equity")}
PICKED = ("segment", "study", "experiment", "partner", "choice")  # from a list; the other levers are numbers
SUGGESTED = 3
TRIED = 12  # of the costliest mistakes, since on this seed's luck a better decision need not have paid


def tell_lever(teller: Teller, turn: Turn, lever: str, value: float) -> str:
    if lever == "choice":
        dilemma = teller.scenario.dilemma_by_key[turn.served.key] if turn.served else None
        return f"“{teller.say(dilemma.choices[int(value)].text).rstrip('.。')}”" if dilemma else ""
    return teller.lever(lever, value)


@dataclass(frozen=True)
class Fork:
    """An area of one turn of a run."""

    teller: Teller
    run: Run
    number: int
    area: Area

    @classmethod
    def nearest(cls, teller: Teller, run: Run, number: int, area: str) -> "Fork":
        """When the company or the turn is changed, the rest may no longer fit."""
        fork = cls(teller, run, min(max(number, 1), len(run.turns)), Area.CASH)
        return replace(fork, area=next((each for each in fork.areas() if each == area), fork.areas()[0]))

    @property
    def turn(self) -> Turn:
        return self.run.turns[self.number - 1]

    def ends(self) -> dict[str, Any]:
        return limits(self.run.scenario, self.run.until(self.number - 1).company, self.turn.plan.segment)

    def areas(self) -> list[Area]:
        decided = {AREA_OF[lever] for lever in self.ends()} | ({Area.DILEMMA} if self.turn.served else set())
        return [*(area for area in LEVERS if area in decided), Area.CASH]

    def form(self, data: Mapping[str, Any] | None) -> forms.Form:
        form, ends, turn = forms.Form(data, auto_id="what-if-%s"), self.ends(), self.turn
        for lever in (each for each in CHANGEABLE[self.area] if each in ends or each == "choice"):
            common = {"label": lever_name(lever), "initial": getattr(turn.plan, lever)}
            if lever in PICKED:
                offered = self.run.until(self.number - 1).position(turn.served).offered
                values = offered if lever == "choice" else range(int(ends[lever][0]), int(ends[lever][1]) + 1)
                choices = [(value, tell_lever(self.teller, turn, lever, value)) for value in values]
                form.fields[lever] = forms.TypedChoiceField(choices=choices, coerce=int, **common)
            elif lever in IN_HUNDREDTHS:
                low, high = map(float, ends[lever])
                form.fields[lever] = forms.FloatField(min_value=low, max_value=high, **common)
            else:
                low, high = map(int, ends[lever])
                form.fields[lever] = forms.IntegerField(min_value=low, max_value=high, **common)
        return form

    def other(self, values: Mapping[str, float]) -> Run | None:
        """None if the values are her own. A new segment keeps the boldness of her price, and her money in stock."""
        plan, segments = self.turn.plan, self.run.scenario.segments
        change = {lever: value for lever, value in values.items() if value != getattr(plan, lever)}
        if "segment" in change:
            dearer = segments[int(change["segment"])].price / segments[plan.segment].price
            change |= {"price": plan.price * dearer, "order": plan.order / dearer}
        return what_if(self.run, self.number, change) if change else None

    def told(self, values: Mapping[str, float]) -> str:
        def one(lever: str, value: float) -> str:
            new, old = (tell_lever(self.teller, self.turn, lever, x) for x in (value, getattr(self.turn.plan, lever)))
            return _("%(name)s: %(new)s, not %(old)s") % {"name": lever_name(lever), "new": new, "old": old}

        return semicolon_list(one(*pair) for pair in values.items() if pair[1] != getattr(self.turn.plan, pair[0]))


def compare(fork: Fork, other: Run, values: Mapping[str, float]) -> dict[str, Any]:
    run, teller = fork.run, fork.teller
    played = {lever: getattr(other.turns[fork.number - 1].plan, lever) for lever in values}
    paths = score_path(other), score_path(run)
    gain = round(paths[0][-1], 1) - round(paths[1][-1], 1)
    plot = Plot(turn_axis(len(run.turns)), Axis(round_ticks([*paths[0], *paths[1]], 5)), 440, 290)
    plot.mark_turn(fork.number, "")
    plot.line(enumerate(paths[1]), "bottom")
    plot.line(enumerate(paths[0]), "top")
    figures = {
        _("Score"): lambda each: f"{each.card.total:.1f}",
        _("Outcome"): _fate,
        _("Cash"): lambda each: teller.money(each.company.cash),
        _("People served"): lambda each: f"{people_served(each.scenario, each.company):,.0f}",
        _("Value created"): lambda each: teller.money(float(value_created(each.scenario, each.company))),
        _("Founder's share"): lambda each: f"{each.company.founder:.0%}",
    }
    return {
        "change": fork.told(played),
        "cut": any(abs(played[lever] - value) >= 0.01 for lever, value in values.items()),
        "rescued": run.bankrupt and not other.bankrupt and len(run.turns),
        "gain": gain,
        "points": abs(gain),
        "chart": plot.svg(_("The score after each turn, as played and with the other decision")),
        "figures": [(name, show(run), show(other)) for name, show in figures.items()],
        "rows": [(n, [path[n] if n < len(path) else None for path in paths]) for n in range(1, len(paths[1]))],
    }


def suggest(teller: Teller, entrants: Sequence[Entrant]) -> list[dict[str, Any]]:
    """Costly mistakes whose mending would have paid on this seed, each of another company and another area."""
    mistakes = [(each, call) for each in entrants for call in each.calls if call.verdict.better]
    mistakes.sort(key=lambda pair: -pair[1].verdict.regret)
    found: list[dict[str, Any]] = []
    areas, companies, tried = set(), set(), 0
    for each, call in mistakes:
        area = call.verdict.area
        if area in areas or (each.number in companies and len(entrants) >= SUGGESTED):
            continue
        fork, tried = Fork(teller, each.run, call.turn, area), tried + 1
        values = {x: call.verdict.better.get(x, getattr(fork.turn.plan, x)) for x in fork.form(None).fields}
        values = {lever: x if lever in IN_HUNDREDTHS else int(x) for lever, x in values.items()}
        try:
            other = fork.other(values) if fork.form(values).is_valid() else None
        except InputError:  # played under other rules
            other = None
        if other and other.card.total > each.score:
            query = urlencode({"company": each.number, "turn": call.turn, "area": area.value, **values, "show": 1})
            found.append(
                {"label": company_label(each.number), "turn": call.turn, "area": area_name(area), "query": query}
            )
            areas.add(area)
            companies.add(each.number)
        if len(found) == SUGGESTED or tried == TRIED:
            break
    return found


def _fate(run: Run) -> str:
    return _("Bankrupt") if run.bankrupt else _("Trading")
