"""The forms about a course's files."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from pathloom.formats.intake import Role
from pathloom.web.studio.models import MAX_SUBJECT

ROLE_NAMES = {
    Role.MATERIAL: _("Material"),
    Role.STANDARDS: _("Standards"),
    Role.KNOWLEDGE: _("Entries or a graph"),
    Role.QUESTIONS: _("Questions"),
}


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.Field):
    """It takes an empty file too, which is then refused in its own row while the others go on."""

    widget = ManyFiles
    default_error_messages = {"required": _("Choose at least one file.")}

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        limits = {"files": settings.DATA_UPLOAD_MAX_NUMBER_FILES, "size": settings.MAX_UPLOAD_BYTES // 1000**2}
        return {
            "data-most-files": limits["files"],
            "data-most-bytes": settings.MAX_UPLOAD_BYTES,
            "data-too-much": _("Add at most %(files)d files and %(size)d MB at a time. A zip counts as one file.")
            % limits,
        }


class FilesForm(forms.Form):
    uploads = FilesField(label=_("Your files"))


class NewCourseForm(FilesForm):
    title = forms.CharField(label=_("Title"), max_length=300)
    subject = forms.CharField(
        label=_("Subject"),
        max_length=MAX_SUBJECT,
        required=False,
        help_text=_("Such as Biology. A file on another subject can be given its own."),
    )


class FileForm(forms.Form):
    role = forms.ChoiceField(choices=list(ROLE_NAMES.items()), required=False)
    subject = forms.CharField(max_length=MAX_SUBJECT, required=False)
    place = forms.IntegerField(min_value=1, max_value=10**6, required=False)
    shares_notes = forms.BooleanField(required=False)
