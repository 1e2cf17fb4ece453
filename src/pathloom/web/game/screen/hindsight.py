"""What a debrief shows of a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.hindsight import Moment, what_if
from pathloom.engine.venture.judging import SOUND, Verdict
from pathloom.engine.venture.plans import Plan, lever_name, limits
from pathloom.engine.venture.runs import Run, play_turn, true_market
from pathloom.engine.venture.score import people_served
from pathloom.engine.venture.telling import Teller
from pathloom.web.game.evidence import verdicts_from_json
from pathloom.web.game.models import Desk, Player
from pathloom.web.game.screen.cards import Range, segment_ranges
from pathloom.web.game.screen.charts import draw_chart
from pathloom.web.game.screen.figures import Fact, Say, count, short, short_money, signed
from pathloom.web.learning.api import Reading, Standing

NEAR_PAR = 5  # points


@dataclass(frozen=True)
class Shown:
    """What a run showed about one concept."""

    reading: Reading
    sound: int
    judged: int

    @property
    def share(self) -> float:
        return self.sound / self.judged


def verdicts_by_turn(desks: Sequence[Desk], turns: int) -> list[list[Verdict]]:
    return [
        [verdict for desk in desks if desk.number == number for verdict in verdicts_from_json(desk.verdicts)]
        for number in range(1, turns + 1)
    ]


def stars_for(run: Run) -> list[tuple[str, bool]]:
    """Of a run that survived. Markets differ by tens of points, so the mark to beat is a bot's in the same one."""
    bots = Run(run.scenario, run.seed)
    for turn in run.turns:
        if not bots.over:
            position = bots.position(turn.served)
            bots = play_turn(bots, position.turn, Bot()(position), turn.served)
    score, par = round(run.card.total), round(bots.card.total)
    return [
        (_("Survive"), True),
        (_("Within %d of par") % NEAR_PAR, score >= par - NEAR_PAR),
        (_("Reach par: %d") % par, score >= par),
    ]


def path_of(teller: Teller, run: Run, other: Run | None = None) -> dict[str, Any]:
    """Charts of a run, or of two, and the same figures as a table."""
    measures: list[tuple[str, Any, Say, Say]] = [
        (_("Cash"), lambda each: each.company.cash, short_money(teller), teller.money),
        (_("People served"), lambda each: people_served(each.scenario, each.company), short, count),
        (_("Score"), lambda each: each.card.total, count, "{:.1f}".format),
    ]
    runs = {"past": run} | ({"other": other} if other else {})
    charts, heads, columns = [], [], []
    for name, measure, briefly, fully in measures:
        lines = {kind: {n: measure(each.until(n)) for n in range(len(each.turns) + 1)} for kind, each in runs.items()}
        charts.append((name, draw_chart(_("%s by quarter") % name, lines, briefly)))
        for kind, series in lines.items():
            heads.append(name if kind == "past" else _("%s, changed") % name)
            columns.append([fully(series[n]) if n in series else "–" for n in range(len(run.turns) + 1)])
    return {"charts": charts, "heads": heads, "rows": list(zip(*columns, strict=True))}


def market_revealed(teller: Teller, run: Run) -> list[tuple[str, list[Range], bool]]:
    """Each segment's title, her last estimates with the truth, and whether she ended in it."""
    knowledge = run.position().knowledge
    return [
        (teller.lever("segment", n), segment_ranges(teller, n, knowledge, truth=truth), n == run.company.segment)
        for n, truth in enumerate(true_market(run))
    ]


def concepts_shown(player: Player, standing: Standing) -> list[Shown]:
    """From her log, the shakiest first. A forecast counts by its first try."""
    rows = player.enrolment.log.answers().filter(context=f"game:{player.play_id}", follow_up=False)
    tallies: dict[str, tuple[int, int]] = {}
    counted = rows.values_list("concepts").annotate(sound=Count("pk", filter=Q(score__gte=SOUND)), judged=Count("pk"))
    for concepts, sound, judged in counted:
        for key in (key for key in concepts if key in standing.model.course.index):
            had = tallies.get(key, (0, 0))
            tallies[key] = had[0] + sound, had[1] + judged
    shown = [Shown(standing.concept(key), *tally) for key, tally in tallies.items()]
    return sorted(shown, key=lambda each: (each.share, -each.judged, each.reading.key))


def gain_from(run: Run, moment: Moment) -> Fact:
    """What the better move would have made of her final score."""
    return compare(run, what_if(run, moment.turn, moment.verdict.better))


def compare(run: Run, other: Run) -> Fact:
    gain = other.card.total - run.card.total
    label = _("Bankrupt in quarter %d") % other.company.ended if other.bankrupt else ""
    if run.bankrupt and not other.bankrupt:
        label = _("Still trading after quarter %d") % len(other.turns)
    return Fact(label, f"{other.card.total:.1f}", signed(gain, "{:.1f}".format), "good" if gain > 0 else "bad")


def open_levers(run: Run, turn: int) -> list[str]:
    played = run.turns[turn - 1]
    return [*["choice"] * bool(played.served), *limits(run.scenario, run.until(turn - 1).company, played.plan.segment)]


def lever_fields(teller: Teller, run: Run, turn: int, plan: Plan) -> list[dict[str, Any]]:
    """A field for each lever of that turn, set to `plan`, beside what she really did."""
    played, fields = run.turns[turn - 1], []
    position = run.until(turn - 1).position(played.served)
    ends = limits(run.scenario, position.company, plan.segment)
    for lever in open_levers(run, turn):
        label, options = lever_name(lever), {}
        if position.dilemma and lever == "choice":
            label = teller.say(position.dilemma.title)
            options = {place: teller.say(position.dilemma.choices[place].text) for place in position.offered}
        elif lever in ("segment", "study", "experiment", "partner"):
            options = {place: teller.lever(lever, place) for place in range(ends[lever][0], ends[lever][1] + 1)}
        hers, value = getattr(played.plan, lever), getattr(plan, lever)
        fields.append(
            {
                "lever": lever,
                "label": label,
                "value": f"{value:.12g}",
                "options": [(str(place), text) for place, text in options.items()],
                "hers": "" if value == hers else options.get(hers) or teller.lever(lever, hers),
            }
        )
    return fields
