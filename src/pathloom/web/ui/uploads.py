"""A file that a student hands in."""

from typing import Any

from django import forms
from django.db.models.fields.files import FieldFile
from django.http import FileResponse, Http404
from django.utils.translation import gettext as _

from pathloom.web.storage.api import Stored

MAX_FILE_BYTES = 20 * 1000**2


def too_large() -> str:
    return _("That file is too large. The limit is %(size)d MB.") % {"size": MAX_FILE_BYTES // 1000**2}


def state_limit(field: forms.Field) -> None:
    field.help_text = _("One file of any type, up to %(size)d MB.") % {"size": MAX_FILE_BYTES // 1000**2}
    field.widget.attrs |= {"data-limit": MAX_FILE_BYTES, "data-too-large": too_large()}


def printable_name(name: str) -> str:
    return "".join(filter(str.isprintable, name))[-200:] or "file"


def forget_file(name: str | None) -> None:
    if name:
        Stored(name).forget()


def delete_file(instance: Any, **_signal: Any) -> None:
    """For `post_delete` of a model with a `file`."""
    forget_file(instance.file.name)


def send_upload(file: FieldFile, name: str) -> FileResponse:
    """Always a download of no particular type, so that an upload never runs as a page."""
    try:
        opened = file.open("rb")
    except FileNotFoundError:
        raise Http404 from None
    return FileResponse(opened, as_attachment=True, filename=name, content_type="application/octet-stream")
