"""Forms about whole courses."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import courses_of

BUILT_IN = "built-in"


class NewCourseForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=300)

    def __init__(self, *, teacher: User, **options: Any) -> None:
        super().__init__(**options)
        copies = [(course.pk, _("A copy of “%(title)s”") % {"title": course.title}) for course in courses_of(teacher)]
        choices = [("", _("Nothing")), *copies, (BUILT_IN, _("A fresh copy of the built-in course"))]
        self.fields["source"] = forms.ChoiceField(label=_("Start from"), choices=choices, required=False)


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=_("Course archive"),
        max_length=255,
        help_text=_(
            "A .zip or .tar.gz of up to 500 MB: one downloaded from Pathloom, or a course in OATutor's layout."
        ),
        widget=forms.FileInput({"accept": ".zip,.gz,.tgz"}),
    )


class EditorForm(forms.Form):
    username = forms.CharField(label=_("Their username"), max_length=254)
