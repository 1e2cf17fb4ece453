"""A class's mistakes, in words."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.venture.classroom import Erred, Parting, companies_in
from pathloom.engine.venture.plans import lever_name
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller
from pathloom.translation import semicolon_list
from pathloom.web.hosting.what_if import tell_lever


def usual_mistake(teller: Teller, unsound: Sequence[Erred]) -> tuple[str, list[Erred]]:
    """The commonest kind among these, and its cases."""
    kinds = defaultdict(list)
    for each, call in unsound:
        area, served = call.verdict.area, each.run.turns[call.turn - 1].served
        kind = (area, False, served.key) if area is Area.DILEMMA and served else (area, call.too_little, "")
        kinds[kind].append((each, call))
    (area, more, dilemma), cases = max(kinds.items(), key=lambda pair: len(pair[1]))
    if dilemma:
        return _("The dilemma “%s”") % teller.say(teller.scenario.dilemma_by_key[dilemma].title), cases
    return _mistake_name(area, more=more), cases


def tell_parting(teller: Teller, parting: Parting) -> dict[str, Any]:
    """With the costliest case of the bottom third's commonest mistake."""
    name, cases = usual_mistake(teller, parting.bottom)
    entrant, call = max(cases, key=lambda case: case[1].verdict.regret)
    turn = entrant.run.turns[call.turn - 1]

    def told(lever: str, better: float) -> str:
        values = {
            "better": tell_lever(teller, turn, lever, better),
            "hers": tell_lever(teller, turn, lever, call.plan[lever]),
        }
        text = _("%(better)s, not %(hers)s") % values
        return text if lever == "choice" else f"{lever_name(lever)} {text}"

    moves = [told(lever, x) for lever, x in call.verdict.better.items() if x != call.plan[lever] and lever != "study"]
    return {
        "turn": parting.turn,
        "mistake": name,
        "top": companies_in(parting.top),
        "bottom": companies_in(parting.bottom),
        "company": entrant.number,
        "example": semicolon_list(moves),
    }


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
