"""Ways of working, in a teacher's and a student's words."""

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from pathloom.engine.themes.theme import Goal
from pathloom.formats.lesson_plan.wording import goal_name

GOALS = {goal: lazy(goal_name, str)(goal) for goal in Goal}
WISHES = {
    Goal.MODELLING: _("Working with numbers and models"),
    Goal.INQUIRY: _("Experimenting and observing"),
    Goal.MAKING: _("Designing and building things"),
    Goal.CULTURE: _("Reading, history and writing"),
}
