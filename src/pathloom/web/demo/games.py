"""The games that the demo's teacher has set, played by bots with the habits of people."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from random import Random

from pathloom.engine.venture.bots import Bot, Flaw
from pathloom.engine.venture.plans import SPENDING, Plan
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.strategies import STRATEGIES
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.demo.events import DAY
from pathloom.web.demo.pupils import Pupil
from pathloom.web.game.api import Game, Mode, Play, Proposal, commit_turn, run_of, served_of, start_play
from pathloom.web.hosting.api import Grading, set_game
from pathloom.web.scenarios.api import keep_scenario, request_report
from pathloom.web.teams import api as teams

TURN_TIME = timedelta(minutes=3)
SEED = 11  # a middling market in all three campaigns
COMPANIES = ("Second Shift", "Night Owls", "Bright Side", "Small Change", "Plan B", "Early Birds")


@dataclass(frozen=True)
class Habit:
    """A strategy, followed loosely. She answers dilemmas by feel."""

    bot: Bot
    rng: Random

    def __call__(self, position: Position) -> Plan:
        plan = self.bot.plan(position)
        budgets = {lever: getattr(plan, lever) * self.rng.uniform(0.6, 1.3) for lever in SPENDING}
        price = float(f"{plan.price * self.rng.uniform(0.9, 1.1):.2g}")
        choice = self.rng.choice(position.offered) if position.offered else plan.choice
        return position.nearest_legal(replace(plan, **budgets, price=price, choice=choice))


def hold_games(klass: Class, pupils: Sequence[Pupil], now: datetime) -> None:
    """The first pupil's section has played a graded campaign, and is in the middle of one in teams."""
    scenarios, rng, first = built_in_scenarios(), Random(2), pupils[0].student
    section = [pupil for pupil in pupils if pupil.student.section_id == first.section_id and pupil.is_here(now)]
    habits = {pupil.student.pk: _habit(place, pupil, rng) for place, pupil in enumerate(section)}
    set_for_them = partial(set_game, klass, sections=klass.sections.filter(pk=first.section_id or 0), seed=SEED)

    opens = now - timedelta(hours=8)
    title, closes = "Seminar: three years of Rotabird", opens + timedelta(hours=2)
    game = set_for_them(
        scenarios["software"], title=title, opens=opens, closes=closes, mode=Mode.RANKED, grading=Grading()
    )
    for student in (pupil.student for pupil in section):
        play = start_play(klass, [student], game.version_id, seed=game.seed, mode=game.mode, game=game, now=opens)
        _play(play, student, habits[student.pk], game.scenario.turns)

    opens, closes = now - timedelta(hours=5), now + 14 * DAY
    game = set_for_them(scenarios["social"], title="Team project: Duskwell", opens=opens, closes=closes, in_teams=True)
    _play_in_teams(game, habits, rng)

    began, version = now - timedelta(hours=2), keep_scenario(scenarios["product"])
    play = start_play(klass, [first], version, seed=SEED, mode=Mode.ADAPTIVE, name="Slow & Steady", now=began)
    _play(play, first, Habit(Bot(), rng), 6)
    set_game(klass, scenarios["cash-crunch"], title="Homework: the cash crunch", opens=began, closes=now + 7 * DAY)
    set_game(klass, scenarios["term-sheet"], title="Live in the next lecture", opens=began, mode=Mode.RANKED, live=True)
    request_report(scenarios["software"])


def _habit(place: int, pupil: Pupil, rng: Random) -> Habit:
    """Whoever has the misconception about pricing shows it here too."""
    flaw = Flaw.PRICING if "pricing" in pupil.blocks else {3: Flaw.CASH, 5: Flaw.DILUTION}.get(place % 8)
    styles = list(STRATEGIES.values())
    return Habit(Bot(styles[place % len(styles)], flaw, overprices=place % 3 == 0), rng)


def _play(play: Play, student: Enrolment, habit: Habit, turns: int) -> None:
    player, run = play.players.get(), run_of(play)
    player.enrolment = student
    while not play.finished and play.turns < turns:
        plan = habit(run.position(served_of(play)))
        run = commit_turn(play, play.turns + 1, plan, [Proposal(player, plan)], now=play.moved + TURN_TIME).run


def _play_in_teams(game: Game, habits: dict[int, Habit], rng: Random) -> None:
    teams.form_teams(game, rng=rng)
    for team, name in zip(teams.Team.objects.filter(game=game).order_by("pk"), COMPANIES, strict=False):
        teams.name_company(team, name)
        for turn in (1, 2):
            teams.play_team_turn(team, habits, now=game.opens + turn * TURN_TIME)
        members = team.members.order_by("pk").select_related("team__game__klass")
        lines = ("Marketing opens next. Can somebody share what the interviews said?", "Keep enough for the wages!")
        for minutes, (member, line) in enumerate(zip(members.reverse(), lines, strict=False)):
            teams.say(member, line, now=game.opens + 3 * TURN_TIME + timedelta(minutes=minutes))
