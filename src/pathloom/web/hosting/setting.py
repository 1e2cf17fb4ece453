"""Setting a game, changing it, deleting it, and carrying it into the next term."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet, RestrictedError
from django.utils.translation import gettext as _

from pathloom.engine.venture.classroom import fair_seed
from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.web.classes.api import Class, Section, running_classes
from pathloom.web.courses.api import Content, Course, Effect
from pathloom.web.game.api import Game, Live, Mode, is_closed, new_seed
from pathloom.web.hosting.models import GradedGame
from pathloom.web.scenarios.api import concept_map, keep_scenario

SEEDS_TRIED = 9
FIXED_BY_A_RUN = ("mode", "in_teams", "live")

Sections = Collection[Section] | None  # None: the whole class


@dataclass(frozen=True)
class Grading:
    weight: float = 1  # among the marked work
    card_percent: int = 0
    turns: int | None = None  # for full credit; None for all of them


def choose_seed(scenario: Scenario) -> int:
    return fair_seed(scenario, [new_seed() for _seed in range(SEEDS_TRIED)])


def set_game(
    klass: Class,
    scenario: Scenario,
    *,
    sections: Sections = None,
    live: bool = False,
    grading: Grading | None = None,
    seed: int | None = None,
    **fields: Any,
) -> Game:
    """`fields` are `title` and `opens`, and any of `closes`, `mode` and `in_teams`. A live game waits in its lobby."""
    seed = choose_seed(scenario) if seed is None else seed
    game = Game(klass=klass, version_id=keep_scenario(scenario), seed=seed, **fields)
    game.live = Live.WAITING if live else Live.NO
    _save(game, sections, grading)
    return game


@transaction.atomic
def change_game(
    game: Game,
    *,
    sections: Sections,
    live: bool,
    grading: Grading | None,
    now: datetime,
    reopen: bool = False,
    **fields: Any,
) -> None:
    """A later close reopens a game that has been played and has closed only if she says `reopen`."""
    lock(game)
    told = is_told(game, now)
    if live != bool(game.live):
        fields |= {"live": Live.WAITING if live else Live.NO, "last_open_turn": None}
    if live:  # it closes when she ends it
        fields["closes"] = game.closes if game.live else None
    if any(fields.get(name, getattr(game, name)) != getattr(game, name) for name in FIXED_BY_A_RUN) and has_runs(game):
        raise InputError(_("Somebody has begun this game, so the way that it is played is fixed."))
    game.cut_short, game.planned_close = False, None  # the dates that she saves are the plan
    for name, value in fields.items():
        setattr(game, name, value)
    if told and not is_closed(game, now) and not reopen:
        raise InputError(_("This would reopen the game, and students may have seen its market. Confirm that below."))
    _save(game, sections, grading)


@transaction.atomic
def delete_game(game: Game) -> None:
    """With its runs. What they put into the log stays."""
    lock(game)
    for make_up in make_ups_of(game):
        delete_game(make_up)
    _ungrade(game)
    game.plays.all().delete()
    game.delete()


def games_of(klass: Class) -> QuerySet[Game]:
    """Those set for the class, without single students' make-ups."""
    return klass.games.filter(make_up=None)


def has_runs(game: Game) -> bool:
    return game.plays.exists()


def is_told(game: Game, now: datetime) -> bool:
    """Somebody may have read what its market really was."""
    return is_closed(game, now) and has_runs(game)


def make_ups_of(game: Game) -> QuerySet[Game]:
    return Game.objects.filter(make_up__grading__game=game)


def grading_of(game: Game) -> Grading | None:
    found = GradedGame.objects.filter(game=game).first()
    return Grading(found.weight, found.card_percent, found.turns) if found else None


def lock(game: Game) -> None:
    """Hold off other changes to it until the transaction ends, and read it afresh."""
    if not Game.objects.select_for_update(no_key=True).filter(pk=game.pk).values_list("pk"):
        raise InputError(_("This game has just been deleted."))
    game.refresh_from_db()


