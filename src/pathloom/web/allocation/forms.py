from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.allocation.board import Board
from pathloom.web.allocation.models import Quota, Round, Seat
from pathloom.web.allocation.rounds import SETTINGS
from pathloom.web.partners.api import EditForm
from pathloom.web.projects.api import Project
from pathloom.web.ui.api import DateInput

MOST_CHOICES = 10
MOST_PLACES = 32_767  # what the column holds
ANYWHERE, LEFT_OUT = "anywhere", "out"


class RoundForm(EditForm):
    choices = forms.IntegerField(
        label=gettext_lazy("Projects that each student ranks"), min_value=1, max_value=MOST_CHOICES
    )

    class Meta:
        model = Round
        fields = SETTINGS
        widgets = {"closes": DateInput(), "overflow": forms.RadioSelect, "skill_weight": forms.RadioSelect}
        help_texts = {
            "overflow": gettext_lazy("Either way, it happens to as few students as can be."),
        }

    def __init__(
        self, *, projects: Sequence[Project], quotas: Mapping[int, Quota], today: date, **options: Any
    ) -> None:
        self.projects, self.today, self.saved_quotas = projects, today, quotas
        super().__init__(**options)
        for project in projects:
            quota, named = quotas.get(project.pk), {"title": project.title}
            self.fields[f"use-{project.pk}"] = forms.BooleanField(required=False, initial=bool(quota))
            for name, lowest, initial, label in (
                ("least", 0, quota.least if quota else 0, _("At least, on %(title)s")),
                ("most", 1, quota.most if quota else project.capacity.left, _("At most, on %(title)s")),
            ):
                self.fields[f"{name}-{project.pk}"] = forms.IntegerField(
                    required=False,
                    min_value=lowest,
                    max_value=MOST_PLACES,
                    initial=initial,
                    widget=forms.NumberInput({"aria-label": label % named}),
                )

    def stored(self) -> list[Any]:
        return [*super().stored(), *sorted((pk, each.least, each.most) for pk, each in self.saved_quotas.items())]

    @property
    def settings(self) -> list[forms.BoundField]:
        return [self[name] for name in SETTINGS]

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return [(each, *(self[f"{name}-{each.pk}"] for name in ("use", "least", "most"))) for each in self.projects]

    def clean_closes(self) -> date:
        day: date = self.cleaned_data["closes"]
        if self.instance.pk is None and day < self.today:
            raise forms.ValidationError(_("That day has passed."))
        return day

    def clean(self) -> None:
        super().clean()
        self.quotas, data = [], self.cleaned_data
        for project in (each for each in self.projects if data.get(f"use-{each.pk}")):
            least, most = data.get(f"least-{project.pk}") or 0, data.get(f"most-{project.pk}") or project.places
            if least > (room := min(most, project.capacity.left)):
                self.add_error(f"least-{project.pk}", _("There is room for only %(room)d.") % {"room": room})
            self.quotas.append(Quota(project=project, least=least, most=most))


class RankingForm(forms.Form):
    whole_profile = forms.BooleanField(
        label=gettext_lazy("Use my whole profile to find me a team that needs my skills"),
        help_text=gettext_lazy(
            "Your teacher can then tell which of the projects' skills you have shown. Otherwise only your practice in "
            "this class counts, and what you share with your teachers."
        ),
        required=False,
    )

    def __init__(self, *, round_: Round, projects: Sequence[Project], seat: Seat | None, **options: Any) -> None:
        super().__init__(**options)
        offered = [("", _("Choose a project")), *((each.pk, _named(each)) for each in projects)]
        self.places = [f"choice-{place}" for place in range(1, min(round_.choices, len(projects)) + 1)]
        for place, name in enumerate(self.places, start=1):
            self.fields[name] = forms.TypedChoiceField(
                label=_("Choice %(place)d") % {"place": place},
                choices=offered,
                coerce=int,
                error_messages={"invalid_choice": _("That project is no longer on offer. Choose another.")},
            )
        if seat:
            self.initial = dict(zip(self.places, seat.ranking, strict=False), whole_profile=seat.whole_profile)
        if not round_.skill_weight:
            del self.fields["whole_profile"]
        self.order_fields(self.places)

    @property
    def ranking(self) -> list[int]:
        return [self.cleaned_data[name] for name in self.places]


class MoveForm(forms.Form):
    project = forms.ChoiceField(label=gettext_lazy("Project"), widget=forms.RadioSelect)
    team = forms.IntegerField(
        label=gettext_lazy("Team number (optional)"),
        help_text=gettext_lazy("Left empty, a team with room is found. A new run keeps the project, but not the team."),
        required=False,
        min_value=1,
        max_value=MOST_PLACES,
    )

    def __init__(self, *, board: Board, seat: Seat, **options: Any) -> None:
        super().__init__(**options)
        ranks = {pk: rank for rank, pk in enumerate(seat.ranking, start=1)}
        choices = []
        for pk, group in sorted(board.groups.items(), key=lambda each: ranks.get(each[0], MOST_CHOICES + 1)):
            if group.on_offer:
                text = _("%(title)s: %(count)d of %(room)d places")
                if pk in ranks:
                    text = _("Choice %(rank)d, %(title)s: %(count)d of %(room)d places")
                figures = {"rank": ranks.get(pk), "count": len(group.seats), "room": group.room}
                choices.append((str(pk), text % {"title": group.project.title, **figures}))
        choices += [(ANYWHERE, _("Wherever the next run finds best")), (LEFT_OUT, _("Leave out of this round"))]
        self.fields["project"].choices = choices  # type: ignore[attr-defined]
        self.initial = {"project": LEFT_OUT if seat.left_out else seat.project_id or ANYWHERE}


def _named(project: Project) -> str:
    return f"{project.title} ({project.owner_name})"
