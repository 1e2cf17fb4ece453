"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.game.free_play import is_revealed
from pathloom.web.game.models import Desk, FreePlay, Game, Move, Play, Player
from pathloom.web.learning.api import LogRow, Source
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Person, Pooled, Step


def _revealed(person: Person) -> Q:
    """Scores would tell a classmate which answers are sound."""
    plays = Play.objects.filter(players__enrolment__user=person.user).select_related("game", "klass")
    secret = [f"game:{play.pk}" for play in plays if not is_revealed(play, person.now)]
    return Q(source=Source.GAME) & ~Q(context__in=secret) & (Q(batch=None) | Q(batch__visible=True, batch__held=False))


def _drop_runs(person: Person) -> None:
    hers = Player.objects.filter(enrolment__user=person.user).values("play")
    shared = Player.objects.filter(play__in=hers).exclude(enrolment__user=person.user).values("play")
    Play.objects.filter(pk__in=hers).exclude(pk__in=shared).delete()


TITLE = _("Startup game")
DATA: list[Declaration] = [
    Hers(
        Player,
        "enrolment__user",
        _("Runs, with their companies' names and scores"),
        also="enrolment__klass__name play__name play__started play__turns play__score play__finished",
    ),
    Hers(
        Desk,
        "player__enrolment__user",
        _("Plans, hints and advice in each turn"),
        also="player__play__started",
        withheld="verdicts forecast",
    ),
    Hers(
        LogRow,
        "enrolment__user",
        _("Scores of decisions, once nobody can still play that market"),
        also="klass__name",
        withheld="variant key",
        only=_revealed,
    ),
    Pooled(Play, _("Runs. One goes with its last player, and a team's stays for the others.")),
    Pooled(Move, _("The turns of a run, which go with it.")),
    Mentions(Play, "name", klass="klass"),
    Impersonal(FreePlay, Game),
    Step(_drop_runs),
]
