import math
from collections.abc import Iterable

from django.db import models

from pathloom.web.assessments.api import Assessment
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Game

TEAM_SHARE = 0.75  # of the turns


class GradedGame(Assessment):
    """A ranked game's place in the gradebook, among the marked work. Its title and dates follow the game's."""

    is_game = True

    game = models.OneToOneField(Game, models.CASCADE, related_name="grading")
    card_percent = models.PositiveSmallIntegerField(default=0)  # the rest is for the soundness of her decisions
    turns = models.PositiveSmallIntegerField()  # to be played for full credit

    @property
    def decisions_percent(self) -> int:
        return 100 - self.card_percent

    def turns_asked(self, bankrupt_in: int | None = None, excused: Iterable[int] = ()) -> int:
        """Bankruptcy aside, no more than there were to play. A team may move on without her, so some are spare."""
        # Or a company ruined at once would earn full marks for whoever had made one sound call
        bankrupt_in = bankrupt_in and max(bankrupt_in, self.game.scenario.turns // 2)
        turns = min(each for each in (self.turns, self.game.last_open_turn, bankrupt_in) if each)
        turns = max(turns - sum(each <= turns for each in excused), 1)
        return math.ceil(turns * TEAM_SHARE) if self.game.in_teams else turns


class MakeUp(models.Model):
    """A game set for one student, in place of the class's. Its seed is new, since their market is told by then."""

    grading = models.ForeignKey(GradedGame, models.CASCADE, related_name="make_ups")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    game = models.OneToOneField(Game, models.CASCADE, related_name="make_up")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["grading", "enrolment"], name="one_make_up_each")]
