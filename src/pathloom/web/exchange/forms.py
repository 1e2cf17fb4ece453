from datetime import UTC, date, datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import time_zones
from pathloom.web.exchange.models import MOST, Category, Need, Offer
from pathloom.web.partners.api import PostForm
from pathloom.web.ui.api import DateInput, DateTimeInput, Prose


def _day(label: Any) -> forms.DateField:
    limits = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2100, 1, 1))]
    return forms.DateField(label=label, widget=DateInput(), validators=limits)


def _moment(label: Any) -> forms.DateTimeField:
    first, last = (datetime(year, 1, 1, tzinfo=UTC) for year in (2000, 2101))
    wrong = _("Check the year.")
    limits = [MinValueValidator(first, wrong), MaxValueValidator(last, wrong)]
    return forms.DateTimeField(label=label, widget=DateTimeInput(), validators=limits)


def _amount(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=1, max_value=MOST, initial=1)


def _message(label: Any, help_text: Any = "") -> Prose:
    return Prose(label=label, help_text=help_text, max_length=1000, required=False, widget=forms.Textarea({"rows": 3}))


class ListingForm(PostForm):
    skills_required = False

    category = forms.ChoiceField(label=_("Kind"), choices=[("", _("Choose…")), *Category.choices])
    first_day = _day(_("First day"))
    last_day = _day(_("Last day"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.fields["text"].widget.attrs["rows"] = 5
        if not self.is_bound and not self.initial.get("time_zone"):
            self.initial["time_zone"] = "UTC"
            self.fields["time_zone"].widget.attrs["data-guess-time-zone"] = True
        if self.instance.pk and self.instance.bookings.exists():
            self.fields["category"].disabled = True
            self.fields["category"].help_text = gettext("It has had bookings, so its kind is fixed.")


class OfferForm(ListingForm):
    capacity = _amount(_("Capacity"), _("How many machines, seats or people there are to book at one time."))
    exclusive = forms.BooleanField(
        label=_("One booking at a time"),
        help_text=_("Untick this to let several bookings share the capacity."),
        required=False,
    )

    class Meta:
        model = Offer
        fields = [
            *("category", "title", "text", "skills", "place"),
            *("first_day", "last_day", "time_zone", "capacity", "exclusive"),
        ]
        field_classes = {"text": Prose}


class NeedForm(ListingForm):
    quantity = _amount(_("How many"), _("The need is met when confirmed bookings add up to this."))

    class Meta:
        model = Need
        fields = ["category", "title", "text", "skills", "first_day", "last_day", "time_zone", "quantity"]
        field_classes = {"text": Prose}


class BookingForm(forms.Form):
    """Validate and show it in the offer's time zone."""

    starts = _moment(pgettext_lazy("first of a range", "From"))
    ends = _moment(_("Until"))
    quantity = _amount(_("How many"))
    need: Any = forms.ModelChoiceField(None, label=_("For your need"), required=False, empty_label=_("None"))
    note = _message(_("Message"), _("Say what it is for. Leave out students' names."))

    def __init__(self, *, offer: Offer, needs: QuerySet[Need], **options: Any) -> None:
        super().__init__(**options)
        choice: Any = self.fields["need"]
        choice.queryset, choice.label_from_instance = needs, lambda need: need.title
        choice.error_messages["invalid_choice"] = gettext("That need is no longer open.")
        if not needs and not self["need"].value():
            choice.widget = forms.HiddenInput()
        if offer.capacity == 1 and str(self["quantity"].value()) == "1":
            self.fields["quantity"].widget = forms.HiddenInput()
        for name in ("starts", "ends"):
            self.fields[name].widget.attrs["min"] = f"{offer.first_day}T00:00"


class AnswerForm(forms.Form):
    action = forms.ChoiceField(choices=[("confirm", ""), ("decline", ""), ("cancel", "")])
    reply = _message(_("Message (optional)"), _("The other side will read it."))
