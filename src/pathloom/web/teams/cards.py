"""What each role's card says. The results are plain text."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pathloom.engine.venture.company import credit_left, valuation
from pathloom.engine.venture.knowledge import Signal, estimates, knowledge_from
from pathloom.engine.venture.roles import SIGNAL_OF, Role, as_seen, card_name, unseen_from
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.summary import news, runway
from pathloom.engine.venture.telling import Teller
from pathloom.web.teams.models import Member
from pathloom.web.teams.table import Table

ICONS = {
    Role.CHIEF: "news",
    Role.PRODUCT: "chat",
    Role.MARKETING: "chart",
    Role.PEOPLE: "heart",
    Role.FINANCE: "coins",
}


@dataclass(frozen=True)
class Card:
    role: Role
    name: str
    icon: str
    lines: list[str]
    public: bool  # the whole team knows what it says


def cards_for(table: Table, member: Member, teller: Teller) -> list[Card]:
    """Her own first, and then those that were shared."""
    hers, cards = table.roles[member.seat], []
    for role in sorted(Role, key=lambda each: each not in hers):
        public = role in table.shared or _is_old_news(table, role)
        if role in hers or public:
            lines = list(_lines(teller, table.run, role))
            cards += [Card(role, card_name(role), ICONS[role], lines, public)] * bool(lines or role in hers)
    return cards


def hidden_cards(table: Table, member: Member) -> list[Role]:
    """This member's that hold something which the others have not seen."""
    return [role for role in table.roles[member.seat] if role not in table.shared and not _is_old_news(table, role)]


def _is_old_news(table: Table, role: Role) -> bool:
    """A card of findings to which nothing has been added since it was last shared."""
    if role not in SIGNAL_OF:
        return False
    unseen = {SIGNAL_OF[role]: unseen_from([], table.shares)[SIGNAL_OF[role]]}
    return as_seen(table.run, unseen).findings == table.run.findings


def _lines(teller: Teller, run: Run, role: Role) -> Iterator[str]:
    scenario, company = run.scenario, run.company
    if role in SIGNAL_OF:
        yield from _findings(teller, run, SIGNAL_OF[role])
    elif role is Role.CHIEF:
        yield from (note.text for note in news(teller, run))
        strengths = {"a": teller.name("giant"), "b": teller.name("discounter")}
        strengths |= {"giant": f"{100 * company.giant:.0f}", "discounter": f"{100 * company.discounter:.0f}"}
        yield _("Rivals' strength out of 100: %(a)s %(giant)s, %(b)s %(discounter)s.") % strengths
    elif role is Role.PEOPLE:
        yield _("Morale is %d out of 100.") % round(100 * company.morale)
        if company.customers:
            yield _("Support has %s of the work that it can handle.") % f"{company.workload:.0%}"
    else:
        months, cash = runway(company), teller.money(company.cash)
        text = _("%(cash)s in the bank, which lasts %(months)s months at the present rate.")
        yield text % {"cash": cash, "months": f"{months:,.0f}"} if months else _("%s in the bank.") % cash
        if scenario.is_open(Area.DEBT, company.turn + 1):
            yield _("The bank offers %s more.") % teller.money(credit_left(scenario, company))
        if scenario.is_open(Area.EQUITY, company.turn + 1):
            yield _("Investors value us at %s.") % teller.money(valuation(scenario, company))


def _findings(teller: Teller, run: Run, signal: Signal) -> Iterator[str]:
    found = [each for each in run.findings if each.signal is signal]
    knowledge = knowledge_from(run.scenario, found)
    for place in sorted({each.segment for each in found}):
        size, price = estimates(run.scenario, knowledge, place)
        values = {
            "segment": teller.lever("segment", place),
            "size": f"{float(f'{size.likely:.2g}'):,.0f}",
            "price": teller.about(price.likely),
        }
        yield _("%(segment)s: about %(size)s, half of whom would pay %(price)s.") % values
