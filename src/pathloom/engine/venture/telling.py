"""A scenario's words and sums, for one reader. The results are plain text."""

import re
from dataclasses import dataclass
from enum import StrEnum

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import Area, Scenario
from pathloom.translation import gettext as _
from pathloom.translation import pgettext

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    PLAIN = "plain"


@dataclass(frozen=True)
class Note:
    tone: Tone
    text: str
    area: Area | None = None


@dataclass(frozen=True)
class Teller:
    scenario: Scenario
    language: str = ""
    company: str = ""  # the player's own name for it

    def name(self, who: str) -> str:
        return (who == "company" and self.company) or self.scenario.names[who].in_language(self.language)

    def say(self, text: Text) -> str:
        def named(found: re.Match[str]) -> str:
            return self.name(found[1]) if found[1] in self.scenario.names else found[0]

        return _PLACEHOLDER.sub(named, text.in_language(self.language))

    def money(self, amount: float) -> str:
        return f"{'−' if round(amount) < 0 else ''}{self.scenario.currency}{abs(amount):,.0f}"

    def price(self, amount: float) -> str:
        return self.money(amount) if round(amount, 2) == round(amount) else f"{self.scenario.currency}{amount:,.2f}"

    def about(self, amount: float) -> str:
        """A sum that is only an estimate, to two figures."""
        return self.price(float(f"{amount:.2g}"))

    def lever(self, lever: str, value: float) -> str:
        """A lever's value in words. For `choice`, say the option's own text."""
        match lever:
            case "segment" | "study":
                return _("All of them") if value < 0 else self.say(self.scenario.segments[int(value)].title)
            case "partner":
                return _("No partner") if value < 0 else self.say(self.scenario.partners[int(value)].title)
            case "experiment":
                return _("Yes") if value else _("No")
            case "price":
                return self.price(value)
            case "pace":
                return f"{value:.0%}"
            case "build" | "marketing" | "loan" | "equity":
                return self.money(value)
        return f"{value:,.0f}"


def area_name(area: Area) -> str:
    return {
        Area.MARKET: _("Customers"),
        Area.RESEARCH: _("Research"),
        Area.BUILD: _("Product"),
        Area.PRICE: _("Price"),
        Area.STOCK: _("Stock"),
        Area.MARKETING: _("Marketing"),
        Area.TEAM: _("Team"),
        Area.PARTNERS: pgettext("in the game", "Partners"),
        Area.DEBT: _("Bank"),
        Area.EQUITY: _("Investors"),
        Area.DILEMMA: _("Dilemma"),
        Area.CASH: _("Cash"),
    }[area]
