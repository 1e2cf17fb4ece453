"""The sheets for what a scenario has one of."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext as _

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import NAMES
from pathloom.engine.venture.plans import LEVERS
from pathloom.engine.venture.revising import with_stock_settled
from pathloom.engine.venture.scenario import Area, Headline, Kind, Look, Scenario, Trend
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.web.scenarios.conversion import currency_sign
from pathloom.web.scenarios.forms.sheet import LINE, LONGEST_CURRENCY, NAME, PARAGRAPH, TITLE, Sheet, Words
from pathloom.web.scenarios.labels import KINDS, LOOKS, ROLES, TRENDS

MOST_HEADLINES = 20  # of each trend
MOST_TURNS = Scenario.__dataclass_fields__["turns"].metadata["range"][1]


class StorySheet(Sheet):
    def build(self) -> None:
        scenario = self.scenario
        self.begin(_("The story"), _("Write {company}, {mentor} and so on, and students read the names below."))
        self.add_text("title", _("Title"), scenario.title, TITLE, required=True)
        self.add_text("summary", _("Summary"), scenario.summary, LINE, rows=2, help_text=_("Shown in lists."))
        self.add_text("story", _("Briefing"), scenario.story, PARAGRAPH, rows=6, help_text=_("Read before turn 1."))
        self.begin(_("The business"))
        sale = _("In the singular, such as “subscription”.")
        self.add_text("unit", _("What one sale is"), scenario.unit, NAME, required=True, help_text=sale, names=())
        sign = Words(label=_("Currency"), initial=scenario.currency.strip(), longest=LONGEST_CURRENCY, names=())
        sign.help_text = _("A sign or a code, such as $ or CHF. The sums stay as they are.")
        self.add("currency", sign)
        self.add_menu("look", _("Picture"), scenario.look, LOOKS)
        kind = _("A case is short, and starts in trouble. Its balance is held to other aims.")
        self.add_menu("kind", _("Kind"), scenario.kind, KINDS, kind)
        self.begin(_("Names"))
        for who in NAMES:
            options = {"required": True, "help_text": f"{{{who}}}", "names": ()}
            self.add_text(f"names.{who}", ROLES[who], scenario.names[who], NAME, **options)

    def apply(self) -> Scenario:
        scenario, sign = self.scenario, currency_sign(self.cleaned_data["currency"])
        return replace(
            scenario,
            **{name: self.text(name, getattr(scenario, name)) for name in ("title", "summary", "story", "unit")},  # type: ignore[arg-type]
            currency=scenario.currency if self.is_untouched("currency") else sign,
            look=Look(self.cleaned_data["look"]),
            kind=Kind(self.cleaned_data["kind"]),
            names=scenario.names | {who: self.text(f"names.{who}", scenario.names[who]) for who in map(str, NAMES)},
        )


class EconomySheet(Sheet):
    def build(self) -> None:
        economy = self.scenario.economy
        self.add_groups("economy", economy)
        self.fields["economy.stocked"] = forms.BooleanField(
            label=_("The business keeps stock"),
            help_text=_("Goods are ordered and paid for before demand is known."),
            initial=economy.stocked,
            required=False,
        )
        self.section_of("economy.spoilage").fields.append(self["economy.stocked"])

    def apply(self) -> Scenario:
        economy = self.numbers("economy", self.scenario.economy, stocked=self.cleaned_data["economy.stocked"])
        return with_stock_settled(replace(self.scenario, economy=economy))


class StartSheet(Sheet):
    def build(self) -> None:
        segments, teller = self.scenario.segments, Teller(self.scenario)
        self.add_groups("start", self.scenario.start)
        self.fields["start.segment"] = forms.ChoiceField(
            label=_("Segment"),
            choices=[(each.key, teller.say(each.title)) for each in segments],
            initial=self.scenario.start.segment or segments[0].key,
        )
        self.section_of("start.customers").fields.insert(0, self["start.segment"])

    def apply(self) -> Scenario:
        start = self.scenario.start
        segment = start.segment if self.is_untouched("start.segment") else self.cleaned_data["start.segment"]
        return with_stock_settled(replace(self.scenario, start=self.numbers("start", start, segment=segment)))


class ScoreSheet(Sheet):
    def build(self) -> None:
        self.add_groups("goals", self.scenario.goals)
        self.section_of("goals.people").intro = _("Reaching a goal scores 71 of 100 on its line, and twice it 89.")
        self.section_of("goals.value_weight").intro = _("Only their proportions matter. At 0, a line does not count.")

    def apply(self) -> Scenario:
        return replace(self.scenario, goals=self.numbers("goals", self.scenario.goals))


class TurnsSheet(Sheet):
    def build(self) -> None:
        scenario, teller = self.scenario, Teller(self.scenario)
        self.add_groups("scenario", scenario)
        self.begin(
            _("When each decision opens"), _("One or two new decisions a turn are enough. Sales begin with Price.")
        )
        turns = [("", _("Never")), *((str(n), _("Turn %d") % n) for n in range(1, MOST_TURNS + 1))]
        self.areas = [area for area in LEVERS if area is not Area.STOCK or scenario.economy.stocked]
        for area in self.areas:
            self.add_menu(f"opens.{area}", area_name(area), scenario.opens.get(area, ""), turns)
        self.begin(_("Dilemmas that always come"), _("Other turns draw from the rest, once dilemmas have opened."))
        dilemmas = sorted(((each.key, teller.say(each.title)) for each in scenario.dilemmas), key=lambda x: x[1])
        for turn in range(1, scenario.turns + 1):
            self.add_menu(f"script.{turn}", _("Turn %d") % turn, scenario.script.get(turn, ""), [("", "–"), *dilemmas])

    def apply(self) -> Scenario:
        typed, scenario = self.cleaned_data, self.scenario
        areas = dict.fromkeys([*scenario.opens, *self.areas])  # in the order that they had
        opens = {area: int(turn) for area in areas if (turn := typed[f"opens.{area}"])}
        script = {turn: key for turn in range(1, scenario.turns + 1) if (key := typed[f"script.{turn}"])}
        return self.numbers("scenario", scenario, opens=opens, script=script)


class HeadlinesSheet(Sheet):
    """A field for each headline, and a spare one for each trend."""

    def build(self) -> None:
        self.lines: list[tuple[str, Headline]] = []
        places = dict.fromkeys(Trend, 0)
        for headline in self.scenario.headlines:
            places[headline.trend] += 1
            self.lines.append((f"{headline.trend}.{places[headline.trend]}", headline))
        for trend in Trend:
            for n in range(places[trend] + 1, MOST_HEADLINES + 1):
                if n == places[trend] + 1 or f"{trend}.{n}" in self.data:  # her page may have had more
                    self.lines.append((f"{trend}.{n}", Headline(trend, Text())))
            self.begin(TRENDS[trend])
            for number, (name, each) in enumerate((x for x in self.lines if x[1].trend is trend), start=1):
                self.add_text(name, _("Headline %d") % number if each.text else _("New headline"), each.text, LINE)

    def apply(self) -> Scenario:
        headlines = [replace(each, text=self.text(name, each.text)) for name, each in self.lines]
        return replace(self.scenario, headlines=tuple(each for each in headlines if each.text))
