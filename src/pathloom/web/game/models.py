from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.engine.venture.scenario import Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.web.classes.api import Class, Enrolment, Section
from pathloom.web.scenarios.api import ScenarioVersion, read_scenario


class Mode(models.TextChoices):
    ADAPTIVE = "adaptive", _("Adaptive")  # dilemmas, hints and forecasts follow her mastery
    FIXED = "fixed", _("Fixed")  # nothing does
    RANKED = "ranked", _("Ranked")  # one sequence for all; only hints and forecasts follow her mastery


class Live(models.TextChoices):
    NO = ""
    WAITING = "waiting", _("Waiting to start")
    RUNNING = "running", _("Running")
    PAUSED = "paused", _("Paused")
    ENDED = "ended", _("Ended")


class FreePlay(models.Model):
    """Whether a class's students may start runs of their own, once its teacher has said."""

    klass = models.OneToOneField(Class, models.CASCADE, primary_key=True, related_name="free_play")
    allowed = models.BooleanField()


class Game(models.Model):
    """A scenario that a teacher has set for her class."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="games")
    title = models.CharField(_("title"), max_length=120)
    version = models.ForeignKey(ScenarioVersion, models.PROTECT, related_name="+")
    seed = models.PositiveIntegerField()  # everybody meets the same market; it never reaches a student
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.ADAPTIVE)
    in_teams = models.BooleanField(default=False)
    everyone = models.BooleanField(default=True)
    sections = models.ManyToManyField(Section, blank=True, related_name="+")
    opens = models.DateTimeField(_("opens"))
    closes = models.DateTimeField(_("closes"), null=True, blank=True)
    cut_short = models.BooleanField(default=False)  # `closes` is when its class ended
    planned_close = models.DateTimeField(null=True)  # what it was until then
    live = models.CharField(max_length=10, choices=Live, blank=True)
    last_open_turn = models.PositiveSmallIntegerField(null=True)  # the class waits for the teacher after this turn

    class Meta:
        ordering = ["-opens", "-pk"]

    @property
    def scenario(self) -> Scenario:
        return read_scenario(self.version_id)

    def title_in(self, language: str) -> str:
        """A title that the teacher left as the scenario's own has its translations."""
        scenario = self.scenario
        titles = {each: Teller(scenario, each).say(scenario.title) for each in ("", *scenario.title.translations)}
        return titles.get(language, titles[""]) if self.title in titles.values() else self.title


class Play(models.Model):
    """One run, by a student or a team. With its moves' dilemmas and plans, the seed and the rules reproduce it."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="plays")
    game = models.ForeignKey(Game, models.RESTRICT, null=True, related_name="plays")  # None: played for its own sake
    version = models.ForeignKey(ScenarioVersion, models.PROTECT, related_name="+")
    seed = models.PositiveIntegerField()
    rules = models.PositiveSmallIntegerField()
    mode = models.CharField(max_length=10, choices=Mode)
    in_team = models.BooleanField(default=False)
    replay = models.BooleanField(default=False)  # of a market whose truth she has seen: no evidence, and no best score
    name = models.CharField(_("name of the company"), max_length=40, blank=True)  # blank for the scenario's own
    started = models.DateTimeField()

    turns = models.PositiveSmallIntegerField(default=0)  # played; whoever commits a turn raises this, or loses
    dilemma = models.CharField(max_length=100, blank=True)  # of the coming turn
    level = models.PositiveSmallIntegerField(default=2)
    score = models.FloatField()  # the card's total as it stands
    bankrupt = models.BooleanField(default=False)
    moved = models.DateTimeField()
    finished = models.DateTimeField(null=True)

    @property
    def scenario(self) -> Scenario:
        return read_scenario(self.version_id)

    def title_in(self, language: str) -> str:
        return self.game.title_in(language) if self.game else Teller(self.scenario, language).say(self.scenario.title)


class Player(models.Model):
    play = models.ForeignKey(Play, models.CASCADE, related_name="players")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="game_players")
    game = models.ForeignKey(Game, models.RESTRICT, null=True, related_name="players")  # the play's, until she leaves

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["play", "enrolment"], name="one_player_per_student"),
            models.UniqueConstraint(fields=["game", "enrolment"], name="one_run_of_a_set_game"),
        ]


class Move(models.Model):
    """A committed turn: the dilemma served, the plan, and what came of it."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    data = models.JSONField()
    committed = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["play", "number"], name="a_turn_is_played_once")]


class Desk(models.Model):
    """One player's side of one turn."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="desks", db_index=False)
    number = models.PositiveSmallIntegerField()
    plan = models.JSONField(null=True)  # her draft and, once it is judged, the plan that was
    hints = models.JSONField(default=list)  # the areas whose hint she opened
    advice = models.JSONField(default=list)  # what the mentor said: {area, concepts, text}
    forecast = models.JSONField(null=True)  # {topic, level, plan, hints, answers, done}
    verdicts = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "number"], name="one_desk_per_turn")]
