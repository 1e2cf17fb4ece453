from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.engine.venture.scenario import Scenario
from pathloom.web.assessments.api import MomentField
from pathloom.web.classes.api import Class
from pathloom.web.game.api import Game, Mode
from pathloom.web.hosting.setting import Grading, grading_of, has_runs

# For each question: its options, each with what it means.
OPTIONS: dict[str, list[tuple[str, Any, Any]]] = {
    "players": [
        ("solo", _("Alone"), _("Each student runs a company of their own.")),
        ("teams", _("In teams"), _("Three to five share a company, each in a role and on their own device.")),
    ],
    "mode": [
        (Mode.ADAPTIVE, _("Adaptive"), _("Each meets dilemmas on their own weak concepts. Best for learning.")),
        (Mode.FIXED, _("Fixed"), _("Everybody meets the same dilemmas, hints and forecasts. Best for discussion.")),
        (Mode.RANKED, _("Ranked"), _("The same dilemmas for all, with a leaderboard. Only this can be graded.")),
    ],
    "timing": [
        ("dates", _("In their own time"), _("Between two dates, as homework.")),
        ("live", _("Live, in class"), _("You start everybody together, and can pause, hold a turn and end it.")),
    ],
}


def _question(name: str, label: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[option[:2] for option in OPTIONS[name]])


class GameForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    players = _question("players", _("Who runs a company"))
    mode = _question("mode", _("Which dilemmas they meet"))
    timing = _question("timing", _("When they play"))
    opens = MomentField(label=_("Students see it from"))
    closes = MomentField(label=_("Closes"), required=False)
    reopen = forms.BooleanField(
        label=_("Reopen it for everybody, if I have moved the close"),
        required=False,
        help_text=_("Students may have seen what the market really was, and would play on with that knowledge."),
    )
    sections = forms.MultipleChoiceField(
        label=_("Only for these sections"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Tick none to set it for the whole class."),
    )
    graded = forms.BooleanField(label=_("It counts toward the grade, as marked work"), required=False)
    weight = forms.FloatField(
        label=_("Weight"), required=False, min_value=0, max_value=1000, help_text=_("2 counts twice as much as 1.")
    )
    turns = forms.IntegerField(
        label=_("Turns for full credit"), required=False, help_text=_("Lower it if the class runs out of time.")
    )
    card_percent = forms.IntegerField(
        label=_("The company's score, in %"),
        required=False,
        min_value=0,
        max_value=100,
        help_text=_("The rest is for sound decisions. A score includes luck."),
    )

    def __init__(self, *, klass: Class, scenario: Scenario, game: Game | None, **options: Any) -> None:
        super().__init__(**options)
        self._sections = {str(section.pk): section for section in klass.sections.all()}
        self.has_sections, self.begun = bool(self._sections), bool(game and has_runs(game))
        choices = [(pk, section.name) for pk, section in self._sections.items()]
        self.fields["sections"].choices = choices  # type: ignore[attr-defined]
        turns = self.fields["turns"]
        self.fields["turns"] = forms.IntegerField(
            label=turns.label, help_text=turns.help_text, required=False, min_value=1, max_value=scenario.turns
        )
        usual = {"players": "solo", "mode": Mode.ADAPTIVE, "timing": "dates", **vars(Grading(turns=scenario.turns))}
        self.initial = {**usual, **self.initial, **(_as_set(game) if game else {})}
        for name in OPTIONS:
            self.fields[name].disabled = self.begun

    def questions(self) -> dict[str, Any]:
        return {name: {"field": self[name], "options": options} for name, options in OPTIONS.items()}

    def values(self) -> dict[str, Any]:
        """What `set_game` and `change_game` take. Fields that the page hides for these answers are ignored."""
        data = self.cleaned_data
        live, in_teams = data["timing"] == "live", data["players"] == "teams"
        weight = 1 if data["weight"] is None else data["weight"]
        grading = Grading(weight, 0 if in_teams else data["card_percent"] or 0, data["turns"])
        return {
            **{name: data[name] for name in ("title", "mode", "opens")},
            "closes": None if live else data["closes"],
            "live": live,
            "in_teams": in_teams,
            "sections": [self._sections[pk] for pk in data["sections"]] or None,
            "grading": grading if data["graded"] and data["mode"] == Mode.RANKED else None,
        }


class MakeUpForm(forms.Form):
    until = MomentField(label=_("Closes for this student"))

    def moment(self) -> datetime:
        return self.cleaned_data["until"]


def _as_set(game: Game) -> dict[str, Any]:
    grading = grading_of(game)
    return {
        **{name: getattr(game, name) for name in ("title", "mode", "opens", "closes")},
        **({**vars(grading), "weight": f"{grading.weight:g}", "graded": True} if grading else {}),
        "players": "teams" if game.in_teams else "solo",
        "timing": "live" if game.live else "dates",
        "sections": [section.pk for section in game.sections.all()],
    }
