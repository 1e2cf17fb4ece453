"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.game.api import Game, Play
from pathloom.web.hosting.models import GradedGame, MakeUp
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Person, Step


def _drop_make_ups(person: Person) -> None:
    games = list(MakeUp.objects.filter(enrolment__user=person.user).values_list("game", flat=True))
    Play.objects.filter(game__in=games).delete()
    Game.objects.filter(pk__in=games).delete()


TITLE = _("Graded games")
DATA: list[Declaration] = [
    Hers(MakeUp, "enrolment__user", _("Make-up games"), also="grading__title"),
    Impersonal(GradedGame),
    Step(_drop_make_ups),
]
