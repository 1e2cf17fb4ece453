"""The mentor's advice on a plan that is not yet committed, and her word on a decision that was."""

from dataclasses import dataclass

from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.plans import Plan, lever_name
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller
from pathloom.translation import gettext as _
from pathloom.translation import semicolon_list

MOST_MOVES = 5
YOUNG = 0.3  # quality


@dataclass(frozen=True)
class Advice:
    area: Area | None  # None: she has nothing against the plan
    concepts: tuple[str, ...]
    text: str


def principle(teller: Teller, position: Position, area: Area) -> str:
    """A hint: how to think about an area, with nothing of what to do in this position."""
    if area is Area.DILEMMA:
        hint = position.dilemma.hint if position.dilemma else None
        return teller.say(hint) if hint else _("Ask what is scarcest for you now: cash, time, customers or trust.")
    return {
        Area.MARKET: _(
            "A segment is worth its size times what each customer leaves you. A pivot costs more every quarter."
        ),
        Area.RESEARCH: _("Research pays when it could change your mind. Interviews also show builders what to build."),
        Area.BUILD: _("Quality wins customers, keeps them and lets you charge more. More money does ever less."),
        Area.PRICE: _("A higher price earns more from each customer but wins and keeps fewer. Sharp rises annoy."),
        Area.STOCK: _("Too little loses the whole margin on a sale. Too much ties up cash, and some of it spoils."),
        Area.MARKETING: _("Spend while the next customer costs less than she will leave you. Most of it acts later."),
        Area.TEAM: _("A hire is a cost in every quarter. Hire for work that is already waiting, and rest the team."),
        Area.PARTNERS: _("A partner's cut comes off all your sales, so it suits you most while they are small."),
        Area.DEBT: _("A loan costs no shares, but must be repaid in bad quarters too. Borrow for what pays back soon."),
        Area.EQUITY: _("Shares are sold for good. Raise what you can put to work, while you can still walk away."),
        Area.CASH: _("Wages fall due whatever you sell. Keep enough for a bad quarter and a surprise bill."),
    }[area]


def advise(teller: Teller, position: Position, plan: Plan, verdicts: list[Verdict]) -> Advice:
    """On the costliest doubtful decision. She gives a direction, and leaves the amount to the player."""
    doubtful = [each for each in verdicts if not each.sound]
    worst = next((each for each in doubtful if each.area is Area.CASH), next(iter(doubtful), None))
    if worst is None:
        return Advice(None, (), _("On what you know today, I would not change much. The rest is luck."))
    text = f"{_doubt(plan, worst)} {principle(teller, position, worst.area)}"
    return Advice(worst.area, worst.concepts, text)


def review(teller: Teller, position: Position, plan: Plan, verdict: Verdict) -> str:
    """Afterwards: why another move was better, and which."""
    if verdict.sound:
        return _("Sound, on what you knew.")
    changed = [lever for lever, value in verdict.better.items() if value != getattr(plan, lever)]
    moves = semicolon_list(_move(teller, position, lever, verdict.better[lever]) for lever in changed[:MOST_MOVES])
    if position.dilemma and verdict.area is Area.DILEMMA and position.dilemma.choices[plan.choice].lapse:
        return _("That was dishonest, whatever it might have earned. Better: %s.") % moves
    text = _("%(why)s Better, by about %(points)s points on what you knew: %(moves)s.")
    return text % {"why": _why(position, plan, verdict), "moves": moves, "points": f"{verdict.regret:.1f}"}


def _move(teller: Teller, position: Position, lever: str, value: float) -> str:
    if position.dilemma and lever == "choice":
        return f"“{teller.say(position.dilemma.choices[int(value)].text).rstrip('.。')}”"
    if lever == "partner":
        return teller.lever(lever, value)
    return _("%(name)s, %(value)s") % {"name": lever_name(lever), "value": teller.lever(lever, value)}


def _is_more(plan: Plan, verdict: Verdict) -> bool:
    return sum(value - getattr(plan, lever) for lever, value in verdict.better.items() if lever != "study") > 0


def _why(position: Position, plan: Plan, verdict: Verdict) -> str:
    if verdict.area is Area.PRICE and not _is_more(plan, verdict) and position.company.quality < YOUNG:
        return _("A young product cannot charge the going price, and early customers bring others.")
    if verdict.area is Area.TEAM and set(verdict.better) == {"pace"}:
        faster = _("The team could have done more without wearing out.")
        return faster if _is_more(plan, verdict) else _("The extra work was not worth the morale that it cost.")
    more, less = {
        Area.MARKET: (_("Your research made another segment look more valuable, even after the move."),) * 2,
        Area.RESEARCH: (
            _("Knowing more would have improved later choices."),
            _("This research took more than it gave."),
        ),
        Area.BUILD: (_("A better product would have won and kept more."), _("That money added little to the product.")),
        Area.PRICE: (
            _("Few would have minded a higher price, and every sale would have left more."),
            _("A lower price would have won and kept enough customers to make up for it."),
        ),
        Area.STOCK: (_("You were likely to turn buyers away."), _("Much of that stock was likely to sit and spoil.")),
        Area.MARKETING: (
            _("Further customers were still worth more than they cost to win."),
            _("The last of that budget cost more than the customers whom it could win."),
        ),
        Area.TEAM: (_("There was more work than people."), _("The wages outweighed the work that there was.")),
        Area.PARTNERS: (_("What a partner brings must outweigh its cut of all your sales."),) * 2,
        Area.DEBT: (
            _("Cash was holding back growth that would repay a loan."),
            _("The loan cost more than it earned."),
        ),
        Area.EQUITY: (
            _("Lack of cash cost you more than shares would have."),
            _("The shares were worth more than the money could do."),
        ),
        Area.DILEMMA: (_("Another option suited the company's state better."),) * 2,
        Area.CASH: (_("This plan risked running out of cash."),) * 2,
    }[verdict.area]
    return more if _is_more(plan, verdict) else less


def _doubt(plan: Plan, verdict: Verdict) -> str:
    more = _is_more(plan, verdict)
    if verdict.area is Area.TEAM and set(verdict.better) == {"pace"}:
        return _("The team could take a faster pace.") if more else _("The pace looks too hard to me.")
    up, down = {
        Area.MARKET: (_("Your own research points to other customers."),) * 2,
        Area.RESEARCH: (_("You are guessing where you could find out."), _("This research is unlikely to pay.")),
        Area.BUILD: (_("I would put more into the product."), _("That is a lot for the product just now.")),
        Area.PRICE: (_("I think you are charging too little."), _("I think you are charging too much.")),
        Area.STOCK: (_("You are likely to run out of stock."), _("That is more stock than you are likely to sell.")),
        Area.MARKETING: (_("More marketing would pay."), _("That much marketing will not pay back.")),
        Area.TEAM: (_("You look short-handed."), _("That is more payroll than the work needs.")),
        Area.PARTNERS: (_("Look at the partners' terms again."),) * 2,
        Area.DEBT: (_("A loan would pay for itself here."), _("I would owe the bank less.")),
        Area.EQUITY: (_("This is a time to raise money."), _("You are selling more of the company than you need to.")),
        Area.DILEMMA: (_("I would think again about that answer."),) * 2,
        Area.CASH: (_("This plan could run you out of cash."),) * 2,
    }[verdict.area]
    return up if more else down
