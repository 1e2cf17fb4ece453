"""A form that saves only what she changed, so that two tabs' changes to different fields both hold."""

import re
from hashlib import blake2s
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _


class MergingForm(forms.Form):
    """`build` adds the fields, each with what stands saved as its `initial`.

    The page carries a digest of what each field first showed. A field that she left alone takes what stands now. One
    that was changed both here and elsewhere is refused once; sent again, it overwrites knowingly.
    """

    use_required_attribute = False
    data: Any

    def __init__(self, data: QueryDict | None = None, *, merges: bool = True) -> None:
        super().__init__(data.copy() if data is not None else None)
        self.clashes: list[str] = []
        self.build()
        stands = {name: _digest(field.initial) for name, field in self.fields.items()}
        if self.is_bound and merges:
            self._merge(dict(parse_qsl(self.data.get("seen", ""))), stands)
        seen = urlencode(stands) if merges else ""
        self.fields["seen"] = forms.CharField(widget=forms.HiddenInput, required=False, initial=seen)
        if self.is_bound:
            self.data["seen"] = seen

    def build(self) -> None:
        raise NotImplementedError

    def is_untouched(self, name: str) -> bool:
        return _plain(self[name].data) == _plain(self.fields[name].initial)

    def clean(self) -> None:
        for name in self.clashes:
            field = self.fields[name]
            if name in self.cleaned_data and self.cleaned_data[name] == field.to_python(field.initial):
                continue  # the same, typed another way
            if stands := field.initial and dict(flat_choices(field)).get(field.initial, field.initial):
                message = _("While you were editing, this was changed to “%s”. Save again to put yours in its place.")
                self.add_error(name, message % stands)
            else:
                self.add_error(name, _("While you were editing, this was emptied. Save again to put yours here."))

    def _merge(self, seen: dict[str, str], stands: dict[str, str]) -> None:
        for name, field in self.fields.items():
            typed = _digest(field.widget.value_from_datadict(self.data, self.files, name))
            if typed == seen.get(name) or (name not in seen and name not in self.data):
                self.data[name] = field.initial or ""
            elif stands[name] not in (typed, seen.get(name, _digest(""))):
                self.clashes.append(name)


def flat_choices(field: forms.Field) -> list[tuple[str, Any]]:
    choices = getattr(field, "choices", [])
    return [pair for value, label in choices for pair in (label if isinstance(label, list) else [(value, label)])]


def _plain(value: Any) -> str:
    """Browsers change line ends, and fields trim spaces."""
    return re.sub(r"\r\n?", "\n", str(value or "")).strip()


def _digest(value: Any) -> str:
    return blake2s(_plain(value).encode(), digest_size=6).hexdigest()
