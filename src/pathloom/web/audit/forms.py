from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.web.audit.actions import label_of
from pathloom.web.audit.models import Entry
from pathloom.web.ui.api import DateInput

SEARCHED = ("subject", "reason", "actor__name", "actor__username", "person__name", "person__username")


class FilterForm(forms.Form):
    q = forms.CharField(label=_("Company, post, person or reason"), required=False, max_length=200)
    action = forms.ChoiceField(label=_("Decision"), required=False)
    since = forms.DateField(label=pgettext_lazy("first of a range", "From"), required=False, widget=DateInput())
    until = forms.DateField(label=_("To"), required=False, widget=DateInput())

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        taken = Entry.objects.order_by().values_list("action", flat=True).distinct()
        choices = sorted(((key, label_of(key)) for key in taken), key=lambda each: each[1])
        self.fields["action"].choices = [("", _("Any")), *choices]  # type: ignore[attr-defined]

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day is before the first."))

    def entries(self) -> QuerySet[Entry]:
        """Those that hold every word. None, while the filter has an error."""
        if not self.is_valid():
            return Entry.objects.none()
        data = self.cleaned_data
        limits = {"action": data["action"], "at__date__gte": data["since"], "at__date__lte": data["until"]}
        found = Entry.objects.filter(**{name: value for name, value in limits.items() if value})
        for word in data["q"].split():
            found = found.filter(Q(*((f"{name}__icontains", word) for name in SEARCHED), _connector=Q.OR))
        return found.select_related("actor", "person").order_by("-at", "-pk")
