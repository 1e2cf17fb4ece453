"""Ways of working, in a teacher's and a student's words."""

from django.utils.translation import gettext_lazy as _

from pathloom.engine.themes.theme import Goal

GOALS = {
    Goal.OVERVIEW: _("Overview"),
    Goal.MODELLING: _("Mathematical modelling"),
    Goal.INQUIRY: _("Laboratory inquiry"),
    Goal.MAKING: _("Designing and making"),
    Goal.CULTURE: _("History and culture"),
}
WISHES = {
    Goal.MODELLING: _("Working with numbers and models"),
    Goal.INQUIRY: _("Experimenting and observing"),
    Goal.MAKING: _("Designing and building things"),
    Goal.CULTURE: _("Reading, history and writing"),
}
