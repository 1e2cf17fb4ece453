"""A project's form, and the filters of a list."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.partners.api import PostForm
from pathloom.web.projects.models import INTERNSHIP, PROJECT, Project
from pathloom.web.projects.posting import ADJUSTABLE, REVIEWED
from pathloom.web.ui.api import DateInput, Prose

MOST_PLACES, LARGEST_TEAM, MOST_HOURS = 500, 12, 60
FARTHEST = timedelta(days=3 * 366)


class ProjectForm(PostForm):
    kind = forms.ChoiceField(
        label=_("What you offer"),
        choices=[
            (PROJECT, _("A project: one piece of work, beside their studies")),
            (INTERNSHIP, _("An internship: a time spent working with you")),
        ],
        widget=forms.RadioSelect,
    )
    places = forms.IntegerField(label=_("Places for students"), min_value=1, max_value=MOST_PLACES)
    smallest_team = forms.IntegerField(label=_("Smallest team"), min_value=1, max_value=LARGEST_TEAM)
    largest_team = forms.IntegerField(label=_("Largest team"), min_value=1, max_value=LARGEST_TEAM)
    hours = forms.IntegerField(label=_("Hours a week (optional)"), min_value=1, max_value=MOST_HOURS, required=False)

    class Meta:
        model = Project
        fields = [*REVIEWED, *ADJUSTABLE]
        field_classes = {"text": Prose, "terms": Prose}
        labels = {
            "text": _("The brief"),
            "terms": _("Terms"),
            "location": _("Where (optional)"),
            "open_to_classes": _("Teachers may place teams from their classes here, without applications"),
        }
        help_texts = {
            "text": _("The problem, what students will do about it, and what they should hand over at the end."),
            "terms": _("Pay or expenses, what is confidential, and who owns the results. They go into the agreement."),
            "location": _("A town, an address or “remote”."),
        }
        widgets = {
            "text": forms.Textarea(attrs={"rows": 9}),
            "terms": forms.Textarea(attrs={"rows": 4}),
            **{name: DateInput() for name in ("apply_by", "starts", "ends")},
        }

    def __init__(self, *, today: date, **options: Any) -> None:
        super().__init__(**options)
        self.today = today

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        # Work under way can still be edited, so only a day that she has just chosen must lie ahead.
        for name in ("apply_by", "ends"):
            is_new = not self.instance.published or name in self.changed_data
            if is_new and name in given and given[name] < self.today:
                self.add_error(name, gettext("That day has passed."))
        if "ends" in given and given["ends"] > self.today + FARTHEST:
            self.add_error("ends", gettext("That is more than three years away. Check the year."))
        for low, high, wrong, words in (
            ("starts", "ends", "ends", gettext("It cannot end before it starts.")),
            ("apply_by", "ends", "apply_by", gettext("Applications must close before the work ends.")),
            ("smallest_team", "largest_team", "largest_team", gettext("This is less than the smallest team.")),
            ("largest_team", "places", "places", gettext("There must be places for the largest team.")),
        ):
            if low in given and high in given and given[low] > given[high]:
                self.add_error(wrong, words)
        return given


class FilterForm(forms.Form):
    """A value that it does not know filters nothing."""

    q = forms.CharField(
        label=_("Search"),
        max_length=100,
        required=False,
        widget=forms.SearchInput(attrs={"placeholder": _("Search projects")}),
    )
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices=[("", _("Any")), (PROJECT, _("Projects")), (INTERNSHIP, _("Internships"))],
        required=False,
    )
    team = forms.ChoiceField(
        label=_("Working"),
        choices=[("", _("Alone or in a team")), ("alone", _("Alone")), ("team", _("In a team"))],
        required=False,
    )
    skill = forms.ChoiceField(label=_("Skill"), required=False)
    only = forms.ChoiceField(
        label=_("For you"),
        choices=[("", _("Everything")), ("fit", _("A good fit")), ("goal", _("Works on your goal's gaps"))],
        required=False,
    )

    def __init__(self, data: Any, projects: QuerySet[Project], *, personal: bool) -> None:
        super().__init__(data)
        asked = {skill for skills in projects.values_list("skills", flat=True) for skill in skills}
        named = [
            (skill.id, skill.label) for skill in SKILLS.values() if skill.id in asked or skill.id == data.get("skill")
        ]
        self.fields["skill"].choices = [("", _("Any")), *sorted(named, key=lambda each: each[1])]  # type: ignore[attr-defined]
        if not personal:
            del self.fields["only"]
        self.is_valid()
        self._projects = projects
        self.chosen = {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def narrowed(self) -> bool:
        """By more than the search."""
        return bool(self.chosen.keys() - {"q"})

    def found(self) -> list[Project]:
        projects = self._projects
        for word in self.chosen.get("q", "").split():
            places = ("title", "text", "company__name", "location")
            projects = projects.filter(Q(*((f"{name}__icontains", word) for name in places), _connector=Q.OR))
        if kind := self.chosen.get("kind"):
            projects = projects.filter(kind=kind)
        if team := self.chosen.get("team"):
            projects = projects.filter(smallest_team=1) if team == "alone" else projects.filter(largest_team__gt=1)
        skill = self.chosen.get("skill")
        return [each for each in projects.defer("terms") if not skill or skill in each.skills]
