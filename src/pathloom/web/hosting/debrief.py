"""What the class's debrief says. Companies go by number: nothing here reads a name that a person has or typed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.venture import classroom
from pathloom.engine.venture.classroom import Entrant
from pathloom.engine.venture.hindsight import strategy_name
from pathloom.engine.venture.runs import Run, true_market
from pathloom.engine.venture.telling import Teller
from pathloom.web.hosting.charts import Axis, Plot, dot_size, round_ticks, short, spread, turn_axis
from pathloom.web.hosting.mistakes import tell_parting, usual_mistake
from pathloom.web.hosting.what_if import suggest
from pathloom.web.scenarios.api import concept_title

MOST_PATHS = 60  # thin lines behind the two thick ones
MISTAKES_SHOWN = 5
PLOTS_A_SLIDE = 3


@dataclass(frozen=True)
class Measure:
    title: str
    axis: str
    of: Callable[[Run], float | None]
    show: Callable[[float], str]


@dataclass(frozen=True)
class Debrief:
    """Of one company or more."""

    teller: Teller
    entrants: Sequence[Entrant]
    titles: dict[str, str]  # of the class's concepts, by the scenario's keys; the unmapped are missing

    @cached_property
    def compared(self) -> list[Entrant]:
        return classroom.comparable(self.entrants)

    @cached_property
    def thirds(self) -> tuple[list[Entrant], list[Entrant]]:
        return classroom.thirds(self.compared)

    @cached_property
    def scores(self) -> Axis:
        return Axis(round_ticks([0, *(each.score for each in self.entrants)], 5))

    def summary(self) -> dict[str, Any]:
        runs = [each.run for each in self.entrants]
        return {
            "companies": len(runs),
            "finished": sum(run.over and not run.bankrupt for run in runs),
            "bankrupt": sum(run.bankrupt for run in runs),
            "unfinished": sum(not run.over for run in runs),
            "behind": len(runs) - len(self.compared),
            "median": median(each.score for each in self.compared),
            "best": max(self.entrants, key=lambda each: each.score),
        }

    def bands(self) -> list[dict[str, Any]]:
        counts = Counter(min(int(each.score // 10), 9) for each in self.entrants)
        most = max(counts.values())
        return [
            {"low": 10 * n, "high": 10 * n + 10, "count": counts[n], "height": f"{counts[n] / most:.0%}"}
            for n in range(10)
        ]

    def strategies(self) -> dict[str, Any]:
        groups = defaultdict(list)
        for each in self.compared:
            groups[each.strategy].append(each)
        rows = sorted(({"key": key, **_outcome(group)} for key, group in groups.items()), key=lambda x: -x["median"])
        names = {2 * place + 1.0: strategy_name(row["key"]) for place, row in enumerate(rows)}
        plot = Plot(Axis(range(2 * len(rows) + 1), show=lambda x: names.get(x, "")), self.scores, 760, 420)
        for (middle, name), row in zip(names.items(), rows, strict=True):
            for each in groups[row["key"]]:
                plot.company(middle + 1.2 * spread(each.number), each.score, each, dot_size(len(self.compared)))
            plot.line([(middle - 0.75, row["median"]), (middle + 0.75, row["median"])], "median")
            row["name"] = name
        return {"rows": rows, "chart": plot.svg(_("Each company's score, by its strategy"))}

    def scatters(self) -> list[list[dict[str, Any]]]:
        """By slide. A measure on which nobody differed is left out."""
        found = []
        for measure in self._measures():
            points = [(x, each) for each in self.compared if (x := measure.of(each.run)) is not None]
            if len({round(x, 3) for x, _each in points}) > 1:
                plot = Plot(Axis(round_ticks(x for x, _each in points), measure.axis, measure.show), self.scores)
                for x, each in points:
                    plot.company(x, each.score, each, dot_size(len(points)))
                chart = plot.svg(_("%(measure)s against the score") % {"measure": measure.title})
                found.append({"title": measure.title, "chart": chart, "rows": list(_ranges(points, measure))})
        return [found[start : start + PLOTS_A_SLIDE] for start in range(0, len(found), PLOTS_A_SLIDE)]

    def market(self) -> Iterator[dict[str, Any]]:
        teller, truths = self.teller, true_market(self.entrants[0].run)
        for place, (segment, (size, price)) in enumerate(zip(teller.scenario.segments, truths, strict=True)):
            there = [each for each in self.compared if each.run.company.segment == place]
            pairs = (
                (_("Customers to be had"), segment.size, size, lambda x: f"{float(f'{x:.2g}'):,.0f}"),
                (_("Half would pay"), segment.price, price, teller.about),
            )
            facts = [
                {"name": name, "guess": show(guess), "truth": show(truth), "change": round(100 * (truth / guess - 1))}
                | {"guess_share": guess / max(guess, truth), "truth_share": truth / max(guess, truth)}
                for name, guess, truth, show in pairs
            ]
            yield {"title": teller.say(segment.title), "facts": facts, **(_outcome(there) if there else {})}

    def paths(self) -> dict[str, Any]:
        (top, bottom), turns = self.thirds, self.teller.scenario.turns
        shown = self.entrants[:: -(-len(self.entrants) // MOST_PATHS)]
        groups = {"top": top, "bottom": bottom} if top else {"top": self.compared}
        middles = {kind: classroom.middle_path(group) for kind, group in groups.items()}
        every = [score for path in [*(each.path for each in shown), *middles.values()] for score in path]
        plot = Plot(turn_axis(turns), Axis(round_ticks(every, 5)), 640, 420)
        for each in shown:
            plot.line(enumerate(each.path), "faint")
        partings = classroom.partings(top, bottom)
        for turn in {each.turn for each in partings}:
            plot.mark_turn(turn, "".join("ABC"[n] for n, each in enumerate(partings) if each.turn == turn))
        for kind, path in middles.items():
            plot.line(enumerate(path), kind)
        longest = max(map(len, middles.values()))
        return {
            "chart": plot.svg(_("The score after each turn")),
            "rows": [(n, [x[n] if n < len(x) else None for x in middles.values()]) for n in range(1, longest)],
            "partings": [{"letter": "ABC"[n], **tell_parting(self.teller, each)} for n, each in enumerate(partings)],
        }

    def splits(self) -> Iterator[dict[str, Any]]:
        say = self.teller.say
        for split in classroom.splits(self.entrants):
            dilemma = split.dilemma
            camps = [
                {**vars(camp), "text": say(dilemma.choices[camp.choice].text), "share": camp.companies / split.met}
                for camp in split.camps
            ]
            told = {"title": say(dilemma.title), "story": say(dilemma.story), "character": dilemma.character}
            yield {**told, "turns": split.turns, "met": split.met, "camps": camps}

    def mistakes(self) -> Iterator[dict[str, Any]]:
        players = len({call.player for each in self.entrants for call in each.calls})
        for found in classroom.common_mistakes(self.entrants)[:MISTAKES_SHOWN]:
            yield {
                "key": found.concept,
                "title": self.titles.get(found.concept) or concept_title(found.concept),
                "mapped": found.concept in self.titles,
                "students": len(found.players),
                "share": len(found.players) / players,
                "unsound": len(found.unsound),
                "calls": found.calls,
                "usual": usual_mistake(self.teller, found.unsound)[0],
            }

    def suggestions(self) -> list[dict[str, Any]]:
        return suggest(self.teller, self.entrants)

    def companies(self) -> list[tuple[Entrant, str]]:
        return [(each, strategy_name(each.strategy)) for each in sorted(self.entrants, key=lambda each: -each.score)]

    def _measures(self) -> list[Measure]:
        scenario = self.teller.scenario

        def dearness(run: Run) -> float | None:
            plans = [turn.plan for turn in run.turns[scenario.launch - 1 :]]
            return fmean(plan.price / scenario.segments[plan.segment].price for plan in plans) if plans else None

        def spent(line: str) -> Callable[[Run], float]:
            return lambda run: fmean(getattr(turn.quarter, line) for turn in run.turns)

        def money(amount: float) -> str:
            return scenario.currency + short(amount)

        share, a_turn = "{:.0%}".format, _("Spent in an average turn")
        return [
            Measure(_("Price"), _("Against the segment's usual price"), dearness, share),
            Measure(_("Marketing"), a_turn, spent("marketing"), money),
            Measure(_("Share sold"), _("Held by investors at the end"), lambda run: run.company.investors, share),
            Measure(_("Research"), _("Spent in all"), lambda run: sum(x.quarter.research for x in run.turns), money),
            Measure(_("Product"), a_turn, spent("build"), money),
            Measure(
                pgettext("of a startup", "Staff"),
                _("Most employed at once"),
                lambda run: max(x.company.staff for x in run.turns),
                short,
            ),
        ]


def _outcome(group: Sequence[Entrant]) -> dict[str, Any]:
    scores = [each.score for each in group]
    bankrupt = sum(each.run.bankrupt for each in group)
    return {"companies": len(group), "median": median(scores), "best": max(scores), "bankrupt": bankrupt}


def _ranges(points: list[tuple[float, Entrant]], measure: Measure) -> Iterator[dict[str, Any]]:
    """Low, middle and high, with equal values kept together."""
    values = sorted(x for x, _each in points)
    cuts = [values[(len(values) - 1) * n // 3] for n in (1, 2)]
    if cuts[0] == values[-1]:
        cuts = [values[0]]
    groups = defaultdict(list)
    for x, each in points:
        groups[sum(x > cut for cut in cuts)].append((x, each))
    for _place, group in sorted(groups.items()):
        ends = (measure.show(float(f"{end(x for x, _each in group):.2g}")) for end in (min, max))
        yield {"range": "–".join(dict.fromkeys(ends)), **_outcome([each for _x, each in group])}
