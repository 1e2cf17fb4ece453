"""How forms look, and the steps that every form's view shares."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest

from pathloom.errors import InputError

AnyForm = TypeVar("AnyForm", bound=forms.BaseForm)


class Renderer(TemplatesSetting):
    form_template_name = "ui/form.html"
    field_template_name = "ui/field.html"


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d", attrs={"min": "2000-01-01", "max": "2100-01-01"})


class DateTimeInput(forms.DateTimeInput):
    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")


class Prose(forms.CharField):
    """A browser counts a line's end as one character and sends it as two."""

    widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


def bind(form: type[AnyForm], request: HttpRequest, **options: Any) -> AnyForm:
    """The form, holding what was posted, if anything was."""
    if request.method == "POST":
        return form(data=request.POST, files=request.FILES, **options)
    return form(**options)


@contextmanager
def input_errors(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Show an InputError on the form, which keeps what was typed."""
    try:
        yield
    except InputError as error:
        form.add_error(field, str(error))


@contextmanager
def flashed_errors(request: HttpRequest) -> Iterator[None]:
    """Show an InputError at the top of the next page. For a button, where there is nothing typed to keep."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))


@contextmanager
def saved_upload(upload: UploadedFile) -> Iterator[Path]:
    """The upload as a temporary file, for the readers. Pass them `name=upload.name`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        with path.open("wb") as file:
            shutil.copyfileobj(upload, file)
        yield path
