from collections.abc import Sequence
from datetime import datetime, time
from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.engine.themes.grouping import Mix
from pathloom.web.groupwork.models import Group, Option, Post
from pathloom.web.groupwork.wording import GOALS, WISHES
from pathloom.web.themes.api import SavedTheme
from pathloom.web.ui.api import DateInput, state_limit


def _text(label: Any, *, most: int = 2000, rows: int = 2, required: bool = False) -> forms.CharField:
    return forms.CharField(label=label, max_length=most, required=required, widget=forms.Textarea({"rows": rows}))


class DueField(forms.DateField):
    """The end of a day, by the class's clock."""

    def __init__(self) -> None:
        super().__init__(label=_("Due on"), widget=DateInput())

    def clean(self, value: Any) -> datetime:
        day = super().clean(value)
        if not 2000 <= day.year <= 2100:
            raise forms.ValidationError(_("Check the year."))
        if day < timezone.localdate() and day != self.initial:
            raise forms.ValidationError(_("This day has passed."))
        return timezone.make_aware(datetime.combine(day, time(23, 59, 59)))


class OnceForm(forms.Form):
    token = forms.CharField(widget=forms.HiddenInput, max_length=32, initial=lambda: uuid4().hex)


class WaysForm(forms.Form):
    ways = forms.MultipleChoiceField(
        label=_("How do you like to work?"),
        help_text=_("Choose any. Your teachers see this, and use it to form groups and choose their projects."),
        choices=list(WISHES.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class ThemesForm(forms.Form):
    def __init__(self, saved: Sequence[SavedTheme], **options: Any) -> None:
        super().__init__(**options)
        self.saved = {str(each.pk): each.theme for each in saved}
        self.fields["themes"] = forms.MultipleChoiceField(
            label=_("Your saved themes"),
            help_text=_("Choose several, and each group can have the one that suits it."),
            choices=[(pk, theme.title) for pk, theme in self.saved.items()],
            widget=forms.CheckboxSelectMultiple,
        )

    def clean_themes(self) -> list[Any]:
        return [self.saved[pk] for pk in self.cleaned_data["themes"]]


class StartForm(OnceForm, ThemesForm):
    title = forms.CharField(
        label=_("Title"), help_text=_("The first theme's, if you leave this empty."), max_length=150, required=False
    )


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=150)


class FormingForm(forms.Form):
    size = forms.IntegerField(label=_("Students in a group"), min_value=2, max_value=30)
    mix = forms.TypedChoiceField(
        label=_("Mastery within a group"),
        coerce=Mix,
        choices=[
            (Mix.MIXED, _("Mixed, so that students can help each other")),
            (Mix.SIMILAR, _("Similar, so that each group can go at its own pace")),
        ],
        widget=forms.RadioSelect,
    )
    by_section = forms.BooleanField(label=_("Keep each group within one section"), required=False)


class DueForm(forms.Form):
    due = DueField()


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name of the group"), max_length=60)


class CommentForm(OnceForm):
    text = _text(_("Comment to the group"), most=5000, required=True)


class ChangeForm(forms.Form):
    """A change to a group's path, as it stood when the page was opened."""

    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**30)
    note = _text(_("Note to the group"))

    def __init__(self, group: Group, **options: Any) -> None:
        super().__init__(**options)
        self.fields["revision"].initial = group.revision
        self.fields["note"] = self.fields.pop("note")


class AssignForm(ChangeForm):
    option = forms.TypedChoiceField(coerce=int)
    goal = forms.ChoiceField(label=_("Goal of its path"), choices=list(GOALS.items()))
    due = DueField()

    def __init__(self, group: Group, ranked: Sequence[Option], **options: Any) -> None:
        super().__init__(group, **options)
        self.fields["option"].choices = [(each.pk, "") for each in ranked]  # type: ignore[attr-defined]
        self.fields["option"].initial = group.option_id or ranked[0].pk
        self.fields["goal"].initial = group.goal
        self.fields["due"].initial = group.due and timezone.localdate(group.due)


class StepForm(ChangeForm):
    title = forms.CharField(label=_("Title of the step"), max_length=120)
    activity = _text(_("What students do"), required=True)
    topic = forms.ChoiceField(
        label=_("Concept"), help_text=_("The step gets its lesson, resources and practice."), required=False
    )
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=6000, initial=30)
    before = forms.ChoiceField(label=_("Place"), required=False)

    def __init__(self, group: Group, **options: Any) -> None:
        super().__init__(group, **options)
        concepts = group.option.theme.concepts if group.option else ()
        places = [(each.key, _("Before “%(step)s”") % {"step": each.title}) for each in group.path]
        self.fields["topic"].choices = [("", _("None")), *((c.id, c.name) for c in concepts)]  # type: ignore[attr-defined]
        self.fields["before"].choices = [*places, ("", _("At the end"))]  # type: ignore[attr-defined]


class SkipForm(ChangeForm):
    step = forms.ChoiceField(label=_("Step"))

    def __init__(self, group: Group, **options: Any) -> None:
        super().__init__(group, **options)
        self.fields["step"].choices = [  # type: ignore[attr-defined]
            (each.key, (_("Bring back “%(step)s”") if each.skipped else _("Skip “%(step)s”")) % {"step": each.title})
            for each in group.stops
        ]


class StepKeyForm(forms.Form):
    step = forms.CharField(max_length=40)


class MarkForm(StepKeyForm):
    status = forms.ChoiceField(choices=[(each, each) for each in ("done", "stuck", "open")])
    note = _text(_("Your note"))


class ProductForm(OnceForm):
    text = _text(_("What your group made and found"), most=20_000, rows=6)
    link = forms.URLField(
        label=_("Link to slides, a video or files"), max_length=500, required=False, assume_scheme="https"
    )
    file = forms.FileField(label=_("A file"), required=False)
    remove_file = forms.BooleanField(required=False)

    def __init__(self, last: Post | None, **options: Any) -> None:
        super().__init__(initial={"text": last.text, "link": last.link} if last else {}, **options)
        state_limit(self.fields["file"])
        if last and last.file:
            self.fields["file"].label = _("Replace your file")
            self.fields["remove_file"].label = _("Remove “%(name)s”") % {"name": last.file_name}
        else:
            del self.fields["remove_file"]
