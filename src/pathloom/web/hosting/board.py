"""How far each student or team has come."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import median_low
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.translation import comma_list
from pathloom.web.classes.api import Enrolment, Factor, students_without
from pathloom.web.game.api import Game, Live, Mode, Play, Player, is_closed


@dataclass(frozen=True)
class Phase:
    key: str
    label: str
    tone: str


def phase_of(game: Game, now: datetime) -> Phase:
    if is_closed(game, now):
        return Phase("closed", _("Ended") if game.live else _("Closed"), "plain")
    if game.live == Live.WAITING:
        return Phase("waiting", _("Waiting to start"), "warning")
    if game.live == Live.PAUSED:
        return Phase("paused", _("Paused"), "warning")
    if game.opens > now:
        return Phase("upcoming", _("Not open yet"), "plain")
    return Phase("open", _("Running") if game.live else pgettext("not closed", "Open"), "good")


def company_label(number: int) -> str:
    return _("Company %d") % number


def numbers_of(game: Game) -> dict[int, int]:
    """By play, in the order of starting, so that neither a late joiner nor a filter changes one."""
    return {pk: number for number, pk in enumerate(game.plays.order_by("pk").values_list("pk", flat=True), start=1)}


def number_of(play: Play) -> int:
    return Play.objects.filter(game=play.game_id, pk__lte=play.pk).count()


def audience_of(game: Game, students: QuerySet[Enrolment]) -> QuerySet[Enrolment]:
    """Those it is set for, and any who began it before they changed section. An arm with no game is not awaited."""
    if barred := students_without(game.klass, Factor.GAME):
        students = students.filter(~Q(pk__in=barred) | Q(pk__in=game.players.values("enrolment")))
    if game.everyone:
        return students
    return students.filter(Q(section__in=game.sections.all()) | Q(pk__in=game.players.values("enrolment")))


@dataclass
class Tile:
    play_id: int
    number: int
    company: str  # a team's own name for it
    turns: int
    score: float
    bankrupt: bool
    finished: bool
    members: list[str]
    rank: int | None = None

    @property
    def name(self) -> str:
        """A team goes by its company's name, if it has given one."""
        return self.company or comma_list(self.members)

    @property
    def label(self) -> str:
        return company_label(self.number)

    @property
    def state(self) -> str:
        return "bankrupt" if self.bankrupt else "finished" if self.finished else "playing"


@dataclass(frozen=True)
class Board:
    game: Game
    tiles: list[Tile]
    absent: list[str]  # the names of those with no run

    @cached_property
    def counts(self) -> dict[str, int]:
        counts = Counter(tile.state for tile in self.tiles)
        return {state: counts[state] for state in ("playing", "finished", "bankrupt")}

    @property
    def here(self) -> int:
        return sum(len(tile.members) for tile in self.tiles)

    @property
    def students(self) -> int:
        return self.here + len(self.absent)

    @property
    def waiting(self) -> int:
        """Companies that the hold keeps from their next turn."""
        held = self.game.last_open_turn
        return sum(tile.state == "playing" and tile.turns >= held for tile in self.tiles) if held else 0

    @property
    def front(self) -> int:
        """The turn that the quickest company is deciding."""
        return min(max((tile.turns for tile in self.tiles), default=0) + 1, self.game.scenario.turns)

    @property
    def enough_turns(self) -> int | None:
        """Those that most have played, where a grade asks for more."""
        graded, reached = getattr(self.game, "grading", None), [each.turns for each in self.tiles if not each.bankrupt]
        usual = median_low(reached) if reached else 0
        return usual if graded and 0 < usual < min(graded.turns, self.game.last_open_turn or graded.turns) else None

    def by_turn(self) -> list[dict[str, Any]]:
        deciding = Counter(tile.turns + 1 for tile in self.tiles if tile.state == "playing")
        most, turns = max(deciding.values(), default=1), range(1, self.game.scenario.turns + 1)
        return [{"turn": turn, "count": deciding[turn], "height": f"{deciding[turn] / most:.0%}"} for turn in turns]


def board_of(game: Game, students: QuerySet[Enrolment], *, named: bool = True) -> Board:
    """A leaderboard in ranked play. Otherwise by name or, without names, in an order that does not betray them."""
    names = dict(audience_of(game, students).values_list("pk", "user__name"))
    play_of = dict(Player.objects.filter(game=game).values_list("enrolment", "play"))
    members = defaultdict(list)
    for student, name in names.items():
        members[play_of.get(student)].append(name)
    plays = game.plays.order_by("pk").values_list("pk", "name", "turns", "score", "bankrupt", "finished")
    tiles = [
        Tile(pk, number, company if game.in_teams else "", turns, score, bankrupt, bool(finished), members[pk])
        for number, (pk, company, turns, score, bankrupt, finished) in enumerate(plays, start=1)
        if pk in members
    ]
    if named:
        tiles.sort(key=lambda tile: tile.name.casefold())
    if game.mode == Mode.RANKED:
        tiles.sort(key=lambda tile: (not tile.turns, -round(tile.score, 1)))
        _rank(tile for tile in tiles if tile.turns)
    return Board(game, tiles, members[None])


def _rank(tiles: Iterable[Tile]) -> None:
    """Scores that read the same share a place."""
    first: dict[float, int] = {}
    for place, tile in enumerate(tiles, start=1):
        tile.rank = first.setdefault(round(tile.score, 1), place)
