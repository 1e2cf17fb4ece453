"""What a teacher asks the designer for."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.themes.designing import LEAST_HOURS, MOST_HOURS
from pathloom.engine.themes.keywords import MAX_QUERY
from pathloom.engine.themes.theme import Brief, Goal
from pathloom.formats.lesson_plan.wording import goal_name, grade_name
from pathloom.formats.standards.grades import SCHOOL
from pathloom.translation import course_words
from pathloom.web.accounts.api import User
from pathloom.web.themes.readiness import classes_of


def goal_choices() -> list[tuple[str, str]]:
    return [(goal.value, goal_name(goal)) for goal in Goal]


class BriefForm(forms.Form):
    q = forms.CharField(
        label=_("Keyword or driving question"),
        max_length=MAX_QUERY,
        widget=forms.TextInput({"type": "search", "placeholder": _("A thing, a place or a question")}),
    )
    subjects = forms.MultipleChoiceField(
        label=_("Subjects"),
        help_text=_("Tick none to draw on them all."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    grade = forms.ChoiceField(label=pgettext_lazy("year of school", "Grade"), required=False)
    hours = forms.FloatField(
        label=_("Hours"), min_value=LEAST_HOURS, max_value=MOST_HOURS, initial=Brief.hours, required=False
    )
    goal = forms.ChoiceField(label=_("Goal"), choices=goal_choices, required=False)
    klass: Any = forms.ModelChoiceField(None, label=_("Class"), required=False, empty_label=_("No class"))

    def __init__(self, data: Any, *, user: User, atlas: Atlas) -> None:
        super().__init__(data)
        fields: dict[str, Any] = self.fields
        stated = {grade for standard in atlas.standards.values() for grade in standard.grades}
        grades = [*(each for each in SCHOOL if each in stated or each not in ("PK", "13")), *sorted(stated - {*SCHOOL})]
        fields["grade"].choices = [("", _("Any")), *((grade, grade_name(grade)) for grade in grades)]
        fields["subjects"].choices = [
            (subject, course_words(subject)) for subject in sorted(atlas.subjects, key=str.casefold)
        ]
        fields["hours"].widget.attrs["placeholder"] = Brief.hours
        fields["klass"].queryset = classes_of(user)
        fields["klass"].label_from_instance = lambda klass: klass.name

    def brief(self) -> Brief:
        asked = self.cleaned_data
        goal = Goal(asked["goal"] or Goal.OVERVIEW)
        return Brief(asked["q"], asked["grade"], tuple(asked["subjects"]), asked["hours"] or Brief.hours, goal)
