from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.passback.columns import makes_columns, takes_grades
from pathloom.web.passback.models import Column, Feed, Score, Sends
from pathloom.web.passback.outbox import AFRESH


class SendsForm(forms.Form):
    sends = forms.ChoiceField(
        label=_("What to send"),
        widget=forms.RadioSelect,
        help_text=_("Students see only what is released or returned here. Columns that were sent stay in the LMS."),
    )

    def __init__(self, *, feed: Feed, **options: Any) -> None:
        super().__init__(initial={"sends": feed.sends}, **options)
        self.feed = feed
        can_send = takes_grades(feed.context)
        offered = {Sends.NOTHING: True, Sends.TOTAL: can_send, Sends.PARTS: can_send and makes_columns(feed.context)}
        self.fields["sends"].choices = [(each.value, each.label) for each in Sends if offered[each]]  # type: ignore[attr-defined]

    def save(self, now: datetime) -> None:
        chosen = {"sends": self.cleaned_data["sends"], "columns_url": self.feed.context.columns_url}
        Feed.objects.filter(pk=self.feed.pk).update(**chosen, grades_due=now, grades_tries=0, grades_problem="")
        if self.feed.columns_url != self.feed.context.columns_url:  # another Open edX component, which has no scores
            Score.objects.filter(column__feed=self.feed).update(due=now, **AFRESH)

    def columns_left_behind(self) -> list[str]:
        """The titles of those that were sent under the other choice, and would count beside the new ones."""
        sends, sent = self.cleaned_data["sends"], self.feed.columns.exclude(url="").order_by("pk")
        if sends in (Sends.NOTHING, self.feed.sends):
            return []
        return [each.label for each in sent if (each.item == Column.TOTAL) != (sends == Sends.TOTAL)]
