"""Looking back at a run: its strategy, why it failed, and what another decision would have done on the same seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.knowledge import estimates
from pathloom.engine.venture.market import allure
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Note, Teller, Tone
from pathloom.translation import gettext as _

_STANDING = ("segment", "price", "builders", "sellers", "pace", "partner", "build", "marketing")


@dataclass(frozen=True)
class Moment:
    turn: int
    verdict: Verdict


def strategy_name(key: str) -> str:
    return {
        "bootstrap": _("Lean and self-funded"),
        "blitz": _("Funded growth"),
        "premium": _("Premium"),
        "alliance": _("Partner-led"),
        "informed": _("Informed"),
        "random": _("Random"),
        "idle": _("Idle"),
    }[key]


def strategy_of(run: Run) -> str:
    """The first that fits: a tenth of the company sold, a partner for a quarter of the game, high prices, or none."""
    if run.company.investors - run.scenario.start.investor_share >= 0.1:
        return "blitz"
    if 4 * sum(turn.company.partner >= 0 for turn in run.turns) >= run.scenario.turns:
        return "alliance"
    knowledge = run.position().knowledge
    boldness = [
        turn.plan.price / estimates(run.scenario, knowledge, turn.plan.segment)[1].likely / allure(turn.company)
        for turn in run.turns[run.scenario.launch - 1 :]
    ]
    return "premium" if boldness and fmean(boldness) >= 0.9 else "bootstrap"


def turning_points(verdicts: Sequence[Sequence[Verdict]], count: int = 3) -> tuple[list[Moment], list[Moment]]:
    """From each turn's verdicts: her best calls and her costliest mistakes, one to an area and a turn, in order."""
    moments = [Moment(turn, each) for turn, some in enumerate(verdicts, start=1) for each in some if each.counts]

    def top(chosen: list[Moment]) -> list[Moment]:
        kept: list[Moment] = []
        for moment in chosen:
            if not any(each.verdict.area is moment.verdict.area or each.turn == moment.turn for each in kept):
                kept.append(moment)
        return sorted(kept[:count], key=lambda each: each.turn)

    calls = sorted((each for each in moments if each.verdict.sound), key=lambda each: -each.verdict.stakes)
    mistakes = sorted((each for each in moments if not each.verdict.sound), key=lambda each: -each.verdict.regret)
    return top(calls), top(mistakes)


def what_if(run: Run, turn: int, change: Mapping[str, float]) -> Run:
    """The same seed and dilemmas, with this change to one turn's plan, and her later plans as far as they stay legal.

    A changed setting lasts for as long as she left it alone. The result stops where her own run did.
    """
    other, lasting = run.until(turn - 1), dict(change)
    for number, played in enumerate(run.turns[turn - 1 :], start=turn):
        if other.over:
            break
        if number > turn:
            lasting = _still_standing(lasting, run.turns[number - 2].plan, played.plan)
        position = other.position(played.served)
        other = play_turn(other, number, position.nearest_legal(replace(played.plan, **lasting)), played.served)
    return other


def autopsy(teller: Teller, run: Run, verdicts: Sequence[Sequence[Verdict]]) -> list[Note]:
    """Where a bankrupt company's money went, and when it could have been saved."""
    quarters = [turn.quarter for turn in run.turns]
    uses = {
        _("founders' pay and rent"): sum(each.overhead for each in quarters),
        _("wages"): sum(each.wages for each in quarters),
        _("building the product"): sum(each.build for each in quarters),
        _("marketing"): sum(each.marketing for each in quarters),
        _("stock and the cost of sales"): sum(each.purchases + each.commission for each in quarters),
        _("research"): sum(each.research for each in quarters),
        _("interest and repayments"): sum(each.interest + each.repaid for each in quarters),
        _("one-off costs"): sum(max(each.one_off, 0) for each in quarters),
    }
    largest = max(uses, key=uses.__getitem__)
    values = {
        "in": teller.money(sum(each.collected for each in quarters)),
        "out": teller.money(sum(uses.values())),
        "largest": largest,
        "amount": teller.money(uses[largest]),
    }
    text = _("Customers paid you %(in)s, and you paid out %(out)s. The most went on %(largest)s: %(amount)s.")
    notes = [Note(Tone.BAD, text % values, Area.CASH)]
    if (tied := run.company.receivables + run.company.inventory) > -run.company.cash:
        text = _("You had %s in unpaid bills and stock, more than you were short. Neither pays wages.")
        notes.append(Note(Tone.BAD, text % teller.money(tied), Area.CASH))
    if turn := first_warning(verdicts):
        text = _("From quarter %d, a more careful plan would clearly have cut the risk, on what you knew then.") % turn
    elif any(each.counts and not each.sound for some in verdicts for each in some):
        text = _("No one plan was reckless. Smaller mistakes left the company too weak to pay its way.")
    else:
        text = _("Your decisions were sound on what you knew. This was mostly bad luck.")
    return [*notes, Note(Tone.PLAIN, text)]


def first_warning(verdicts: Sequence[Sequence[Verdict]]) -> int | None:
    """The first turn whose plan ran a needless risk of bankruptcy."""
    risky = (any(each.area is Area.CASH and each.counts and not each.sound for each in some) for some in verdicts)
    return next((turn for turn, found in enumerate(risky, start=1) if found), None)


def _still_standing(change: Mapping[str, float], earlier: Plan, later: Plan) -> dict[str, float]:
    kept = {
        lever: x
        for lever, x in change.items()
        if lever in _STANDING and getattr(earlier, lever) == getattr(later, lever)
    }
    if "segment" in kept and "price" in change:  # her later prices were for other customers
        kept["price"] = change["price"] * later.price / earlier.price
    return kept
