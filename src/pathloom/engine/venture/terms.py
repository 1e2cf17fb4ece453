"""A dilemma's options and a partner's offer, spelt out. A player is judged on these, so nothing is left unsaid."""

from dataclasses import replace

from pathloom.engine.venture.company import Company
from pathloom.engine.venture.deals import offer_in, with_twist
from pathloom.engine.venture.scenario import Choice, Effects, Partner
from pathloom.engine.venture.telling import Note, Teller, Tone
from pathloom.translation import gettext as _


def terms_of(teller: Teller, company: Company, effects: Effects) -> list[Note]:
    """Of a choice's `effects` or its `twist`, for this company."""
    salary, notes = teller.scenario.economy.salary, []

    def add(amount: float, good_if_up: bool | None, template: str, shown: str, down: str = "") -> None:
        if amount:
            tone = Tone.PLAIN if good_if_up is None else Tone.GOOD if (amount > 0) == good_if_up else Tone.BAD
            notes.append(Note(tone, (down if amount < 0 and down else template) % shown))

    def add_share(amount: float, good_if_up: bool, template: str) -> None:
        add(amount, good_if_up, template, _signed(f"{amount:+.0%}"))

    def add_points(amount: float, good_if_up: bool, template: str) -> None:
        add(amount, good_if_up, template, _signed(f"{100 * amount:+.0f}"))

    if effects.investment:
        money, pre_money = (teller.money(x) for x in offer_in(teller.scenario, company, effects))
        offer = _("%(money)s invested at a pre-money valuation of %(value)s") % {"money": money, "value": pre_money}
        notes.append(Note(Tone.PLAIN, offer))
        add(effects.preference, False, _("Investor takes %s× her money first in a sale"), f"{1 + effects.preference:g}")
    once = round(effects.cost * salary + effects.refund * company.sales)
    add(once, False, _("Costs %s"), teller.money(abs(once)), _("Brings in %s"))
    lasting = max(effects.overhead * salary, -company.overhead)
    add(lasting, False, _("Costs %s every quarter"), teller.money(abs(lasting)), _("Saves %s every quarter"))
    add(effects.loan, None, _("A loan of %s"), teller.money(effects.loan * salary))
    add(effects.interest, False, _("Best yearly rate on all debt %s points"), _signed(f"{400 * effects.interest:+.3g}"))
    add(effects.options, False, _("%s of the shares go to the team"), f"{100 * effects.options:.3g}%")
    add(effects.veto, False, _("You give up %s of your say"), f"{effects.veto:.0%}")
    add(effects.focus, False, _("Takes %s of the team's quarter"), f"{effects.focus:.0%}")
    add_share(effects.customers, True, _("Customers %s"))
    add(effects.buzz, True, _("Attention worth %s of marketing"), teller.money(effects.buzz * salary))
    add_points(effects.quality, True, _("Product quality %s"))
    add_points(effects.morale, True, _("Morale %s"))
    add_share(effects.reputation, True, _("New customers %s, fading"))
    add_share(0.6 * effects.insight, True, _("Building goes up to %s further, fading"))
    add(effects.research, True, _("As good as %s interviews in every segment"), f"{effects.research:g}")
    add_share(effects.unit_cost, False, _("Unit cost %s for good"))
    add_share(effects.churn, False, _("Churn %s for good"))
    add_share(effects.reach, True, _("Leads %s for good"))
    add_share(effects.appeal, True, _("What customers will pay %s for good"))
    add(effects.commission, False, _("%s of all sales, for good"), f"{100 * effects.commission:.3g}%")
    late = min(max(effects.late, -company.late), 1 - company.late)
    sooner = _("%s of sales are paid a quarter sooner")
    add(late, False, _("%s of sales are paid a quarter later"), f"{abs(late):.0%}", sooner)
    add_points(effects.rivals, False, _("Rivals' strength %s"))
    add(effects.builders, None, _("Product staff %s"), _signed(f"{effects.builders:+}"))
    add(effects.sellers, None, _("Sales and support staff %s"), _signed(f"{effects.sellers:+}"))
    return notes


def twist_terms(teller: Teller, company: Company, choice: Choice) -> list[Note]:
    """A twist to an investor's terms means nothing alone, so the whole offer is given again."""
    twist, both = choice.twist, with_twist(choice.effects, choice.twist, 1)
    if twist.investment or twist.valuation or twist.preference:
        twist = replace(twist, investment=both.investment, valuation=both.valuation, preference=both.preference)
    return terms_of(teller, company, twist)


def partner_terms(teller: Teller, partner: Partner) -> list[Note]:
    terms = [
        (partner.reach, Tone.GOOD, _("Introduces %s of your segment each quarter"), f"{100 * partner.reach:.3g}%"),
        (partner.saving, Tone.GOOD, _("Cuts your unit cost by %s"), f"{partner.saving:.0%}"),
        (partner.support, Tone.GOOD, _("Looks after %s of your customers"), f"{partner.support:.0%}"),
        (partner.fee, Tone.BAD, _("%s to sign"), teller.money(partner.fee)),
        (partner.commission, Tone.BAD, _("Takes %s of all sales"), f"{100 * partner.commission:.3g}%"),
        (partner.late, Tone.BAD, _("%s of sales are paid a quarter later"), f"{partner.late:.0%}"),
    ]
    return [Note(tone, template % shown) for amount, tone, template, shown in terms if amount]


def _signed(number: str) -> str:
    return number.replace("-", "−")
