"""The forms of a rubric, of handing work in, and of marking it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from pathloom.web.assessments.models import Criterion, Submission, Work
from pathloom.web.assessments.submissions import MAX_TEXT_LENGTH
from pathloom.web.courses.api import Content, Reader
from pathloom.web.ui.api import state_limit

MAX_LEVELS = 6
MAX_POINTS = 1000


class TypedText(forms.CharField):
    """Browsers count a line break as one character, and send it as two."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class CriterionForm(forms.Form):
    title = forms.CharField(label=_("What is judged"), max_length=200)
    points = forms.FloatField(
        label=_("Points"),
        required=False,
        min_value=0,
        max_value=MAX_POINTS,
        help_text=_("Markers give any number up to this. With levels, the best level sets the points."),
    )
    concepts = forms.MultipleChoiceField(required=False)

    def __init__(
        self, *, content: Content, reader: Reader, editing: Criterion | None, fixed: bool, **options: Any
    ) -> None:
        super().__init__(**options)
        self.content, self.reader, self.fixed = content, reader, fixed
        levels = editing.levels if editing else []
        if editing:
            self.initial = {"title": editing.title, "points": f"{editing.points:g}", "concepts": editing.concepts}
        keys = [*content.index, *(editing.concepts if editing else ())]
        self.fields["concepts"].choices = [(key, key) for key in keys]  # type: ignore[attr-defined]
        self.fields["concepts"].disabled = self.fields["points"].disabled = fixed
        self.places = range(len(levels) if fixed else max(MAX_LEVELS, len(levels)))
        for place in self.places:
            label = {"number": place + 1}
            self.fields[f"points{place}"] = forms.FloatField(
                label=_("Points for level %(number)d") % label,
                required=False,
                min_value=0,
                max_value=MAX_POINTS,
                disabled=fixed,
            )
            self.fields[f"level{place}"] = forms.CharField(
                label=_("What level %(number)d looks like") % label, required=False, max_length=300
            )
        for place, (points, description) in enumerate(levels):
            self.initial.update({f"points{place}": f"{points:g}", f"level{place}": description})

    def clean(self) -> dict[str, Any]:
        data, levels = self.cleaned_data, []
        for place in self.places:
            points, description = data.pop(f"points{place}", None), data.pop(f"level{place}", "")
            if points is not None and description:
                levels.append((points, description))
            elif (points is not None or description) and not self.has_error(f"points{place}"):
                self.add_error(f"level{place}", _("A level needs both its points and a description."))
        return {**data, "levels": levels}

    def levels(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"points{place}"], self[f"level{place}"]) for place in self.places]

    def has_levels(self) -> bool:
        return any(field.value() for level in self.levels() for field in level)

    def units(self) -> Iterator[dict[str, Any]]:
        picked, plain = set(self["concepts"].value() or ()), self.reader.plain
        for unit in self.content.units:
            rows = [(c.key, plain(c.title), c.key in picked) for c in self.content.concepts_by_unit[unit.key]]
            yield {"title": plain(unit.title), "concepts": rows, "open": any(row[2] for row in rows)}


class SubmissionForm(forms.Form):
    text = TypedText(label=_("Your text"), required=False, max_length=MAX_TEXT_LENGTH, widget=forms.Textarea)
    file = forms.FileField(label=_("A file"), required=False)
    remove_file = forms.BooleanField(required=False)

    def __init__(self, *, work: Work, submission: Submission | None, **options: Any) -> None:
        super().__init__(initial={"text": submission.text if submission else ""}, **options)
        file = self.fields["file"]
        state_limit(file)
        if submission and submission.file:
            file.label = _("Replace your file")
            self.fields["remove_file"].label = _("Remove “%(name)s”") % {"name": submission.file_name}
        if not (submission and submission.file and work.takes_text):
            del self.fields["remove_file"]
        if not work.takes_file:
            del self.fields["file"]
        if not work.takes_text:
            del self.fields["text"]


class MarkingForm(forms.Form):
    comment = TypedText(
        label=_("Comment for the student"), required=False, max_length=10_000, widget=forms.Textarea({"rows": 4})
    )
    give_back = forms.BooleanField(
        label=_("Return it now"), required=False, help_text=_("Or leave this, and return everybody's together.")
    )
    seen = forms.IntegerField()

    def __init__(self, *, criteria: Sequence[Criterion], **options: Any) -> None:
        super().__init__(**options)
        self.criteria = criteria
        for criterion in criteria:
            field: forms.Field
            if criterion.levels:
                choices = [
                    (repr(float(points)), format_html("<b>{}</b><span>{}</span>", f"{points:g}", description))
                    for points, description in criterion.levels
                ]
                field = forms.TypedChoiceField(choices=choices, coerce=float, widget=forms.RadioSelect)
            else:
                out_of = _("Out of %(points)g.") % {"points": criterion.points}
                field = forms.FloatField(min_value=0, max_value=criterion.points, help_text=out_of)
            field.label = criterion.title
            self.fields[f"criterion{criterion.pk}"] = field

    def marks(self) -> list[forms.BoundField]:
        return [self[f"criterion{criterion.pk}"] for criterion in self.criteria]

    def points(self) -> dict[int, float]:
        return {criterion.pk: self.cleaned_data[f"criterion{criterion.pk}"] for criterion in self.criteria}
