from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.applications.deciding import LONGEST_OFFER
from pathloom.web.applications.faces import skills_in_words
from pathloom.web.applications.supervising import listed_teachers
from pathloom.web.ui.api import DateInput, Prose

USUAL_OFFER = 7  # days


class Paragraphs(Prose):
    def __init__(self, label: Any, most: int, rows: int = 4, help_text: Any = "") -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, max_length=most, required=False, widget=widget, help_text=help_text)


class CardForm(forms.Form):
    """Its fields are those of `Choices`."""

    headline = forms.CharField(
        label=_("Headline (optional)"),
        max_length=120,
        required=False,
        help_text=_("For example: second-year design student, keen on transport."),
    )
    about = Paragraphs(_("About you (optional)"), 1500)
    contact = forms.EmailField(
        label=_("Email (optional)"),
        max_length=254,
        required=False,
        help_text=_("Only the companies that you apply to see it."),
    )
    skills = forms.MultipleChoiceField(
        label=_("Skills to show"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("They come from your practice and from work that you have done, never from your grades."),
    )
    projects = forms.TypedMultipleChoiceField(
        label=_("Finished projects to show"), required=False, coerce=int, widget=forms.CheckboxSelectMultiple
    )
    findable = forms.BooleanField(
        label=_("Let companies find my card and invite me"),
        required=False,
        help_text=_("Otherwise a company sees it only when you apply."),
    )
    named = forms.BooleanField(
        label=_("Show my name in their searches"), required=False, help_text=_("Otherwise you are “A student” there.")
    )

    def __init__(self, shown: dict[str, float], finished: dict[int, str], **options: Any) -> None:
        super().__init__(**options)
        skills = [(skill, f"{SKILLS[skill].label}: {words}") for skill, words in skills_in_words(shown)]
        for name, choices in (("skills", skills), ("projects", list(finished.items()))):
            self.fields[name].choices = choices  # type: ignore[attr-defined]
            if not choices:
                del self.fields[name]


class MessageForm(forms.Form):
    message = Paragraphs(_("Why this project? (optional)"), 1500, 5, _("The company reads it beside your card."))


class MateForm(forms.Form):
    mate = forms.CharField(label=_("A classmate's full name or username"), max_length=254)


class DecisionForm(forms.Form):
    message = Paragraphs(_("Message to the applicants (optional)"), 1500, 3)
    answer_by = forms.DateField(label=_("Last day to answer an offer"), required=False, widget=DateInput())

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        today = timezone.localdate()
        self.fields["answer_by"].initial = self.usual_day = today + timedelta(days=USUAL_OFFER)
        self.fields["answer_by"].widget.attrs.update(
            min=(today + timedelta(days=1)).isoformat(), max=(today + timedelta(days=LONGEST_OFFER)).isoformat()
        )


class NoteForm(forms.Form):
    note = Paragraphs(_("Your note"), 2000, 3, _("Only those who manage this project read it."))


class SearchForm(forms.Form):
    skill = forms.ChoiceField(label=_("Has the skill"), required=False)

    def __init__(self, asked: list[str], **options: Any) -> None:
        super().__init__(**options)
        others = sorted(set(SKILLS) - set(asked), key=lambda skill: SKILLS[skill].label)
        choices = [(skill, SKILLS[skill].label) for skill in [*asked, *others] if skill in SKILLS]
        self.fields["skill"].choices = [("", _("Any skill")), *choices]  # type: ignore[attr-defined]


class TeacherForm(forms.Form):
    teacher = forms.ModelChoiceField(listed_teachers(), label=_("Teacher"), empty_label=_("Choose a teacher"))
    message = Paragraphs(_("Message (optional)"), 1000, 3)
