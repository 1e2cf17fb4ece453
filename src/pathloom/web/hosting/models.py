from django.db import models

from pathloom.web.assessments.api import Assessment
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Game, Play


class GradedGame(Assessment):
    """A ranked game's place in the gradebook, among the marked work. Its title and dates follow the game's."""

    is_game = True

    game = models.OneToOneField(Game, models.CASCADE, related_name="grading")
    card_percent = models.PositiveSmallIntegerField(default=0)  # the rest is for the soundness of her decisions
    turns = models.PositiveSmallIntegerField()  # to be played for full credit

    @property
    def decisions_percent(self) -> int:
        return 100 - self.card_percent

    @property
    def turns_asked(self) -> int:
        """Never more than the teacher has opened."""
        return min(self.turns, self.game.last_open_turn or self.turns)


class MakeUp(models.Model):
    """A run that counts in place of the class's. It has a seed of its own, since the class's market is told by then."""

    grading = models.ForeignKey(GradedGame, models.CASCADE, related_name="make_ups")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    play = models.OneToOneField(Play, models.RESTRICT, related_name="make_up")
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["grading", "enrolment"], name="one_make_up_each")]
