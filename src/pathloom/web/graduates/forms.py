from datetime import datetime, time
from typing import Any

from django import forms
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import tidy_username
from pathloom.web.graduates.follow_ups import graduates
from pathloom.web.registry.api import Student
from pathloom.web.ui.api import DateInput


class FollowUpForm(forms.Form):
    cohort = forms.ChoiceField()
    closes = forms.DateField(label=_("Last day"), widget=DateInput(), help_text=_("The links expire when it ends."))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        sizes = graduates().values_list("cohort").annotate(size=Count("pk")).order_by("-cohort")
        self.cohorts = [(name, f"{name or _('No cohort')} ({size})") for name, size in sizes]
        self.fields["cohort"] = forms.ChoiceField(label=_("Cohort"), choices=self.cohorts, required=False)

    def clean_closes(self) -> datetime:
        return timezone.make_aware(datetime.combine(self.cleaned_data["closes"], time(23, 59, 59)))


class EraseForm(forms.Form):
    student = forms.CharField(label=_("Student number"), max_length=150)

    def clean_student(self) -> Student:
        if student := Student.objects.filter(number=tidy_username(self.cleaned_data["student"])).first():
            return student
        raise forms.ValidationError(_("No student has this number."))
