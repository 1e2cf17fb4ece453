from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.translation import reader_language
from pathloom.web.courses.api import Content
from pathloom.web.demand.suggesting import MOST_CONCEPTS
from pathloom.web.ui.api import Prose


def _by_unit(content: Content) -> list[tuple[str, list[tuple[str, str]]]]:
    units = (
        (unit.title.in_language(reader_language()), content.concepts_by_unit.get(unit.key, ()))
        for unit in content.units
    )
    return [
        (title, [(each.key, each.title.in_language(reader_language())) for each in concepts])
        for title, concepts in units
        if concepts
    ]


class CommentForm(forms.Form):
    concept = forms.ChoiceField(label=_("Concept"))
    text = Prose(
        label=_("Your comment"),
        help_text=_("How is it used in your work? What do newcomers get wrong, or what is out of date?"),
        max_length=2000,
        widget=forms.Textarea({"rows": 6}),
    )

    def __init__(self, content: Content, **options: Any) -> None:
        super().__init__(**options)
        self.fields["concept"].choices = [("", gettext("Choose a concept")), *_by_unit(content)]  # type: ignore[attr-defined]


class CaseForm(forms.Form):
    """Shown by "demand/case_fields.html"."""

    title = forms.CharField(label=_("Title"), max_length=160)
    text = Prose(
        label=_("The case"),
        help_text=_("The situation, the figures and the decision to be made, as plain text. Students may read it."),
        max_length=8000,
        widget=forms.Textarea({"rows": 12}),
    )
    concepts = forms.MultipleChoiceField(
        label=_("Concepts that it shows"), error_messages={"required": _("Choose at least one concept.")}
    )

    def __init__(self, content: Content, **options: Any) -> None:
        super().__init__(**options)
        self.units = _by_unit(content)
        self.fields["concepts"].choices = self.units  # type: ignore[attr-defined]

    def clean_concepts(self) -> list[str]:
        keys = list(dict.fromkeys(self.cleaned_data["concepts"]))
        if len(keys) > MOST_CONCEPTS:
            raise forms.ValidationError(gettext("Choose at most %(most)d concepts.") % {"most": MOST_CONCEPTS})
        return keys

    def groups(self) -> list[dict[str, Any]]:
        chosen = set(self["concepts"].value() or ())
        return [
            {
                "title": title,
                "concepts": [(key, name, key in chosen) for key, name in concepts],
                "is_open": len(self.units) == 1 or any(key in chosen for key, _name in concepts),
            }
            for title, concepts in self.units
        ]


class ReplyForm(forms.Form):
    reply = Prose(
        label=_("Reply to the company (optional)"), max_length=2000, required=False, widget=forms.Textarea({"rows": 3})
    )
