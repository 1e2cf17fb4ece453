from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.accounts.api import User
from pathloom.web.profiles.own import OwnActivity, own_of, set_activities, set_ratings, set_topics
from pathloom.web.profiles.showing import RATINGS, nearest_rating

MOST_ACTIVITIES = 50


class OwnForm(forms.Form):
    topics = forms.CharField(label=_("Subjects that interest you"), max_length=300, required=False)

    def __init__(self, *, user: User, **options: Any) -> None:
        own = own_of(user)
        super().__init__(initial={"topics": own.topics}, **options)
        self.user = user
        self.listed: list[dict[str, str]] = [*own.activities, {}][:MOST_ACTIVITIES]
        for row, activity in enumerate(self.listed):
            for name, label in (("title", _("Activity")), ("role", _("Your role")), ("when", _("When"))):
                self.fields[f"{name}{row}"] = forms.CharField(
                    label=label, max_length=200, required=False, initial=activity.get(name)
                )
        for key, skill in SKILLS.items():
            self.fields[key] = forms.TypedChoiceField(
                label=skill.label,
                choices=[("", "–"), *RATINGS.items()],
                coerce=float,
                empty_value=None,
                required=False,
                initial=nearest_rating(own.ratings[key]) if key in own.ratings else None,
            )

    def activities(self) -> list[list[forms.BoundField]]:
        return [[self[f"{name}{row}"] for name in ("title", "role", "when")] for row in range(len(self.listed))]

    def ratings(self) -> list[tuple[Any, list[forms.BoundField]]]:
        groups = {"skill": _("Skills"), "knowledge": _("Fields of knowledge")}
        ordered = sorted(SKILLS.values(), key=lambda each: each.label)
        return [(title, [self[each.id] for each in ordered if each.kind == kind]) for kind, title in groups.items()]

    @transaction.atomic
    def save(self) -> None:
        data = self.cleaned_data
        set_topics(self.user, data["topics"])
        set_ratings(self.user, {key: data[key] for key in self.changed_data if key in SKILLS})
        typed = (OwnActivity(*(data[each.name] for each in row)) for row in self.activities())
        set_activities(self.user, [each for each in typed if each.title])


class CorrectionForm(forms.Form):
    text = forms.CharField(
        label=_("What is wrong, and what should it say?"), max_length=1000, widget=forms.Textarea(attrs={"rows": 4})
    )
