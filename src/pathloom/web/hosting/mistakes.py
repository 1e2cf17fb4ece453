"""A class's mistakes, in words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median, median_low
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.venture.classroom import Call, Entrant, Parting
from pathloom.engine.venture.plans import LEVERS, lever_name
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller
from pathloom.web.hosting.what_if import PICKED, tell_lever


def usual_mistake(teller: Teller, unsound: Sequence[tuple[Entrant, Call]]) -> tuple[str, list[Entrant]]:
    """The commonest kind among these, and who made it."""
    kinds = defaultdict(list)
    for each, call in unsound:
        area, served = call.verdict.area, each.run.turns[call.turn - 1].served
        kinds[(area, False, served.key) if area is Area.DILEMMA and served else (area, call.too_little, "")].append(
            each
        )
    (area, more, dilemma), makers = max(kinds.items(), key=lambda pair: len(pair[1]))
    if dilemma:
        return _("The dilemma “%s”") % teller.say(teller.scenario.dilemma_by_key[dilemma].title), makers
    return _mistake_name(area, more=more), makers


def tell_parting(teller: Teller, parting: Parting, top: Sequence[Entrant], bottom: Sequence[Entrant]) -> dict[str, Any]:
    """What the top third typically did, against those of the bottom who made its commonest mistake."""
    there = [[each for each in group if len(each.run.turns) >= parting.turn] for group in (top, bottom)]
    unsound = [
        [
            (each, call)
            for each in group
            for call in each.calls
            if (call.turn, call.verdict.area) == (parting.turn, parting.area) and not call.verdict.sound
        ]
        for group in there
    ]
    name, makers = usual_mistake(teller, unsound[1])
    moves = [_usual_move(teller, group, parting) for group in (there[0], makers)]
    if parting.area is Area.DILEMMA and len({x.run.turns[parting.turn - 1].served for x in [*there[0], *makers]}) > 1:
        moves = ["", ""]  # in adaptive play they met different dilemmas
    sides = [
        {"erred": len({each.number for each, _call in erred}), "companies": len(group), "usual": move}
        for group, erred, move in zip(there, unsound, moves, strict=True)
    ]
    return {"turn": parting.turn, "mistake": name, "sides": sides, "differ": moves[0] != moves[1]}


def _usual_move(teller: Teller, group: Sequence[Entrant], parting: Parting) -> str:
    turns = [each.run.turns[parting.turn - 1] for each in group]
    if not turns or parting.area is Area.CASH:
        return ""
    moves = []
    for lever in (each for each in LEVERS[parting.area] if each != "study"):
        if lever in PICKED:
            told = Counter(tell_lever(teller, turn, lever, getattr(turn.plan, lever)) for turn in turns)
            value = told.most_common(1)[0][0]
        elif lever == "price":  # segments' prices differ tenfold
            segments = teller.scenario.segments
            usual = median(turn.plan.price / segments[turn.plan.segment].price for turn in turns)
            value = _("%s of the usual price") % f"{usual:.0%}"
        else:
            value = teller.lever(lever, median_low(getattr(turn.plan, lever) for turn in turns))
        moves.append(f"{lever_name(lever)}: {value}" if len(LEVERS[parting.area]) > 1 else value)
    return ", ".join(moves)


def _mistake_name(area: Area, *, more: bool) -> str:
    too_little, too_much = {
        Area.MARKET: (_("Serving a segment against their own research"),) * 2,
        Area.RESEARCH: (_("Guessing where research would have paid"), _("Research that could not pay")),
        Area.BUILD: (_("Too little for the product"), _("Too much for the product")),
        Area.PRICE: (_("Charging too little"), _("Charging too much")),
        Area.STOCK: (_("Too little stock"), _("Too much stock")),
        Area.MARKETING: (_("Too little marketing"), _("Marketing that could not pay back")),
        Area.TEAM: (_("Too few hands, or too slow a pace"), _("Too much payroll, or too hard a pace")),
        Area.PARTNERS: (_("The wrong call on a partner"),) * 2,
        Area.DEBT: (_("Leaving a useful loan untaken"), _("Owing too much")),
        Area.EQUITY: (_("Not raising money in time"), _("Selling more shares than needed")),
        Area.CASH: (_("A needless risk of running out of cash"),) * 2,
    }[area]
    return too_little if more else too_much
