"""Committing a turn: the engine plays it, each player's plan is judged, and all of it is stored or none."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.venture.judging import Verdict, judge
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import Area
from pathloom.errors import InputError
from pathloom.formats.scenarios import turn_to_json
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.evidence import decision_rows, unrehearsed, verdicts_to_json
from pathloom.web.game.models import Desk, Mode, Move, Play, Player
from pathloom.web.game.plays import deal, mode_for, require_turn, run_of, served_fields, served_of
from pathloom.web.learning.api import Standing, append, model_of, standing_of
from pathloom.web.scenarios.api import concept_map


class AlreadyCommitted(InputError):
    """Another commit of this turn came first."""


@dataclass(frozen=True)
class Proposal:
    """What one player is judged on: these areas of a whole, legal plan, on the findings that she has seen."""

    player: Player
    plan: Plan
    areas: Collection[Area] = tuple(Area)
    seen: Run | None = None  # the run so far, where some of its findings were kept from her
    agreed: Collection[Area] = ()  # she repeated a teammate there: judged, but no evidence of what she knows


@dataclass(frozen=True)
class Committed:
    run: Run
    verdicts: list[list[Verdict]]  # for each proposal


def desk_of(player: Player, number: int) -> Desk:
    """Unsaved, if she has done nothing in this turn yet."""
    return Desk.objects.filter(player=player, number=number).first() or Desk(player=player, number=number)


def save_desk(desk: Desk, *names: str) -> None:
    """Write these fields alone, so that a draft saved late does not undo a hint."""
    fresh = Desk(player_id=desk.player_id, number=desk.number, **{name: getattr(desk, name) for name in names})
    Desk.objects.bulk_create([fresh], update_conflicts=True, update_fields=names, unique_fields=["player", "number"])


def commit_turn(
    play: Play,
    number: int,
    plan: Plan,
    proposals: Sequence[Proposal],
    *,
    now: datetime,
    team: Sequence[Enrolment] = (),
    along: Callable[[], object] | None = None,
) -> Committed:
    """Play turn `number`, and bring `play` up to date. Anything illegal raises InputError and changes nothing.

    The next dilemma is dealt for the `team` too, whether or not they proposed. `along` runs in the same transaction.
    """
    require_turn(play, number, now)
    klass, before, served = play.klass, run_of(play), served_of(play)
    run, mapping, model = play_turn(before, number, plan, served), concept_map(play.klass), model_of(klass)
    judged = []
    for proposal in proposals:
        position, desk = (proposal.seen or before).position(served), desk_of(proposal.player, number)
        hers = position.check(proposal.plan)
        verdicts = judge(position, hers, proposal.areas)
        verdicts = [replace(each, counts=False) if each.area in proposal.agreed else each for each in verdicts]
        desk.plan, desk.verdicts = vars(hers), verdicts_to_json(verdicts)
        rows = unrehearsed(
            play, proposal.player, number, decision_rows(play, desk, hers, served, verdicts, mapping, now)
        )
        judged.append((proposal.player.enrolment, desk, verdicts, rows))
    proposers = {each.player.enrolment for each in proposals}
    mode = mode_for(play.mode, klass, [*proposers, *team])
    silent = set(team) - proposers if mode == Mode.ADAPTIVE else set()
    standings = [standing_of(student, now) for student in silent]
    changes = {
        "turns": number,
        "score": run.card.total,
        "bankrupt": run.bankrupt,
        "moved": now,
        "finished": now if run.over else None,
    }
    move = Move(play=play, number=number, data=turn_to_json(run.turns[-1]), committed=now)
    with transaction.atomic():
        if not Play.objects.filter(pk=play.pk, turns=number - 1).update(**changes):
            raise AlreadyCommitted(_("Turn %d has just been played.") % number)
        if along:
            along()
        move.save()
        for student, desk, _verdicts, rows in sorted(judged, key=lambda each: each[0].pk):
            save_desk(desk, "plan", "verdicts")
            if rows:
                standings.append(Standing(model, append(student, rows, now=now), now.timestamp()))
            elif mode == Mode.ADAPTIVE:
                standings.append(standing_of(student, now))
        coming = served_fields(deal(run, mode, klass, standings, mapping))
        Play.objects.filter(pk=play.pk).update(**coming)
    for name, value in (changes | coming).items():
        setattr(play, name, value)
    return Committed(run, [verdicts for _student, _desk, verdicts, _rows in judged])
