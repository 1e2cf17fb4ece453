"""A balance report as answers to a teacher's questions, with advice on what to change."""

from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from pathloom.engine.venture.balance import SKILL_WINS, VIABLE_SHARE, VIABLE_STRATEGIES, Balance, Extreme
from pathloom.engine.venture.hindsight import strategy_name
from pathloom.engine.venture.plans import lever_name
from pathloom.engine.venture.scenario import Area, Kind, Scenario
from pathloom.translation import comma_list

MOST_BANKRUPT = {Kind.CAMPAIGN: 0.1, Kind.CASE: 0.25}  # of a good player's games
HOPELESS = 0.5
LEAST_TROUBLE = 5  # points by which good play must beat doing nothing, in a case
LEAST_STAKES = 0.5  # points between a dilemma's best option and its worst, in a case


class Page(TextChoices):
    """Each is a route of the editor."""

    ECONOMY = "economy", gettext_lazy("Economy")
    START = "start", pgettext_lazy("opening position of a game", "Start")
    SCORE = "score", pgettext_lazy("a scenario tab", "Score")
    TURNS = "turns", pgettext_lazy("a scenario tab", "Turns")
    MARKET = "market", gettext_lazy("Market")
    DILEMMAS = "dilemmas", gettext_lazy("Dilemmas")


@dataclass(frozen=True)
class Finding:
    question: str
    met: bool
    answer: str
    evidence: str
    advice: list[tuple[str, Page]]  # for when it is not met


def findings_of(scenario: Scenario, balance: Balance) -> list[Finding]:
    """A case always starts in the same trouble, so it may have one best way out, even at a slider's end."""
    if balance.bankrupt_shares["informed"] > HOPELESS:  # nothing else can be told from games that end at once
        return [_bankruptcy(scenario, balance)]
    if scenario.kind is Kind.CASE:
        found = [_skill(balance), _trouble(balance), _bankruptcy(scenario, balance)]
        return [*found, _stakes(balance)] if balance.dilemmas else found
    found = [_skill(balance), _ways(scenario, balance), _extremes(balance)]
    return found + ([_variety(balance)] if balance.dilemmas else []) + [_bankruptcy(scenario, balance)]


def extreme_name(extreme: Extreme) -> str:
    template = _("“%s” at its lowest") if extreme.end == "lowest" else _("“%s” at its highest")
    return template % lever_name(extreme.lever)


def _yes(met: bool) -> str:
    return _("Yes") if met else _("No")


def _skill(balance: Balance) -> Finding:
    shares = {"random": balance.informed_beats_random, "idle": balance.informed_beats_idle, "aim": SKILL_WINS}
    evidence = _("A good player beats random play in %(random)s of games, and doing nothing in %(idle)s. Aim: %(aim)s.")
    advice = [
        (_("Check that each segment’s price is well above its cost of a sale, so that growing pays."), Page.MARKET),
        (_("Give customers and value more weight, with goals that a good player can just reach."), Page.SCORE),
        (_("Lower the luck."), Page.ECONOMY),
    ]
    met = balance.rewards_skill
    return Finding(_("Does skill win?"), met, _yes(met), evidence % {k: f"{x:.0%}" for k, x in shares.items()}, advice)


def _ways(scenario: Scenario, balance: Balance) -> Finding:
    shares = balance.strategy_win_shares
    best = max(shares, key=shares.__getitem__)
    values = {
        "count": sum(share >= VIABLE_SHARE for share in shares.values()),
        "all": len(shares),
        "least": f"{VIABLE_SHARE:.0%}",
        "best": strategy_name(best),
        "share": f"{shares[best]:.0%}",
        "aim": VIABLE_STRATEGIES,
    }
    evidence = _(
        "%(count)d of %(all)d strategies win at least %(least)s of games. “%(best)s” wins most, with %(share)s. "
        "Aim: %(aim)d strategies."
    )
    curbs = {
        "bootstrap": (_("Growth pays too little. Raise the goals, or give control less weight."), Page.SCORE),
        "blitz": (_("Investors’ money is too cheap. Give control more weight, or lower the goals."), Page.SCORE),
        "premium": (_("High prices pay too well. Enlarge the cheaper segments, or shrink the dearest."), Page.MARKET),
        "alliance": (_("Partners give too much. Raise their commission, or lower what they give."), Page.MARKET),
    }
    advice = [curbs[best]] if best in curbs else []
    if Area.EQUITY not in scenario.opens or Area.PARTNERS not in scenario.opens:
        advice.append((_("Two of the strategies need investors and partners. Open both."), Page.TURNS))
    met = balance.has_several_ways
    return Finding(_("Are there several ways to win?"), met, _yes(met), evidence % values, advice)


def _extremes(balance: Balance) -> Finding:
    winners = balance.winning_extremes
    evidence = _("No slider, held at one end all game, beats a good player.")
    if winners:
        evidence = _("A good player is beaten by %s.") % comma_list(map(extreme_name, winners))
    advice = [each for each in (_curb(extreme) for extreme in winners) if each]
    question = _("Does pushing a slider to one end win?")
    return Finding(question, not winners, _yes(bool(winners)), evidence, list(dict.fromkeys(advice)))