def graded_dates(game: Game) -> dict[str, datetime]:
    """A live game has no close until it ends."""
    return {"opens": game.opens, "due": game.closes or game.opens}


def copy_games(klass: Class, source: Class, shift: timedelta, **_signal: Any) -> None:
    sections = {section.name: section for section in klass.sections.all()}

    def shifted(moment: datetime) -> datetime:  # adding days to a local time keeps the wall clock
        return moment.astimezone(source.zone) + shift

    for old in games_of(source).order_by("pk").prefetch_related("sections"):
        closes = old.planned_close if old.cut_short else old.closes
        set_game(
            klass,
            old.scenario,
            sections=None if old.everyone else [sections[each.name] for each in old.sections.all()],
            live=bool(old.live),
            grading=grading_of(old),
            opens=shifted(old.opens),
            closes=shifted(closes) if closes and not old.live else None,
            **{name: getattr(old, name) for name in ("title", "mode", "in_teams")},
        )


def preview_games(course: Course, draft: Content) -> Iterator[Effect]:
    for klass in running_classes(course):
        lost = {ours: hers for ours, hers in concept_map(klass).items() if hers not in draft.concept_by_key}
        for game in games_of(klass) if lost else ():
            if keys := dict.fromkeys(lost[key] for key in game.scenario.concepts if key in lost):
                text = _("Decisions in the game “%(title)s” stop moving mastery of: %(concepts)s. Its marks stay.")
                titles = comma_list(str(klass.content.concept_by_key[key].title) for key in keys)
                yield Effect(klass.name, text % {"title": game.title, "concepts": titles})


def keep_section(section: Section, **_signal: Any) -> None:
    """Without its section, a game would be set for nobody."""
    if titles := list(Game.objects.filter(sections=section).values_list("title", flat=True)):
        text = _("The section cannot be removed while these are set for it: %(titles)s. Change who they are for first.")
        raise InputError(text % {"titles": comma_list(titles)})


@transaction.atomic
def _save(game: Game, sections: Sections, grading: Grading | None) -> None:
    if game.closes and game.closes <= game.opens:
        raise InputError(_("It must open before it closes."))
    if game.mode == Mode.RANKED and not (game.closes or game.live):
        raise InputError(_("A ranked game needs a close, since its market and its grades are only told then."))
    list(Class.objects.select_for_update(no_key=True).filter(pk=game.klass_id).values_list("pk"))
    if games_of(game.klass).filter(title=game.title).exclude(pk=game.pk).exists():  # so a form sent twice sets one
        raise InputError(_("This class has a game called “%(title)s” already.") % {"title": game.title})
    game.everyone = sections is None
    game.save()
    game.sections.set(sections or ())
    if grading:
        _grade(game, sections, grading)
    else:
        _ungrade(game)


def _grade(game: Game, sections: Sections, grading: Grading) -> None:
    if game.mode != Mode.RANKED:
        raise InputError(_("Only a ranked game can count toward the grade, since everybody must meet the same."))
    if game.in_teams and grading.card_percent:
        raise InputError(_("In a team, each student is graded on their own proposals alone."))
    fields = {**vars(grading), **graded_dates(game), "klass": game.klass, "title": game.title}
    fields |= {"everyone": game.everyone, "turns": min(grading.turns or game.scenario.turns, game.scenario.turns)}
    try:
        graded, _new = GradedGame.objects.update_or_create(game=game, defaults=fields)
    except IntegrityError:
        text = _("This class has a test or a piece of work called “%(title)s” already.")
        raise InputError(text % {"title": game.title}) from None
    graded.sections.set(sections or ())


def _ungrade(game: Game) -> None:
    if make_ups_of(game).exists():
        text = _("“%(title)s” has make-ups, which would be lost. Withdraw them first, or give it a weight of 0.")
        raise InputError(text % {"title": game.title})
    try:
        GradedGame.objects.filter(game=game).delete()
    except RestrictedError:
        text = _("The gradebook has overrides for “%(title)s”. Remove them first, or give it a weight of 0.")
        raise InputError(text % {"title": game.title}) from None
