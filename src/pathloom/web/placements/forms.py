from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import uuid4

from django import forms
from django.core.validators import MaxValueValidator, URLValidator
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.accounts.api import User
from pathloom.web.partners.api import EditForm
from pathloom.web.placements.agreements import TERMS
from pathloom.web.placements.models import Agreement, Milestone, Verdict
from pathloom.web.placements.rubric import LEVELS, MARKS, SATISFACTION, SKILL_LEVELS, rubric_of
from pathloom.web.ui.api import DateInput, Prose, state_limit

MOST_HOURS = 60  # a week


def words(label: Any, help_text: Any = "", *, required: bool = True, most: int = 2000) -> Prose:
    widget = forms.Textarea({"rows": 3})
    return Prose(label=label, help_text=help_text, required=required, max_length=most, widget=widget)


def _not_past(form: forms.BaseForm, name: str) -> date:
    """A mistyped year would make the work overdue at once. A day that she leaves as it was may have passed."""
    day: date = form.cleaned_data[name]
    if name in form.changed_data and day < timezone.localdate():
        raise forms.ValidationError(gettext("That day has passed."))
    return day


class AmendmentForm(forms.ModelForm):
    after = forms.IntegerField(min_value=1, widget=forms.HiddenInput)

    class Meta:
        model = Agreement
        fields = [*TERMS, "note"]
        field_classes = {"brief": Prose, "terms": Prose}
        widgets = {
            "brief": forms.Textarea({"rows": 8}),
            "terms": forms.Textarea({"rows": 5}),
            "starts": DateInput(),
            "ends": DateInput(),
        }

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.fields["hours"].validators.append(MaxValueValidator(max(MOST_HOURS, self.initial.get("hours") or 0)))

    def clean_ends(self) -> date:
        return _not_past(self, "ends")


class MilestoneForm(EditForm):
    class Meta:
        model = Milestone
        fields = ["title", "due", "details"]
        field_classes = {"details": Prose}
        widgets = {"due": DateInput(), "details": forms.Textarea({"rows": 4})}

    def clean_due(self) -> date:
        return _not_past(self, "due")


class HandInForm(forms.Form):
    file = forms.FileField(label=_("File"), required=False)
    link = forms.URLField(
        label=_("Link"),
        help_text=_("Instead of a file, or beside it: a shared folder, a repository, a video."),
        required=False,
        max_length=500,
        assume_scheme="https",
        widget=forms.TextInput({"inputmode": "url"}),  # a browser's own check would refuse one with no "https://"
    )
    note = words(_("Note (optional)"), required=False)
    token = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        state_limit(self.fields["file"])
        self.fields["link"].validators[0] = URLValidator(["http", "https"])


class ReviewForm(forms.Form):
    version = forms.IntegerField(min_value=1)
    verdict = forms.ChoiceField(choices=Verdict)
    reply = words(_("Reply to the students"), _("Needed if you ask for changes."), required=False, most=4000)


class CommentForm(forms.Form):
    text = words(_("Your comment"), most=4000)


class LeavingForm(forms.Form):
    reason = words(_("Reason (optional)"), _("The supervisor and staff read it. The company does not."), required=False)


class RemovalForm(forms.Form):
    reason = words(_("Reason"), _("The student, the supervisor and staff read it. The company does not."))


class CancelForm(forms.Form):
    reason = words(_("Reason"), _("The students, the company and the university read it."))
    at_fault = forms.BooleanField(label=_("It is cancelled because of the students' conduct"), required=False)


class SupervisorForm(forms.Form):
    teacher = forms.ModelChoiceField(
        User.objects.filter(is_teacher=True, is_active=True), label=_("Supervisor"), empty_label=_("Choose a teacher")
    )


class DisputeForm(forms.Form):
    reason = words(_("What is wrong with it?"), _("The university reads this. The company is never told."))


class RulingForm(forms.Form):
    decision = forms.ChoiceField(choices=[("uphold", ""), ("set_aside", "")])
    reason = words(_("Reason for your decision"), _("The student reads it."))


class FeedbackForm(forms.Form):
    def __init__(self, *, by_company: bool, skills: Sequence[str], **options: Any) -> None:
        super().__init__(**options)
        self.criteria = rubric_of(by_company=by_company)
        self.skills = [skill for skill in skills if skill in SKILLS] if by_company else []
        for key, label in self.criteria.items():
            self.fields[key] = _mark(label, LEVELS[key])
        for skill in self.skills:
            choices = [("", gettext("I did not see it used")), *zip(MARKS, SKILL_LEVELS, strict=True)]
            self.fields[skill] = forms.TypedChoiceField(
                label=SKILLS[skill].label, choices=choices, coerce=int, required=False
            )
        self.fields["satisfaction"] = _mark(gettext("How satisfied are you overall?"), SATISFACTION)
        self.fields["comment"] = words(gettext("Comment (optional)"), required=False, most=4000)

    def criterion_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in self.criteria]

    def skill_fields(self) -> list[forms.BoundField]:
        return [self[skill] for skill in self.skills]

    def marks_for(self, keys: Any) -> dict[str, int]:
        return {key: self.cleaned_data[key] for key in keys if self.cleaned_data[key]}


def _mark(label: Any, levels: Sequence[Any]) -> forms.TypedChoiceField:
    choices = list(zip(MARKS, levels, strict=True))
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, widget=forms.RadioSelect)
