"""Starting a run, reading it, and when it may go on."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from statistics import fmean

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.venture.dealing import Masteries, deal_adaptive, deal_fixed
from pathloom.engine.venture.runs import Run, Served
from pathloom.errors import InputError
from pathloom.formats.scenarios import turn_from_json
from pathloom.web.classes.api import Class, Condition, Enrolment, Factor, condition_of, goes_without, require_running
from pathloom.web.game.models import Game, Live, Mode, Play, Player
from pathloom.web.learning.api import Standing, standing_of
from pathloom.web.scenarios.api import concept_map, read_scenario


def new_seed() -> int:
    return secrets.randbits(31)


def games_for(student: Enrolment, now: datetime) -> QuerySet[Game]:
    """Those set for her that have opened, and any that she began before she changed section."""
    if goes_without(student, Factor.GAME):
        return Game.objects.none()
    hers = Q(everyone=True) | Q(pk__in=Player.objects.filter(enrolment=student).exclude(game=None).values("game"))
    if student.section_id:
        hers |= Q(sections=student.section_id)
    return Game.objects.filter(hers, klass=student.klass_id, opens__lte=now).distinct()


def require_game(klass: Class, members: Sequence[Enrolment]) -> None:
    for member in members if Factor.GAME in klass.varied else ():
        if goes_without(member, Factor.GAME):
            raise InputError(_("%s is in an experiment's arm that has no game.") % member.user.name)


def mode_for(mode: str, klass: Class, members: Sequence[Enrolment]) -> str:
    """How a run's next dilemma is dealt. An experiment overrules the run's own mode, unless that is ranked.

    A team from before the experiment may span arms. It is dealt fixed if any member's arm is.
    """
    if mode == Mode.RANKED or Factor.GAME not in klass.varied:
        return mode
    arms = {condition_of(member, Factor.GAME) for member in members}
    return Mode.FIXED if Condition.FIXED in arms else Mode.ADAPTIVE if Condition.ADAPTIVE in arms else mode


def follows_mastery(play: Play, member: Enrolment) -> bool:
    """Whether her hints and forecasts do."""
    condition = condition_of(member, Factor.GAME) if Factor.GAME in play.klass.varied else Condition.USUAL
    return condition is Condition.ADAPTIVE if condition else play.mode != Mode.FIXED


def is_closed(game: Game, now: datetime) -> bool:
    return game.live == Live.ENDED or (game.closes is not None and game.closes < now)


def why_held(play: Play, now: datetime) -> str:
    """Why its next turn cannot be committed just now, or nothing."""
    game = play.game
    if game is None:
        return ""
    if is_closed(game, now):
        return _("This game has closed.")
    if game.live == Live.WAITING or game.opens > now:
        return _("Your teacher has not started the game yet.")
    if game.live == Live.PAUSED:
        return _("Your teacher has paused the game.")
    if game.last_open_turn is not None and play.turns >= game.last_open_turn:
        return _("Your teacher will open the next turn for everybody.")
    return ""


def require_turn(play: Play, number: int, now: datetime) -> None:
    """Raises InputError unless this is the turn in play."""
    require_running(play.klass)
    if play.finished:
        raise InputError(_("This run is over."))
    if number != play.turns + 1:
        raise InputError(_("This is turn %(now)d, not turn %(asked)d.") % {"now": play.turns + 1, "asked": number})
    if reason := why_held(play, now):
        raise InputError(reason)


def start_play(
    klass: Class,
    members: Sequence[Enrolment],
    version_id: str,
    *,
    seed: int,
    mode: str,
    now: datetime,
    game: Game | None = None,
    name: str = "",
    in_team: bool = False,
) -> Play:
    """A second run of a set game by the same student raises IntegrityError."""
    require_running(klass)
    require_game(klass, members)
    run, standings = Run(read_scenario(version_id), seed), [standing_of(each, now) for each in members]
    served = deal(run, mode_for(mode, klass, members), klass, standings, concept_map(klass))
    common = {"seed": seed, "rules": run.rules, "mode": mode, "name": name, "in_team": in_team, "score": run.card.total}
    with transaction.atomic():
        play = Play.objects.create(
            klass=klass, game=game, version_id=version_id, started=now, moved=now, **common, **served_fields(served)
        )
        Player.objects.bulk_create([Player(play=play, enrolment=each, game=game) for each in members])
    return play


def run_of(play: Play) -> Run:
    """Up to the turn that this record has reached, even if somebody has committed another since it was read."""
    moves = play.moves.filter(number__lte=play.turns).order_by("number").values_list("data", flat=True)
    return Run(play.scenario, play.seed, tuple(map(turn_from_json, moves)), play.rules)


def served_of(play: Play) -> Served | None:
    return Served(play.dilemma, play.level) if play.dilemma else None


def served_fields(served: Served | None) -> dict[str, object]:
    return {"dilemma": served.key, "level": served.level} if served else {"dilemma": ""}


def masteries_of(standings: Sequence[Standing], mapping: dict[str, str]) -> Masteries:
    """By the game's concepts. A team's is the mean of those members who have answers on the concept."""
    found = {}
    for ours, hers in mapping.items():
        rows = [(each.diagnosis, each.model.course.index.get(hers)) for each in standings]
        if pairs := [(float(each.mastery[row]), int(each.answers[row])) for each, row in rows if row is not None]:
            seen = [pair for pair in pairs if pair[1]] or pairs
            found[ours] = fmean(pair[0] for pair in seen), max(pair[1] for pair in seen)
    return found


def deal(run: Run, mode: str, klass: Class, standings: Sequence[Standing], mapping: dict[str, str]) -> Served | None:
    if mode == Mode.ADAPTIVE:
        answered = {task for each in standings for task in each.learner.tasks}
        known = {each.key for each in run.scenario.dilemmas if f"game:dilemma:{each.key}" in answered}
        return deal_adaptive(run, masteries_of(standings, mapping), klass.settings, known)
    return deal_fixed(run)