def _curb(extreme: Extreme) -> tuple[str, Page] | None:
    building = (
        (_("Building does not pay. Raise the quality that the segments expect."), Page.MARKET),
        (_("Building always pays. Raise the salary, or lower the value of the business."), Page.ECONOMY),
    )
    curbs = {
        "interviews": (
            (_("Research does not pay. Raise the doubt about the segments."), Page.MARKET),
            (_("Interviews are too cheap. Raise their cost."), Page.ECONOMY),
        ),
        "build": building,
        "builders": building,
        "price": (
            (_("Any customer is worth having. Lower the subsidy, or raise the cost of a sale."), Page.MARKET),
            (_("A sale at the usual price earns too little. Lower the cost of a sale."), Page.MARKET),
        ),
        "order": (
            (_("Selling loses money. Lower the cost of a sale."), Page.MARKET),
            (_("Spare stock costs nothing. Raise the share of it that is lost."), Page.ECONOMY),
        ),
        "marketing": (
            (_("Marketing does not pay. Lower the cost of reaching a customer."), Page.MARKET),
            (_("Marketing always pays. Raise the cost of reaching a customer."), Page.MARKET),
        ),
        "sellers": (
            (_("Sales staff do not pay. Give each employee fewer customers."), Page.MARKET),
            (_("Sales staff always pay. Lower the worth of a salesperson."), Page.MARKET),
        ),
        "pace": (
            (_("Resting wins. Give the team less weight."), Page.SCORE),
            (_("Overwork wins. Give the team more weight."), Page.SCORE),
        ),
        "loan": (
            (_("Borrowing does not pay. Lower the interest."), Page.ECONOMY),
            (_("Borrowing always pays. Raise the interest, or lower the credit limit."), Page.ECONOMY),
        ),
        "equity": (
            (_("Investors are not worth their shares. Raise the goals, or give control less weight."), Page.SCORE),
            (_("Selling shares always pays. Give control more weight."), Page.SCORE),
        ),
    }
    return curbs[extreme.lever][extreme.end == "highest"] if extreme.lever in curbs else None


def _variety(balance: Balance) -> Finding:
    values = {"count": sum(each.depends_on_state for each in balance.dilemmas), "all": len(balance.dilemmas)}
    evidence = _("In %(count)d of %(all)d, the best option changes with the company’s state. Aim: more than half.")
    advice = _(
        "Give the option that always wins a cost that hurts only some companies, such as cash or the team’s time."
    )
    met = balance.dilemmas_vary
    question = _("Do the dilemmas depend on the situation?")
    return Finding(question, met, _yes(met), evidence % values, [(advice, Page.DILEMMAS)])


def _bankruptcy(scenario: Scenario, balance: Balance) -> Finding:
    share, most = balance.bankrupt_shares["informed"], MOST_BANKRUPT[scenario.kind]
    values = {"share": f"{share:.0%}", "random": f"{balance.bankrupt_shares['random']:.0%}", "aim": f"{most:.0%}"}
    evidence = _("In %(share)s of games, against %(random)s for random play. Aim: %(aim)s or less.") % values
    advice = [
        (_("Start with more cash."), Page.START),
        (_("Lower the founders’ pay and rent."), Page.ECONOMY),
        (_("Open the bank or the investors sooner."), Page.TURNS),
    ]
    answer = _("Often") if share > most else _("Sometimes") if share > 0.05 else _("Rarely")
    return Finding(_("How often do good players go bankrupt?"), share <= most, answer, evidence, advice)


def _trouble(balance: Balance) -> Finding:
    idle, good = balance.mean_scores["idle"], balance.mean_scores["informed"]
    evidence = _("Doing nothing scores %(idle).0f, and a good player %(good).0f. Aim: %(aim)d points apart.")
    advice = [
        (_("Start with less cash, a weaker product or a wrong price, so that waiting hurts."), Page.START),
        (_("Open the decisions that can mend it in turn 1."), Page.TURNS),
    ]
    met, values = good - idle >= LEAST_TROUBLE, {"idle": idle, "good": good, "aim": LEAST_TROUBLE}
    return Finding(_("Does the trouble call for action?"), met, _yes(met), evidence % values, advice)


def _stakes(balance: Balance) -> Finding:
    count = sum(each.stakes >= LEAST_STAKES for each in balance.dilemmas)
    evidence = _("In %(count)d of %(all)d, the choice moves the score by %(least)g or more. Aim: at least half.")
    values = {"count": count, "all": len(balance.dilemmas), "least": LEAST_STAKES}
    advice = [(_("Make the options’ effects larger, or further apart."), Page.DILEMMAS)]
    met = 2 * count >= len(balance.dilemmas)
    return Finding(_("Do the dilemmas matter?"), met, _yes(met), evidence % values, advice)
